"""Acts on the stored deadlines, whether or not anyone is connected. Every process runs one.

Two of them may take up the same table; its version lets only one change through.
"""

import asyncio
from contextlib import suppress
from datetime import datetime

from sqlalchemy import Connection, bindparam, func, select

from klaverjas.store.connecting import broadcast
from klaverjas.store.connecting.database import StoreError
from klaverjas.store.connecting.transactions import transact
from klaverjas.store.schema import tables
from klaverjas.tables.live.club import Club
from klaverjas.tables.live.services import PROCESS_DIGITS
from klaverjas.tables.live.table import Table
from klaverjas.tables.state import TableState

_LONGEST_SLEEP_SECONDS = 1.0
_SHORTEST_SLEEP_SECONDS = 0.02
_ROLL_CALL_SECONDS = 3.0
_TABLES_AT_ONCE = 100
_LATE = (
    select(tables.c.id, tables.c.version)
    .where(tables.c.due_at <= bindparam("now"))
    .order_by(tables.c.due_at)
    .limit(10 * _TABLES_AT_ONCE)
)
_FOLLOWING = select(func.min(tables.c.due_at)).where(tables.c.due_at > bindparam("now"))


class Scheduler:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._services = club.services

    async def run(self) -> None:
        services = self._services
        while True:
            seconds = _LONGEST_SLEEP_SECONDS
            with suppress(StoreError):
                due, following = await transact(services.database, self._due, services.now())
                for state in due:
                    self._club.copy_of(state).attend(first=self._see_out_the_lost)
                if following:
                    seconds = min(seconds, (following - services.now()).total_seconds())
            await asyncio.sleep(_SHORTEST_SLEEP_SECONDS)
            await services.alarm.sleep(seconds - _SHORTEST_SLEEP_SECONDS)

    async def call_the_roll(self) -> None:
        """A process that is killed says no goodbyes, so the others mark those who were on it as gone."""
        while True:
            await asyncio.sleep(_ROLL_CALL_SECONDS)
            with suppress(StoreError):
                is_alive: dict[str, bool] = {}
                for table in list(self._club.tables.values()):
                    await self._see_out_the_lost(table, is_alive)

    def _due(self, connection: Connection, now: datetime) -> tuple[list[TableState], datetime | None]:
        """The tables that need attention now, and when the next one will."""
        late = connection.execute(_LATE, {"now": now}).all()
        ids = [table_id for table_id, version in late if not self._is_seen_to(table_id, version, now)]
        following = connection.scalar(_FOLLOWING, {"now": now})
        due = (self._club.load(connection, table_id) for table_id in ids[:_TABLES_AT_ONCE])
        return list(filter(None, due)), following

    def _is_seen_to(self, table_id: str, version: int, now: datetime) -> bool:
        """Or a process that has fallen behind would spend its time finding that out, table by table."""
        table = self._club.tables.get(table_id)
        return bool(table and table.state.version == version and table.is_seeing_to(now))

    async def _see_out_the_lost(self, table: Table, is_alive: dict[str, bool] | None = None) -> None:
        """A process that was only cut off for a while takes its chairs back by itself."""
        is_alive = {} if is_alive is None else is_alive
        is_alive[self._services.process] = True
        for visit in [chair.visit for chair in table.state.chairs.values() if chair.visit]:
            if (process := visit[:PROCESS_DIGITS]) not in is_alive:
                is_alive[process] = await transact(self._services.database, broadcast.is_listening, process)
            if not is_alive[process]:
                await table.see_out(visit)
