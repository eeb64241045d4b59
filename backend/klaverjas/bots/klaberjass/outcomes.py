"""How a hand of Klaberjass scores from here, with open cards."""

from collections.abc import Sequence

from klaverjas.bots.board.bitboards import LAST_TRICK, card_number, mask_of
from klaverjas.bots.klaberjass.solver import open_line, open_range, open_value
from klaverjas.rules.cards import Card, Suit, points
from klaverjas.rules.play import roem
from klaverjas.rules.play.course import Course
from klaverjas.rules.seats import PerTeam
from klaverjas.rules.variants.klaberjass import shown_sequences

Hands = Sequence[Sequence[Card]]


class OpenHand:
    """What each seat has gathered in points, sequence and Bella, and the cards that are left to play for."""

    def __init__(self, hands: Hands, trump: Suit, course: Course) -> None:
        self._trump, self._gathered, finished = trump, [0, 0], set()
        for taken in course.tricks:
            self._gathered[taken.winner] += taken.points
            finished |= {laid.card for laid in taken.cards}
        bella = roem.stuk(trump)
        for seat, sequences in enumerate(course.announcements or shown_sequences(hands, trump, course.rules)):
            has_bella = all(card in hands[seat] for card in bella.cards)
            self._gathered[seat] += roem.total(sequences) + bella.points * has_bella
        self._leader = course.tricks[-1].winner if course.tricks else course.voorhand
        left = [
            [card for card in hands[seat] if card not in finished]
            for seat in (self._leader, 1 - self._leader)
        ]
        self._at_stake = LAST_TRICK + sum(points(card, trump) for cards in left for card in cards)
        self._leaders, self._followers = (mask_of(cards, trump) for cards in left)

    def best_play(self, trick: Sequence[Card] = ()) -> PerTeam:
        """Each seat's sum, when `trick` is how the next or present trick starts."""
        return self._sums(open_value(self._leaders, self._followers, *self._numbers(trick)))

    def best_line(self, trick: Sequence[Card]) -> list[int]:
        return open_line(self._leaders, self._followers, *self._numbers(trick))

    def extremes(self, trick: Sequence[Card]) -> list[PerTeam]:
        """The sums after the play that suits either seat best."""
        return [
            self._sums(lead) for lead in open_range(self._leaders, self._followers, *self._numbers(trick))
        ]

    def _numbers(self, trick: Sequence[Card]) -> list[int]:
        return [card_number(card, self._trump) for card in trick]

    def _sums(self, lead: int) -> PerTeam:
        first = -lead if self._leader else lead
        return self._gathered[0] + (self._at_stake + first) // 2, self._gathered[1] + (
            self._at_stake - first
        ) // 2


def after_bete(gathered: PerTeam, maker: int) -> PerTeam:
    """A maker without strictly more scores nothing, and the opponent everything."""
    if gathered[maker] > gathered[1 - maker]:
        return gathered
    return (sum(gathered), 0) if maker else (0, sum(gathered))
