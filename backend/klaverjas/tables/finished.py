"""The end of a game, as an event. It is handled in the transaction of the last card."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import TypeAlias

from sqlalchemy import Connection

from klaverjas.rules.game import Game
from klaverjas.rules.seats import Seat
from klaverjas.store.games import Entry
from klaverjas.tables.state import Chair
from klaverjas.tables.terms import Terms


@dataclass(frozen=True)
class Finished:
    game_id: str
    game: Game  # without a winner if it was given up
    chairs: Mapping[Seat, Chair]
    at: datetime
    terms: Terms
    log: tuple[Entry, ...]


# By the names that a table's terms give under `counts_for`.
Handlers: TypeAlias = Mapping[str, Callable[[Connection, Finished], None]]
