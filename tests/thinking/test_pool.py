"""The queue for the workers, and real worker processes."""

import asyncio
import os
import signal

import pytest

from klaverjas.lab.arena.duplicate import ready_to_play
from klaverjas.rules.view import hand_view
from klaverjas.thinking.pool import AnalysisError, BotPool
from klaverjas.thinking.waiting_line import FLOOR_MS, Line

_HAND = ready_to_play("pool", voorhand=0)
FIRST_LEAD = hand_view(_HAND.course, 0, _HAND.dealt[0])


def allowance_with(waiting, *, counts=False, waited_ms=0, stretch=1, wanted_ms=200):
    async def scenario():
        line = Line(lambda: 2)
        for _ in range(100):
            line.note(0.1 * stretch, 0.1)
        entering = [asyncio.create_task(line.enter()) for _ in range(2 + waiting)]
        await asyncio.sleep(0)
        assert sum(task.done() for task in entering) == 2
        return line.allowance(wanted_ms, waited_ms, counts)

    return asyncio.run(scenario())


def test_thinking_shrinks_as_the_queue_grows_and_as_cores_are_shared():
    assert allowance_with(0) == 200 > allowance_with(8) > allowance_with(40) > allowance_with(400)
    assert allowance_with(0, wanted_ms=3000) == 3000 > allowance_with(8, wanted_ms=3000)
    assert allowance_with(8, waited_ms=300) < allowance_with(8)
    assert allowance_with(8, stretch=4) == pytest.approx(allowance_with(8) / 4, rel=0.01)


def test_a_game_that_counts_keeps_the_floor_but_never_gets_more_than_was_set():
    crowded = {"waiting": 1000, "waited_ms": 9000, "stretch": 10}
    assert allowance_with(**crowded) < allowance_with(**crowded, counts=True) == FLOOR_MS
    assert allowance_with(**crowded, counts=True, wanted_ms=2) == 2


@pytest.mark.parametrize("after_admission", [False, True])
def test_one_who_gives_up_waiting_loses_no_place(after_admission):
    async def scenario():
        line = Line(lambda: 1)
        await line.enter()
        quitter, stayer = (asyncio.create_task(line.enter()) for _ in range(2))
        await asyncio.sleep(0)
        for step in (line.leave, quitter.cancel) if after_admission else (quitter.cancel, line.leave):
            step()
        await asyncio.wait_for(stayer, 5)

    asyncio.run(scenario())


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP], ids=["dead", "late"])
def test_a_lost_worker_costs_a_game_that_counts_only_a_retry(fault):
    async def scenario():
        pool = BotPool(1, ms=2, grace_seconds=1)
        await pool.start()
        try:
            (victim,) = pool.pids
            os.kill(victim, fault)
            move = await pool.take_turn(FIRST_LEAD, "master", patient=True)
            assert move.action in FIRST_LEAD.legal
            assert move.author == "bot"
            assert victim not in pool.pids
        finally:
            await pool.stop()

    asyncio.run(scenario())


def test_a_worker_that_dies_between_jobs_is_missed_and_replaced_unasked():
    async def scenario():
        pool = BotPool(1, ms=2)
        await pool.start()
        try:
            seen = [pool.pids]
            os.kill(pool.pids[0], signal.SIGKILL)
            async with asyncio.timeout(120):
                while len(seen) < 3:
                    seen += [pool.pids] * (pool.pids != seen[-1])
                    await asyncio.sleep(0.01)
            assert [len(pids) for pids in seen] == [1, 0, 1]
            assert await pool.decide(FIRST_LEAD, "master", 10) in FIRST_LEAD.legal
        finally:
            await pool.stop()

    asyncio.run(scenario())


def test_analyses_have_the_lowest_priority_and_clear_failures():
    async def scenario():
        pool = BotPool(1)
        try:
            assert await asyncio.gather(*(pool.analyse(os.nice, 0) for _ in range(3))) == [19] * 3
            with pytest.raises(AnalysisError, match="ValueError"):
                await pool.analyse(int, "no number")
            first = await pool.analyse(os.getpid)
            with pytest.raises(AnalysisError, match="worker was lost"):
                await pool.analyse(os._exit, 1)
            assert await pool.analyse(os.getpid) != first
        finally:
            await pool.stop()

    asyncio.run(scenario())
