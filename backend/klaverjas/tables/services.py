"""What every table in the club shares."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from datetime import UTC, datetime, tzinfo

from sqlalchemy import Engine

from klaverjas.settings import DEFAULT_PATIENCE_SECONDS, DEFAULT_TIMEZONE
from klaverjas.store.database import StoreError
from klaverjas.tables.notices import Character
from klaverjas.thinking.pool import BotPool

log = logging.getLogger(__name__)

_RETRY_SECONDS = 1.0
_LAST_WORDS_SECONDS = 1.0


class Errands:
    """Work that goes on after the request that began it."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def insist(self, work: Callable[[], Coroutine[None, None, None]]) -> asyncio.Task[None]:
        """Tries again for as long as the database is away."""

        async def until_done() -> None:
            while True:
                try:
                    return await work()
                except StoreError as error:
                    log.debug("An errand waits for the database (%s)", type(error).__name__)
                    await asyncio.sleep(_RETRY_SECONDS)

        return self.start(until_done())

    async def stop(self) -> None:
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=_LAST_WORDS_SECONDS)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


@dataclass(frozen=True)
class Services:
    database: Engine
    bots: BotPool
    cast: tuple[Character, ...]
    now: Callable[[], datetime] = lambda: datetime.now(UTC)
    zone: tzinfo = DEFAULT_TIMEZONE  # in which the scoreboard's months turn
    patience_seconds: float = DEFAULT_PATIENCE_SECONDS
    errands: Errands = field(default_factory=Errands)
