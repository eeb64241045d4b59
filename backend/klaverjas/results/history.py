"""A player's record: the games that they sat in at the end. A game that is in nobody's record is deleted."""

from sqlalchemy import Connection, insert

from klaverjas.store.schema import seats
from klaverjas.tables.finished import Finished


def enter(connection: Connection, finished: Finished) -> None:
    """A game that was given up in its first hand leaves nothing to look back on."""
    if finished.game.sheet and finished.chairs:
        rows = [{"seat": seat, "player": it.player, "name": it.name} for seat, it in finished.chairs.items()]
        connection.execute(insert(seats).values(game_id=finished.game_id), rows)
