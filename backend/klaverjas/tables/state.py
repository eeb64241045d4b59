"""A table at one moment: all that is stored of it, and its game as replayed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from klaverjas.rules.game import Game
from klaverjas.rules.seats import Seat
from klaverjas.store.games import Entry
from klaverjas.tables.terms import Terms


@dataclass(frozen=True)
class Chair:
    player: str
    since: datetime  # when its player last came, went or took it back
    name: str | None = None
    visit: str | None = None  # at a shared table, the connection that holds it
    replaced: bool = False  # a computer player stands in
    salt: str | None = None  # once ready for the next deal; empty if the browser gave none


@dataclass(frozen=True)
class TableState:
    id: str
    terms: Terms
    link_hash: str | None  # None for a table that its owner finds without one
    host_seat: Seat
    chairs: Mapping[Seat, Chair]  # computer players have the others
    game_id: str
    log: tuple[Entry, ...]
    game: Game = field(compare=False, repr=False)
    secret: str = field(repr=False)  # behind the next deal
    waiting_since: datetime  # the last action, or the first of those who are ready for the next
    due_at: datetime | None = None
    version: int = 0  # goes up with each change

    @property
    def seq(self) -> int:
        return len(self.log)

    @property
    def moment(self) -> tuple[str, int]:
        """Which game, and how far it has got."""
        return self.game_id, len(self.log)

    def seat_of(self, player: str) -> Seat | None:
        return next((seat for seat, chair in self.chairs.items() if chair.player == player), None)

    def admits(self, player: str) -> bool:
        return self.terms.sitters == "anyone" or self.terms.watchers or self.seat_of(player) is not None

    def has_person(self, seat: Seat) -> bool:
        return seat in self.chairs and not self.chairs[seat].replaced
