"""One connection of one visitor, and the table that it is at."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field

from klaverjas.players.visitor import Visitor
from klaverjas.rules.game import GameSettings, Level, settings_for
from klaverjas.rules.house import HouseRules, Kind
from klaverjas.rules.seats import Seat
from klaverjas.tables.friends import FriendsTable
from klaverjas.tables.notices import DeclinedError, Notice
from klaverjas.tables.table import Table

_PROCESS_DIGITS = 16


def new_process() -> str:
    return secrets.token_hex(_PROCESS_DIGITS // 2)


def process_of(visit_id: str) -> str:
    return visit_id[:_PROCESS_DIGITS]


@dataclass(eq=False)
class Visit:
    visitor: Visitor
    tell: Callable[[Notice], None]
    kind: Kind = "klaverjassen"
    token: str | None = field(default=None, repr=False)  # of the link that it came by
    network: str | None = None  # None where no limit by address applies
    attempt: str = ""  # "<page>-<number>": a page numbers the connections that it makes
    table: Table | None = None
    id: str = field(default="", init=False)  # given on entering; it begins with the id of the process
    # Whether the other processes have heard of it. Only an arrival announced after that is newer.
    is_announced: bool = False

    @property
    def player(self) -> str:
        return self.visitor.player

    def supersedes(self, attempt: str) -> bool:
        """Whether its page had given that connection up, which a stall may still bring in later."""
        page, _, number = self.attempt.partition("-")
        other_page, _, other_number = attempt.partition("-")
        return bool(page) and page == other_page and int(number) > int(other_number)

    def settings_for(self, level: Level, rules: HouseRules) -> GameSettings:
        return settings_for(self.kind, self.visitor.target, level, rules)

    def seated_at(self, game_id: str) -> tuple[Table, Seat]:
        """The visitor's own table and seat: no request can name another."""
        if self.table is None or (seat := self.table.seat_of(self.player)) is None:
            raise DeclinedError("no-game", "you are not at a table")
        if self.table.id != game_id:
            raise DeclinedError("stale", "that is not the game you are playing")
        return self.table, seat

    def among_friends(self) -> FriendsTable:
        if not isinstance(self.table, FriendsTable):
            raise DeclinedError("no-game", "you are not at a table of friends")
        return self.table
