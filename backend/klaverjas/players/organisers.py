"""The VIPs and members who may run competitions of their own."""

from sqlalchemy import Connection, select, update

from klaverjas.players import personal_data
from klaverjas.players.names import key_of
from klaverjas.store.players import people
from klaverjas.store.players.people import Person
from klaverjas.store.schema import players


def appoint(connection: Connection, reference: str) -> Person:
    """`reference` is a VIP's name, or `member:` and an id."""
    return _set(connection, reference, is_organiser=True)


def dismiss(connection: Connection, reference: str) -> Person:
    """Their competitions stay, but they can no longer change them."""
    return _set(connection, reference, is_organiser=False)


def organisers(connection: Connection) -> list[Person]:
    ids = connection.scalars(select(players.c.id).filter_by(is_organiser=True)).all()
    found = filter(None, (people.find(connection, id=each) for each in ids))
    return sorted(found, key=lambda person: key_of(person.name))


def is_organiser(connection: Connection, player: str) -> bool:
    return bool(connection.scalar(select(players.c.is_organiser).filter_by(id=player)))


def _set(connection: Connection, reference: str, *, is_organiser: bool) -> Person:
    person = personal_data.find(connection, reference)
    connection.execute(update(players).filter_by(id=person.player).values(is_organiser=is_organiser))
    return person
