"""The server's way to the computer players. This module does not load numba; only the workers do."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from prometheus_client import Counter

from klaverjas import metrics
from klaverjas.bots.fallback import safe_move
from klaverjas.bots.levels import MINDS, STEADY_DEALS
from klaverjas.bots.reasons import Explanation
from klaverjas.rules.actions import Move
from klaverjas.rules.game import Level
from klaverjas.rules.view import SeatView
from klaverjas.thinking import jobs
from klaverjas.thinking.analyst import Analyst
from klaverjas.thinking.jobs import Thought, WorkerLostError
from klaverjas.thinking.local import MOST_JOBS_IN_HAND, SHORT_JOB_MS, LocalWorkers
from klaverjas.thinking.poker_face import PokerFace, Search
from klaverjas.thinking.waiting_line import Line

if TYPE_CHECKING:
    from klaverjas.thinking.cluster import Cluster

log = logging.getLogger(__name__)

T = TypeVar("T")

GRACE_SECONDS = 4.0
SHORTEST_TURN_MS = 350
_LONGEST_ANALYSIS_SECONDS = 300.0
_SECONDS_TO_EXPLAIN = 2.0
# A second decision is on its way to a worker while it thinks about the first.
_PLACES_A_CLUSTER_WORKER = 2
# For so many waiting for each worker, it is sent one more short job at a time. That would now and then empty
# a shorter line, and the turn that was then given a long search would stand out.
_LINE_OF_A_HURRY = 20
# From so many turns under way, they end on this beat: the server stores and tells several at once for less
# than one by one. A fuller server needs a quicker beat, or a person's move would wait behind too many.
_BEAT_SECONDS = {70: 0.02, 10: 0.1}
# A search that raises will probably do so again, and must not halt its game for good.
_MOST_FAILURES = 3


class AnalysisError(Exception):
    pass


@dataclass(frozen=True)
class BotMove:
    action: Move
    author: Literal["bot", "fallback"]


class BotPool:
    def __init__(
        self,
        size: int,
        ms: float | None = None,
        grace_seconds: float = GRACE_SECONDS,
        scheduler: str | None = None,
    ) -> None:
        self._ms = ms
        self._grace_seconds = grace_seconds
        self._local = LocalWorkers(size, grace_seconds)
        self._analyst = Analyst()
        self._cluster = _cluster_at(scheduler) if scheduler else None
        self._line = Line(self._places)
        self._jobs_a_worker = 1  # more in a hurry
        self._turns = 0  # under way
        self._poker_face = PokerFace()
        self._exits = AsyncExitStack()
        self._chores: set[asyncio.Task[Any]] = set()

    @property
    def pids(self) -> list[int]:
        """The workers on this machine that are ready to think."""
        return self._local.pids

    async def start(self) -> None:
        """The local workers run beside a cluster too, so that they can take over at once."""
        await self._local.start()
        if self._cluster:
            await self._exits.enter_async_context(self._cluster.in_touch())

    async def stop(self) -> None:
        for chore in self._chores:
            chore.cancel()
        await asyncio.gather(*self._chores, return_exceptions=True)
        await self._exits.aclose()
        self._analyst.stop()
        await self._local.stop()

    async def take_turn(
        self, view: SeatView, level: Level, *, patient: bool = False, steady: bool = False
    ) -> BotMove:
        """A computer player's move. How long that takes says nothing about its cards.

        `patient` is for a game that counts: it waits out any queue, asks again when a worker is lost,
        and never thinks less than the floor. `steady` is patient too, and its move depends on the view alone.
        """
        soonest = time.monotonic() + (self._ms or SHORTEST_TURN_MS) / 1000
        deals = STEADY_DEALS[view.game] if steady else None
        beat = next((seconds for turns, seconds in _BEAT_SECONDS.items() if self._turns >= turns), None)
        self._turns += 1
        try:
            move, held_seconds = await self._move(view, level, patient or steady, deals)
            end = max(soonest, time.monotonic() + held_seconds)
            await asyncio.sleep(end + (-end % beat if beat else 0) - time.monotonic())
        finally:
            self._turns -= 1
        return move

    async def decide(self, view: SeatView, level: Level, deals: int, *, patient: bool = False) -> Move | None:
        """In so many imagined deals, and as soon as it is made. None if no worker gave one in time."""
        search = await self._search(view, level, patient, deals)
        return search.thought.move if search else None

    async def explain(self, view: SeatView, move: Move, instead: Move | None = None) -> Explanation | None:
        """Someone waits for it, so it queues with the tables' decisions. None if no worker gave it."""
        try:
            async with asyncio.timeout(self._grace_seconds):
                await self._line.enter()
            return await self._see_through(self._explain(view, move, instead))
        except (TimeoutError, WorkerLostError):
            return None

    async def analyse(self, function: Callable[..., T], *args: object) -> T:
        """`function(*args)` in a process that never delays a table, or an AnalysisError. All must pickle."""
        return await self._see_through(self._analyse(function, *args))

    async def _move(
        self, view: SeatView, level: Level, patient: bool, deals: int | None
    ) -> tuple[BotMove, float]:
        """With the seconds for which it must be held back."""
        if len(view.hand) == len(view.legal) == 1:  # all can see that the last card is forced
            return BotMove(view.legal[0], "bot"), 0
        # Any other forced move meets the same queue, and is held for as long as a search takes.
        search = await self._search(view, level, patient, deals)
        if search is None or search.thought.move not in view.legal:
            return BotMove(safe_move(view), "fallback" if len(view.legal) > 1 else "bot"), 0
        return BotMove(search.thought.move, "bot"), self._poker_face.seconds_to_hold(search, level)

    async def _search(self, view: SeatView, level: Level, patient: bool, deals: int | None) -> Search | None:
        asked_at, failures = time.monotonic(), 0
        while True:
            try:
                async with asyncio.timeout(None if patient else self._grace_seconds + (self._ms or 0) / 1000):
                    await self._line.enter()
            except TimeoutError:
                log.warning("No computer player was free in time")
                return None
            if len(view.legal) == 1 and self._line.length and self._poker_face.knows(level, bool(deals)):
                # Others need the worker, and their searches tell how long this one would have taken.
                seconds = self._allowance(level, asked_at, patient) / 1000
                self._line.leave()
                return Search(Thought(view.legal[0], 0), seconds, 0, is_steady=bool(deals))
            try:
                return await self._see_through(self._think(view, level, asked_at, patient, deals))
            except WorkerLostError:
                pass
            except Exception:
                log.exception("A computer player failed")
                failures += 1
            if not patient or failures == _MOST_FAILURES:
                return None

    def _allowance(self, level: Level, asked_at: float, counts: bool) -> float:
        ms = self._line.allowance(self._ms or MINDS[level].ms, 1000 * (time.monotonic() - asked_at), counts)
        more = self._line.length // (_LINE_OF_A_HURRY * self._local.size) if ms <= SHORT_JOB_MS else 0
        self._jobs_a_worker = min(1 + more, MOST_JOBS_IN_HAND)
        return ms

    def _places(self) -> int:
        here = self._local.size * self._jobs_a_worker
        return (_PLACES_A_CLUSTER_WORKER * self._cluster.size if self._cluster else 0) or here

    async def _think(
        self, view: SeatView, level: Level, asked_at: float, counts: bool, deals: int | None
    ) -> Search:
        async def at(place: str, workers: "Cluster | LocalWorkers") -> Search:
            began, ms = time.monotonic(), self._allowance(level, asked_at, counts)
            with _counted(metrics.BOT_DECISIONS, place):
                thought = await workers.think(view, level, ms, deals)
            wall_seconds = time.monotonic() - began
            self._line.note(wall_seconds, thought.processor_seconds)
            if len(view.legal) > 1:
                metrics.BOT_ALLOWED_SECONDS.observe(ms / 1000)
                metrics.BOT_THOUGHT_SECONDS.observe(thought.processor_seconds)
            return Search(thought, ms / 1000, wall_seconds, is_steady=deals is not None)

        try:
            if self._cluster and self._cluster.size:
                with suppress(WorkerLostError):
                    return await at("cluster", self._cluster)
            return await at("local", self._local)
        finally:
            self._line.leave()

    async def _explain(self, view: SeatView, move: Move, instead: Move | None) -> Explanation:
        try:
            return await self._local.run(_SECONDS_TO_EXPLAIN, jobs.explain, view, move, instead)
        finally:
            self._line.leave()

    async def _analyse(self, function: Callable[..., T], *args: object) -> T:
        try:
            if self._cluster and self._cluster.size:
                with suppress(WorkerLostError), _counted(metrics.ANALYSES, "cluster"):
                    return await self._cluster.run_aside(_LONGEST_ANALYSIS_SECONDS, function, *args)
            with _counted(metrics.ANALYSES, "local"):
                return await self._analyst.run(_LONGEST_ANALYSIS_SECONDS, function, *args)
        except WorkerLostError as error:
            raise AnalysisError(f"its worker was lost ({error})") from error
        except Exception as error:
            log.exception("An analysis failed")
            raise AnalysisError(f"the analysis failed ({type(error).__name__})") from error

    async def _see_through(self, work: Coroutine[None, None, T]) -> T:
        """A caller that stops waiting must not leave a worker busy with a job that nobody counts."""
        task = asyncio.create_task(work)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)
        return await asyncio.shield(task)


def _cluster_at(scheduler: str) -> "Cluster":
    from klaverjas.thinking.cluster import Cluster

    return Cluster(scheduler)


@contextmanager
def _counted(counter: Counter, place: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        counter.labels(place, "lost" if isinstance(error, WorkerLostError) else "failed").inc()
        raise
    counter.labels(place, "done").inc()
