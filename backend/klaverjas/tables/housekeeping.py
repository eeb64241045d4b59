"""Deleting what has outlived its use, now and then."""

import asyncio
import logging
from datetime import datetime, timedelta

from sqlalchemy import Connection

from klaverjas.settings import Settings
from klaverjas.store import belongings, games
from klaverjas.store.database import StoreError
from klaverjas.store.deadline import taking_long
from klaverjas.store.readiness.health import cause_of
from klaverjas.store.transactions import transact
from klaverjas.tables.services import Services

log = logging.getLogger(__name__)

_EVERY_SECONDS = 3600


def tidy(
    connection: Connection, settings: Settings, now: datetime, last_time: datetime | None = None
) -> None:
    keep_actions = timedelta(days=settings.keep_actions_days)
    keep_guest_games = timedelta(days=settings.keep_guest_games_days)
    # Older games were looked at last time, and those that stayed, the members', stay for good.
    since = last_time and last_time - max(keep_actions, keep_guest_games)
    with taking_long(connection):
        games.forget_actions(connection, now - keep_actions)
        belongings.forget_guest_games(connection, now - keep_guest_games, since)
        belongings.forget_lapsed(connection, now)


async def keep_house(services: Services, settings: Settings) -> None:
    last_time = None
    while True:
        try:
            now = services.now()
            await transact(services.database, tidy, settings, now, last_time)
            last_time = now
        except StoreError as error:
            log.warning("Housekeeping is put off", extra={"cause": cause_of(error)})
        await asyncio.sleep(_EVERY_SECONDS)
