import pytest
from hypothesis import given
from hypothesis import strategies as st

from klaverjas.rules.cards import DECK, SUITS
from klaverjas.rules.play import roem
from klaverjas.rules.play.tricks import Laid, finish_trick, legal_cards, refusal_of


@pytest.mark.parametrize(
    ("trick", "verdicts"),
    [
        ("", "7D JS AC"),
        ("KD", "7D AD JS:follow-suit 8C:follow-suit"),
        ("KD 9S", "7D JS:follow-suit"),
        ("TS", "AS 9S KS:beat-trump-lead AH:follow-suit"),
        ("TS 7S", "AS KS:beat-trump-lead"),  # even over the partner
        ("JS", "9S 7S AH:follow-suit"),
        ("JS", "AH 7C"),
        ("AD 7D", "7S JS 8C"),  # partner is winning
        ("KD AD", "7S JS 8C:must-trump"),
        ("7D AD 8D", "QS TH"),
        ("7D 8D AD", "QS TH:must-trump"),
        ("AD TS", "9S 7S:must-overtrump 8C:must-overtrump"),
        ("AD TS", "KS:no-undertrump 8C"),
        ("AD TS", "KS 7S"),
        ("AD TS 7D", "9S 7S:no-undertrump 8C"),  # under the partner's trump
        ("AD TS 7D", "9S 7S:no-undertrump"),  # lower trumps are not all it holds
        ("AD TS 7D", "KS 7S"),
        ("AD 7S TS", "AS 8S:must-overtrump"),
        ("AD", "7C AH"),
    ],
)
def test_each_card_is_allowed_or_refused_by_its_rule(trick, verdicts):
    expected = {item[:2]: item[3:] or None for item in verdicts.split()}
    assert {card: refusal_of(card, expected, trick.split(), "S") for card in expected} == expected


@given(st.permutations(DECK), st.integers(0, 3), st.integers(1, 8), st.sampled_from(SUITS))
def test_there_is_always_a_legal_card(deck, laid, held, trump):
    hand = deck[laid : laid + held]
    assert set() < set(legal_cards(hand, deck[:laid], trump)) <= set(hand)


@pytest.mark.parametrize(
    ("cards", "winner", "points", "bonus"),
    [
        ("KD TD 7D 9D", 1, 14, 0),
        ("8D AC AH 7D", 0, 22, 0),
        ("AD 7S TD KD", 1, 25, 0),
        ("AS 9S TS 7S", 1, 35, 0),
        ("9S JS AS 7S", 1, 45, 0),
        ("9D JD TD 7C", 2, 12, 20),
        ("8H TH 9H JH", 1, 12, 50),
        ("KH AH 7H 8H", 1, 15, 0),  # a run does not wrap round
        ("QS 7S KS 8H", 2, 7, 20),
        ("QH 7H KH 8H", 2, 7, 0),
        ("QS JS KS 7H", 1, 27, 40),
        ("QS JS KS AS", 1, 38, 70),
        ("JD JC JH JS", 3, 26, 200),
        ("QD QC QH QS", 3, 12, 100),
        ("TD TC TH TS", 3, 40, 100),
        ("9D 9C 9H 9S", 3, 14, 0),
        ("7D 7C 7H 7S", 3, 0, 0),
    ],
)
def test_winner_points_and_roem_of_a_trick(cards, winner, points, bonus):
    trick = finish_trick([Laid(seat, card) for seat, card in enumerate(cards.split())], "S")
    assert (trick.winner, trick.points, roem.total(trick.roem)) == (winner, points, bonus)
