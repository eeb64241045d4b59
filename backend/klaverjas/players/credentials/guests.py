"""A guest is known by a cookie alone, and gets a row when they first play."""

from datetime import datetime

from sqlalchemy import Connection

from klaverjas.players.tokens import hash_of
from klaverjas.players.visitor import Visitor
from klaverjas.store.players import guests


def guest_with(connection: Connection, token: str, now: datetime) -> Visitor:
    cookie_hash = hash_of(token)
    # Until then the id follows from the cookie, so that all of the browser's connections agree on it.
    player = guests.see(connection, cookie_hash, now) or hash_of(f"player {token}")[:32]
    return Visitor(player, "guest", cookie_hash=cookie_hash)


def enrol(connection: Connection, visitor: Visitor, now: datetime) -> None:
    """Makes sure that the visitor has a row. A VIP or member always has."""
    if visitor.cookie_hash:
        guests.save(connection, visitor.player, visitor.cookie_hash, now)
