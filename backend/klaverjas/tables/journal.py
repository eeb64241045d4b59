"""Writing a table's actions. All that follows from one action is stored in one transaction with it."""

from dataclasses import replace
from datetime import datetime, tzinfo
from typing import Any

from sqlalchemy import Connection

from klaverjas.results import board
from klaverjas.rules.actions import Deal, Draw
from klaverjas.rules.game import Game, Level
from klaverjas.rules.seats import Seat, team_of
from klaverjas.settings import DEFAULT_TIMEZONE
from klaverjas.store import games, records
from klaverjas.store.games import Entry, StoredGame

RECORD_FORMAT = 2


def level_of(stored: StoredGame, seat: Seat) -> Level:
    """A person's partner always plays as a master; the game's level is the opponents'."""
    is_partner = any(team_of(person) == team_of(seat) for person in stored.players)
    return "master" if is_partner else stored.settings.level


def as_it_was(stored: StoredGame, length: int) -> StoredGame:
    """The game after its first actions, with the secret that the next deal then had."""
    deals = (entry.action for entry in stored.log[length:] if isinstance(entry.action, Deal))
    secret = next((deal.secret for deal in deals), stored.secret)
    return replace(stored, log=stored.log[:length], secret=secret)


def append(connection: Connection, stored: StoredGame, entry: Entry, now: datetime) -> StoredGame:
    """Enough by itself only for a draw or a deal, which end nothing."""
    games.append(connection, stored.id, len(stored.log), entry, now)
    if isinstance(entry.action, Deal) and entry.action.secret:
        stored = replace(stored, secret=games.spend_secret(connection, stored.id, entry.action.secret))
    return replace(stored, log=(*stored.log, entry))


def write(
    connection: Connection,
    stored: StoredGame,
    entry: Entry,
    after: Game,
    now: datetime,
    zone: tzinfo = DEFAULT_TIMEZONE,
) -> StoredGame:
    stored = append(connection, stored, entry, now)
    if after.hand and after.hand.course.is_played_out and stored.occasion != "practice":
        records.add(connection, _hand_record(stored, after), now)
    if after.winner is not None:
        games.finish(connection, stored.id, after.totals, after.winner)
        board.enter(connection, stored, after.totals, now, zone)
    return stored


def _hand_record(stored: StoredGame, game: Game) -> dict[str, Any]:
    """The hand that just ended, in the keys of the engine's `score` request and its reply."""
    assert game.hand is not None
    course, line = game.hand.course, game.sheet[-1]
    fallbacks, people = [0] * course.seats, set(stored.players)
    for entry in reversed(stored.log):
        if isinstance(entry.action, Deal | Draw):
            break
        fallbacks[entry.action.seat] += entry.author == "fallback"
        if stored.occasion == "friends" and entry.author != "person":
            people.discard(entry.action.seat)  # a computer player stood in
    own_keys = game.variant.opening_keys(course) | game.variant.outcome_keys(line)
    if departures := course.rules.departures():
        own_keys["rules"] = departures
    return {
        "format": RECORD_FORMAT,
        "game": stored.settings.game,
        "hands": [sorted(cards) for cards in game.hand.dealt],
        "maker": course.maker,
        "trump": course.trump,
        "plays": [laid.card for laid in course.plays],
        "players": ["person" if seat in people else level_of(stored, seat) for seat in range(course.seats)],
        "fallbacks": fallbacks,
        "score": list(line.score),
        **own_keys,
    }
