"""A table at one moment: all that is stored of it, and its game as replayed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from klaverjas.rules.game import Game, GameSettings
from klaverjas.rules.seats import Seat
from klaverjas.store.games import Entry
from klaverjas.tables.figures import Guest
from klaverjas.tables.terms import Terms


@dataclass(frozen=True)
class Chair:
    player: str
    since: datetime  # when its player last came, went or took it back
    name: str | None = None
    visit: str | None = None  # at a shared table, the connection that holds it
    replaced: bool = False  # a computer player stands in
    joining: bool = False  # came in mid-hand: a computer player finishes it, and keeps its cards to itself
    salt: str | None = None  # for the draw, or once ready for the next deal; empty if the browser gave none
    figure: Guest | None = None  # at a shared table, what its player looks like to everyone
    network: str | None = None  # at a rated table, a hash of the connection from which it was found
    first_hand: int = 1  # of this game; the earlier ones were somebody else's


@dataclass(frozen=True)
class TableState:
    id: str
    terms: Terms
    host_seat: Seat
    cast_seat: Seat  # the host's at the start, around which the computer players' characters sit
    chairs: Mapping[Seat, Chair]  # computer players have the others
    game_id: str
    log: tuple[Entry, ...]
    game: Game = field(compare=False, repr=False)
    secret: str = field(repr=False)  # behind the next draw or deal
    waiting_since: datetime  # the last action, or the first of those who are ready for the next
    is_closed: bool = False  # to newcomers
    is_listed: bool = False  # among the open tables, where its id leads to it as a link does
    refuses_watchers: bool = False
    next_settings: GameSettings | None = None  # if the host has chosen others for the next game
    last_finished: str | None = None  # the id of that game
    # The `first_hand` of whoever left each chair last in this game, should they come back to it.
    left_chairs: Mapping[str, int] = field(default_factory=dict)
    due_at: datetime | None = None
    version: int = 0  # goes up with each change

    @property
    def seq(self) -> int:
        return len(self.log)

    @property
    def moment(self) -> tuple[str, int]:
        """Which game, and how far it has got."""
        return self.game_id, len(self.log)

    @property
    def takes_watchers(self) -> bool:
        return (self.terms.watchers or self.terms.sitters == "anyone") and not self.refuses_watchers

    @property
    def is_rated_play(self) -> bool:
        """Then nobody comes or goes."""
        return self.terms.is_rated and bool(self.log) and self.game.winner is None

    def chair_of(self, player: str) -> Seat | None:
        return next((seat for seat, chair in self.chairs.items() if chair.player == player), None)

    def seat_of(self, player: str) -> Seat | None:
        """Whose cards the player may see and play."""
        seat = self.chair_of(player)
        return None if seat is None or self.chairs[seat].joining else seat

    def admits(self, player: str) -> bool:
        return self.terms.sitters == "anyone" or self.terms.watchers or self.chair_of(player) is not None

    def has_person(self, seat: Seat) -> bool:
        return seat in self.chairs and not (self.chairs[seat].replaced or self.chairs[seat].joining)
