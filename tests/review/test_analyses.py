"""The queue and the cache, over a pool that finishes a job only when the test lets it."""

import asyncio

import pytest
from prometheus_client import REGISTRY

from klaverjas.review import analyses
from klaverjas.review.analyses import MOST_UNDER_WAY, MOST_UNDER_WAY_FOR_ONE, Analyses, Analysis, BusyError
from klaverjas.review.record import Turn
from klaverjas.thinking.pool import AnalysisError

TURNS = [Turn(seq, None, f"move {seq}", True) for seq in range(3)]
WHOLE = Analysis(("move 0", "move 1", "move 2"), done=True)


class HeldPool:
    def __init__(self, *outcomes):
        self.jobs, self.outcomes = 0, asyncio.Queue()
        self.allow(*outcomes)

    def allow(self, *outcomes):
        for outcome in outcomes:
            self.outcomes.put_nowait(outcome)

    async def analyse(self, _function, _view, move, _in_person):
        self.jobs += 1
        if await self.outcomes.get() == "fails":
            raise AnalysisError("its worker died")
        return move


def key(number):
    return "game", 0, number


def test_an_answer_holds_what_is_ready_and_no_move_is_judged_twice():
    async def ask():
        pool = HeldPool("works")
        desk = Analyses(pool, patience_seconds=0.01)
        assert await desk.of(key(1), "anna", TURNS) == Analysis(("move 0",), done=False)
        pool.allow("works", "works")
        assert [await desk.of(key(1), "anna", TURNS) for _ in range(2)] == [WHOLE, WHOLE]
        assert pool.jobs == 3

    asyncio.run(ask())


def test_after_a_failure_the_work_resumes_where_it_stopped():
    async def ask():
        pool = HeldPool("works", "fails", "works", "works")
        desk = Analyses(pool)
        with pytest.raises(BusyError, match="could finish"):
            await desk.of(key(1), "anna", TURNS)
        assert (await desk.of(key(1), "anna", TURNS), pool.jobs) == (WHOLE, 4)

    asyncio.run(ask())


def test_the_queue_is_bounded_for_one_and_for_all():
    def refusals():
        return (
            REGISTRY.get_sample_value("klaverjas_analyses_total", {"place": "none", "outcome": "busy"}) or 0
        )

    async def ask():
        desk, before = Analyses(HeldPool(), patience_seconds=0), refusals()
        for number in range(MOST_UNDER_WAY_FOR_ONE):
            await desk.of(key(number), "anna", TURNS)
        with pytest.raises(BusyError, match="3 of your hands"):
            await desk.of(key(99), "anna", TURNS)
        for number in range(MOST_UNDER_WAY_FOR_ONE, MOST_UNDER_WAY):
            await desk.of(key(number), f"guest {number}", TURNS)
        with pytest.raises(BusyError, match="16 hands are waiting"):
            await desk.of(key(99), "bert", TURNS)
        assert refusals() - before == 2
        assert await desk.of(key(0), "anna", TURNS) == Analysis((), done=False)
        await desk.stop()

    asyncio.run(ask())


def test_the_analysis_that_was_longest_unused_is_forgotten(monkeypatch):
    monkeypatch.setattr(analyses, "MOST_KEPT", 2)

    async def ask():
        pool, jobs = HeldPool(*["works"] * 12), []
        desk = Analyses(pool)
        for number in (1, 2, 1, 3, 1, 2):
            assert await desk.of(key(number), "anna", TURNS) == WHOLE
            jobs.append(pool.jobs)
        assert jobs == [3, 6, 6, 9, 9, 12]

    asyncio.run(ask())
