"""What a seat knows if it counts: the cards that are out, who lacks what, and how it can tell."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from klaverjas.rules.cards import DECK, SUITS, Card, Suit, for_holding, of_suit, suit_of
from klaverjas.rules.play.course import Course
from klaverjas.rules.play.tricks import Laid, refusal_of
from klaverjas.rules.seats import Seat
from klaverjas.rules.view import SeatView


@dataclass(frozen=True)
class Void:
    seat: Seat
    suit: Suit
    how: Literal["showed-out", "did-not-trump"]


@dataclass(frozen=True)
class Count:
    """About the other seats. In a game with a stock, a card that is out may lie in that."""

    out: tuple[Card, ...]  # by suit, the strongest first
    highest: tuple[Card, ...]  # the strongest card left in each suit, own cards included
    voids: tuple[Void, ...]
    shown: tuple[Laid, ...]  # announced, or taken for the seven, and not yet played

    def void(self, seat: Seat, suit: Suit) -> Void | None:
        return next((void for void in self.voids if (void.seat, void.suit) == (seat, suit)), None)

    def holder(self, card: Card) -> Seat | None:
        return next((laid.seat for laid in self.shown if laid.card == card), None)

    def may_hold(self, seat: Seat) -> list[Card]:
        return [
            card
            for card in self.out
            if self.holder(card) in (None, seat) and not self.void(seat, suit_of(card))
        ]


def count_of(view: SeatView) -> Count:
    course, stock = view.course, view.stock
    assert course is not None
    in_stock = (stock.face_up, stock.bottom) if stock else ()
    left = for_holding((card for card in course.unplayed(DECK) if card not in in_stock), course.trump)
    out = tuple(card for card in left if card not in view.hand)
    shown = [
        Laid(seat, card)
        for seat, combinations in enumerate(course.announcements or ())
        for combination in combinations
        for card in combination.cards
    ]
    if stock and stock.swapper is not None:
        shown.append(Laid(stock.swapper, stock.turned))
    voids = {
        (void.seat, void.suit): void for void in reversed(list(_voids(course))) if void.seat != view.seat
    }
    return Count(
        out,
        tuple(cards[0] for suit in SUITS if (cards := of_suit(left, suit))),
        tuple(voids[key] for key in sorted(voids)),
        tuple(laid for laid in dict.fromkeys(shown) if laid.card in out),
    )


def _voids(course: Course) -> Iterator[Void]:
    if (trump := course.trump) is None:
        return
    for trick in (*(trick.cards for trick in course.tricks), course.trick):
        for place, laid in enumerate(trick[1:], 1):
            before = [each.card for each in trick[:place]]
            if suit_of(laid.card) == (led := suit_of(before[0])):
                continue
            yield Void(laid.seat, led, "showed-out")
            with_a_trump = laid.card, "7" + trump
            is_untrumped = not of_suit([*before, laid.card], trump)
            if is_untrumped and refusal_of(laid.card, with_a_trump, before, trump, course.rules):
                yield Void(laid.seat, trump, "did-not-trump")
