import pytest

from klaverjas.rules.play import roem
from klaverjas.rules.play.scoring import tally
from tests.support.games import hand_after


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ("7H 8H 9H", [20]),
        ("7H 8H 9H TH", [50]),
        ("7H 8H 9H TH JH", [100]),
        ("7H 8H 9H TH JH QH KH AH", [100]),
        ("7H 8H 9H JH QH KH AH", [20, 50]),
        ("JC JD JH JS", [200]),
        ("KC KD KH KS AC AD AH AS", [100, 100]),
        ("JC JD JH JS TH 9H", [20, 200]),  # one card serves twice
        ("TC TD TH TS 9C 9D 9H 9S", []),
        ("KH QH", []),
    ],
)
def test_roem_in_hand(cards, points):
    assert [found.points for found in roem.in_hand(cards.split())] == points


@pytest.mark.parametrize(
    ("hands", "voorhand", "winner"),
    [
        (["", "", "", ""], 0, None),
        (["", "", "", "7C 8C 9C"], 0, 3),
        (["QH KH AH", "7C 8C 9C 7D 8D 9D", "", ""], 0, 1),  # the sum comes before the top card
        (["9H TH JH", "TC JC QC", "", ""], 0, 1),
        (["AC AD AH AS", "7C 8C 9C TC JC", "", ""], 0, 1),  # no run ranks last
        (["9H TH JH", "9C TC JC", "", ""], 0, 0),
        (["9H TH JH", "9C TC JC", "", ""], 1, 1),
        (["9H TH JH", "9C TC JC", "", ""], 2, 0),
        (["AC AD AH AS", "QC QD QH QS", "", ""], 1, 1),
    ],
)
def test_who_wins_the_announcement(hands, voorhand, winner):
    assert roem.announcement_winner([roem.in_hand(cards.split()) for cards in hands], voorhand) == winner


def test_equal_runs_of_partners_both_count_and_the_other_team_gets_none():
    hands = [
        "QH KH AH 7C 9C 7D 9D JS",
        "7H 8H 9H TC KC TD KD 7S",
        "QS KS AS 8C JC 8D JD TH",
        "JH 8S 9S QC AC QD AD TS",
    ]
    # Seats 1 and 3 hold 20 each too, but with lower top cards.
    assert tally(hand_after(hands, "C").course).roem == (40, 0)
