"""Trying a moment of a game again, alone against the computer players and off the record."""

from dataclasses import replace
from datetime import datetime

from klaverjas.presets import PRACTICE
from klaverjas.rules.actions import Action, Deal
from klaverjas.rules.seats import Seat
from klaverjas.store.games import Entry, StoredGame
from klaverjas.tables import opening
from klaverjas.tables.state import Chair, TableState


def practice_table(stored: StoredGame, upto: int, seat: Seat, player: str, now: datetime) -> TableState:
    """It has the game's first `upto` actions, and its later deals are its own."""
    log = tuple(Entry(_without_proof(entry.action), entry.author) for entry in stored.log[:upto])
    return opening.lay(PRACTICE, stored.settings, {seat: Chair(player, now)}, now, log)


def _without_proof(action: Action) -> Action:
    """Other tables may still have to play the same cards."""
    return replace(action, secret=None) if isinstance(action, Deal) else action
