"""What is a guest's becomes another player's: at a login, on another device, or by a recovery code."""

from datetime import datetime

from sqlalchemy import ColumnElement, Connection, Table, delete, exists, false, func, or_, select, update

from klaverjas.store import schema
from klaverjas.store.hand_records import delete_unclaimed_games
from klaverjas.store.players.player_data import hold
from klaverjas.store.schema import (
    chairs,
    credentials,
    daily_entries,
    games,
    players,
    rated_games,
    ratings,
    tables,
)

# Each with the column in which the two players may have the same.
_HISTORY = (
    (schema.seats, "game_id"),
    (schema.reviews, "game_id"),
    (schema.mistakes, "game_id"),
    (schema.lessons_done, "lesson"),
    (schema.puzzle_tries, "puzzle"),
)


def pass_on(connection: Connection, guest: str, player: str, now: datetime) -> None:
    """Except where the player has the same already. So a game stays the guest's if one of that kind waits.

    A rating and daily entries, with their tables, go only to another guest. Otherwise a
    member could play as many guests, and bring along the luckiest.
    """
    if not hold(connection, guest, now):
        return
    is_for_a_guest = connection.scalar(select(players.c.kind).filter_by(id=player)) == "guest"
    for own in connection.execute(select(*tables.c["id", "slot", "terms"]).filter_by(owner=guest)).all():
        is_a_guests = "rating" in own.terms["counts_for"] or own.terms["deals"]["type"] == "board"
        if is_for_a_guest or not is_a_guests:
            _pass_table(connection, own.id, own.slot, guest, player)
    is_rated = false() if is_for_a_guest else tables.c.terms["occasion"].as_string() == "rated"
    stays = exists().where(tables.c.id == chairs.c.table_id, or_(tables.c.owner == guest, is_rated))
    _move(connection, chairs, "table_id", guest, player, ~stays)
    for held, place in _HISTORY:
        _move(connection, held, place, guest, player)
    if is_for_a_guest:
        _pass_standing(connection, guest, player)
    kept = chairs, schema.seats, rated_games, daily_entries
    has_nothing = (~exists().where(held.c.player == guest) for held in kept)
    connection.execute(delete(players).where(players.c.id == guest, *has_nothing))


def _pass_table(connection: Connection, table_id: str, slot: str, guest: str, player: str) -> None:
    has_ended = exists().where(games.c.id == tables.c.game_id, games.c.status != "open")
    cleared = delete(tables).where(tables.c.owner.in_([guest, player]), tables.c.slot == slot, has_ended)
    delete_unclaimed_games(connection, connection.scalars(cleared.returning(tables.c.game_id)).all())
    if not connection.scalar(select(tables.c.id).filter_by(owner=player, slot=slot)):
        connection.execute(update(tables).filter_by(id=table_id).values(owner=player))


def _pass_standing(connection: Connection, guest: str, player: str) -> None:
    """Of two ratings in one game, the one that rests on more games goes on."""
    for rating in connection.execute(select(ratings).filter_by(player=guest)).all():
        played = connection.scalar(select(ratings.c.games).filter_by(player=player, kind=rating.kind)) or 0
        lesser = {"player": guest if played > rating.games else player, "kind": rating.kind}
        connection.execute(delete(ratings).filter_by(**lesser))
        connection.execute(delete(rated_games).filter_by(**lesser, is_settled=True))
    for held, place in ((ratings, "kind"), (rated_games, "game_id"), (daily_entries, "board")):
        _move(connection, held, place, guest, player)
    if connection.scalar(select(credentials.c.key).filter_by(kind="recovery", player=guest)):
        connection.execute(delete(credentials).filter_by(kind="recovery", player=player))
        connection.execute(update(credentials).filter_by(kind="recovery", player=guest).values(player=player))
    name = connection.scalar(select(players.c.name).filter_by(id=guest))
    connection.execute(update(players).filter_by(id=player).values(name=func.coalesce(name, players.c.name)))


def _move(
    connection: Connection, held: Table, place: str, guest: str, player: str, *conditions: ColumnElement[bool]
) -> None:
    others = held.alias()
    is_there = exists().where(others.c[place] == held.c[place], others.c.player == player)
    # Found first, because SQLite would see the rows that the update has already moved.
    places = connection.scalars(select(held.c[place]).where(held.c.player == guest, ~is_there, *conditions))
    for each in set(places):
        connection.execute(
            update(held).where(held.c.player == guest, held.c[place] == each).values(player=player)
        )
