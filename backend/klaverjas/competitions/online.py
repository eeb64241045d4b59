"""The tables of an evening that are played online.

The last card of such a game locks its table and then the competition. So whatever changes a table here is a
transaction of its own, which does not hold the competition.
"""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Final

from sqlalchemy import Connection, func, insert, select, update

from klaverjas import presets
from klaverjas.competitions.model import Boom, Competition, Evening
from klaverjas.competitions.refusals import MissingError, NotDoneError
from klaverjas.rules.game import GameSettings
from klaverjas.rules.seats import Seat
from klaverjas.store.players import player_data
from klaverjas.store.schema import actions, booms, chairs, evenings, players, seats, tables
from klaverjas.tables import opening, storage
from klaverjas.tables.figures import GUESTS
from klaverjas.tables.state import Chair, TableState

# In times the club's patience for a move: for the first to come, and from then on for the others.
_TIME_FOR_THE_FIRST: Final = 20
_TIME_FOR_THE_OTHERS: Final = 3


@dataclass(frozen=True)
class Progress:
    hand: int  # 0 before the first deal
    seated: frozenset[Seat]  # who are there, and playing


def open_table(
    connection: Connection,
    competition: Competition,
    evening: Evening,
    boom: Boom,
    now: datetime,
    patience: timedelta,
) -> None:
    """A computer player stands in at once for someone who has gone home."""
    if boom.is_online:
        return
    if boom.is_begun or boom.game_id:
        raise NotDoneError("table-begun", number=boom.number)
    held = {
        seat: Chair(
            _keeper(connection, now),
            since=now + _TIME_FOR_THE_FIRST * patience,
            name=competition.name_of(entrant),
            replaced=entrant not in evening.here,
            figure=GUESTS[seat],
        )
        for seat, entrant in enumerate(boom.four)
    }
    terms = replace(presets.EVENING, round_and_table=(boom.round, boom.number))
    table = opening.lay(terms, GameSettings(rules=boom.rules), held, now)
    storage.create(connection, table)
    connection.execute(update(booms).filter_by(id=boom.id).values(table_id=table.id))


def take_chair(
    connection: Connection, boom: Boom, seat: Seat, name: str, player: str, now: datetime, patience: timedelta
) -> None:
    """In mid-hand the cards come with the next deal, or whoever has several links could look at each hand."""
    table = _held(connection, boom.table_id)
    if table is None:
        raise MissingError
    if (own := table.chair_of(player)) == seat:
        return
    seated = dict(table.chairs)
    if own is not None:
        seated[own] = replace(seated[own], player=_keeper(connection, now), visit=None)
    since = max(now, seated[seat].since) if seat in seated else now
    seated[seat] = Chair(player, since, name, joining=table.game.turn is not None, figure=GUESTS[seat])
    _reseat(connection, table, seated, now + _TIME_FOR_THE_OTHERS * patience, now)


def stop_waiting(connection: Connection, boom: Boom, now: datetime, patience: timedelta) -> None:
    if boom.is_online and (table := _held(connection, boom.table_id)) and table.game.hand is None:
        _reseat(connection, table, table.chairs, now - patience, now)


def progress(connection: Connection, booms: Iterable[Boom]) -> dict[str | None, Progress]:
    """By table, without replaying any game."""
    ids = [boom.table_id for boom in booms if boom.is_online]
    dealt = select(tables.c.id, func.count()).join(actions, actions.c.game_id == tables.c.game_id)
    dealt = dealt.where(tables.c.id.in_(ids), actions.c.action["type"].as_string() == "deal")
    hands = dict(connection.execute(dealt.group_by(tables.c.id)).all())
    playing = select(chairs).where(
        chairs.c.table_id.in_(ids), chairs.c.visit.is_not(None), ~chairs.c.replaced
    )
    seated = connection.execute(playing).all()
    return {
        each: Progress(hands.get(each, 0), frozenset(row.seat for row in seated if row.table_id == each))
        for each in ids
    }


def take_off(connection: Connection, boom: Boom) -> str | None:
    """From here on its game counts for nothing. Returns the table for `close`, if there is one."""
    if not boom.is_online:
        return None
    connection.execute(update(booms).filter_by(id=boom.id).values(table_id=None))
    return boom.table_id


def close(connection: Connection, table_id: str | None, now: datetime) -> None:
    """A game that is broken off goes into nobody's record."""
    if table_id and (table := _held(connection, table_id)):
        storage.close(connection, replace(table, terms=replace(table.terms, counts_for=())), now, {})


def rename(connection: Connection, competition: str, old: str, new: str, now: datetime) -> None:
    """At the competition's tables, and in the records of those who have played there."""
    theirs = select(booms).join(evenings).where(evenings.c.competition == competition).subquery()
    named = select(chairs.c.player).where(
        chairs.c.table_id.in_(select(theirs.c.table_id)), chairs.c.name == old
    )
    for player in connection.scalars(named).all():
        player_data.hold(connection, player, now)
    for held, place in ((chairs, "table_id"), (seats, "game_id")):
        there = held.c[place].in_(select(theirs.c[place]))
        connection.execute(update(held).where(there, held.c.name == old).values(name=new))


def _reseat(
    connection: Connection, table: TableState, seated: Mapping[Seat, Chair], latest: datetime, now: datetime
) -> None:
    """Nobody's clock starts after `latest`. Being due makes a scheduler take the table up."""
    seated = {seat: replace(chair, since=min(chair.since, latest)) for seat, chair in seated.items()}
    storage.save(connection, table, replace(table, chairs=seated, version=table.version + 1, due_at=now), {})


def _held(connection: Connection, table_id: str | None) -> TableState | None:
    found = connection.scalar(select(tables.c.id).filter_by(id=table_id).with_for_update(key_share=True))
    return storage.load(connection, found) if found else None


def _keeper(connection: Connection, now: datetime) -> str:
    """A guest whom no cookie leads to, who keeps a chair until its person comes by their link."""
    player = secrets.token_hex(16)
    connection.execute(insert(players).values(id=player, kind="guest", joined_at=now, seen_at=now))
    return player
