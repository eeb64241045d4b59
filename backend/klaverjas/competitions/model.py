"""A competition and its evenings, as values. Rounds and tables count from 1, and seats from 0."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property
from typing import Final, Literal, TypeAlias

from klaverjas.competitions.draw import Four
from klaverjas.competitions.refusals import MissingError
from klaverjas.competitions.regulations import Regulations
from klaverjas.players.names import key_of
from klaverjas.players.tokens import hash_of, signature
from klaverjas.rules.house import HouseRules
from klaverjas.scoresheet import Totals

Attendance: TypeAlias = Literal["here", "announced"]

NOBODY: Final = "\N{EM DASH}"  # in place of an erased name


@dataclass(frozen=True)
class Entrant:
    """Someone on a competition's list. Their results outlast their erasure, without a name."""

    id: str
    name: str | None
    token: str | None = field(default=None, repr=False)  # of their own link
    partner: str | None = None  # where pairs are fixed
    pinned_to: int | None = None


@dataclass(frozen=True)
class Placing:
    """One person in one round. Someone who sits out has no table, and the points come with the result."""

    entrant: str
    round: int
    number: int | None = None
    seat: int | None = None
    points: int | None = None
    roem: int | None = None
    marsen: int | None = None


@dataclass(frozen=True)
class Minute:
    """A result or a penalty, as it was entered. A table's last one that is not undone holds."""

    id: str
    at: datetime
    kind: Literal["paper", "scorer", "phone", "online", "penalty"]  # the first two are typed in
    round: int
    number: int | None
    totals: Totals | None
    entrant: str | None
    penalty: int | None
    note: str
    is_undone: bool = False
    stand_ins: tuple[int, ...] | None = None  # online: in how many hands a computer player played, by seat


@dataclass(frozen=True)
class Boom:
    """One table in one round."""

    id: str = field(repr=False)
    round: int
    number: int
    four: Four
    rules: HouseRules
    has_sheet: bool  # a hand is written on its phone sheet
    table_id: str | None  # where it is played online
    game_id: str | None
    result: Minute | None

    @property
    def is_online(self) -> bool:
        return self.table_id is not None and self.game_id is None

    def stood_in_for(self, entrant: str) -> int:
        return self.result.stand_ins[self.four.index(entrant)] if self.result and self.result.stand_ins else 0

    @property
    def is_begun(self) -> bool:
        return bool(self.result or self.has_sheet or self.is_online)


@dataclass(frozen=True, eq=False)
class Evening:
    id: str
    edition: str
    day: date
    rounds: int  # that it is to have
    attendance: Mapping[str, Attendance]
    placings: tuple[Placing, ...]
    booms: tuple[Boom, ...]  # by round and number
    minutes: tuple[Minute, ...]  # the oldest first

    @property
    def drawn(self) -> int:
        return self.booms[-1].round if self.booms else 0

    @property
    def is_over(self) -> bool:
        return self.drawn >= self.rounds and not self.awaited

    @property
    def awaited(self) -> list[Boom]:
        return [boom for boom in self.booms if boom.result is None]

    @property
    def here(self) -> list[str]:
        return [entrant for entrant, state in self.attendance.items() if state == "here"]

    @property
    def penalties(self) -> list[Minute]:
        return [minute for minute in self.minutes if minute.kind == "penalty" and not minute.is_undone]

    def booms_of(self, round_: int) -> list[Boom]:
        return [boom for boom in self.booms if boom.round == round_]

    def boom(self, round_: int, number: int) -> Boom:
        for boom in self.booms_of(round_):
            if boom.number == number:
                return boom
        raise MissingError

    def seating_of(self, round_: int) -> str:
        """Changes with who sits where, so that a form can say which draw it was filled in for."""
        return hash_of(repr([boom.four for boom in self.booms_of(round_)]))[:16]

    def placed_in(self, round_: int) -> dict[str, Placing]:
        return {placing.entrant: placing for placing in self.placings if placing.round == round_}

    def bench_of(self, round_: int) -> list[str]:
        return [entrant for entrant, placing in self.placed_in(round_).items() if placing.number is None]

    def late_for(self, round_: int) -> list[str]:
        placed = self.placed_in(round_)
        return [entrant for entrant in self.here if entrant not in placed]


@dataclass(frozen=True)
class Competition:
    id: str
    organiser: str | None
    name: str
    rules: HouseRules
    regulations: Regulations
    is_listed: bool
    secret: str = field(repr=False)
    edition: str
    entrants: Mapping[str, Entrant]

    @cached_property
    def people(self) -> list[Entrant]:
        """Those who are not erased, by name."""
        named = (entrant for entrant in self.entrants.values() if entrant.name)
        return sorted(named, key=lambda entrant: key_of(entrant.name or ""))

    def person(self, entrant: str) -> Entrant:
        if entrant not in self.entrants or self.entrants[entrant].name is None:
            raise MissingError
        return self.entrants[entrant]

    def name_of(self, entrant: str) -> str:
        return self.entrants[entrant].name or NOBODY

    def key_for(self, purpose: str) -> str:
        """For a link that opens one thing, and that only the organiser can make."""
        return signature(self.secret, purpose)[:43]
