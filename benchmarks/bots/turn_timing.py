"""Whether the length of a computer player's turn tells a forced card from a free one.

python -m benchmarks.bots.turn_timing --ms 2 --turns 600
"""

import asyncio
import random
import time
from typing import Annotated

import numpy as np
import typer

from klaverjas.lab.arena.duplicate import ready_to_play
from klaverjas.rules.game import Level
from klaverjas.rules.view import SeatView, hand_view
from klaverjas.thinking.pool import BotPool


def positions(each: int) -> list[SeatView]:
    """As many forced as free ones, in a random order, and before the last trick, when all are forced."""
    rng = random.Random(0)
    by_forced: dict[bool, list[SeatView]] = {False: [], True: []}
    while min(map(len, by_forced.values())) < each:
        hand = ready_to_play(f"timing/{rng.random()}", voorhand=0)
        for _ in range(28):
            seat = hand.course.turn
            assert seat is not None
            view = hand_view(hand.course, seat, hand.dealt[seat])
            by_forced[len(view.legal) == 1].append(view)
            hand = hand.after(rng.choice(view.legal))
    return rng.sample(by_forced[False][:each] + by_forced[True][:each], 2 * each)


async def measure(ms: float | None, turns: int, tables: int, level: Level) -> dict[bool, list[float]]:
    pool, views = BotPool(1, ms), iter(positions(turns // 2))
    by_forced: dict[bool, list[float]] = {False: [], True: []}

    async def table() -> None:
        for view in views:
            began = time.perf_counter()
            await pool.take_turn(view, level, patient=True)
            by_forced[len(view.legal) == 1].append(1000 * (time.perf_counter() - began))

    await pool.start()
    try:
        await asyncio.gather(*(table() for _ in range(tables)))
    finally:
        await pool.stop()
    return by_forced


def main(
    ms: Annotated[float | None, typer.Option(help="KLAVERJAS_BOT_MS; by default the master's own.")] = None,
    turns: int = 600,
    tables: Annotated[int, typer.Option(help="How many share the one worker.")] = 1,
    level: Level = "master",
) -> None:
    by_forced = asyncio.run(measure(ms, turns, tables, level))
    free, forced = np.array(by_forced[False]), np.array(by_forced[True])
    for name, times in (("forced", forced), ("free", free)):
        median, late = np.percentile(times, [50, 90])
        print(f"{name}: median {median:.1f} ms, 90th percentile {late:.1f}, mean {times.mean():.1f}")
    longer = (free[:, None] > forced).mean()
    print(f"The free turn is the longer in {longer:.0%} of pairs; 50% tells nothing.")


if __name__ == "__main__":
    typer.run(main)
