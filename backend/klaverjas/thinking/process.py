"""One worker process, which can be replaced without disturbing the others."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing.process import BaseProcess
from typing import TypeVar

from klaverjas.thinking import jobs
from klaverjas.thinking.jobs import WorkerLostError

T = TypeVar("T")


class WorkerProcess:
    def __init__(self) -> None:
        self._executor = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _serve_parent)
        self._pid = self._executor.submit(os.getpid)

    @property
    def pid(self) -> int:
        return self._pid.result()

    @property
    def is_alive(self) -> bool:
        return self._process() is not None

    async def prepare(self, niceness: int) -> None:
        """Loads the compiled code, and only then steps back, so that a busy machine cannot stall a start."""
        await self.run(None, jobs.warm_up)
        await self.run(None, _step_back, niceness)

    async def run(self, seconds: float | None, function: Callable[..., T], *args: object) -> T:
        try:
            return await asyncio.wait_for(
                asyncio.wrap_future(self._executor.submit(function, *args)), seconds
            )
        except TimeoutError:
            raise WorkerLostError("late") from None
        except BrokenExecutor:
            raise WorkerLostError("dead") from None

    def kill(self) -> None:
        if process := self._process():
            process.kill()
        # Frees the executor's semaphores. On a thread, since a process of low priority is slow to die.
        threading.Thread(target=lambda: self._executor.shutdown(cancel_futures=True)).start()

    def _process(self) -> BaseProcess | None:
        if not self._pid.done() or self._pid.cancelled() or self._pid.exception():
            return None
        return next((child for child in multiprocessing.active_children() if child.pid == self.pid), None)


def _step_back(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)


def _serve_parent() -> None:
    """Leaves Ctrl-C and SIGTERM to the server, and ends this worker with it, even after `kill -9`."""
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def follow_parent() -> None:
        parent.join()
        os._exit(0)

    threading.Thread(target=follow_parent, daemon=True).start()
