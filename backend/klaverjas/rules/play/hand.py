"""One hand: the secret cards of all seats, and its public course."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from klaverjas.rules.actions import Move, Play
from klaverjas.rules.cards import Card
from klaverjas.rules.chance import deal, spare_card
from klaverjas.rules.house import CLUB_RULES, HouseRules
from klaverjas.rules.play import roem
from klaverjas.rules.play.course import Announcements, Course
from klaverjas.rules.play.tricks import refusal_of
from klaverjas.rules.refusals import RefusedError
from klaverjas.rules.seats import Seat


@dataclass(frozen=True)
class Hand:
    dealt: tuple[tuple[Card, ...], ...]
    course: Course

    @classmethod
    def dealt_from(
        cls, seed: str, voorhand: Seat, rules: HouseRules = CLUB_RULES, deck: Sequence[Card] | None = None
    ) -> Self:
        spare = spare_card(seed) if rules.trump == "turned" else None
        return cls(deal(seed, voorhand, deck), Course(voorhand, maker=voorhand, rules=rules, spare=spare))

    def held_by(self, seat: Seat) -> tuple[Card, ...]:
        return self.course.unplayed(self.dealt[seat])

    def after(self, move: Move) -> Self:
        course = self.course
        if not isinstance(move, Play):
            hand = replace(self, course=course.after(move))._with_cards_moved(move)
            return hand.announced() if hand.course.phase == "play" else hand
        # Before the course is given the card, which may be any text.
        if course.trump and course.phase == "play" and course.turn == move.seat:
            held = self.held_by(move.seat)
            if refusal := refusal_of(move.card, held, course.trick_cards, course.trump, course.rules):
                raise RefusedError(refusal)
        return replace(self, course=course.after(move))

    def announced(self) -> Self:
        """With the roem in hand made public, as it is before the first trick."""
        return replace(self, course=replace(self.course, announcements=self._announcements()))

    def _announcements(self) -> Announcements | None:
        rules = self.course.rules
        return tuple(roem.in_hand(cards, rules) for cards in self.dealt) if rules.roem_in_hand else None

    def _with_cards_moved(self, choice: Move) -> Self:
        return self
