"""Work that goes on after the request that began it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from klaverjas.store.connecting.database import StoreError

log = logging.getLogger(__name__)

_RETRY_SECONDS = 1.0
_SECONDS_TO_FINISH = 1.0


class BackgroundTasks:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Callable[[], Awaitable[object]]) -> asyncio.Task[None]:
        """The work is tried again for as long as the database is away."""

        async def until_done() -> None:
            while True:
                try:
                    await work()
                    return
                except StoreError as error:
                    log.debug("A task waits for the database (%s)", type(error).__name__)
                    await asyncio.sleep(_RETRY_SECONDS)

        task = asyncio.create_task(until_done())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def stop(self) -> None:
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=_SECONDS_TO_FINISH)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
