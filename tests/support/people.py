"""Players with games and scores, put straight into a database."""

import secrets
from dataclasses import replace
from datetime import UTC, datetime

from klaverjas import presets
from klaverjas.daily import days
from klaverjas.players import personal_data
from klaverjas.players.credentials import guests, vips
from klaverjas.players.tokens import new_token
from klaverjas.players.visitor import Visitor
from klaverjas.results.handlers import club_handlers
from klaverjas.rules.game import GameSettings
from klaverjas.settings import DEFAULT_TIMEZONE
from klaverjas.store import scores
from klaverjas.store.games import Entry
from klaverjas.store.players import people
from klaverjas.tables import opening, storage
from klaverjas.tables.changes.play import act
from klaverjas.tables.state import Chair
from tests.support.games import random_game

NOW = datetime(2026, 12, 14, 15, 9, 26, tzinfo=UTC)
COUNTING = GameSettings(1500, "master")
HANDLERS = club_handlers(DEFAULT_TIMEZONE)


def add_vip(database, name):
    """Returns the player's id."""
    vips.add(database, name, NOW)
    with database.begin() as connection:
        return vips.find(connection, name).player


def player_called(database, reference):
    with database.begin() as connection:
        return personal_data.find(connection, reference).player


def add_guest(database, token=None, when=NOW):
    with database.begin() as connection:
        guest = guests.guest_with(connection, token or new_token(), when)
        guests.enrol(connection, guest, when)
    return guest.player


def guest_in(database, cookies):
    return add_guest(database, cookies["klaverjas_guest"], datetime.now(UTC))


def visiting_guest(club):
    """A browser that has opened the club, and its player."""
    http = club.browser(timeout=60)
    http.get("/")
    return http, guest_in(club.database, http.cookies)


def add_score(database, player, own, theirs, when=NOW):
    game_id = secrets.token_hex(16)
    with database.begin() as connection:
        scores.add(connection, game_id, player, f"{when:%Y-%m}", (own, theirs), when)
    return game_id


def random_log(settings, seed=1, seats=(0,)):
    return [
        Entry(
            action, "chance" if not hasattr(action, "seat") else "person" if action.seat in seats else "bot"
        )
        for action, _ in random_game(seed, settings)
    ]


def play(
    database, player, settings=COUNTING, when=NOW, length=None, log=None, handlers=HANDLERS, rated=False
):
    """Writes a random game, or its first actions, at the player's own table. Returns that table."""
    first, *rest = (log or random_log(settings))[:length]
    with database.begin() as connection:
        person = people.find(connection, id=player)
        terms = presets.solo(Visitor(player, person.kind if person else "guest"), settings, rated=rated)
        table = opening.lay(terms, settings, {0: Chair(player, when)}, when, (first,))
        earlier = own_table(connection, player, settings.game)
        opening.open_own(connection, table, settings.game, earlier and earlier.game_id, handlers)
        return play_on(connection, table, rest, when, handlers)


def play_together(database, players, settings=COUNTING, when=NOW, length=None, log=None):
    """The same at a table of friends. `players` are by seat."""
    chairs = {seat: Chair(player, when, f"Seat {seat}") for seat, player in players.items()}
    with database.begin() as connection:
        table = opening.lay(presets.FRIENDS, settings, chairs, when)
        opening.open_by_link(connection, table)
        log = (log or random_log(settings, seats=players))[:length]
        return play_on(connection, storage.load(connection, table.id), log, when)


def play_daily(database, player, when=NOW, log=None):
    """At the player's table for that day, though with other cards than the day's."""
    first, *rest = log or random_log(days.SETTINGS)
    with database.begin() as connection:
        person, today = people.find(connection, id=player), days.today(when, DEFAULT_TIMEZONE)
        visitor = Visitor(player, person.kind if person else "guest")
        terms = presets.daily(
            days.day_of(connection, visitor, today, when, DEFAULT_TIMEZONE).board, ranked=True
        )
        table = opening.lay(terms, days.SETTINGS, {0: Chair(player, when)}, when, (first,))
        opening.open_own(connection, table, opening.slot_of_day(today), None, HANDLERS)
        return play_on(connection, table, rest, when)


def play_on(connection, table, entries, when=NOW, handlers=HANDLERS):
    after = replace(table, version=table.version + 1)
    for entry in entries:
        after = act(after, entry, when)
    storage.save(connection, table, after, handlers)
    return after


def own_table(connection, player, kind="klaverjassen"):
    table_id = storage.find(connection, owner=player, slot=kind)
    return table_id and storage.load(connection, table_id)


def table_with(connection, game_id):
    table_id = storage.find(connection, game_id=game_id)
    return table_id and storage.load(connection, table_id)
