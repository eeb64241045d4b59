"""The hands that this process is analysing or has analysed. Any other process would find the same."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Final, TypeAlias

from cachetools import LRUCache

from klaverjas import metrics
from klaverjas.review.judgement import Judgement
from klaverjas.review.record import Turn
from klaverjas.rules.actions import Move
from klaverjas.rules.seats import Seat
from klaverjas.rules.view import SeatView
from klaverjas.thinking.pool import AnalysisError, BotPool

log = logging.getLogger(__name__)

MOST_UNDER_WAY: Final = 16
MOST_UNDER_WAY_FOR_ONE: Final = 3
MOST_KEPT: Final = 1000

HandKey: TypeAlias = tuple[str, Seat, int]  # a game, a seat and a hand's number
_Key: TypeAlias = HandKey | tuple[str, int]  # or one action of a game
_Keep: TypeAlias = Callable[[list[Judgement]], Awaitable[None]]


class BusyError(Exception):
    pass


@dataclass(frozen=True)
class Analysis:
    """A judgement for each of the record's own turns, as far as they have got."""

    judgements: tuple[Judgement, ...]
    done: bool


@dataclass(frozen=True)
class _Work:
    player: str
    judgements: list[Judgement]
    task: asyncio.Task[None]


class Analyses:
    def __init__(self, bots: BotPool, patience_seconds: float = 3.0) -> None:
        self._bots = bots
        self._patience = patience_seconds
        self._kept: LRUCache[_Key, list[Judgement]] = LRUCache(MOST_KEPT)
        self._under_way: dict[_Key, _Work] = {}

    async def of(self, key: _Key, player: str, turns: Sequence[Turn], keep: _Keep | None = None) -> Analysis:
        """Begins or resumes the work if need be, and waits a little for it. It goes on without the asker.

        `keep` gets the judgements once they are complete.
        """
        work = self._under_way.get(key)
        judgements = work.judgements if work else self._kept.get(key, [])
        if len(judgements) < len(turns) and not work:
            self._refuse_if_full(player)
            task = asyncio.create_task(self._work(key, turns, judgements, keep))
            work = self._under_way[key] = _Work(player, judgements, task)
        self._kept[key] = judgements
        if work:
            await asyncio.wait([work.task], timeout=self._patience)
            if work.task.done() and len(judgements) < len(turns):
                raise BusyError("No computer player could finish the analysis; try again shortly.")
        elif keep:
            await keep(judgements)
        return Analysis(tuple(judgements), len(judgements) == len(turns))

    async def stop(self) -> None:
        tasks = [work.task for work in self._under_way.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _refuse_if_full(self, player: str) -> None:
        if sum(work.player == player for work in self._under_way.values()) >= MOST_UNDER_WAY_FOR_ONE:
            cause = f"{MOST_UNDER_WAY_FOR_ONE} of your hands are being analysed"
        elif len(self._under_way) >= MOST_UNDER_WAY:
            cause = f"{MOST_UNDER_WAY} hands are waiting to be analysed"
        else:
            return
        metrics.ANALYSES.labels("none", "busy").inc()
        raise BusyError(f"{cause}; try again shortly.")

    async def _work(
        self, key: _Key, turns: Sequence[Turn], judgements: list[Judgement], keep: _Keep | None
    ) -> None:
        """One move at a time, so that no job holds a worker for long and all askers take turns."""
        try:
            for turn in turns[len(judgements) :]:
                judgements.append(await self._bots.analyse(_judge, turn.view, turn.move, turn.in_person))
            if keep:
                await keep(judgements)
        except AnalysisError as error:
            log.warning("An analysis was broken off (%s)", error)
        finally:
            del self._under_way[key]


def _judge(view: SeatView, move: Move, in_person: bool) -> Judgement:
    """Only a worker loads the search."""
    from klaverjas.review.judge import judge

    return judge(view, move, in_person)
