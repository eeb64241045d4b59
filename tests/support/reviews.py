"""Stored games to look back on."""

import asyncio
from itertools import takewhile

from klaverjas.players.credentials.guests import guest_with
from klaverjas.review import record
from klaverjas.rules.actions import Deal, Draw
from klaverjas.store import games
from klaverjas.store.games import Entry, StoredGame
from tests.support.games import random_game


def stored_game(settings, actions, author="person"):
    log = tuple(Entry(each, "chance" if isinstance(each, Deal | Draw) else author) for each in actions)
    return StoredGame("0" * 32, settings, {0: "somebody"}, log)


def finished_hand(stored, seat, number):
    return asyncio.run(record.finished_hand(stored, seat, number))


def random_actions(seed, settings, hands):
    """A random game up to the last card but one of hand number `hands` + 1."""
    played = takewhile(lambda each: len(each[1].sheet) <= hands, random_game(seed, settings))
    return [action for action, _ in played]


def guest_in(cookies):
    return guest_with(cookies["klaverjas_guest"]).player


def put_game(database, stored, players, now, occasion="solo"):
    """Writes the game's actions for these players, and returns its id."""
    with database.begin() as connection:
        created = games.create(connection, stored.settings, players, now, occasion)
        games.copy_log(connection, created.id, stored.log)
    return created.id
