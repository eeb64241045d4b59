"""A hand that is known from its record: all the cards, trump, and the plays in order."""

from collections.abc import Iterable
from typing import TypeVar

from klaverjas.rules.actions import Kraak, Play
from klaverjas.rules.cards import Card
from klaverjas.rules.play.course import Course
from klaverjas.rules.play.hand import Hand
from klaverjas.rules.refusals import RefusedError
from klaverjas.rules.seats import Seat

_AnyHand = TypeVar("_AnyHand", bound=Hand)


class IllegalPlayError(ValueError):
    """`index` is the play's place in the record."""

    def __init__(self, index: int, play: Play, cause: RefusedError) -> None:
        super().__init__(f"seat {play.seat} may not play {play.card}: {cause}")
        self.index = index


def with_raises(course: Course, count: int, next_seat: Seat | None = None) -> Course:
    """Kraken when only its count is known: raises, then passes until it is over or `next_seat` is asked."""
    while course.phase == "kraak" and not (course.kraak == count and course.turn == next_seat):
        assert course.turn is not None
        course = course.after(Kraak(course.turn, raises=course.kraak < count))
    return course


def ready_to_play(dealt: Iterable[Iterable[Card]], course: Course, kraak: int = 0) -> Hand:
    """A hand of klaverjassen before its first card, from a course in which trump has just been set."""
    return Hand(tuple(map(tuple, dealt)), with_raises(course, kraak)).announced()


def play_through(hand: _AnyHand, plays: Iterable[Card]) -> list[_AnyHand]:
    """The hand before the first of these cards and after each one."""
    hands = [hand]
    for index, card in enumerate(plays):
        seat = hands[-1].course.turn
        assert seat is not None
        try:
            hands.append(hands[-1].after(Play(seat, card)))
        except RefusedError as error:
            raise IllegalPlayError(index, Play(seat, card), error) from None
    return hands
