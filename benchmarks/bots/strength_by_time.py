"""Master's strength against its thinking time, measured against its own policy without search.

python -m benchmarks.bots.strength_by_time docs/images/strength.png 2:2000 10:1000

Each point is MS:DEALS.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from matplotlib.figure import Figure

from klaverjas.bots.levels import MINDS
from klaverjas.bots.player import warm_up
from klaverjas.lab.arena.contestants import OwnPlayer
from klaverjas.lab.arena.duplicate import Summary, play_deal, summarise

SEED = 2000
FIRST_THOUGHT = replace(MINDS["master"], horizon=0, makes_exceptions=False)


def measure(ms: float, deals: int) -> Summary:
    thinker, rival = OwnPlayer(replace(MINDS["master"], ms=ms)), OwnPlayer(FIRST_THOUGHT)
    summary = summarise([play_deal(thinker, rival, SEED, number) for number in range(deals)])
    print(f"{ms:g} ms: {summary} over {deals} deals", flush=True)
    return summary


def plot(points: dict[float, Summary], path: Path) -> None:
    figure = Figure(figsize=(6.4, 3.6), dpi=120, layout="constrained")
    axes = figure.subplots()
    leads, errors = [each.lead for each in points.values()], [each.error for each in points.values()]
    axes.errorbar(list(points), leads, errors, marker="o", capsize=4, color="#1f6b45")
    axes.axhline(0, color="grey", linewidth=0.8)
    axes.set_xscale("log")
    axes.set_xticks(list(points), [f"{ms:g} ms\n{each.pairs:,} deals" for ms, each in points.items()])
    axes.minorticks_off()
    axes.margins(x=0.08)
    axes.set_xlabel("most thinking time for a card")
    axes.set_ylabel("points a hand, ± one standard error")
    axes.set_title("Master's lead over its own policy without search")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", type=Path)
    parser.add_argument("points", nargs="+", metavar="MS:DEALS")
    options = parser.parse_args()
    warm_up()
    sizes = [point.split(":") for point in options.points]
    plot({float(ms): measure(float(ms), int(deals)) for ms, deals in sizes}, options.picture)


if __name__ == "__main__":
    main()
