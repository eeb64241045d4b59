"""How long turns take, on a clock that only the test moves, with workers that only pretend to think."""

import asyncio
import random
import selectors
import time

import pytest
from scipy.stats import ks_2samp

from klaverjas.thinking.jobs import Thought
from klaverjas.thinking.local import LocalWorkers
from klaverjas.thinking.pool import SHORTEST_TURN_MS, BotPool
from tests.support.situations import seat_sees

CARDS = "7C 8C 9C AS 7D 8D 9D JH"
VIEWS = {
    "forced": seat_sees(CARDS, "7S"),
    "soon clear": seat_sees(CARDS, "AC"),
    "hard": seat_sees(CARDS, "AD"),
}


class _Skipping(selectors.DefaultSelector):
    now = 0.0

    def select(self, timeout=None):
        self.now += timeout
        return []


def turn_seconds(monkeypatch, ms, slowness, tables, asked=None):
    chance, clock, worker = random.Random(1), _Skipping(), asyncio.Lock()

    async def think(_workers, view, _level, allowed_ms, _deals):
        if asked is not None:
            asked.append(view)
        share = {"forced": 0, "soon clear": 0.3, "hard": 1}[next(k for k, v in VIEWS.items() if v is view)]
        used = (share * allowed_ms + (share == 1) * chance.uniform(0, 3)) / 1000
        wall = used * slowness * chance.uniform(1, 2)
        async with worker:
            await asyncio.sleep(wall)
        await asyncio.sleep(chance.expovariate(500))  # the way there and back
        return Thought(view.legal[0], used)

    async def table(pool):
        for kind in chance.choices(list(VIEWS), k=1500 // tables):
            began = clock.now
            assert (await pool.take_turn(VIEWS[kind], "master", patient=True)).author == "bot"
            seconds[kind].append(round(clock.now - began, 6))

    async def club():
        pool = BotPool(1, ms)
        pool._poker_face._chance.seed(1)
        await asyncio.gather(*(table(pool) for _ in range(tables)))

    seconds = {kind: [] for kind in VIEWS}
    with monkeypatch.context() as patch:
        patch.setattr(LocalWorkers, "think", think)
        patch.setattr(time, "monotonic", lambda: clock.now)
        with asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(clock)) as runner:
            runner.run(club())
    return seconds


@pytest.mark.parametrize("tables", [1, 12, 20, 100, 250])
@pytest.mark.parametrize("slowness", [1, 4])
@pytest.mark.parametrize("ms", [2, None, 3000])
def test_a_forced_an_easy_and_a_hard_turn_take_equally_long(monkeypatch, ms, slowness, tables):
    assert [len(view.legal) for view in VIEWS.values()] == [1, 3, 3]
    seconds = turn_seconds(monkeypatch, ms, slowness, tables)
    for quick in ("forced", "soon clear"):
        assert ks_2samp(seconds[quick], seconds["hard"], method="asymp").statistic < 0.12
        assert min(seconds[quick]) >= (ms or SHORTEST_TURN_MS) / 1000


@pytest.mark.parametrize(("tables", "is_spared"), [(1, False), (100, True)])
def test_a_forced_card_skips_the_workers_only_while_others_wait(monkeypatch, tables, is_spared):
    asked = []
    seconds = turn_seconds(monkeypatch, None, 1, tables, asked)
    share = sum(view is VIEWS["forced"] for view in asked) / len(seconds["forced"])
    assert share < 0.25 if is_spared else share == 1
