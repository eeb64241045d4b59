"""Roem: bonus points for runs, four of a kind and stuk, in a trick or announced from a hand."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import Final, Literal

from klaverjas.rules.cards import RUN_ORDER, SUITS, Card, Suit, rank_of, suit_of
from klaverjas.rules.house import CLUB_RULES, HouseRules
from klaverjas.rules.seats import Seat, clockwise_from

STUK_POINTS: Final = 20
_FOURS_IN_HAND: Final = {"J": 200, "A": 100, "K": 100, "Q": 100}
_FOURS_IN_TRICK: Final = _FOURS_IN_HAND | {"T": 100}
_LOW_FOURS: Final = {"9": 100, "8": 100, "7": 100}


@dataclass(frozen=True)
class Combination:
    kind: Literal["run", "four", "stuk"]
    cards: tuple[Card, ...]  # a run's top card comes last
    points: int


def total(combinations: Iterable[Combination]) -> int:
    return sum(combination.points for combination in combinations)


@cache
def stuk(trump: Suit) -> Combination:
    return Combination("stuk", ("Q" + trump, "K" + trump), STUK_POINTS)


def in_trick(cards: Collection[Card], trump: Suit, rules: HouseRules = CLUB_RULES) -> tuple[Combination, ...]:
    found = runs(cards) + _fours(cards, _FOURS_IN_TRICK, rules)
    if all(card in cards for card in stuk(trump).cards):
        found.append(stuk(trump))
    return tuple(found)


def in_hand(cards: Collection[Card], rules: HouseRules = CLUB_RULES) -> tuple[Combination, ...]:
    return tuple(runs(cards) + _fours(cards, _FOURS_IN_HAND, rules))


def announcement_winner(announcements: Sequence[Sequence[Combination]], voorhand: Seat) -> Seat | None:
    """The largest sum, then the highest top card of a run, then the first seat from voorhand."""

    def standing(seat: Seat) -> tuple[int, int]:
        tops = [RUN_ORDER.index(rank_of(run.cards[-1])) for run in announcements[seat] if run.kind == "run"]
        return total(announcements[seat]), max(tops, default=-1)

    # Of equals, max() returns the first.
    winner = max(clockwise_from(voorhand, len(announcements)), key=standing)
    return winner if announcements[winner] else None


def runs(cards: Collection[Card]) -> list[Combination]:
    found = []
    suits = list(map(suit_of, cards))
    for suit in SUITS:
        if suits.count(suit) < 3:
            continue
        for held, stretch in groupby((rank + suit for rank in RUN_ORDER), key=cards.__contains__):
            run = tuple(stretch)
            if held and len(run) >= 3:
                found.append(Combination("run", run, {3: 20, 4: 50}.get(len(run), 100)))
    return found


def _fours(cards: Collection[Card], values: dict[str, int], rules: HouseRules) -> list[Combination]:
    values = values | _LOW_FOURS if rules.low_fours else values
    ranks = list(map(rank_of, cards))
    common = [rank for rank in values if ranks.count(rank) >= len(SUITS)]
    fours = (Combination("four", tuple(rank + suit for suit in SUITS), values[rank]) for rank in common)
    return [four for four in fours if all(card in cards for card in four.cards)]
