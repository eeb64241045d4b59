"""All that the database holds about one player: listing it, passing it on to another, and erasing it."""

from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, exists, select, update

from klaverjas.store import games as stored_games
from klaverjas.store.hand_records import delete_unclaimed_games
from klaverjas.store.schema import chairs, games, lessons_done, players, puzzle_tries, seats, sessions, tables

_EXPORTED = games.c["id", "format", "settings", "status", "result", "occasion"]


def games_of(connection: Connection, player: str, now: datetime) -> list[dict[str, Any]]:
    """A game comes without its actions while their seeds would still give cards away."""
    ended = select(*_EXPORTED, games.c.ended_at.label("touched_at"), seats.c.seat, seats.c.name)
    at_a_table = select(*_EXPORTED, tables.c.waiting_since.label("touched_at"), chairs.c.seat, chairs.c.name)
    queries = (
        at_a_table.select_from(chairs.join(tables).join(games)).where(chairs.c.player == player),
        ended.join(seats).where(seats.c.player == player),
    )
    found = {row.id: row._asdict() for query in queries for row in connection.execute(query)}
    for game in found.values():
        sealed = exists().where(games.c.id == game["id"], games.c.sealed_until > now)
        is_over = game["status"] != "open" and not connection.scalar(select(sealed))
        if is_over and (stored := stored_games.load(connection, game["id"])):
            game["actions"] = [stored_games.as_json(entry) for entry in stored.log]
    return sorted(found.values(), key=lambda game: game["touched_at"])


def session_end(connection: Connection, player: str) -> datetime | None:
    end: datetime | None = connection.scalar(select(sessions.c.expires_at).filter_by(player=player))
    return end


def erase(connection: Connection, player: str, now: datetime) -> None:
    """Credentials, chairs, scores and the session follow by their foreign keys. Others keep a shared game."""
    _hold(connection, player, now)
    played = list(connection.scalars(select(seats.c.game_id).filter_by(player=player)))
    with_others = exists().where(chairs.c.table_id == tables.c.id, chairs.c.player != player)
    alone = delete(tables).where(_has_chair(player), ~with_others).returning(tables.c.game_id)
    played += connection.scalars(alone).all()
    connection.execute(delete(players).filter_by(id=player))
    delete_unclaimed_games(connection, dict.fromkeys(played))


def pass_on(connection: Connection, guest: str, player: str, now: datetime) -> None:
    """The guest's games, chairs and schooling become the player's, except where the player already has one.

    So a game in progress stays the guest's if one of that kind waits for the player.
    """
    if not _hold(connection, guest, now):
        return
    for own in connection.execute(select(tables.c.id, tables.c.slot).filter_by(owner=guest)).all():
        for owner in (guest, player):
            _clear_if_ended(connection, owner, own.slot)
        if not connection.scalar(select(tables.c.id).filter_by(owner=player, slot=own.slot)):
            connection.execute(update(tables).filter_by(id=own.id).values(owner=player))
    stays = exists().where(tables.c.id == chairs.c.table_id, tables.c.owner == guest)
    belongings = (chairs, "table_id"), (seats, "game_id"), (lessons_done, "lesson"), (puzzle_tries, "puzzle")
    for held, place in belongings:
        conditions = [~stays] if held is chairs else []
        others = held.alias()
        is_there = exists().where(others.c[place] == held.c[place], others.c.player == player)
        connection.execute(
            update(held).where(held.c.player == guest, ~is_there, *conditions).values(player=player)
        )
    has_nothing = (~exists().where(held.c.player == guest) for held in (chairs, seats))
    connection.execute(delete(players).where(players.c.id == guest, *has_nothing))


def members_chair_names(connection: Connection) -> list[tuple[str, str]]:
    """Each member with each name that they go by among friends."""
    named = select(chairs.c.player, chairs.c.name).join(players).where(chairs.c.name.is_not(None))
    return [(row.player, row.name) for row in connection.execute(named.where(players.c.kind == "member"))]


def rename_chairs(connection: Connection, player: str, old: str, new: str, now: datetime) -> None:
    _hold(connection, player, now)
    connection.execute(update(chairs).filter_by(player=player, name=old).values(name=new))


def _hold(connection: Connection, player: str, now: datetime) -> bool:
    """Whether there is such a player. No copy of their tables can write before it has read them anew."""
    if not connection.scalar(select(players.c.id).filter_by(id=player).with_for_update()):
        return False
    connection.execute(
        update(tables).where(_has_chair(player)).values(version=tables.c.version + 1, due_at=now)
    )
    return True


def _has_chair(player: str) -> ColumnElement[bool]:
    return tables.c.id.in_(select(chairs.c.table_id).filter_by(player=player))


def _clear_if_ended(connection: Connection, owner: str, slot: str) -> None:
    has_ended = exists().where(games.c.id == tables.c.game_id, games.c.status != "open")
    cleared = delete(tables).filter_by(owner=owner, slot=slot).where(has_ended).returning(tables.c.game_id)
    delete_unclaimed_games(connection, connection.scalars(cleared).all())
