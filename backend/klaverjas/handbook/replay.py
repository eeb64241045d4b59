"""Plays an example's tricks through the rules, which refuse any card that could not have been played."""

from collections.abc import Sequence

from klaverjas.rules.actions import Play
from klaverjas.rules.cards import Card, Suit
from klaverjas.rules.house import Kind
from klaverjas.rules.play.course import Course
from klaverjas.rules.play.tricks import winning_index
from klaverjas.rules.seats import Seat, clockwise_from
from klaverjas.rules.variants import variant_of

Dealt = tuple[tuple[Card, ...], ...]


def played_course(
    game: Kind, trump: Suit, voorhand: Seat, tricks: Sequence[Sequence[Card]], kraak: int
) -> Course:
    """A whole hand in which voorhand is the maker. Each trick is given from its lead."""
    dealt = _dealt(tricks, trump, voorhand)
    hand = variant_of(game).ready_to_play(dealt, voorhand, voorhand, trump, kraak=kraak)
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
