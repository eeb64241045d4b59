"""All that makes one table differ from another. Each way to play is a value of this: see presets.py."""

from dataclasses import dataclass, field
from typing import Literal

from klaverjas.tables.deal_sources import DealSource, FairShuffle


@dataclass(frozen=True)
class Clock:
    """After this long, a computer player stands in for someone who keeps the table waiting."""

    seconds: float | None = None  # None for the club's own patience
    # Otherwise it runs only while somebody else is there, and an empty table stands still.
    always: bool = False


@dataclass(frozen=True)
class Terms:
    occasion: str  # names the preset in a player's record; nothing depends on it
    # One person; those who were given a chair at the opening; or whoever has the link.
    sitters: Literal["one", "chosen", "anyone"] = "one"
    watchers: bool = False  # with the link and no chair. Where anyone may sit, anyone may watch too
    matched: bool = False  # the club seats people here and starts the game, and there is no host
    # Two partners only gather here, and are then matched: at a rated table, or not.
    pair_for: Literal["rated", "unrated"] | None = None
    deals: DealSource = field(default_factory=FairShuffle)
    clock: Clock | None = None
    rematch: bool = False
    tip: bool = False
    coached: bool = False  # each trick is explained, and a guest has the Tip too
    # A computer player waits for a worker, where it would otherwise make a quick safe move.
    full_strength: bool = False
    steady: bool = False  # computer players answer the same play with the same card, whatever the load
    lapses: bool = False  # it is closed, and its game given up, after a day without a move
    records_hands: bool = False  # for `hands export`
    round_and_table: tuple[int, int] | None = None  # at a club evening
    counts_for: tuple[str, ...] = ()  # the handlers that hear of the game's end

    @property
    def is_rated(self) -> bool:
        return "rating" in self.counts_for

    @property
    def runs_unattended(self) -> bool:
        return self.clock is not None and self.clock.always

    @property
    def is_shared(self) -> bool:
        """Whether anyone but one player has a part in it, so that several processes may serve it at once."""
        return self.sitters != "one" or self.watchers or self.runs_unattended
