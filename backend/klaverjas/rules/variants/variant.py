"""What can differ between games, as it is in klaverjassen. Another game overrides what it does otherwise."""

from collections.abc import Collection, Sequence
from typing import ClassVar, Literal

from klaverjas.rules.cards import Card, Suit
from klaverjas.rules.house import CLUB_RULES, HouseRules, Kind
from klaverjas.rules.play import roem
from klaverjas.rules.play.course import Course
from klaverjas.rules.play.hand import Hand
from klaverjas.rules.play.recorded import ready_to_play
from klaverjas.rules.play.scoring import HandScore
from klaverjas.rules.seats import Seat, seat_after


class Variant:
    # What differs within a hand is overridden in subclasses of these two.
    course_type: ClassVar[type[Course]] = Course
    hand_type: ClassVar[type[Hand]] = Hand

    page: ClassVar[str] = ""  # from the site's root
    chapter: ClassVar[str | None] = None  # in the handbook, if one holds all its rules
    fixed_target: ClassVar[int | None] = None
    has_levels: ClassVar[bool] = True  # without them the opponent is a master
    has_board: ClassVar[bool] = True  # the monthly scoreboard
    plays_on_when_level: ClassVar[bool] = False  # otherwise the last hand breaks a tie
    draws_for: ClassVar[Literal["voorhand", "dealer"]] = "voorhand"
    nat_word: ClassVar[str] = "nat"

    @property
    def kind(self) -> Kind:
        return self.course_type.kind

    @property
    def seats(self) -> int:
        return self.course_type.seats

    def next_voorhand(self, previous: Course, sheet: Sequence[HandScore]) -> Seat:
        return seat_after(previous.voorhand)

    def roem_in_hand(self, cards: Collection[Card]) -> Sequence[roem.Combination]:
        """Whether or not it comes to score."""
        return roem.in_hand(cards)

    def ready_to_play(
        self,
        dealt: Sequence[Collection[Card]],
        voorhand: Seat,
        maker: Seat,
        trump: Suit,
        rules: HouseRules = CLUB_RULES,
        kraak: int = 0,
    ) -> Hand:
        """A hand that is known from its record, before its first card."""
        return ready_to_play(dealt, Course(voorhand, maker, trump, rules=rules), kraak)

    def opening_keys(self, course: Course) -> dict[str, object]:
        """The game's own keys for how a hand began, in its record and the engine's `score` request."""
        raises = [[call.seat, call.raises] for call in course.raises]
        return {"voorhand": course.voorhand, "kraak": course.kraak, "raises": raises}

    def outcome_keys(self, line: HandScore) -> dict[str, object]:
        """The game's own keys for how a hand ended, in its record and the engine's reply."""
        return {"nat": line.nat, "pit": line.pit}
