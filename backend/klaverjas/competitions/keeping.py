"""Founding a competition, changing its terms, and handing it on."""

import secrets
from typing import Any, Final

from sqlalchemy import Connection, Row, insert, select, update

from klaverjas.competitions import evenings, reading
from klaverjas.competitions.refusals import NotDoneError
from klaverjas.competitions.regulations import AS_CLUBS_PLAY, Regulations
from klaverjas.players.names import key_of
from klaverjas.rules.house import HouseRules
from klaverjas.store.schema import competitions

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


def listing(connection: Connection, /, **columns: object) -> list[Row[Any]]:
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
    """A round that is drawn keeps its house rules. An evening yet to begin gets the new rounds."""
    before = reading.held(connection, competition_id).regulations
    terms = _terms(name, rules, regulations, is_listed=is_listed)
    connection.execute(update(competitions).filter_by(id=competition_id).values(terms))
    for evening in reading.evenings(connection, competition_id):
        if not evening.drawn and evening.rounds == before.rounds:
            evenings.revise(connection, evening, evening.day, regulations.rounds)


def renew_keys(connection: Connection, competition_id: str) -> None:
    connection.execute(update(competitions).filter_by(id=competition_id).values(secret=secrets.token_hex(32)))


def give(connection: Connection, competition_id: str, organiser: str) -> None:
    reading.held(connection, competition_id)
    connection.execute(update(competitions).filter_by(id=competition_id).values(organiser=organiser))


def _terms(name: str, rules: HouseRules, regulations: Regulations, *, is_listed: bool) -> dict[str, object]:
    stored = {"rules": reading.RULES.dump_python(rules), "regulations": regulations.model_dump()}
    return {"name": name, "is_listed": is_listed, **stored}
