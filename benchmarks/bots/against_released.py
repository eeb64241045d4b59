"""Master against fixed opponents: a released version's players, and the yardstick.

python -m benchmarks.bots.against_released RELEASED/.venv/bin/klaverjas YARDSTICK/engine.py even:1500

Each row is NAME:PAIRS. In a `with-` row both teams have that partner, and only the masters differ.
"""

import argparse
import shlex
import statistics
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial

from klaverjas.bots.player import warm_up
from klaverjas.lab.arena.contestants import Contestant, Engine, contestant
from klaverjas.lab.arena.duplicate import Result, play_deal, play_game, summarise
from klaverjas.rules.actions import Move
from klaverjas.rules.game import GameSettings
from klaverjas.rules.view import SeatView

Play = Callable[[int, int], Result]


@dataclass(frozen=True)
class Setting:
    released: str
    yardstick: str
    master: str
    ms: float


@dataclass(frozen=True)
class Team:
    first: Contestant
    partner: Contestant

    def choose(self, view: SeatView, seed: int) -> Move:
        return (self.first if view.seat < 2 else self.partner).choose(view, seed)

    def close(self) -> None:
        """Its engines leave when their input closes with the process."""


@cache
def rows(setting: Setting) -> dict[str, Play]:
    warm_up()
    command = shlex.join([setting.released, "engine"])
    master, released = contestant(setting.master, setting.ms), Engine(command, setting.ms)
    yardstick = Engine(shlex.join([sys.executable, setting.yardstick]), None)
    club = Engine(command, None, level="club")
    return {
        "even": partial(play_deal, master, released),
        "hurried": partial(play_deal, contestant(setting.master, 5), released),
        "yardstick": partial(play_deal, master, yardstick),
        "with-yardstick": partial(play_deal, Team(master, yardstick), Team(released, yardstick)),
        "with-club": partial(play_deal, Team(master, club), Team(released, club)),
        "games": partial(play_game, master, released, settings=GameSettings(1500)),
        "klaberjass": partial(play_game, master, released, settings=GameSettings(500, game="klaberjass")),
    }


def play_pair(setting: Setting, row: str, seed: int, number: int) -> Result:
    return rows(setting)[row](seed, number)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("released", help="the released version's klaverjas command")
    parser.add_argument("yardstick", help="the yardstick's engine.py")
    parser.add_argument("rows", nargs="+", metavar="NAME:PAIRS")
    parser.add_argument("--master", default="master", help="as the arena names it")
    parser.add_argument("--ms", type=float, default=200, help="for both masters")
    parser.add_argument("--seed", type=int, default=2027)
    given = parser.parse_args()
    setting = Setting(given.released, given.yardstick, given.master, given.ms)
    with ProcessPoolExecutor() as pool:
        for row, pairs in (each.split(":") for each in given.rows):
            results = list(pool.map(partial(play_pair, setting, row, given.seed), range(int(pairs))))
            shares = [50 * result.wins for result in results]
            won = f"{statistics.mean(shares):.1f} ± {statistics.stdev(shares) / len(shares) ** 0.5:.1f} % won"
            print(f"{row}, {pairs} pairs: {summarise(results)} a hand, {won}", flush=True)


if __name__ == "__main__":
    main()
