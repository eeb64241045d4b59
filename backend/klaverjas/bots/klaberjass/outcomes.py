"""How a hand of Klaberjass scores when both play perfectly from here with open cards."""

from collections.abc import Sequence

from klaverjas.bots.board.bitboards import LAST_TRICK, card_number, mask_of
from klaverjas.bots.klaberjass.solver import open_value
from klaverjas.rules.cards import Card, Suit, points
from klaverjas.rules.play import roem
from klaverjas.rules.play.course import Course
from klaverjas.rules.seats import PerTeam
from klaverjas.rules.variants.klaberjass import shown_sequences

Hands = Sequence[Sequence[Card]]


def sums(hands: Hands, trump: Suit, course: Course, trick: Sequence[Card] = ()) -> PerTeam:
    """Each seat's points, sequence and Bella, when `trick` is how the next or present trick starts."""
    gathered, finished = [0, 0], set()
    for taken in course.tricks:
        gathered[taken.winner] += taken.points
        finished |= {laid.card for laid in taken.cards}
    for seat, sequences in enumerate(course.announcements or shown_sequences(hands, trump, course.rules)):
        bella = roem.stuk(trump)
        gathered[seat] += roem.total(sequences) + bella.points * all(
            card in hands[seat] for card in bella.cards
        )

    leader = course.tricks[-1].winner if course.tricks else course.voorhand
    leaders, followers = (
        [card for card in hands[seat] if card not in finished] for seat in (leader, 1 - leader)
    )
    at_stake = LAST_TRICK + sum(points(card, trump) for card in leaders + followers)
    laid = (card_number(card, trump) for card in trick)
    lead = open_value(mask_of(leaders, trump), mask_of(followers, trump), *laid)
    gathered[leader] += (at_stake + lead) // 2
    gathered[1 - leader] += (at_stake - lead) // 2
    return gathered[0], gathered[1]


def after_bete(gathered: PerTeam, maker: int) -> PerTeam:
    """A maker without strictly more scores nothing, and the opponent everything."""
    if gathered[maker] > gathered[1 - maker]:
        return gathered
    return (sum(gathered), 0) if maker else (0, sum(gathered))
