"""Worker processes for the computer players. This module does not load numba; only the workers do."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING

from klaverjas.rules.game import Level
from klaverjas.rules.view import SeatView

if TYPE_CHECKING:
    from klaverjas.bots.reasons import Decision

log = logging.getLogger(__name__)

GRACE_SECONDS = 4.0
_RETRY_SECONDS = 2.0


class _Worker:
    """One process in an executor of its own, so that it can be replaced without disturbing the others."""

    def __init__(self) -> None:
        self.executor = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _serve_parent)
        self.pid = self.executor.submit(os.getpid)

    async def warm_up(self) -> None:
        await asyncio.wrap_future(self.executor.submit(_warm_up))

    def kill(self) -> None:
        started = self.pid.done() and not self.pid.exception()
        for process in multiprocessing.active_children():
            if started and process.pid == self.pid.result():
                process.kill()
        # Waiting for a killed process takes no time, and frees the executor's semaphores.
        self.executor.shutdown(wait=started, cancel_futures=True)


class BotPool:
    def __init__(self, size: int, ms: float | None = None, grace_seconds: float = GRACE_SECONDS) -> None:
        self.ms = ms
        self._size = size
        self._deadline = grace_seconds + (ms or 0) / 1000
        self._workers: set[_Worker] = set()
        self._warm: set[_Worker] = set()
        self._idle: asyncio.Queue[_Worker] = asyncio.Queue()
        self._chores: set[asyncio.Task[object]] = set()

    @property
    def pids(self) -> list[int]:
        """The workers that are ready to think."""
        return [worker.pid.result() for worker in self._warm]

    async def start(self) -> None:
        # The first worker compiles if it must; the others then find the cache filled.
        await self._add_worker()
        await asyncio.gather(*(self._add_worker() for _ in range(self._size - 1)))

    async def stop(self) -> None:
        for chore in self._chores:
            chore.cancel()
        await asyncio.gather(*self._chores, return_exceptions=True)
        for worker in list(self._workers):
            self._retire(worker)

    async def decide(self, view: SeatView, level: Level, *, patient: bool = False) -> "Decision | None":
        """The decision, or None if no worker gave one in time. A patient caller waits out any queue."""
        try:
            worker = await asyncio.wait_for(self._idle.get(), None if patient else self._deadline)
        except TimeoutError:
            log.warning("No computer player was free in time")
            return None
        # Shielded: a caller that stops waiting must not cost us the worker.
        thinking = asyncio.create_task(self._think(worker, view, level))
        self._keep(thinking)
        return await asyncio.shield(thinking)

    async def _think(self, worker: _Worker, view: SeatView, level: Level) -> "Decision | None":
        try:
            future = worker.executor.submit(_decide, view, level, self.ms)
            decision = await asyncio.wait_for(asyncio.wrap_future(future), self._deadline)
        except (TimeoutError, BrokenExecutor) as error:
            log.warning("Replacing a computer player's worker (%s)", type(error).__name__)
            self._retire(worker)
            self._keep(asyncio.create_task(self._replace_worker()))
            return None
        except Exception:
            log.exception("A computer player failed")
            decision = None
        self._idle.put_nowait(worker)
        return decision

    async def _add_worker(self) -> None:
        worker = _Worker()
        self._workers.add(worker)
        try:
            await worker.warm_up()
        except BaseException:
            self._retire(worker)
            raise
        self._warm.add(worker)
        self._idle.put_nowait(worker)

    async def _replace_worker(self) -> None:
        while True:
            with suppress(BrokenExecutor, OSError):
                return await self._add_worker()
            await asyncio.sleep(_RETRY_SECONDS)

    def _retire(self, worker: _Worker) -> None:
        self._workers.discard(worker)
        self._warm.discard(worker)
        worker.kill()

    def _keep(self, task: asyncio.Task[object]) -> None:
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)


def _serve_parent() -> None:
    """Leaves Ctrl-C to the server, and ends this worker when the server ends, even by `kill -9`."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def follow_parent() -> None:
        parent.join()
        os._exit(0)

    threading.Thread(target=follow_parent, daemon=True).start()


def _warm_up() -> None:
    from klaverjas.bots.player import warm_up

    warm_up()


def _decide(view: SeatView, level: Level, ms: float | None) -> "Decision":
    from klaverjas.bots.player import decide

    return decide(view, level=level, ms=ms)
