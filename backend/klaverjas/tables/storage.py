"""A table in the database. Of two changes made from the same version, only the first is stored."""

from collections.abc import Mapping
from dataclasses import fields
from datetime import datetime
from functools import reduce
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from klaverjas.rules.game import Game, GameSettings, new_game
from klaverjas.rules.seats import Seat
from klaverjas.store import games
from klaverjas.store.hand_records import delete_unclaimed_games
from klaverjas.store.schema import chairs, tables
from klaverjas.tables.finished import Finished, Handlers
from klaverjas.tables.state import Chair, TableState
from klaverjas.tables.terms import Terms

_TERMS = TypeAdapter(Terms)
_SETTINGS: TypeAdapter[GameSettings | None] = TypeAdapter(GameSettings | None)
_AS_THEY_ARE = [
    "host_seat",
    "cast_seat",
    "game_id",
    "secret",
    "waiting_since",
    "is_closed",
    "is_listed",
    "refuses_watchers",
    "last_finished",
    "left_chairs",
    "due_at",
    "version",
]
_CHAIRS = select(chairs.c.seat, *(chairs.c[field.name] for field in fields(Chair))).where(
    chairs.c.table_id == bindparam("table")
)
_TABLE = select(tables).where(tables.c.id == bindparam("table"))
_VERSION = _TABLE.with_only_columns(tables.c.version)
_LEAVE_CHAIR = delete(chairs).where(
    chairs.c.table_id == bindparam("table"), chairs.c.seat == bindparam("left")
)
_TAKE_CHAIR = insert(chairs)
_NEXT_VERSION = update(tables).where(
    tables.c.id == bindparam("table"), tables.c.version == bindparam("known")
)


class ConflictError(Exception):
    """Someone else got there first; nothing was written."""


def find(connection: Connection, **columns: str) -> str | None:
    table_id: str | None = connection.scalar(select(tables.c.id).filter_by(**columns))
    return table_id


def load(connection: Connection, table_id: str, known: TableState | None = None) -> TableState | None:
    """Actions never change, so those of an earlier state of this table are not read or replayed again."""
    which = {"table": table_id}
    row = connection.execute(_TABLE, which).first()
    # After a failover that lost commits, a table that has gone back counts as gone, to be opened anew.
    if row is None or (known and known.version > row.version):
        return None
    if known and known.version == row.version:
        return known
    known = known if known and known.game_id == row.game_id else None
    stored = games.load(connection, row.game_id, known.log if known else ())
    seated = {seat: Chair(*chair) for seat, *chair in connection.execute(_CHAIRS, which)}
    if connection.scalar(_VERSION, which) != row.version:
        return load(connection, table_id, known)  # a change was committed between these queries
    assert stored is not None
    earlier, seq = (known.game, known.seq) if known else (new_game(stored.settings), 0)
    return TableState(
        id=row.id,
        terms=_TERMS.validate_python(row.terms),
        next_settings=_SETTINGS.validate_python(row.next_settings),
        chairs=seated,
        log=stored.log,
        game=reduce(Game.after, (entry.action for entry in stored.log[seq:]), earlier),
        **{name: getattr(row, name) for name in _AS_THEY_ARE},
    )


def create(connection: Connection, table: TableState, slot: str | None = None) -> None:
    """With a `slot`, the host finds the table by that name, and has only one there."""
    _create_game(connection, table)
    values = {"id": table.id, "terms": _TERMS.dump_python(table.terms, mode="json"), **_changing(table)}
    owner = table.chairs[table.host_seat].player if slot else None
    try:
        connection.execute(insert(tables).values(**values, owner=owner, slot=slot))
    except IntegrityError:
        raise ConflictError from None
    _insert_chairs(connection, table.id, table.chairs)


def save(connection: Connection, before: TableState, after: TableState, handlers: Handlers) -> None:
    """Stores a change together with all that follows from it. Most are mere `steps`, and go a shorter way."""
    is_next_game = after.game_id != before.game_id
    if is_next_game:
        _create_game(connection, after)
    was = _changing(before)
    changed = {name: value for name, value in _changing(after).items() if value != was[name]}
    asked = {"table": before.id, "known": before.version, **changed}
    if not connection.execute(_NEXT_VERSION, asked).rowcount:
        raise ConflictError
    if left := [seat for seat, chair in before.chairs.items() if after.chairs.get(seat) != chair]:
        connection.execute(_LEAVE_CHAIR, [{"table": after.id, "left": seat} for seat in left])
    taken = {seat: chair for seat, chair in after.chairs.items() if before.chairs.get(seat) != chair}
    _insert_chairs(connection, after.id, taken)
    if is_next_game:
        delete_unclaimed_games(connection, [before.game_id])
    elif after.seq > before.seq:
        games.append(connection, after.game_id, before.seq, after.log[before.seq :])
        if after.game.winner is not None:
            _end_game(connection, after, after.waiting_since, handlers)


def close(connection: Connection, table: TableState, now: datetime, handlers: Handlers) -> None:
    """The table is gone, and a game that was still going on is given up."""
    if not connection.execute(delete(tables).filter_by(id=table.id, version=table.version)).rowcount:
        raise ConflictError
    if table.game.winner is None:
        _end_game(connection, table, now, handlers)
    delete_unclaimed_games(connection, [table.game_id])


def _end_game(connection: Connection, table: TableState, now: datetime, handlers: Handlers) -> None:
    games.end(connection, table.game_id, table.log, table.game, now)
    for name in table.terms.counts_for:
        handlers[name](
            connection, Finished(table.game_id, table.game, table.chairs, now, table.terms, table.log)
        )


def _create_game(connection: Connection, table: TableState) -> None:
    terms = table.terms
    games.create(connection, table.game_id, table.game.settings, terms.occasion, terms.deals.sealed_until)
    games.append(connection, table.game_id, 0, table.log)


def _changing(table: TableState) -> dict[str, Any]:
    next_settings = table.next_settings and _SETTINGS.dump_python(table.next_settings, mode="json")
    return {name: getattr(table, name) for name in _AS_THEY_ARE} | {"next_settings": next_settings}


def _insert_chairs(connection: Connection, table_id: str, taken: Mapping[Seat, Chair]) -> None:
    if rows := [{"table_id": table_id, "seat": seat, **vars(chair)} for seat, chair in taken.items()]:
        connection.execute(_TAKE_CHAIR, rows)
