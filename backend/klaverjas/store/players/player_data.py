"""All that the database holds about one player: listing it, and erasing it."""

from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, exists, select, update

from klaverjas.store import erasures
from klaverjas.store import games as stored_games
from klaverjas.store.erasures import Erasure
from klaverjas.store.hand_records import delete_unclaimed_games
from klaverjas.store.players import people
from klaverjas.store.players import sessions as stored_sessions
from klaverjas.store.schema import (
    chairs,
    competitions,
    credentials,
    daily_entries,
    games,
    metadata,
    mistakes,
    players,
    rated_games,
    ratings,
    reviews,
    seats,
    sessions,
    tables,
)

_EXPORTED = games.c["id", "format", "settings", "status", "result", "occasion", "pars"]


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


def rows_of(connection: Connection, player: str) -> dict[str, list[dict[str, Any]]]:
    """What has come of their games, by table."""
    return {
        held.name: [
            {name: value for name, value in row.items() if name != "player"}
            for row in connection.execute(
                select(held).filter_by(player=player).order_by(*held.primary_key)
            ).mappings()
        ]
        for held in (ratings, rated_games, daily_entries, reviews, mistakes)
    }


def forget_a_game(connection: Connection, player: str) -> bool:
    """False if there is none left in their record."""
    game_id = connection.scalar(select(seats.c.game_id).filter_by(player=player).limit(1))
    if game_id is not None:
        connection.execute(delete(seats).filter_by(player=player, game_id=game_id))
        delete_unclaimed_games(connection, [game_id])
    return game_id is not None


def wipe(connection: Connection, player: str, now: datetime) -> None:
    """All but the player, their credentials and their session. Others keep a shared game."""
    carry_out(connection, Erasure(now, player, "record"))


def erase(connection: Connection, player: str, now: datetime) -> None:
    carry_out(connection, Erasure(now, player, "person"))


def carry_out(connection: Connection, erasure: Erasure) -> bool:
    """Whether there was such a player."""
    if not hold(connection, erasure.subject, erasure.at):
        return False
    if erasure.extent == "login":
        people.remove_login(connection, erasure.subject)
        stored_sessions.end(connection, "revoked", player=erasure.subject)
    else:
        _delete_record(connection, erasure.subject)
    if erasure.extent == "person":  # credentials and the session follow by their foreign keys
        # Their competitions are other people's too, and wait for another organiser.
        connection.execute(update(competitions).filter_by(organiser=erasure.subject).values(is_listed=False))
        connection.execute(delete(players).filter_by(id=erasure.subject))
    erasures.note(connection, erasure)
    return True


def _delete_record(connection: Connection, player: str) -> None:
    played = list(connection.scalars(select(seats.c.game_id).filter_by(player=player)))
    with_others = exists().where(chairs.c.table_id == tables.c.id, chairs.c.player != player)
    alone = delete(tables).where(_has_chair(player), ~with_others).returning(tables.c.game_id)
    played += connection.scalars(alone).all()
    connection.execute(update(daily_entries).filter_by(player=player).values(player=None))
    for held in metadata.sorted_tables:
        if "player" in held.c and held not in (credentials, sessions):
            connection.execute(delete(held).filter_by(player=player))
    delete_unclaimed_games(connection, dict.fromkeys(played))


def members_chair_names(connection: Connection) -> list[tuple[str, str]]:
    """Each member with each name that they go by among friends."""
    named = select(chairs.c.player, chairs.c.name).join(players).where(chairs.c.name.is_not(None))
    return [(row.player, row.name) for row in connection.execute(named.where(players.c.kind == "member"))]


def rename_chairs(connection: Connection, player: str, old: str, new: str, now: datetime) -> None:
    hold(connection, player, now)
    connection.execute(update(chairs).filter_by(player=player, name=old).values(name=new))


def hold(connection: Connection, player: str, now: datetime) -> bool:
    """Whether there is such a player. No copy of their tables can write before it has read them anew."""
    if not connection.scalar(select(players.c.id).filter_by(id=player).with_for_update()):
        return False
    connection.execute(
        update(tables).where(_has_chair(player)).values(version=tables.c.version + 1, due_at=now)
    )
    return True


def _has_chair(player: str) -> ColumnElement[bool]:
    return tables.c.id.in_(select(chairs.c.table_id).filter_by(player=player))
