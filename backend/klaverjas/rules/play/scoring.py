"""What each team has gathered in a hand, and what the hand scores."""

from dataclasses import dataclass
from typing import Final, Literal

from klaverjas.rules.cards import Suit
from klaverjas.rules.play import roem
from klaverjas.rules.play.course import Course
from klaverjas.rules.seats import PerTeam, Seat, Team, team_of

LAST_TRICK_POINTS: Final = 10
PIT_POINTS: Final = 100


@dataclass(frozen=True)
class EarnedRoem:
    seat: Seat
    source: Literal["announced", "trick", "stuk-in-hand"]
    combination: roem.Combination


@dataclass(frozen=True)
class Tally:
    tricks: PerTeam = (0, 0)
    points: PerTeam = (0, 0)  # with the last trick's bonus
    roem: PerTeam = (0, 0)
    earned: tuple[EarnedRoem, ...] = ()


@dataclass(frozen=True)
class HandScore:
    maker: Seat
    trump: Suit
    kraak: int
    multiplier: int
    tally: Tally
    nat: bool
    pit: Team | None
    undoubled: PerTeam
    score: PerTeam

    @property
    def winner(self) -> Team:
        # A hand's two scores are never equal: level sums make the players nat.
        return self.score.index(max(self.score))


def tally(course: Course) -> Tally:
    earned = _earned_roem(course)
    tricks, points, bonus = [0, 0], [0, 0], [0, 0]
    for number, trick in enumerate(course.tricks, start=1):
        tricks[team_of(trick.winner)] += 1
        points[team_of(trick.winner)] += trick.points + (
            LAST_TRICK_POINTS if number == course.tricks_in_hand else 0
        )
    for item in earned:
        bonus[team_of(item.seat)] += item.combination.points
    return Tally((tricks[0], tricks[1]), (points[0], points[1]), (bonus[0], bonus[1]), earned)


def score_hand(course: Course) -> HandScore:
    assert course.trump is not None
    assert course.phase == "hand-over"
    gathered = tally(course)
    sums = (gathered.points[0] + gathered.roem[0], gathered.points[1] + gathered.roem[1])
    pit = 1 - gathered.tricks.index(0) if course.has_pit and 0 in gathered.tricks else None
    nat, undoubled = settle(sums, team_of(course.maker), pit)
    return HandScore(
        maker=course.maker,
        trump=course.trump,
        kraak=course.kraak,
        multiplier=course.multiplier,
        tally=gathered,
        nat=nat,
        pit=pit,
        undoubled=undoubled,
        score=(undoubled[0] * course.multiplier, undoubled[1] * course.multiplier),
    )


def settle(sums: PerTeam, players: Team, pit: Team | None) -> tuple[bool, PerTeam]:
    """From each team's card points and roem: whether the players are nat, and the scores before doubling."""
    defenders = 1 - players
    if pit is not None:
        return pit == defenders, _all_for(pit, sum(sums) + PIT_POINTS)
    if sums[players] <= sums[defenders]:
        return True, _all_for(defenders, sum(sums))
    return False, sums


def _all_for(team: Team, points: int) -> PerTeam:
    return (0, points) if team else (points, 0)


def _earned_roem(course: Course) -> tuple[EarnedRoem, ...]:
    earned: list[EarnedRoem] = []
    announced = course.announcements
    if announced and (winner := roem.announcement_winner(announced, course.voorhand)) is not None:
        partners = [seat for seat in range(course.seats) if team_of(seat) == team_of(winner)]
        earned += [EarnedRoem(seat, "announced", found) for seat in partners for found in announced[seat]]
    earned += [EarnedRoem(trick.winner, "trick", found) for trick in course.tricks for found in trick.roem]
    if course.trump is not None and (seat := course.stuk_seat) is not None:
        earned.append(EarnedRoem(seat, "stuk-in-hand", roem.stuk(course.trump)))
    return tuple(earned)
