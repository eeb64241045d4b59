"""Writing a table's actions. All that follows from one action is stored in one transaction with it."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection

from klaverjas.rules.actions import Deal, Draw
from klaverjas.rules.game import Game, Level
from klaverjas.rules.seats import SEATS, Seat, team_of
from klaverjas.store import games, records
from klaverjas.store.games import Entry, StoredGame

RECORD_FORMAT = 1


def level_of(stored: StoredGame, seat: Seat) -> Level:
    """A person's partner always plays as a master; the game's level is the opponents'."""
    is_partner = any(team_of(person) == team_of(seat) for person in stored.players)
    return "master" if is_partner else stored.settings.level


def write(connection: Connection, stored: StoredGame, entry: Entry, after: Game, now: datetime) -> StoredGame:
    games.append(connection, stored.id, len(stored.log), entry, now)
    stored = replace(stored, log=(*stored.log, entry))
    if after.phase in ("hand-over", "game-over"):
        records.add(connection, _hand_record(stored, after), now)
    if after.winner is not None:
        games.finish(connection, stored.id, after.totals, after.winner)
    return stored


def _hand_record(stored: StoredGame, game: Game) -> dict[str, Any]:
    """The hand that just ended, in the keys of the engine's `score` request and its reply."""
    assert game.hand is not None
    course, line = game.hand.course, game.sheet[-1]
    fallbacks = [0] * len(SEATS)
    for entry in reversed(stored.log):
        if isinstance(entry.action, Deal | Draw):
            break
        fallbacks[entry.action.seat] += entry.author == "fallback"
    return {
        "format": RECORD_FORMAT,
        "game": stored.settings.game,
        "hands": [sorted(cards) for cards in game.hand.dealt],
        "voorhand": course.voorhand,
        "maker": course.maker,
        "trump": course.trump,
        "kraak": course.kraak,
        "raises": [[call.seat, call.raises] for call in course.raises],
        "plays": [laid.card for laid in course.plays],
        "players": ["person" if seat in stored.players else level_of(stored, seat) for seat in SEATS],
        "fallbacks": fallbacks,
        "score": list(line.score),
        "nat": line.nat,
        "pit": line.pit,
    }
