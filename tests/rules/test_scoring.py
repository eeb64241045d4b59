from dataclasses import replace

import pytest

from klaverjas.rules.actions import Kraak
from klaverjas.rules.game import Game, GameSettings
from klaverjas.rules.play import roem
from klaverjas.rules.play.course import Course
from klaverjas.rules.play.scoring import score_hand, tally
from klaverjas.rules.play.tricks import Trick
from tests.support.games import hand_after

RUN = roem.in_hand(["7C", "8C", "9C"])


def scored(team_0, tricks_0=4, roems=(0, 0), maker=0, trump="H", raises=0, announced=None):
    """A hand in which team 0 has `team_0` card points; team 1 takes the last trick unless it takes none."""
    points = [team_0 - 10 * (tricks_0 == 8), 152 - team_0]
    winners = [0] * tricks_0 + [1] * (8 - tricks_0)
    tricks = tuple(
        Trick((), team, points[team] * first, RUN * (roems[team] // 20) * first)
        for index, team in enumerate(winners)
        for first in [winners.index(team) == index]
    )
    course = Course(maker, maker, trump)
    while course.phase == "kraak":
        course = course.after(Kraak(course.turn, course.kraak < raises))
    return score_hand(replace(course, tricks=tricks, announcements=announced))


@pytest.mark.parametrize(
    ("hand", "score", "nat", "pit"),
    [
        (scored(82), (82, 80), False, None),
        (scored(81), (0, 162), True, None),
        (scored(81, maker=1), (162, 0), True, None),
        (scored(72, roems=(20, 0)), (92, 90), False, None),
        (scored(90, roems=(20, 40)), (0, 222), True, None),
        (scored(100, raises=2), (400, 248), False, None),
        (scored(81, roems=(20, 20), trump="S", raises=1), (0, 808), True, None),
        (scored(162, 8, roems=(20, 0)), (282, 0), False, 0),
        (scored(0, 0), (0, 262), True, 1),
        (scored(152, 7), (152, 10), False, None),
        (scored(0, 1, maker=1), (0, 162), False, None),  # a trick without points still stops a pit
    ],
)
def test_score_of_a_hand(hand, score, nat, pit):
    assert (hand.score, hand.nat, hand.pit) == (score, nat, pit)


def test_a_pit_takes_the_roem_that_the_other_team_announced():
    announced = ((), roem.in_hand(["JC", "JD", "JH", "JS"]), (), ())
    line = scored(162, 8, announced=announced)
    assert (line.tally.roem, line.score, line.nat) == ((0, 200), (462, 0), False)


STUK_HANDS = [
    "KH QH 7C 9C 7D 9D 7S 9S",
    "JH 9H 8C TC 8D TD 8S TS",
    "7H 8H JC KC JD KD JS AS",
    "AH TH QC AC QD AD QS KS",
]


def test_stuk_in_hand_counts_with_its_second_card_whoever_takes_the_tricks():
    before = hand_after(STUK_HANDS, "H", "KH 9H 7H TH JH 8H AH")
    after = hand_after(STUK_HANDS, "H", "KH 9H 7H TH JH 8H AH QH")
    assert [trick.winner for trick in after.course.tricks] == [1, 1]
    assert (tally(before.course).roem, tally(after.course).roem) == ((0, 0), (20, 0))


@pytest.mark.parametrize(
    ("scores", "winner"),
    [
        ([(499, 0)], None),
        ([(500, 0)], 0),
        ([(400, 450), (120, 42)], 0),
        ([(400, 480), (120, 42)], 1),
        ([(400, 478), (120, 42)], 0),  # level at 520: the last hand decides
        ([(478, 400), (42, 120)], 1),
    ],
)
def test_end_of_the_game(scores, winner):
    sheet = tuple(replace(scored(82), score=score) for score in scores)
    assert Game(GameSettings(500), sheet=sheet).winner == winner
