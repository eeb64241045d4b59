"""What a worker is asked to do. Only these functions load numba, and only when a worker calls them."""

import time
from dataclasses import dataclass

from klaverjas.bots.reasons import Explanation
from klaverjas.rules.actions import Move
from klaverjas.rules.game import Level
from klaverjas.rules.view import SeatView


class WorkerLostError(Exception):
    """The worker died, was late or is out of reach. Nothing says that the job itself was at fault."""


@dataclass(frozen=True)
class Thought:
    move: Move
    processor_seconds: float


def warm_up() -> None:
    from klaverjas.bots import player

    player.warm_up()


def think(view: SeatView, level: Level, ms: float, deals: int | None = None) -> Thought:
    from klaverjas.bots.player import decide

    began = time.thread_time()
    return Thought(decide(view, level=level, ms=ms, deals=deals), time.thread_time() - began)


def explain(view: SeatView, move: Move, instead: Move | None) -> Explanation:
    from klaverjas.bots import player

    return player.explain(view, move, instead)
