"""Seconds and clicks a hand, in real time, for a player who answers the moment that they are asked.

python -m benchmarks.pace --hands 6
python -m benchmarks.pace --hands 6 --before ../older/.venv/bin/klaverjas

Chromium plays against masters at the flat table, which shares its pacing with the room. A hand runs from the
click that asks for its deal until its sum shows. All rows are played side by side, so under the same load.
"""

import json
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, stdev
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from playwright.sync_api import Browser, Page
from rich.console import Console
from rich.table import Table

from scripts.chromium import chromium
from tests.support.server import COMMAND, Server

_LONGEST_HAND_SECONDS = 180
# Within the page, so that no time goes into reaching it. It never kraaks, skips or chooses a card ahead.
_PLAYER = """(wanted) => {
  const choices = "[data-action=continue], [data-trump], [data-bid], [data-swap=no], [data-kraak=no], "
    + "[data-legal=true]";
  const hands = (window.hands = []);
  let hand = null;
  const answer = () => {
    const { phase } = document.body.dataset;
    const isAfresh = phase === "idle" || phase === "game-over";
    const choice = document.querySelector(isAfresh ? "[data-action=deal]" : choices);
    if (!choice || hands.length === wanted) return;
    if (phase === "hand-over" && hand?.hasBegun) {
      hands.push({ seconds: (performance.now() - hand.asked) / 1000, clicks: hand.clicks });
      hand = null;
    }
    if (phase === "draw" || phase === "hand-over") hand = { asked: performance.now(), clicks: 0 };
    if (hand) Object.assign(hand, { clicks: hand.clicks + 1, hasBegun: phase === "play" });
    choice.click();
  };
  new MutationObserver(answer).observe(document.body, { subtree: true, childList: true, attributes: true });
  answer();
}"""


@dataclass(frozen=True)
class Row:
    version: str
    tempo: str
    forced: str = "ask"


def _sit_down(browser: Browser, address: str, row: Row, hands: int) -> Page:
    page = browser.new_page(viewport={"width": 800, "height": 600}, locale="en")
    stored = json.dumps({"tempo": row.tempo, "forced": row.forced})
    page.add_init_script(f"localStorage.setItem('klaverjas.preferences', {stored!r})")
    page.goto(f"{address}?view=flat", timeout=120_000)
    page.wait_for_selector("body[data-phase=idle]", state="attached", timeout=120_000)
    # Without a GPU, painting this many tables would take the processor from the computer players.
    page.evaluate("document.documentElement.style.display = 'none'")
    page.evaluate(_PLAYER, hands)
    return page


def main(
    hands: Annotated[int, typer.Option(min=2)] = 6,
    before: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Another version's `klaverjas` command.")
    ] = None,
    klaberjass: bool = False,
) -> None:
    commands = {"this": COMMAND} | ({"before": (str(before.absolute()),)} if before else {})
    rows = [Row(version, tempo) for tempo in ("normal", "quick") for version in commands]
    rows.append(Row("this", "normal", forced="auto"))
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        origins = {}
        for version, command in commands.items():
            server = Server(f"sqlite:///{folder}/{version}.db", command, log=DEVNULL, bot_workers=2)
            del server.env["KLAVERJAS_BOT_MS"]
            if version == "before":  # or it could run these sources
                server.env.pop("PYTHONPATH", None)
            origins[version] = stack.enter_context(server).origin
        browser = stack.enter_context(chromium())
        path = "/klaberjass" if klaberjass else "/"
        pages = {row: _sit_down(browser, origins[row.version] + path, row, hands) for row in rows}
        table = Table("version", "tempo", "forced cards", "seconds a hand", "longest", "clicks a hand")
        for row, page in pages.items():
            limit = 1000 * hands * _LONGEST_HAND_SECONDS
            page.wait_for_function("(n) => hands.length === n", arg=hands, polling=1000, timeout=limit)
            seconds, clicks = zip(*page.evaluate("hands.map((it) => [it.seconds, it.clicks])"), strict=True)
            figures = f"{mean(seconds):.1f} ± {stdev(seconds) / hands**0.5:.1f}", f"{max(seconds):.1f}"
            table.add_row(row.version, row.tempo, row.forced, *figures, f"{mean(clicks):.1f}")
    Console().print(table)


if __name__ == "__main__":
    typer.run(main)
