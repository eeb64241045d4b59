"""A competition's list of people."""

import re
import secrets
from collections.abc import Iterable
from typing import Final

from sqlalchemy import Connection, delete, exists, insert, select, update

from klaverjas.competitions.draw import SEATS
from klaverjas.competitions.model import NOBODY, Competition, Entrant
from klaverjas.competitions.refusals import NotDoneError
from klaverjas.players.lookalikes import Namesakes
from klaverjas.players.names import shown_name
from klaverjas.players.tokens import new_token
from klaverjas.store.schema import attendance, entrants, evenings, minutes, placings

MOST_PEOPLE: Final = 500


def add(
    connection: Connection, competition: Competition, names: Iterable[str]
) -> tuple[list[str], list[str]]:
    """Returns the new people's ids, and the names that were there already."""
    taken, rows, known = Namesakes(each.name or "" for each in competition.people), [], []
    for name in map(shown_name, names):
        if earlier := taken.of(name):
            known.append(earlier)
            continue
        taken.add(name)
        rows.append(
            {"id": secrets.token_hex(8), "competition": competition.id, "name": name, "token": new_token()}
        )
        if len(competition.people) + len(rows) > MOST_PEOPLE:
            raise NotDoneError("too-many-people", most=MOST_PEOPLE)
    if rows:
        connection.execute(insert(entrants), rows)
    return [row["id"] for row in rows], known


def rename(connection: Connection, competition: Competition, person: Entrant, text: str) -> str:
    name = shown_name(text)
    if earlier := Namesakes(each.name or "" for each in competition.people if each != person).of(name):
        raise NotDoneError("name-taken", name=earlier)
    _set(connection, person.id, name=name)
    return name


def pin(connection: Connection, competition: Competition, person: Entrant, number: int | None) -> None:
    if number and sum(each.pinned_to == number for each in competition.people if each != person) >= SEATS:
        raise NotDoneError("table-full", number=number)
    _set(connection, person.id, pinned_to=number)


def pair(connection: Connection, competition: Competition, person: Entrant, partner: str | None) -> None:
    """Whoever had either of them as partner is left without one."""
    if partner == person.id:
        raise NotDoneError("choose-two")
    both = [person.id, *([competition.person(partner).id] if partner else [])]
    of_competition = update(entrants).filter_by(competition=competition.id)
    connection.execute(of_competition.where(entrants.c.partner.in_(both)).values(partner=None))
    _set(connection, person.id, partner=partner)
    if partner:
        _set(connection, partner, partner=person.id)


def renew_link(connection: Connection, person: Entrant) -> None:
    _set(connection, person.id, token=new_token())


def erase(connection: Connection, competition: Competition, person: Entrant) -> None:
    """Their points stay without a name, or the places of all the others would change."""
    pair(connection, competition, person, None)
    if not connection.scalar(select(exists().where(placings.c.entrant == person.id))):
        connection.execute(delete(entrants).filter_by(id=person.id))
    _set(connection, person.id, name=None, token=None, pinned_to=None)
    connection.execute(delete(attendance).filter_by(entrant=person.id, state="here"))
    connection.execute(update(minutes).filter_by(entrant=person.id).values(note=""))
    of_competition = minutes.c.evening.in_(select(evenings.c.id).filter_by(competition=competition.id))
    as_a_word = re.compile(rf"(?<!\w){re.escape(person.name or NOBODY)}(?!\w)", re.IGNORECASE)
    noted = select(minutes.c.id, minutes.c.note).where(of_competition, minutes.c.note != "")
    for minute, note in connection.execute(noted).all():
        if as_a_word.search(note):
            connection.execute(update(minutes).filter_by(id=minute).values(note=as_a_word.sub(NOBODY, note)))


def _set(connection: Connection, entrant: str, **columns: object) -> None:
    connection.execute(update(entrants).filter_by(id=entrant).values(columns))
