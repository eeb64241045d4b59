"""Erasing a competition, an evening or someone on a list."""

from datetime import datetime
from typing import Literal, TypeAlias

from sqlalchemy import Connection, Engine, delete, select, update

from klaverjas.competitions import online, people, reading
from klaverjas.competitions.model import NOBODY, Competition
from klaverjas.store import erasures
from klaverjas.store.erasures import Erasure
from klaverjas.store.players import player_data
from klaverjas.store.schema import competitions, entrants, evenings, seats

Part: TypeAlias = Literal["competition", "evening", "entrant"]

_TABLES = {"competition": competitions, "evening": evenings, "entrant": entrants}


def erase(database: Engine, part: Part, part_id: str, now: datetime) -> None:
    """In two transactions: see online.py."""
    for step in (_clear_online_tables, _delete):
        with database.begin() as connection:
            if competition := _competition_of(connection, erasure := Erasure(now, part_id, part)):
                step(connection, competition, erasure)


def repeat(connection: Connection, erasure: Erasure) -> bool:
    """Any erasure, after a restore. Whether there was anything to erase."""
    if erasure.extent not in _TABLES:
        return player_data.carry_out(connection, erasure)
    if competition := _competition_of(connection, erasure):
        _clear_online_tables(connection, competition, erasure)
        _delete(connection, competition, erasure)
    return competition is not None


def _competition_of(connection: Connection, erasure: Erasure) -> Competition | None:
    table = _TABLES[erasure.extent]
    found = connection.scalar(select(table.c.get("competition", table.c.id)).filter_by(id=erasure.subject))
    return reading.competition(connection, found) if found else None


def _clear_online_tables(connection: Connection, competition: Competition, erasure: Erasure) -> None:
    """Those who have played online keep the game in their record, without the names from the list."""
    if erasure.extent == "entrant":
        online.rename(connection, competition.id, competition.name_of(erasure.subject), NOBODY, erasure.at)
        return
    for evening in reading.evenings(connection, competition.id):
        if erasure.subject in (competition.id, evening.id):
            online.close(connection, [boom.table_id for boom in evening.booms], erasure.at)
            played = seats.c.game_id.in_([boom.game_id for boom in evening.booms if boom.game_id])
            connection.execute(update(seats).where(played).values(name=NOBODY))


def _delete(connection: Connection, competition: Competition, erasure: Erasure) -> None:
    competition = reading.held(connection, competition.id)
    if erasure.extent != "entrant":
        connection.execute(delete(_TABLES[erasure.extent]).filter_by(id=erasure.subject))
    elif (person := competition.entrants.get(erasure.subject)) and person.name:
        people.erase(connection, competition, person)
    erasures.note(connection, erasure)
