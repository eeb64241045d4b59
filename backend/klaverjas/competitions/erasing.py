"""Erasing a competition, an evening or someone on a list."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Literal, TypeAlias

from sqlalchemy import Connection, Engine, delete, select, update

from klaverjas.competitions import online, people, reading
from klaverjas.competitions.model import NOBODY, Boom
from klaverjas.store import erasures
from klaverjas.store.erasures import Erasure
from klaverjas.store.players import player_data
from klaverjas.store.schema import competitions, entrants, evenings, seats

Part: TypeAlias = Literal["competition", "evening", "entrant"]

_TABLES = {"competition": competitions, "evening": evenings, "entrant": entrants}


def erase(database: Engine, part: Part, part_id: str, now: datetime) -> None:
    """Each step is a transaction of its own: see online.py. Closing a table replays its game."""
    erasure = Erasure(now, part_id, part)
    with database.begin() as connection:
        steps = _steps(connection, erasure)
    for step in steps:
        with database.begin() as connection:
            step(connection)


def repeat(connection: Connection, erasure: Erasure) -> bool:
    """Any erasure, after a restore. Whether there was anything to erase."""
    if erasure.extent not in _TABLES:
        return player_data.carry_out(connection, erasure)
    steps = _steps(connection, erasure)
    for step in steps:
        step(connection)
    return bool(steps)


def _steps(connection: Connection, erasure: Erasure) -> list[Callable[[Connection], None]]:
    table, subject = _TABLES[erasure.extent], erasure.subject
    found = connection.scalar(select(table.c.get("competition", table.c.id)).filter_by(id=subject))
    if found is None:
        return []
    last = partial(_delete, competition_id=found, erasure=erasure)
    if erasure.extent == "entrant":
        name = reading.competition(connection, found).name_of(subject)
        return [partial(online.rename, competition=found, old=name, new=NOBODY, now=erasure.at), last]
    going = [evening for evening in reading.evenings(connection, found) if subject in (found, evening.id)]
    played = [boom for evening in going for boom in evening.booms if boom.table_id or boom.game_id]
    return [*(partial(_clear_table, boom=boom, now=erasure.at) for boom in played), last]


def _clear_table(connection: Connection, boom: Boom, now: datetime) -> None:
    """Those who have played online keep the game in their record, without the names from the list."""
    online.close(connection, boom.table_id, now)
    connection.execute(update(seats).filter_by(game_id=boom.game_id).values(name=NOBODY))


def _delete(connection: Connection, competition_id: str, erasure: Erasure) -> None:
    competition = reading.held(connection, competition_id)
    if erasure.extent != "entrant":
        connection.execute(delete(_TABLES[erasure.extent]).filter_by(id=erasure.subject))
    elif (person := competition.entrants.get(erasure.subject)) and person.name:
        people.erase(connection, competition, person)
    erasures.note(connection, erasure)
