"""Plays an example's tricks through the rules, which refuse any card that could not have been played."""

from collections.abc import Sequence

from klaverjas.rules.actions import Play
from klaverjas.rules.cards import DECK, Card, Suit
from klaverjas.rules.course import Course, Kind
from klaverjas.rules.hand import Hand
from klaverjas.rules.klaberjass import KlaberjassCourse, KlaberjassHand, Stock
from klaverjas.rules.played import ready_to_play
from klaverjas.rules.seats import Seat, clockwise_from
from klaverjas.rules.tricks import winning_index

Dealt = tuple[tuple[Card, ...], ...]


def played_course(
    game: Kind, trump: Suit, voorhand: Seat, tricks: Sequence[Sequence[Card]], kraak: int
) -> Course:
    """A whole hand in which voorhand is the maker. Each trick is given from its lead."""
    dealt = _dealt(tricks, trump, voorhand)
    if game == "klaberjass":
        hand = _klaberjass_opening(dealt, trump, voorhand)
    else:
        hand = ready_to_play(dealt, Course(voorhand, maker=voorhand, trump=trump), kraak)
    for card in (card for trick in tricks for card in trick):
        if hand.course.turn is None:
            raise ValueError("too many cards")
        hand = hand.after(Play(hand.course.turn, card))
    if not hand.course.is_played_out:
        raise ValueError("too few cards")
    return hand.course


def _dealt(tricks: Sequence[Sequence[Card]], trump: Suit, leader: Seat) -> Dealt:
    hands: list[list[Card]] = [[] for _ in tricks[0]]
    for trick in tricks:
        seats = clockwise_from(leader, len(hands))
        for seat, card in zip(seats, trick, strict=True):
            hands[seat].append(card)
        leader = seats[winning_index(trick, trump)]
    return tuple(tuple(cards) for cards in hands)


def _klaberjass_opening(dealt: Dealt, trump: Suit, voorhand: Seat) -> Hand:
    """The hands are as they were after any swap, so the turned card is one that changes nothing."""
    turned = next(card for card in DECK if card not in dealt[0] + dealt[1] and card[1] != trump)
    course = KlaberjassCourse(voorhand, maker=voorhand, trump=trump, stock=Stock(turned))
    return KlaberjassHand(dealt, course).announced()
