"""The worker processes on this machine that think for live tables."""

import asyncio
import logging
from contextlib import suppress

from klaverjas import metrics
from klaverjas.bots.workers import jobs
from klaverjas.bots.workers.jobs import Thought, WorkerLostError
from klaverjas.bots.workers.process import WorkerProcess
from klaverjas.rules.game import Level
from klaverjas.rules.view import SeatView

log = logging.getLogger(__name__)

# Below the server and the database, so that acknowledging a move goes before a search.
_NICENESS = 5
_RETRY_SECONDS = 2.0


class LocalWorkers:
    def __init__(self, size: int, grace_seconds: float) -> None:
        self.size = size
        self._grace_seconds = grace_seconds
        self._all: set[WorkerProcess] = set()
        self._warm: set[WorkerProcess] = set()
        self._idle: asyncio.Queue[WorkerProcess] = asyncio.Queue()
        self._replacing: set[asyncio.Task[None]] = set()

    @property
    def pids(self) -> list[int]:
        return [worker.pid for worker in self._warm]

    async def start(self) -> None:
        # The first worker compiles if it must; the others then find the cache filled.
        await self._add()
        await asyncio.gather(*(self._add() for _ in range(self.size - 1)))

    async def stop(self) -> None:
        for task in self._replacing:
            task.cancel()
        await asyncio.gather(*self._replacing, return_exceptions=True)
        for worker in list(self._all):
            self._retire(worker)

    async def think(self, view: SeatView, level: Level, ms: float) -> Thought:
        try:
            async with asyncio.timeout(self._grace_seconds):
                worker = await self._idle.get()
        except TimeoutError:
            raise WorkerLostError("absent") from None
        try:
            return await worker.run(self._grace_seconds + ms / 1000, jobs.think, view, level, ms)
        except WorkerLostError as error:
            log.warning("Replacing a computer player's worker", extra={"cause": str(error)})
            self._retire(worker)
            replacing = asyncio.create_task(self._replace())
            self._replacing.add(replacing)
            replacing.add_done_callback(self._replacing.discard)
            raise
        finally:
            if worker in self._warm:
                self._idle.put_nowait(worker)

    async def _add(self) -> None:
        worker = WorkerProcess()
        self._all.add(worker)
        try:
            await worker.prepare(_NICENESS)
        except BaseException:
            self._retire(worker)
            raise
        self._warm.add(worker)
        self._idle.put_nowait(worker)
        metrics.BOT_WORKERS.labels("local").set(len(self._warm))

    async def _replace(self) -> None:
        while True:
            with suppress(WorkerLostError, OSError):
                return await self._add()
            await asyncio.sleep(_RETRY_SECONDS)

    def _retire(self, worker: WorkerProcess) -> None:
        self._all.discard(worker)
        self._warm.discard(worker)
        worker.kill()
        metrics.BOT_WORKERS.labels("local").set(len(self._warm))
