"""The worker processes on this machine that think for live tables.

Each stands alone, since a shared pool, pebble's too, breaks whole when an idle worker dies.
"""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from klaverjas import metrics
from klaverjas.rules.game import Level
from klaverjas.rules.view import SeatView
from klaverjas.thinking import jobs
from klaverjas.thinking.jobs import Thought, WorkerLostError
from klaverjas.thinking.process import WorkerProcess

log = logging.getLogger(__name__)

T = TypeVar("T")

# Below the server and the database, so that acknowledging a move goes before a search.
_NICENESS = 5
_ROLL_CALL_SECONDS = 0.5
# A worker with so short a job is sent its next, or it would spend as long waiting for a busy server.
SHORT_JOB_MS = 10.0
MOST_JOBS_IN_HAND = 8


class LocalWorkers:
    def __init__(self, size: int, grace_seconds: float) -> None:
        self.size = size
        self._grace_seconds = grace_seconds
        self._all: set[WorkerProcess] = set()
        self._warm: dict[WorkerProcess, list[float]] = {}  # with the seconds allowed for each job in hand
        self._changed = asyncio.Event()
        self._staffing: asyncio.Task[None] | None = None

    @property
    def pids(self) -> list[int]:
        return [worker.pid for worker in self._warm]

    async def start(self) -> None:
        # The first worker compiles if it must; the others then find the cache filled.
        await self._add()
        await asyncio.gather(*(self._add() for _ in range(self.size - 1)))
        self._staffing = asyncio.create_task(self._keep_staffed())

    async def stop(self) -> None:
        if self._staffing:
            self._staffing.cancel()
            await asyncio.wait([self._staffing])
        for worker in list(self._all):
            self._retire(worker)

    async def think(self, view: SeatView, level: Level, ms: float, deals: int | None = None) -> Thought:
        # No search reads the earlier hands' lines, which would be most of what is sent.
        return await self.run(ms / 1000, jobs.think, replace(view, sheet=()), level, ms, deals)

    async def run(self, seconds: float, function: Callable[..., T], *args: object) -> T:
        worker = self._free() or await self._next_free()
        in_hand = self._warm[worker]
        in_hand.append(seconds)
        try:
            return await worker.run(self._grace_seconds + seconds, function, *args)
        except WorkerLostError as error:
            self._give_up_on(worker, str(error))
            raise
        finally:
            in_hand.remove(seconds)
            self._changed.set()

    def _free(self) -> WorkerProcess | None:
        """One without a job, or else with only short ones."""
        loads = {
            worker: sum(in_hand)
            for worker, in_hand in self._warm.items()
            if len(in_hand) < MOST_JOBS_IN_HAND and 1000 * max(in_hand, default=0) <= SHORT_JOB_MS
        }
        return min(loads, key=loads.__getitem__, default=None)

    async def _next_free(self) -> WorkerProcess:
        try:
            async with asyncio.timeout(self._grace_seconds):
                while not (worker := self._free()):
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            raise WorkerLostError("absent") from None
        return worker

    async def _add(self) -> None:
        worker = WorkerProcess()
        self._all.add(worker)
        try:
            await worker.prepare(_NICENESS)
        except BaseException:
            self._retire(worker)
            raise
        self._warm[worker] = []
        self._changed.set()
        metrics.BOT_WORKERS.labels("local").set(len(self._warm))

    async def _keep_staffed(self) -> None:
        """Also replaces a worker that died between jobs, before a table has to find that out."""
        while True:
            await asyncio.sleep(_ROLL_CALL_SECONDS)
            for worker in [each for each in self._warm if not each.is_alive]:
                self._give_up_on(worker, "dead")
            missing = range(self.size - len(self._all))
            await asyncio.gather(*(self._add() for _ in missing), return_exceptions=True)

    def _give_up_on(self, worker: WorkerProcess, cause: str) -> None:
        if worker in self._warm:
            log.warning("Replacing a computer player's worker", extra={"cause": cause})
            self._retire(worker)

    def _retire(self, worker: WorkerProcess) -> None:
        self._all.discard(worker)
        self._warm.pop(worker, None)
        worker.kill()
        metrics.BOT_WORKERS.labels("local").set(len(self._warm))
