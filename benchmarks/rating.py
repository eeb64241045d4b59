"""Whether the rating puts players in the right order, and whether doubling and quitting pay.

    python -m benchmarks.rating --deals 4000 [--keep FILE]

Each kind of player plays the same deals against steady masters, and par is found as the club finds it.
A run then draws each player's own games from those deals, and rates them with the club's arithmetic.
"""

import argparse
import json
import random
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from pathlib import Path
from statistics import fmean, stdev
from typing import TypeAlias

from benchmarks.load.gauges import Report
from klaverjas.bots.levels import MINDS, STEADY_DEALS
from klaverjas.bots.player import decide
from klaverjas.results.skill import NEWCOMER, after_deals, winners_of
from klaverjas.rules.actions import Kraak, Move
from klaverjas.rules.game import Level
from klaverjas.rules.play.course import Course
from klaverjas.rules.play.hand import Hand
from klaverjas.rules.play.scoring import score_hand
from klaverjas.rules.seats import Team
from klaverjas.rules.view import hand_view

# The two sides' scores in one deal, by who had seat 0.
Scores: TypeAlias = dict[str, tuple[int, int]]

_TARGET = 1500
_GAMES = 100
_FAR_BEHIND = 200
# Each with its level, and whether it always raises.
_PLAYERS: dict[str, tuple[Level, bool]] = {level: (level, False) for level in MINDS} | {
    "doubling": ("club", True)
}


def play(number: int) -> Scores:
    """The simulated players imagine other deals than par does, or the master would always equal it."""
    dealt, known = Hand.dealt_from(f"rating/{number}", number % 4), dict[Course, Move]()

    def scores_of(level: Level, raises: bool, seed: int) -> tuple[int, int]:
        hand = dealt
        while (seat := hand.course.turn) is not None:
            view, deals = hand_view(hand.course, seat, hand.dealt[seat]), STEADY_DEALS["klaverjassen"]
            if seat == 0:
                must_raise = raises and view.phase == "kraak"
                move = Kraak(0, True) if must_raise else decide(view, level=level, deals=deals, seed=seed)
            else:
                move = known[hand.course] = known.get(hand.course) or decide(view, deals=deals)
            hand = hand.after(move)
        return score_hand(hand.course).score

    return {"par": scores_of("master", False, 0)} | {name: scores_of(*it, 1) for name, it in _PLAYERS.items()}


def games(
    pool: list[Scores], player: str, quits: bool, rng: random.Random
) -> Iterator[tuple[Sequence[Team | None], bool]]:
    """Each game's deals as they are rated, and whether it was won."""
    while True:
        own = others = 0
        pars: list[tuple[int, int]] = []
        while max(own, others) < _TARGET and not (quits and others - own >= _FAR_BEHIND):
            deal = rng.choice(pool)
            own, others = own + deal[player][0], others + deal[player][1]
            pars.append((deal[player][0] - deal[player][1], deal["par"][0] - deal["par"][1]))
        yield winners_of(pars) if max(own, others) >= _TARGET else [1] * len(pars), own > others


def career(pool: list[Scores], player: str, quits: bool, run: int) -> tuple[float, float]:
    """The rating after all games, and the share of them that was won."""
    played = list(islice(games(pool, player, quits, random.Random(f"{player} {quits} {run}")), _GAMES))
    winners = (winner for deals, _ in played for winner in deals)
    return after_deals({0: NEWCOMER}, 4, winners)[0].mu, fmean(won for _, won in played)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--deals", type=int, default=4000)
    parser.add_argument("--runs", type=int, default=400)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--keep", type=Path, help="a file that keeps the played deals for the next time")
    options = parser.parse_args()
    pool: list[Scores] = []
    if options.keep and options.keep.exists():
        pool = [json.loads(line) for line in options.keep.read_text().splitlines()[: options.deals]]
    with ProcessPoolExecutor(options.jobs) as workers:
        for scores in workers.map(play, range(len(pool), options.deals)):
            pool.append(scores)
            if options.keep:
                with options.keep.open("a") as file:
                    print(json.dumps(scores), file=file)

    ways: dict[str, tuple[str, bool]] = {level: (level, False) for level in MINDS}
    ways |= {
        "club, always doubling": ("doubling", False),
        "club, quitting when behind": ("club", True),
        "club, doing both": ("doubling", True),
    }
    careers = {
        name: [career(pool, player, quits, run) for run in range(options.runs)]
        for name, (player, quits) in ways.items()
    }
    report = Report()
    for name, runs in careers.items():
        ratings = [rating for rating, _ in runs]
        figures = {"rating": f"{fmean(ratings):.0f}", "spread": f"{stdev(ratings):.0f}"}
        report.add({f"after {_GAMES} games": name, **figures, "won": f"{fmean(won for _, won in runs):.0%}"})
    for by, measure in enumerate(("rating", "games won")):
        in_order = sum(
            low[by] < middle[by] < high[by]
            for low, middle, high in zip(*(careers[it] for it in MINDS), strict=True)
        )
        print(f"The three levels stand in the right order by {measure} in {in_order} of {options.runs} runs.")


if __name__ == "__main__":
    main()
