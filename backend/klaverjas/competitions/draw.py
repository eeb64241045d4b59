"""Who plays with and against whom, over several rounds.

All the rounds are planned together by simulated annealing, which swaps two seats at a time. It counts steps
and not time, so a seed always gives the same draw.
"""

import math
import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Final, TypeAlias

# One player, or a fixed pair.
Party: TypeAlias = tuple[str, ...]
# By seat. The first and third are partners.
Four: TypeAlias = tuple[str, ...]

SEATS: Final = 4

# What it costs to meet again. Each earlier meeting adds 1, which only settles between equal draws.
_AGAIN: Final = 16
_PARTNERS_AGAIN: Final = 160
_STEPS_A_SEAT: Final = 2500
_MOST_STEPS: Final = 400_000
# These come first and accept nothing worse. In a large hall they are usually all that it takes.
_COLD_STEPS_A_SEAT: Final = 20
_HOT, _COLD = 8.0, 2.0


@dataclass(frozen=True)
class DrawnRound:
    tables: list[Four]
    bench: list[str]


def draw(
    rota: Sequence[Party],
    rounds: int,
    chance: random.Random,
    earlier: Iterable[Four] = (),
    pins: Mapping[str, int] | None = None,
) -> list[DrawnRound]:
    """The parties are all of one size, and the first in `rota` sit out first. Pins count tables from 1."""
    size = SEATS // len(rota[0])
    playing = len(rota) - len(rota) % size
    queue, benches = list(range(len(rota))), []
    plan = _Plan(len(rota), size)
    number_of = {name: number for number, party in enumerate(rota) for name in party}
    for four in earlier:
        plan.count([number_of.get(name) for name in four[:size]])
    wishes = {number_of[name]: table - 1 for name, table in (pins or {}).items() if name in number_of}
    for _ in range(rounds):
        bench, seated = queue[: len(rota) - playing], queue[len(rota) - playing :]
        plan.add_round(chance.sample(seated, playing), wishes)
        benches.append(bench)
        queue = seated + bench
    return [
        DrawnRound(
            [_by_seat([rota[each] for each in seats[at : at + size]]) for at in range(0, playing, size)],
            [name for each in bench for name in rota[each]],
        )
        for seats, bench in zip(plan.improved(chance), benches, strict=True)
    ]


def partners_twice(tables: Iterable[Four]) -> int:
    pairs = [frozenset(four[side::2]) for four in tables for side in (0, 1)]
    return len(pairs) - len(set(pairs))


def _by_seat(parties: list[Party]) -> Four:
    return tuple(name for names in zip(*parties, strict=True) for name in names)


class _Plan:
    """Each round is a list of parties by seat, `size` to a table."""

    def __init__(self, parties: int, size: int) -> None:
        self._size = size
        self._rounds: list[list[int]] = []
        self._pinned: list[set[int]] = []
        self._met = [[0] * parties for _ in range(parties)]
        self._partnered = [[0] * parties for _ in range(parties)]
        self._cost = 0

    def count(self, table: Sequence[int | None]) -> None:
        for (seat, one), (other_seat, other) in combinations(enumerate(table), 2):
            if one is not None and other is not None:
                self._link(one, other, other_seat - seat == 2, 1)

    def add_round(self, parties: list[int], wishes: Mapping[int, int]) -> None:
        """Someone who is pinned to a table that is full or not in use sits at the nearest with room."""
        tables: list[list[int]] = [[] for _ in range(len(parties) // self._size)]
        for party in sorted(parties, key=lambda each: wishes.get(each, math.inf)):
            with_room = (number for number, table in enumerate(tables) if len(table) < self._size)
            tables[min(with_room, key=lambda number: abs(number - wishes.get(party, 0)))].append(party)
        if not self._rounds:
            self._cost = 0  # nothing can be done about the past
        for table in tables:
            self.count(table)
        self._rounds.append([party for table in tables for party in table])
        self._pinned.append(wishes.keys() & parties)

    def improved(self, chance: random.Random) -> list[list[int]]:
        seats = len(self._rounds[0])
        steps = min(_STEPS_A_SEAT * seats * len(self._rounds), _MOST_STEPS)
        best, least = [each.copy() for each in self._rounds], self._cost
        for step in range(-_COLD_STEPS_A_SEAT * seats * len(self._rounds), steps):
            if not least:
                break
            number = int(chance.random() * len(self._rounds))
            one, other = int(chance.random() * seats), int(chance.random() * seats)
            heat = _HOT * (_COLD / _HOT) ** (step / steps) if step >= 0 else 0
            self._try_swap(number, one, other, allowed=-heat * math.log(1 - chance.random()))
            if self._cost < least:
                best, least = [each.copy() for each in self._rounds], self._cost
        return best

    def _try_swap(self, number: int, one: int, other: int, allowed: float) -> None:
        seats = self._rounds[number]
        is_at_one_table = one // self._size == other // self._size
        if one == other or not (
            is_at_one_table or self._pinned[number].isdisjoint((seats[one], seats[other]))
        ):
            return
        links = self._links_that_change(seats, one, other) + self._links_that_change(seats, other, one)
        before = self._cost
        for leaving, coming, neighbour, is_partner in links:
            self._link(leaving, neighbour, is_partner, -1)
            self._link(coming, neighbour, is_partner, 1)
        if self._cost - before <= allowed:
            seats[one], seats[other] = seats[other], seats[one]
            return
        for leaving, coming, neighbour, is_partner in links:
            self._link(coming, neighbour, is_partner, -1)
            self._link(leaving, neighbour, is_partner, 1)

    def _links_that_change(self, seats: list[int], seat: int, other: int) -> list[tuple[int, int, int, bool]]:
        first = seat - seat % self._size
        return [
            (seats[seat], seats[other], seats[each], each == seat ^ 2)
            for each in range(first, first + self._size)
            if each != seat and each != other
        ]

    def _link(self, one: int, other: int, is_partner: bool, times: int) -> None:
        if one > other:
            one, other = other, one
        met = self._met[one]
        if before := met[other] - (times < 0):
            self._cost += times * (_AGAIN + before)
        met[other] += times
        if is_partner:
            partnered = self._partnered[one]
            self._cost += times * _PARTNERS_AGAIN * (partnered[other] - (times < 0))
            partnered[other] += times
