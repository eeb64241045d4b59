"""A player's record: the games that they sat in at the end. A game that is in nobody's record is deleted."""

from dataclasses import dataclass

from sqlalchemy import Connection, insert, select

from klaverjas.rules.seats import team_of
from klaverjas.store.schema import games, seats
from klaverjas.tables.finished import Finished


@dataclass(frozen=True)
class Outcome:
    own: int  # the total of the player's side
    others: int
    won: bool


def enter(connection: Connection, finished: Finished) -> None:
    """A game that was given up in its first hand leaves nothing to look back on."""
    if finished.game.sheet and finished.chairs:
        rows = [{"seat": seat, "player": it.player, "name": it.name} for seat, it in finished.chairs.items()]
        connection.execute(insert(seats).values(game_id=finished.game_id), rows)


def outcome_for(connection: Connection, player: str, game_id: str) -> Outcome | None:
    """None unless the player sat in that game when it was finished."""
    theirs = select(seats.c.seat, games.c.result).join(games).where(seats.c.player == player)
    row = connection.execute(theirs.where(games.c.id == game_id)).first()
    if row is None or row.result is None:
        return None
    own, totals = team_of(row.seat), row.result["totals"]
    return Outcome(totals[own], totals[1 - own], row.result["winner"] == own)
