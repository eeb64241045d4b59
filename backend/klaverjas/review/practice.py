"""Trying a moment of a game again, alone against the computer players and off the record."""

from dataclasses import replace
from datetime import datetime

from klaverjas.presets import PRACTICE
from klaverjas.rules.seats import Seat
from klaverjas.store.games import StoredGame
from klaverjas.tables import opening
from klaverjas.tables.state import Chair, TableState


def practice_table(stored: StoredGame, upto: int, seat: Seat, player: str, now: datetime) -> TableState:
    """It has the game's first `upto` actions, and its later deals are its own."""
    log = tuple(replace(entry, note=None) for entry in stored.log[:upto])
    return opening.lay(PRACTICE, stored.settings, {seat: Chair(player, now)}, now, log)
