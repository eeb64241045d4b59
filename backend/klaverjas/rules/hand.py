"""One hand: the secret cards of all four seats, and its public course."""

from dataclasses import dataclass, replace

from klaverjas.rules import roem
from klaverjas.rules.actions import Move, Play
from klaverjas.rules.cards import Card
from klaverjas.rules.course import Course
from klaverjas.rules.refusals import RefusedError
from klaverjas.rules.seats import Seat
from klaverjas.rules.tricks import refusal_of


@dataclass(frozen=True)
class Hand:
    dealt: tuple[tuple[Card, ...], ...]
    course: Course

    def held_by(self, seat: Seat) -> tuple[Card, ...]:
        return self.course.unplayed(self.dealt[seat])

    def after(self, move: Move) -> "Hand":
        course = self.course.after(move)
        if isinstance(move, Play):
            assert course.trump is not None
            refusal = refusal_of(move.card, self.held_by(move.seat), self.course.trick_cards, course.trump)
            if refusal:
                raise RefusedError(refusal)
        elif course.phase == "play":
            course = replace(course, announcements=tuple(roem.in_hand(cards) for cards in self.dealt))
        return Hand(self.dealt, course)
