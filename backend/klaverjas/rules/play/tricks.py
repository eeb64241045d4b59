"""Who takes a trick, what it is worth, and which cards may be played to it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from klaverjas.rules.cards import Card, Suit, beats, of_suit, points, suit_of
from klaverjas.rules.house import CLUB_RULES, HouseRules
from klaverjas.rules.play import roem
from klaverjas.rules.refusals import Refusal
from klaverjas.rules.seats import Seat


@dataclass(frozen=True)
class Laid:
    """A card face up on the table, and whose it is."""

    seat: Seat
    card: Card


@dataclass(frozen=True)
class Trick:
    """A finished trick. Its points leave out the bonus for the last one."""

    cards: tuple[Laid, ...]
    winner: Seat
    points: int
    roem: tuple[roem.Combination, ...]


def winning_index(cards: Sequence[Card], trump: Suit) -> int:
    """Which of the cards, counted from the lead, is winning."""
    best = 0
    for index, card in enumerate(cards):
        if beats(card, cards[best], trump):
            best = index
    return best


def winning_seat(laid: Sequence[Laid], trump: Suit) -> Seat:
    return laid[winning_index([each.card for each in laid], trump)].seat


def finish_trick(laid: Sequence[Laid], trump: Suit, rules: HouseRules = CLUB_RULES) -> Trick:
    cards = [each.card for each in laid]
    worth = sum(points(card, trump) for card in cards)
    return Trick(tuple(laid), winning_seat(laid, trump), worth, roem.in_trick(cards, trump, rules))


def refusal_of(
    card: Card, hand: Collection[Card], trick: Sequence[Card], trump: Suit, rules: HouseRules = CLUB_RULES
) -> Refusal | None:
    """The rule that forbids playing `card` from `hand`, or None if it may be played."""
    if card not in hand:
        return "not-in-hand"
    if not trick:
        return None
    led, best = suit_of(trick[0]), winning_index(trick, trump)
    trumps = of_suit(hand, trump)
    winning_trumps = [each for each in trumps if beats(each, trick[best], trump)]

    if of_suit(hand, led):
        if suit_of(card) != led:
            return "follow-suit"
        if led == trump and winning_trumps and card not in winning_trumps:
            return "beat-trump-lead"
        return None
    if card in winning_trumps:
        return None
    partner_is_winning, is_trumped = best == len(trick) - 2, suit_of(trick[best]) == trump
    if winning_trumps and not partner_is_winning:
        return "must-overtrump" if is_trumped else "must-trump"
    if winning_trumps and rules.trumping != "amsterdam":
        return "must-overtrump-partner" if is_trumped else "must-trump-partner"
    if trumps and rules.trumping == "rotterdam":
        return None if card in trumps else "must-undertrump"
    if partner_is_winning and rules.under_partner:
        return None
    only_lower_trumps = len(trumps) == len(hand) and not winning_trumps
    return "no-undertrump" if card in trumps and not only_lower_trumps else None


def legal_cards(
    hand: Collection[Card], trick: Sequence[Card], trump: Suit, rules: HouseRules = CLUB_RULES
) -> list[Card]:
    return [card for card in hand if refusal_of(card, hand, trick, trump, rules) is None]
