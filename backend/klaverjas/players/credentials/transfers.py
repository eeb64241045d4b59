"""A guest's way to another device: a token that works once, and moves their chairs and games there."""

from datetime import datetime, timedelta

from sqlalchemy import Connection

from klaverjas.players.credentials import guests
from klaverjas.players.errors import AccountError
from klaverjas.players.tokens import hash_of, new_token
from klaverjas.players.visitor import Visitor
from klaverjas.store.players import guests as stored_guests
from klaverjas.store.players.passing_on import pass_on

LIFETIME = timedelta(minutes=10)


def offer(connection: Connection, guest: Visitor, now: datetime) -> str:
    """Any earlier token of this guest stops working."""
    token = new_token()
    if not stored_guests.offer_transfer(connection, guest.player, hash_of(token), now + LIFETIME):
        raise AccountError("You have no chairs or games to take along yet.")
    return token


def complete(connection: Connection, token: str, visitor: Visitor, now: datetime) -> None:
    """Moved and not shared, so that nobody can watch another's cards by sending them a link."""
    guest = stored_guests.take_transfer(connection, hash_of(token), now)
    if guest is None:
        raise AccountError("This link has been used, or has run out.")
    if guest == visitor.player:
        raise AccountError("Open this link on the other device.")
    guests.enrol(connection, visitor, now)
    pass_on(connection, guest, visitor.player, now)
