"""What a card leads to, read from its play-outs: who takes what with which card, and where the roem falls."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from klaverjas.bots.board.bitboards import beats, card_name, points_of, rule_bits, trick_roem
from klaverjas.bots.board.jit import kernel
from klaverjas.bots.board.position import Array
from klaverjas.rules.cards import Card
from klaverjas.rules.play.scoring import LAST_TRICK_POINTS
from klaverjas.rules.seats import team_of
from klaverjas.rules.view import SeatView

_TRICK = np.dtype([(name, np.int64) for name in ("winner", "card", "points", "roem", "ruffed")])


@dataclass(frozen=True)
class Prospect:
    """Chances and means. Sums are the own side's less the other's, unless they say whose they are."""

    # This trick.
    takers: list[float]  # by seat
    ours: float
    points: float
    roem: float
    ruffed_by: list[float]
    # The later tricks.
    later_roem: float
    lost_to_ruffs: float  # the points in those that the other side takes by trumping
    own_ruffs: float
    last: float
    pit: float
    their_pit: float
    all_ours: float  # this trick and every later one
    all_theirs: float
    # A side that goes nat loses its roem too.
    nat: float
    settled_roem: float  # of this trick
    settled_later_roem: float
    # By card, in whichever trick it falls.
    wins: Mapping[Card, float]
    wins_last: Mapping[Card, float]
    spoils: Mapping[Card, float]  # the points in the trick that it wins
    kept: Mapping[Card, float]  # the own side takes it home
    roem_with: Mapping[Card, float]


@kernel
def _read(lines: Array, seats: int, first_leader: int, rules: int, tricks: Array) -> None:
    for deal in range(len(lines)):
        leader = first_leader
        for number in range(tricks.shape[1]):
            trick, first = tricks[deal, number], number * seats
            led: int = np.int64(lines[deal, first])  # type: ignore[assignment]
            best = led
            cards, trick.winner = 0, leader
            for place in range(seats):
                card: int = np.int64(lines[deal, first + place])  # type: ignore[assignment]
                cards |= 1 << card
                trick.points += points_of(card)
                if beats(card, best):
                    best, trick.winner = card, (leader + place) % seats
            # Two players have no roem in a trick.
            trick.roem = trick_roem(cards, rules) if seats == 4 else 0
            trick.card, trick.ruffed, leader = best, best < 8 <= led, trick.winner


def prospects_of(view: SeatView, lines: Array, weights: Array) -> Prospect:
    """`lines[deal]` are the cards in their order, from the start of this trick."""
    course, shares = view.course, weights / weights.sum()
    assert course is not None
    assert course.trump is not None
    seats, trump, team = course.seats, course.trump, team_of(view.seat)
    tricks = np.zeros((len(lines), lines.shape[1] // seats), _TRICK)
    leader = course.trick[0].seat if course.trick else view.seat
    _read(np.ascontiguousarray(lines), seats, leader, rule_bits(course.rules), tricks)
    ours = tricks["winner"] % 2 == team
    sign, now, later = 2 * ours - 1, tricks[:, 0], tricks[:, 1:]
    names, wins = (
        [card_name(card, trump) for card in range(32)],
        lines == tricks["card"].repeat(seats, axis=1),
    )

    def mean(values: Array) -> float:
        return float(shares @ values.reshape(len(shares), -1).sum(axis=1))

    def by_card(of_trick: Array, only: Array | bool = True) -> dict[Card, float]:
        values = shares[:, None] * of_trick.repeat(seats, axis=1) * only
        return dict(zip(names, np.bincount(lines.ravel(), values.ravel(), 32).tolist(), strict=True))

    def by_seat(values: Array | bool) -> list[float]:
        return [float(share) for share in np.bincount(now["winner"], shares * values, seats)]

    taken, plays = view.tally.tricks, 1 if team_of(course.maker) == team else -1
    totals = np.add(view.tally.points, view.tally.roem)
    lead = (sign * (tricks["points"] + tricks["roem"])).sum(axis=1) + LAST_TRICK_POINTS * sign[:, -1]
    is_nat = plays * (lead + totals[team] - totals[1 - team]) <= 0
    settled = np.where(is_nat[:, None], -plays, sign) * tricks["roem"]
    return Prospect(
        takers=by_seat(True),
        ours=mean(ours[:, 0]),
        points=mean(sign[:, 0] * now["points"]),
        roem=mean(sign[:, 0] * now["roem"]),
        ruffed_by=by_seat(now["ruffed"]),
        later_roem=mean(sign[:, 1:] * later["roem"]),
        lost_to_ruffs=mean(~ours[:, 1:] * later["ruffed"] * later["points"]),
        own_ruffs=mean((later["winner"] == view.seat) * later["ruffed"] * later["points"]),
        last=mean(ours[:, -1]),
        pit=mean(ours.all(axis=1)) * (course.has_pit and not taken[1 - team]),
        their_pit=mean(~ours.any(axis=1)) * (course.has_pit and not taken[team]),
        all_ours=mean(ours.all(axis=1)),
        all_theirs=mean(~ours.any(axis=1)),
        nat=mean(is_nat),
        settled_roem=mean(settled[:, 0]),
        settled_later_roem=mean(settled[:, 1:]),
        wins=by_card(np.ones(ours.shape), wins),
        wins_last=by_card(np.arange(ours.shape[1])[None] == ours.shape[1] - 1, wins),
        spoils=by_card(tricks["points"], wins),
        kept=by_card(ours),
        roem_with=by_card(sign * tricks["roem"]),
    )
