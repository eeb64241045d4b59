"""Which parts of master pay: its lead over itself without one of them.

python -m benchmarks.bots.parts_worth [PART ...] [--model OTHER.npz]

The players count imagined deals and not time, so a run repeats exactly.
"""

import argparse
import math
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

from klaverjas.bots.levels import MINDS
from klaverjas.bots.player import warm_up
from klaverjas.lab.arena.contestants import OwnPlayer
from klaverjas.lab.arena.duplicate import play_deal, summarise

MASTER = replace(MINDS["master"], ms=math.inf, most_deals=100)
WITHOUT = {
    "search": replace(MASTER, horizon=0, makes_exceptions=False),
    "first-impression": replace(MASTER, intuition=0),
    "weighing": replace(MASTER, infers=False),
    "exceptions": replace(MASTER, makes_exceptions=False),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(WITHOUT))
    parser.add_argument("--model", type=Path, help="also against master with this model")
    parser.add_argument("--pairs", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2027)
    given = parser.parse_args()
    rivals = {part: WITHOUT[part] for part in given.parts or WITHOUT}
    if given.model:
        rivals[str(given.model)] = replace(MASTER, model=given.model)
    with ProcessPoolExecutor(initializer=warm_up) as pool:
        for name, mind in rivals.items():
            pair = partial(play_deal, OwnPlayer(MASTER), OwnPlayer(mind), given.seed)
            print(f"{name}: {summarise(list(pool.map(pair, range(given.pairs))))} a hand", flush=True)


if __name__ == "__main__":
    main()
