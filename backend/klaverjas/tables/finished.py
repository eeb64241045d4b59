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

    def is_given_up_by(self, seat: Seat) -> bool:
        """Also if a stand-in made over a quarter of that seat's moves."""
        in_person = [it.author == "person" for it in self.log if getattr(it.action, "seat", None) == seat]
        return self.game.winner is None or 4 * in_person.count(False) > len(in_person)


# By the names that a table's terms give under `counts_for`.
Handlers: TypeAlias = Mapping[str, Callable[[Connection, Finished], None]]
