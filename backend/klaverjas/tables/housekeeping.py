"""Deleting what has outlived its use, now and then."""

import asyncio
import logging
from datetime import datetime, timedelta

from sqlalchemy import Connection

from klaverjas.settings import Settings
from klaverjas.store import belongings, games
from klaverjas.store.database import StoreError
from klaverjas.store.deadline import taking_long
from klaverjas.store.transactions import transact
from klaverjas.tables.services import Services

log = logging.getLogger(__name__)

_EVERY_SECONDS = 3600


def tidy(connection: Connection, settings: Settings, now: datetime) -> None:
    with taking_long(connection):
        games.forget_actions(connection, now - timedelta(days=settings.keep_actions_days))
        belongings.forget_guest_games(connection, now - timedelta(days=settings.keep_guest_games_days))
        belongings.forget_lapsed(connection, now)


async def keep_house(services: Services, settings: Settings) -> None:
    while True:
        try:
            await transact(services.database, tidy, settings, services.now())
        except StoreError as error:
            log.warning("Housekeeping is put off (%s)", type(error).__name__)
        await asyncio.sleep(_EVERY_SECONDS)
