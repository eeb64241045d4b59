"""How many more card points the players need so as not to go nat, with the roem as it stands."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from klaverjas.rules.cards import DECK, Card, Suit, points
from klaverjas.rules.play.course import Course
from klaverjas.rules.play.scoring import LAST_TRICK_POINTS, Tally
from klaverjas.rules.seats import team_of


@dataclass(frozen=True)
class Needs:
    points: int
    # Otherwise fewer may do: nobody knows yet which of the unseen cards were left in the stock.
    exact: bool


def needs(course: Course, gathered: Tally, own: Collection[Card] = ()) -> Needs | None:
    """None outside the tricks. `own` are the cards of whoever asks."""
    if course.phase != "play" or course.trump is None:
        return None
    stock = course.shown_stock
    in_play = {laid.card for laid in course.plays} | set(own)
    unseen = set(DECK) - in_play - ({stock.face_up, stock.bottom} if stock else set())
    worth_of = _points_with(course.trump).__getitem__
    worth = sorted(map(worth_of, unseen))
    to_come = course.seats * course.tricks_in_hand - len(in_play)
    known = sum(map(worth_of, in_play)) + LAST_TRICK_POINTS + sum(gathered.roem)
    players = team_of(course.maker)
    # However much roem they have, they are nat if the defenders take every trick.
    floor = int(course.has_pit and gathered.tricks[players] == 0)

    def short_of_more_than_half(total: int) -> int:
        return max(floor, total // 2 + 1 - gathered.points[players] - gathered.roem[players])

    least = short_of_more_than_half(known + sum(worth[:to_come]))
    most = short_of_more_than_half(known + sum(worth[::-1][:to_come]))
    return Needs(most, exact=least == most)


@cache
def _points_with(trump: Suit) -> dict[Card, int]:
    return {card: points(card, trump) for card in DECK}
