"""A process that is killed says no goodbyes, so the others mark the friends who were on it as gone."""

import asyncio
from contextlib import suppress

from klaverjas.store import broadcast
from klaverjas.store.database import StoreError
from klaverjas.store.transactions import transact
from klaverjas.tables.club import Club
from klaverjas.tables.visit import process_of

_EVERY_SECONDS = 3.0


async def keep_calling_the_roll(club: Club) -> None:
    """A process that was only cut off for a while takes its chairs back by itself."""
    while True:
        await asyncio.sleep(_EVERY_SECONDS)
        with suppress(StoreError):
            await _see_out_the_lost(club)


async def _see_out_the_lost(club: Club) -> None:
    is_alive = {club.process: True}
    for table in club.tables_of_friends():
        for visit in table.seated_visits():
            if (process := process_of(visit)) not in is_alive:
                is_alive[process] = await transact(club.services.database, broadcast.is_listening, process)
            if not is_alive[process]:
                await table.depart(visit)
