"""A process for work that nobody at a table waits for. It gets only the time that all others leave."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from klaverjas.thinking.jobs import WorkerLostError
from klaverjas.thinking.process import WorkerProcess

T = TypeVar("T")

_NICENESS = 19


class Analyst:
    def __init__(self) -> None:
        self._worker: WorkerProcess | None = None
        self._turn = asyncio.Lock()

    async def run(self, seconds: float | None, function: Callable[..., T], *args: object) -> T:
        """The process starts with the first job, and again with the next job after it is lost."""
        async with self._turn:
            try:
                if self._worker is None:
                    self._worker = WorkerProcess()
                    await self._worker.prepare(_NICENESS)
                return await self._worker.run(seconds, function, *args)
            except WorkerLostError:
                self.stop()
                raise

    def stop(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.kill()
