"""The solver against a baseline: the same values, and how many times as fast.

python -m benchmarks.bots.solver_speed FOLDER

FOLDER holds an engine.py whose `answer(request)` speaks the engine protocol.
"""

import argparse
import importlib
import resource
import sys
import time
from collections.abc import Callable
from typing import Any

from klaverjas.bots.board.solver import solve
from klaverjas.rules.cards import SUITS
from klaverjas.rules.chance import deal

Request = dict[str, Any]


def request(seed: int, number: int) -> Request:
    hands = deal(f"solver/{seed}/{number}", 0)
    return {"op": "solve", "hands": hands, "trump": SUITS[number % 4], "leader": number // 4 % 4}


def ours(asked: Request) -> Request:
    return {"value": solve(asked["hands"], asked["trump"], asked["leader"])}


def timed(answer: Callable[[Request], Request], asked: Request) -> tuple[Request, float]:
    start = time.thread_time()
    return answer(asked), time.thread_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baseline", metavar="FOLDER")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    ours(request(options.seed, -1))
    print(f"Peak memory with our solver: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
    sys.path.insert(0, options.baseline)
    sys.dont_write_bytecode = True
    theirs = importlib.import_module("engine").answer
    theirs(request(options.seed, -1))

    our_time = their_time = 0.0
    for number in range(options.deals):
        asked = request(options.seed, number)
        (value, took), (expected, baseline) = timed(ours, asked), timed(theirs, asked)
        if value != expected:
            sys.exit(f"Ours is {value} and the baseline's {expected} for {asked}")
        our_time, their_time = our_time + took, their_time + baseline
    print(
        f"{options.deals} equal values. {1000 * our_time / options.deals:.1f} ms a deal against "
        f"{1000 * their_time / options.deals:.1f} ms: {their_time / our_time:.1f} times as fast."
    )


if __name__ == "__main__":
    main()
