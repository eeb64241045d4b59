"""Stored games to look back on."""

import asyncio
from dataclasses import replace
from itertools import takewhile

from klaverjas.review import record
from klaverjas.rules.actions import Deal, Draw
from klaverjas.store.games import Entry, StoredGame
from tests.support.games import random_game
from tests.support.people import play, play_together


def stored_game(settings, actions, author="person"):
    log = tuple(Entry(each, "chance" if isinstance(each, Deal | Draw) else author) for each in actions)
    return StoredGame("0" * 32, settings, log)


def finished_hand(stored, seat, number):
    return asyncio.run(record.finished_hand(stored, seat, number))


def random_actions(seed, settings, hands):
    """A random game up to the last card but one of hand number `hands` + 1."""
    played = takewhile(lambda each: len(each[1].sheet) <= hands, random_game(seed, settings))
    return [action for action, _ in played]


def put_game(database, stored, players, now):
    """Writes the game's actions for these players, alone or as friends, and returns its id."""
    log = [
        replace(it, author="bot") if it.author == "person" and it.action.seat not in players else it
        for it in stored.log
    ]
    if list(players) == [0]:
        return play(database, players[0], stored.settings, now, log=log).game_id
    return play_together(database, players, stored.settings, now, log=log).game_id
