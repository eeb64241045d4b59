"""Trying a moment of a game again, alone against the computer players and off the record."""

from datetime import datetime

from sqlalchemy import Connection

from klaverjas.rules.seats import Seat
from klaverjas.store import games
from klaverjas.store.games import StoredGame
from klaverjas.tables import opening


def open_practice(
    connection: Connection, stored: StoredGame, seat: Seat, network: str | None, upto: int, now: datetime
) -> str:
    """The token of a table with the game's first `upto` actions. Its later deals are its own."""
    player = stored.players[seat]
    opening.count_new_table(connection, player, network, now)
    copy = games.create(connection, stored.settings, {seat: player}, now, "practice")
    games.copy_log(connection, copy.id, stored.log[:upto])
    return opening.give_link(connection, copy, None, now)
