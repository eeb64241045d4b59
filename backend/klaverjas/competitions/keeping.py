"""Founding a competition, changing its terms, handing it on, and erasing it or someone in it."""

import secrets
from datetime import datetime
from typing import Any, Final

from sqlalchemy import Connection, Engine, Row, delete, insert, select, update

from klaverjas.competitions import evenings, online, people, reading
from klaverjas.competitions.model import NOBODY, Evening
from klaverjas.competitions.refusals import NotDoneError
from klaverjas.competitions.regulations import AS_CLUBS_PLAY, Regulations
from klaverjas.players.names import key_of
from klaverjas.rules.house import HouseRules
from klaverjas.store.schema import competitions, seats

MOST_COMPETITIONS: Final = 50  # of one organiser


def found(connection: Connection, competition_id: str, organiser: str, name: str) -> None:
    own = [each.id for each in listing(connection, organiser=organiser)]
    if competition_id in own:
        return
    if len(own) >= MOST_COMPETITIONS:
        raise NotDoneError("too-many-competitions", most=MOST_COMPETITIONS)
    terms = _terms(name, AS_CLUBS_PLAY, Regulations(), is_listed=False)
    fresh = {"secret": secrets.token_hex(32), "edition": secrets.token_hex(8)}
    connection.execute(insert(competitions).values(id=competition_id, organiser=organiser, **terms, **fresh))


def listing(connection: Connection, **columns: object) -> list[Row[Any]]:
    rows = connection.execute(select(*competitions.c["id", "name", "organiser"]).filter_by(**columns))
    return sorted(rows, key=lambda row: key_of(row.name))


def revise(
    connection: Connection,
    competition_id: str,
    name: str,
    rules: HouseRules,
    regulations: Regulations,
    *,
    is_listed: bool,
) -> None:
    """A round that is drawn keeps its house rules. An evening that has not begun follows the new number of rounds."""
    before = reading.held(connection, competition_id).regulations
    terms = _terms(name, rules, regulations, is_listed=is_listed)
    connection.execute(update(competitions).filter_by(id=competition_id).values(terms))
    for evening in reading.evenings(connection, competition=competition_id):
        if not evening.drawn and evening.rounds == before.rounds:
            evenings.revise(connection, evening, evening.day, regulations.rounds)


def give(connection: Connection, competition_id: str, organiser: str) -> None:
    reading.held(connection, competition_id)
    connection.execute(update(competitions).filter_by(id=competition_id).values(organiser=organiser))


def erase_person(database: Engine, competition_id: str, entrant: str, now: datetime) -> None:
    """Their name goes from the online tables first, while it can still be looked for."""
    with database.begin() as connection:
        name = reading.competition(connection, competition_id).person(entrant).name
        online.rename(connection, competition_id, name or "", NOBODY, now)
    with database.begin() as connection:
        competition = reading.held(connection, competition_id)
        people.erase(connection, competition, competition.person(entrant))


def erase_evening(database: Engine, competition_id: str, evening_id: str, now: datetime) -> None:
    with database.begin() as connection:
        _clear_tables(connection, reading.evening(connection, competition_id, evening_id), now)
    with database.begin() as connection:
        reading.held(connection, competition_id)
        evenings.erase(connection, reading.evening(connection, competition_id, evening_id))


def erase(database: Engine, competition_id: str, now: datetime) -> None:
    with database.begin() as connection:
        reading.competition(connection, competition_id)
        ids = [evening.id for evening in reading.evenings(connection, competition=competition_id)]
    for evening_id in ids:
        erase_evening(database, competition_id, evening_id, now)
    with database.begin() as connection:
        connection.execute(delete(competitions).filter_by(id=competition_id))


def _clear_tables(connection: Connection, evening: Evening, now: datetime) -> None:
    """Those who played online keep the game in their record, without the names from the list."""
    online.close(connection, [boom.table_id for boom in evening.booms if boom.table_id], now)
    played = [boom.game_id for boom in evening.booms if boom.game_id]
    connection.execute(update(seats).where(seats.c.game_id.in_(played)).values(name=NOBODY))


def _terms(name: str, rules: HouseRules, regulations: Regulations, *, is_listed: bool) -> dict[str, object]:
    stored = {"rules": reading.RULES.dump_python(rules), "regulations": regulations.model_dump()}
    return {"name": name, "is_listed": is_listed, **stored}
