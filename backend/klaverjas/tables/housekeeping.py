"""Deleting what has outlived its use, now and then."""

import asyncio
import logging
from datetime import timedelta

from klaverjas.store import games
from klaverjas.store.database import StoreError
from klaverjas.store.transactions import transact
from klaverjas.tables.table import Services

log = logging.getLogger(__name__)

_EVERY_SECONDS = 3600


async def keep_house(services: Services, keep_actions: timedelta) -> None:
    while True:
        try:
            await transact(services.database, games.forget_actions, services.now() - keep_actions)
        except StoreError as error:
            log.warning("Housekeeping is put off (%s)", type(error).__name__)
        await asyncio.sleep(_EVERY_SECONDS)
