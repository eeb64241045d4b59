"""What the database holds about one player, and letting go of it: on request, or with age."""

from datetime import datetime
from typing import Any

from sqlalchemy import Connection, delete, exists, select, update

from klaverjas.store.schema import (
    actions,
    current_games,
    ended_sessions,
    games,
    people,
    seats,
    sessions,
    tallies,
)


def unfinished_games(connection: Connection, player: str) -> dict[str, str]:
    """The ids of the games that wait for this player, by kind."""
    waiting = select(current_games.c.kind, current_games.c.game_id).join(games)
    rows = connection.execute(waiting.where(current_games.c.player == player, games.c.status == "open"))
    return {row.kind: row.game_id for row in rows}


def games_of(connection: Connection, player: str) -> list[dict[str, Any]]:
    """An unfinished game comes without its actions, whose seeds would give everyone's cards away."""
    public = (column for column in games.c if column is not games.c.secret)
    theirs = select(*public, seats.c.seat, seats.c.name).join(seats).where(seats.c.player == player)
    found = [row._asdict() for row in connection.execute(theirs.order_by(games.c.touched_at))]
    for game in found:
        if game["status"] in ("finished", "abandoned"):
            log = select(actions.c.action).filter_by(game_id=game["id"]).order_by(actions.c.seq)
            game["actions"] = list(connection.scalars(log))
    return found


def session_end(connection: Connection, player: str) -> datetime | None:
    end: datetime | None = connection.scalar(select(sessions.c.expires_at).filter_by(player=player))
    return end


def _lock_games_of(connection: Connection, player: str) -> None:
    """Or a table of friends that is saving its chairs could put the old ones back."""
    theirs = games.c.id.in_(select(seats.c.game_id).filter_by(player=player))
    connection.execute(select(games.c.id).where(theirs, games.c.occasion == "friends").with_for_update())


def erase(connection: Connection, player: str) -> None:
    """Actions, scores and the session follow by their foreign keys. Friends keep a game that they shared."""
    _lock_games_of(connection, player)
    others = seats.alias()
    shared = exists().where(others.c.game_id == seats.c.game_id, others.c.player != player)
    alone = select(seats.c.game_id).where(seats.c.player == player, ~shared)
    connection.execute(delete(games).where(games.c.id.in_(alone)))
    connection.execute(delete(seats).filter_by(player=player))
    connection.execute(delete(people).filter_by(player=player))


def pass_on_chairs(connection: Connection, guest: str, player: str) -> None:
    """The guest's chairs at tables with a link become the player's, unless they sit there already."""
    _lock_games_of(connection, guest)
    others = seats.alias()
    by_link = exists().where(games.c.id == seats.c.game_id, games.c.occasion != "solo")
    seated = exists().where(others.c.game_id == seats.c.game_id, others.c.player == player)
    connection.execute(update(seats).where(seats.c.player == guest, by_link, ~seated).values(player=player))


def forget_lapsed(connection: Connection, now: datetime) -> None:
    for table in (sessions, ended_sessions, tallies):
        connection.execute(delete(table).where(table.c.expires_at <= now))


def forget_guest_games(connection: Connection, before: datetime, since: datetime | None = None) -> None:
    """Deletes the unfinished games and bare results of guests and linked tables, last touched between."""
    has_a_person = exists().where(seats.c.game_id == games.c.id, seats.c.player == people.c.player)
    old = [games.c.status.in_(("open", "archived")), games.c.touched_at < before]
    if since:
        old.append(games.c.touched_at >= since)
    connection.execute(delete(games).where(*old, (games.c.occasion != "solo") | ~has_a_person))
