"""Deleting what has outlived its use, now and then. docs/operate/operating.md says what is kept."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, Engine, Select, delete, exists, select

from klaverjas.settings import Settings
from klaverjas.store import hand_records
from klaverjas.store.connecting.database import StoreError
from klaverjas.store.connecting.health import cause_of
from klaverjas.store.connecting.timeouts import taking_long
from klaverjas.store.connecting.transactions import transact
from klaverjas.store.players import player_data
from klaverjas.store.schema import (
    chairs,
    ended_sessions,
    games,
    mistakes,
    players,
    reviews,
    seats,
    sessions,
    tables,
    tallies,
    transfers,
)
from klaverjas.tables import storage
from klaverjas.tables.finished import Handlers
from klaverjas.tables.live.services import Services

log = logging.getLogger(__name__)

_EVERY_SECONDS = 3600
_UNSEEN_DAYS = 365
_TIME_TO_COME_BACK = timedelta(days=1)
_FOUND_AT_ONCE = 1000
# After each deletion, which replays games for their hands, and so competes with the tables.
_PAUSE_SECONDS = 0.02

_GUESTS = select(players.c.id).filter_by(kind="guest")


@dataclass(frozen=True)
class _Chore:
    find: Select[str]
    do: Callable[[Connection, str], None]


async def keep_house(services: Services, settings: Settings) -> None:
    last_time = None
    while True:
        try:
            now = services.now()
            await tidy(services.database, services.handlers, settings, now, last_time)
            last_time = now
        except StoreError as error:
            log.warning("Housekeeping is put off", extra={"cause": cause_of(error)})
        await asyncio.sleep(_EVERY_SECONDS)


async def tidy(
    database: Engine, handlers: Handlers, settings: Settings, now: datetime, last_time: datetime | None = None
) -> None:
    """Each deletion is a transaction of its own, so that none keeps the tables waiting."""
    await transact(database, forget_lapsed, now)
    for chore in _chores(handlers, settings, now, last_time):
        while found := await transact(database, _find, chore.find.limit(_FOUND_AT_ONCE)):
            for each in found:
                await transact(database, _do_if_still_due, chore, each)
                await asyncio.sleep(_PAUSE_SECONDS)


def _chores(
    handlers: Handlers, settings: Settings, now: datetime, last_time: datetime | None
) -> Iterator[_Chore]:
    def close(connection: Connection, table_id: str) -> None:
        if table := storage.load(connection, table_id):
            with suppress(storage.ConflictError):  # it has just come to life
                storage.close(connection, table, table.waiting_since, handlers)

    left = select(tables.c.id).where(tables.c.waiting_since < now - _TIME_TO_COME_BACK)
    yield _Chore(left.where(tables.c.terms["lapses"].as_boolean()), close)
    guest_days = timedelta(days=settings.keep_guest_games_days or _UNSEEN_DAYS)
    long_ago, idle = now - guest_days, select(tables.c.id).where(tables.c.waiting_since < now - guest_days)
    yield _Chore(idle.where(tables.c.owner.is_(None)), close)
    if settings.keep_guest_games_days is not None:
        yield _Chore(idle.where(tables.c.owner.in_(_GUESTS)), close)
        with_a_guest = exists().where(seats.c.game_id == games.c.id, seats.c.player.in_(_GUESTS))
        old = _ended_before(long_ago, "finished", "abandoned", "archived").where(with_a_guest)
        # Older games were looked at last time, and those that stayed, the members', stay for good.
        yield _Chore(
            old.where(games.c.ended_at >= last_time - guest_days) if last_time else old, _forget_guests
        )
    if settings.keep_actions_days is not None:
        before = now - timedelta(days=settings.keep_actions_days)
        yield _Chore(
            select(tables.c.id).where(tables.c.game_id.in_(_ended_before(before, "finished"))), close
        )
        yield _Chore(_ended_before(before, "finished"), hand_records.archive_game)
        yield _Chore(_ended_before(before, "abandoned"), _forget_game)
    has_played = exists().where(
        chairs.c.player == players.c.id, chairs.c.table_id == tables.c.id, tables.c.waiting_since >= long_ago
    )
    unseen = _GUESTS.where(players.c.seen_at < long_ago, ~has_played)
    yield _Chore(unseen, lambda connection, guest: player_data.erase(connection, guest, now))


def _ended_before(moment: datetime, *statuses: str) -> Select[str]:
    return select(games.c.id).where(games.c.status.in_(statuses), games.c.ended_at < moment)


def _find(connection: Connection, query: Select[str]) -> list[str]:
    with taking_long(connection):
        return list(connection.scalars(query))


def _do_if_still_due(connection: Connection, chore: _Chore, found: str) -> None:
    """A guest may have come back since the search, and another process may have been quicker."""
    if connection.scalar(chore.find.where(chore.find.selected_columns[0] == found)):
        with taking_long(connection):
            chore.do(connection, found)


def forget_lapsed(connection: Connection, now: datetime) -> None:
    for table in (sessions, ended_sessions, tallies, transfers):
        connection.execute(delete(table).where(table.c.expires_at <= now))


def _forget_guests(connection: Connection, game_id: str) -> None:
    for held in (seats, reviews, mistakes):
        connection.execute(delete(held).where(held.c.game_id == game_id, held.c.player.in_(_GUESTS)))
    hand_records.delete_unclaimed_games(connection, [game_id])


def _forget_game(connection: Connection, game_id: str) -> None:
    connection.execute(delete(seats).filter_by(game_id=game_id))
    hand_records.delete_unclaimed_games(connection, [game_id])
