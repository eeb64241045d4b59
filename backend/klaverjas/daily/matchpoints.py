"""Matchpoints: in each deal, two for every other entry that did worse and one for each that did the same."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from klaverjas.daily.days import DEALS

_Numbers: TypeAlias = NDArray[np.int32]


@dataclass(frozen=True)
class Field:
    """All entries of a board, by their number."""

    leads: _Numbers = field(default_factory=lambda: np.zeros((DEALS, 0), np.int32))  # [deal, entry]
    points: _Numbers = field(default_factory=lambda: np.zeros(0, np.int32))

    def __len__(self) -> int:
        return len(self.points)

    def joined_by(self, entries: Sequence[Sequence[int]]) -> Self:
        """Only the newcomers are compared with everyone, so one more entry costs little in a large field."""
        new = np.array(entries, np.int32).reshape(-1, DEALS).T
        leads = np.hstack([self.leads, new])
        # Each newcomer also ties with itself in every deal.
        points = np.hstack([self.points + _points(self.leads, new), _points(new, leads) - DEALS])
        return type(self)(leads, points)

    def percent_of(self, number: int) -> float:
        return _percent(int(self.points[number]), DEALS * (len(self) - 1))

    def place_of(self, number: int) -> int:
        return 1 + int((self.points > self.points[number]).sum())

    def best(self, most: int) -> list[int]:
        """Of equals, whoever finished first."""
        least = np.sort(self.points)[-most:].min(initial=np.iinfo(np.int32).max)
        leading = np.flatnonzero(self.points >= least)
        return [int(number) for number in leading[np.argsort(-self.points[leading], kind="stable")][:most]]

    def percent_in(self, deal: int, lead: int, *, is_entered: bool) -> float:
        leads = self.leads[deal]
        points = int((leads < lead).sum() + (leads <= lead).sum())
        return _percent(points - is_entered, len(self) - is_entered)


def _points(leads: _Numbers, against: _Numbers) -> _Numbers:
    points = np.zeros(leads.shape[1], np.int32)
    for own, others in zip(leads, np.sort(against), strict=True):
        points += others.searchsorted(own, "left") + others.searchsorted(own, "right")
    return points


def _percent(points: int, comparisons: int) -> float:
    return 50 * points / comparisons if comparisons else 50.0
