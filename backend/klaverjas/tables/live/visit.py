"""One connection of one visitor."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date

from klaverjas.players.visitor import Visitor
from klaverjas.rules.house import Kind
from klaverjas.tables.deal_sources import FairShuffle, new_secret, secret_after
from klaverjas.tables.notices import Notice
from klaverjas.tables.opening import slot_of_day
from klaverjas.tables.state import TableState


@dataclass(eq=False)
class Visit:
    visitor: Visitor
    tell: Callable[[Notice], None]
    kind: Kind = "klaverjassen"  # without a link, it comes for the visitor's own table of this game
    token: str | None = field(default=None, repr=False)  # of the link that it came by
    network: str | None = None  # None where no limit by address applies
    attempt: str = ""  # "<page>-<number>": a page numbers the connections that it makes
    day: date | None = None  # or for their table with the deals of this day
    watches: bool = False  # it has come to look on, and not for a chair
    network_hash: str = ""  # of its connection, whether or not a limit applies
    session_hash: str | None = field(default=None, repr=False)  # a guest has none
    id: str = field(default="", init=False)  # given on entering; it begins with the id of the process
    linked_id: str = field(default="", init=False)  # of the table that the link leads to
    table_id: str | None = field(default=None, init=False)  # of the one that it is at
    # Whether the other processes have heard of it. Only an arrival announced after that is newer.
    is_announced: bool = False
    _secret: str = field(default_factory=new_secret, init=False, repr=False)

    @property
    def player(self) -> str:
        return self.visitor.player

    @property
    def place(self) -> tuple[str, str]:
        """A player has one connection to their own games, and one to each table by link."""
        return self.player, self.linked_id

    @property
    def slot(self) -> str:
        """Which of the player's own tables it comes for."""
        return slot_of_day(self.day) if self.day else self.kind

    def is_let_in(self, table: TableState, has_open_tables: bool) -> bool:
        """A table's id leads to it only while it is listed, or for someone who has a chair there."""
        is_by_right = self.token != table.id or table.chair_of(self.player) is not None
        return table.admits(self.player) and (is_by_right or (table.is_listed and has_open_tables))

    def draw_secret(self, replacing: str | None) -> str:
        """A game of one's own has no table beforehand, so the connection seals its draw."""
        return secret_after(replacing, self._secret)

    def draw_commitment(self, replacing: str | None) -> str | None:
        is_own_shuffle = self.token is None and self.day is None
        return FairShuffle().commitment(self.draw_secret(replacing)) if is_own_shuffle else None

    def supersedes(self, attempt: str) -> bool:
        """Whether its page had given that connection up, which a stall may still bring in later."""
        page, _, number = self.attempt.partition("-")
        other_page, _, other_number = attempt.partition("-")
        return bool(page) and page == other_page and int(number) > int(other_number)
