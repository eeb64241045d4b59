"""Klaberjass by rules of thumb. It models the opponent's bids, and is the arena's rule-based player."""

import math
from collections.abc import Collection, Iterable

from klaverjas.rules.actions import Bid, Move, Play, Swap
from klaverjas.rules.cards import DECK, Card, Suit, beats, of_suit, points, strength, suit_of
from klaverjas.rules.play import roem
from klaverjas.rules.view import SeatView

_PER_TRUMP = 8
_SIDE_WORTH = {"A": 9, "T": 4}
_BELLA_WORTH = 15
_WORTH_A_BID = 56
# A hand worth this much more is e times as likely to bid; any bid keeps some chance.
_SPREAD = 6
_ODD_BID = 0.03


def margin(six: Collection[Card], suit: Suit, turned: Card) -> int:
    """How far the first six cards are above what it takes to bid this suit."""
    trumps = [turned if card[0] == "7" and suit == suit_of(turned) else card for card in of_suit(six, suit)]
    worth = sum(_PER_TRUMP + points(card, suit) for card in trumps)
    worth += sum(_SIDE_WORTH.get(card[0], 0) for card in six if suit_of(card) != suit)
    bella = all(card in trumps for card in roem.stuk(suit).cards)
    return worth + _BELLA_WORTH * bella - _WORTH_A_BID


def likely_bid(six: Collection[Card], suits: Iterable[Suit], turned: Card) -> Suit | None:
    best = max(suits, key=lambda suit: margin(six, suit, turned))
    return best if margin(six, best, turned) >= 0 else None


def chance_of_bid(six: Collection[Card], suits: Iterable[Suit], turned: Card, bid: Suit | None) -> float:
    odds: dict[Suit | None, float] = {suit: math.exp(margin(six, suit, turned) / _SPREAD) for suit in suits}
    odds[None] = 1
    return max(odds[bid] / sum(odds.values()), _ODD_BID)


def rule_based_move(view: SeatView) -> Move:
    assert view.stock is not None
    if view.phase == "bid":
        suits = [move.suit for move in view.legal if isinstance(move, Bid) and move.suit]
        return Bid(view.seat, likely_bid(view.dealt, suits, view.stock.turned))
    if view.phase == "swap":
        return Swap(view.seat, view.stock.seven in view.dealt)
    return Play(view.seat, _card(view, [move.card for move in view.legal if isinstance(move, Play)]))


def _card(view: SeatView, legal: list[Card]) -> Card:
    """Draw trumps and cash masters, take a trick when possible, and otherwise give up the least."""
    course, stock = view.course, view.stock
    assert course is not None
    assert course.trump is not None
    assert stock is not None
    trump = course.trump

    def cost(card: Card) -> tuple[bool, int, int]:
        return suit_of(card) == trump, points(card, trump), strength(card, trump)

    if course.trick:
        takers = [card for card in legal if beats(card, course.trick[0].card, trump)]
        side_takers = [card for card in takers if suit_of(card) != trump]
        return max(side_takers, key=cost) if side_takers else min(takers or legal, key=cost)

    out = set(course.unplayed(DECK)) - {*view.hand, stock.face_up, stock.bottom}
    answers = ((trick.cards[0].card, trick.cards[1]) for trick in course.tricks)
    voids = {lead[1] for lead, laid in answers if laid.seat != view.seat and laid.card[1] != lead[1]}
    may_ruff = trump not in voids and bool(of_suit(out, trump))

    def worth_cashing(card: Card) -> bool:
        if any(beats(other, card, trump) for other in of_suit(out, suit_of(card))):
            return False
        if suit_of(card) == trump:
            return may_ruff and course.maker == view.seat
        return not (may_ruff and suit_of(card) in voids)

    masters = [card for card in legal if worth_cashing(card)]
    return max(masters, key=cost) if masters else min(legal, key=cost)
