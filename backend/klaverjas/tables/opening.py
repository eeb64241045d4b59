"""Laying a new table, and the limits on how many someone may open."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime, timedelta

from sqlalchemy import Connection

from klaverjas.players.tokens import hash_of
from klaverjas.rules.game import GameSettings, replay
from klaverjas.rules.seats import Seat
from klaverjas.store import tallies
from klaverjas.store.games import Entry
from klaverjas.tables import links, storage
from klaverjas.tables.changes import play
from klaverjas.tables.deal_sources import new_secret
from klaverjas.tables.finished import Handlers
from klaverjas.tables.notices import DeclinedError
from klaverjas.tables.state import Chair, TableState
from klaverjas.tables.terms import Terms

PERIOD = timedelta(minutes=10)
MOST_FOR_A_VISITOR = 100
MOST_FOR_AN_ADDRESS = 3000


def count_new_table(connection: Connection, player: str, network: str | None, now: datetime) -> None:
    for who, most in ((player, MOST_FOR_A_VISITOR), (network, MOST_FOR_AN_ADDRESS)):
        if who and tallies.count(connection, hash_of(f"tables {who}"), now, now + PERIOD) > most:
            raise DeclinedError(
                "too-many-tables", f"at most {most} new tables in {PERIOD.seconds // 60} minutes"
            )


def lay(
    terms: Terms,
    settings: GameSettings,
    chairs: Mapping[Seat, Chair],
    now: datetime,
    log: tuple[Entry, ...] = (),
    secret: str | None = None,
    salts: Iterable[str] = (),
) -> TableState:
    """Not yet stored. Where the chairs are given out beforehand there is no lobby, and the game begins.

    Its draw then comes from `secret` and `salts`.
    """
    table = TableState(
        id=play.new_id(),
        terms=terms,
        host_seat=min(chairs, default=0),
        cast_seat=min(chairs, default=0),
        chairs=chairs,
        game_id=play.new_id(),
        log=log,
        game=replay(settings, (entry.action for entry in log)),
        secret=secret or new_secret(),
        waiting_since=now,
        due_at=now if terms.runs_unattended else None,
    )
    return table if log or terms.sitters == "anyone" else play.draw(table, now, salts)


def open_by_link(connection: Connection, table: TableState) -> str:
    """Returns the link's token."""
    storage.create(connection, table)
    return links.add(connection, table.id)


def slot_of_day(day: date) -> str:
    return f"daily-{day}"


def open_own(
    connection: Connection,
    table: TableState,
    slot: str,
    replacing: str | None,
    handlers: Handlers,
    known: TableState | None = None,
) -> None:
    """The table that its host comes back to. Naming the game it replaces keeps a double click from two.

    `known` is a copy of the table that they were at, which spares replaying its game.
    """
    earlier_id = storage.find(connection, owner=table.chairs[table.host_seat].player, slot=slot)
    known = known if known and known.id == earlier_id else None
    if earlier := earlier_id and (
        storage.load(connection, earlier_id, known) or storage.load(connection, earlier_id)
    ):
        if earlier.game_id != replacing:
            raise storage.ConflictError
        storage.close(connection, earlier, table.waiting_since, handlers)
    storage.create(connection, table, slot)
