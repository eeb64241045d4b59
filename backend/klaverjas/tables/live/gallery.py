"""A table's watchers: passing on what those in this process are told, and counting all."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from sqlalchemy import Connection

from klaverjas.store.connecting.broadcast import announce
from klaverjas.store.connecting.database import StoreError
from klaverjas.store.connecting.transactions import transact
from klaverjas.tables.live.services import Services
from klaverjas.tables.live.visit import Visit
from klaverjas.tables.notices import Notice

MOST_WATCHERS: Final = 500
# Between these few the process gets on with its tables, so that a crowd holds no move up.
_TOLD_AT_ONCE: Final = 5
_PAUSE_SECONDS: Final = 0.002
_COUNT_EVERY_SECONDS: Final = 0.5
# A count is announced again this often, and forgotten if its process falls silent.
_REPEAT_SECONDS: Final = 4.0
_FORGET_SECONDS: Final = 10.0


class Gallery:
    def __init__(
        self,
        table_id: str,
        services: Services,
        here: Callable[[], int | None],
        tell_count: Callable[[int], None],
    ) -> None:
        """`here` counts this process's watchers, and is None once nobody at all is connected."""
        self.count = 0  # as last told
        self._table_id, self._services = table_id, services
        self._here, self._tell_count = here, tell_count
        self._untold: deque[tuple[Visit, Notice]] = deque()
        self._elsewhere: dict[str, tuple[int, float]] = {}  # by process, with when it was heard
        self._telling: asyncio.Task[None] | None = None
        self._counting: asyncio.Task[None] | None = None

    def tell(self, visit: Visit, notice: Notice) -> None:
        self._untold.append((visit, notice))
        if self._telling is None or self._telling.done():
            self._telling = self._services.tasks.start(self._tell_in_turn)

    def hear_count(self, process: str, count: int) -> None:
        self._elsewhere[process] = count, time.monotonic()
        self.keep_count()

    def keep_count(self) -> None:
        if self._counting is None or self._counting.done():
            self._counting = self._services.tasks.start(self._count_while_watched)

    async def _tell_in_turn(self) -> None:
        while self._untold:
            await asyncio.sleep(_PAUSE_SECONDS)
            for _ in range(min(_TOLD_AT_ONCE, len(self._untold))):
                visit, notice = self._untold.popleft()
                visit.tell(notice)

    def _announce(self, connection: Connection, here: int) -> None:
        announce(connection, table=self._table_id, process=self._services.process, watchers=str(here))

    async def _count_while_watched(self) -> None:
        announced, announced_at = 0, 0.0
        while True:
            await asyncio.sleep(_COUNT_EVERY_SECONDS)
            here, now = self._here() or 0, time.monotonic()
            if here != announced or (here and now - announced_at > _REPEAT_SECONDS):
                with suppress(StoreError):
                    await transact(self._services.database, self._announce, here)
                announced, announced_at = here, now
            total = here + sum(count for count, at in self._elsewhere.values() if now - at < _FORGET_SECONDS)
            if total != self.count:
                self.count = total
                self._tell_count(total)
            if not announced and not self._here() and (not total or self._here() is None):
                return
