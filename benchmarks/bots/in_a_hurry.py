"""What master loses when a busy server leaves it little time: duplicate deals against its unhurried self.

python -m benchmarks.bots.in_a_hurry 1 5 --pairs 600
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Annotated

import typer

from klaverjas.bots.player import warm_up
from klaverjas.lab.arena.contestants import contestant
from klaverjas.lab.arena.duplicate import play_deal, summarise


def main(
    allowed: Annotated[list[float], typer.Argument(help="Milliseconds for each decision, each a row.")],
    pairs: int = 600,
    against: Annotated[str, typer.Option(help="The level that has all its own time.")] = "master",
    seed: int = 2028,
    jobs: int | None = None,
) -> None:
    with ProcessPoolExecutor(jobs, initializer=warm_up) as pool:
        for ms in allowed:
            play = partial(play_deal, contestant("master", ms), contestant(against, None), seed)
            lead = summarise(list(pool.map(play, range(pairs))))
            print(f"master at {ms:g} ms against {against}, {pairs} pairs: {lead} a hand", flush=True)


if __name__ == "__main__":
    typer.run(main)
