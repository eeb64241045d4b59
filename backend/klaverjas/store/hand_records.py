"""Finished hands, with nothing that leads to a person.

A copy of a hand could be matched with the game that holds it. So a record is derived from its game for as
long as that is kept, and is stored apart only when the game's actions go.
"""

import json
import secrets
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection, delete, exists, insert, select, update

from klaverjas.rules.actions import Deal, Draw
from klaverjas.rules.game import Game, new_game
from klaverjas.store import games, schema
from klaverjas.store.games import HandNote, StoredGame
from klaverjas.store.schema import hand_records, mistakes, reviews, seats, tables

RECORD_FORMAT = 2


def read_all(connection: Connection) -> Iterator[dict[str, Any]]:
    """By month, and within it in an order that does not show which hands were of one game."""
    # A nameless database lies in a temporary file, so that any number of hands can be sorted.
    with closing(sqlite3.connect("")) as heap:
        heap.execute("CREATE TABLE hands (month, place, line)")
        lines = ((record["month"], json.dumps(record)) for record in _in_stored_order(connection))
        rows = ((month, sha256(line.encode()).digest(), line) for month, line in lines)
        heap.executemany("INSERT INTO hands VALUES (?, ?, ?)", rows)
        for (line,) in heap.execute("SELECT line FROM hands ORDER BY month, place"):
            yield json.loads(line)


def delete_unclaimed_games(connection: Connection, game_ids: Iterable[str]) -> None:
    """Those of these games that are at no table and in nobody's record. Their hands stay."""
    game = schema.games.c.id
    is_unclaimed = ~exists().where(seats.c.game_id == game), ~exists().where(tables.c.game_id == game)
    for game_id in game_ids:
        if connection.scalar(select(game).where(game == game_id, *is_unclaimed).with_for_update()):
            _set_apart(connection, game_id)
            connection.execute(delete(schema.games).filter_by(id=game_id))


def archive_game(connection: Connection, game_id: str) -> None:
    """Forgets a finished game's actions and reviews, and its table's names. Its result and hands stay."""
    connection.execute(select(schema.games.c.id).filter_by(id=game_id).with_for_update())
    _set_apart(connection, game_id)
    connection.execute(update(schema.games).filter_by(id=game_id).values(status="archived", log=None))
    connection.execute(update(seats).filter_by(game_id=game_id).values(name=None))
    for judged in (reviews, mistakes):
        connection.execute(delete(judged).filter_by(game_id=game_id))


def _in_stored_order(connection: Connection) -> Iterator[dict[str, Any]]:
    for row in connection.execute(select(hand_records)):
        yield {**row.record, "month": row.month}
    for game_id in connection.scalars(select(schema.games.c.id).where(schema.games.c.status != "archived")):
        for month, record in _hands_of(games.load(connection, game_id)):
            yield {**record, "month": month}


def _set_apart(connection: Connection, game_id: str) -> None:
    hands = _hands_of(games.load(connection, game_id))
    if rows := [{"id": secrets.token_hex(16), "month": month, "record": record} for month, record in hands]:
        connection.execute(insert(hand_records), sorted(rows, key=lambda row: str(row["id"])))


def _hands_of(stored: StoredGame | None) -> Iterator[tuple[str, dict[str, Any]]]:
    if stored is None or not any(entry.note for entry in stored.log):
        return
    game = new_game(stored.settings)
    fallbacks = [0] * game.variant.seats
    for entry in stored.log:
        game = game.after(entry.action)
        if isinstance(entry.action, Deal | Draw):
            fallbacks = [0] * game.variant.seats
        else:
            fallbacks[entry.action.seat] += entry.author == "fallback"
        if entry.note:
            yield entry.note.month, _record(game, entry.note, fallbacks)


def _record(game: Game, note: HandNote, fallbacks: list[int]) -> dict[str, Any]:
    """The hand that just ended, in the keys of the engine's `score` request and its reply."""
    assert game.hand is not None
    course, line = game.hand.course, game.sheet[-1]
    departures = course.rules.departures()
    return {
        "format": RECORD_FORMAT,
        "game": game.settings.game,
        "hands": [sorted(cards) for cards in game.hand.dealt],
        "maker": course.maker,
        "trump": course.trump,
        "plays": [laid.card for laid in course.plays],
        "players": list(note.players),
        "fallbacks": fallbacks,
        "score": list(line.score),
        **game.variant.opening_keys(course),
        **game.variant.outcome_keys(line),
        **({"rules": departures} if departures else {}),
    }
