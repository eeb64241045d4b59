"""Hearts are trump and seat 0 leads. Each case gives the eight cards of the seat to play, and the plays."""

import numpy as np
import pytest

from klaverjas.bots.belief.imagination import history_of
from klaverjas.bots.board.bitboards import card_name, cards_in, mask_of
from klaverjas.bots.player import decide, explain
from klaverjas.bots.tactics.rules_of_thumb import may_kraak
from klaverjas.bots.tactics.sound_play import EVERY_TACTIC, ORDER, judge
from klaverjas.rules.actions import Play
from klaverjas.rules.play.course import Course
from klaverjas.rules.view import hand_view
from tests.support.situations import random_hand, seat_sees, view_of

TRUMPS_DRAWN = "JH 7H 8H QH 9H KH TH AH"
WEST_HAS_NO_CLUBS = "JC 7H 7C 8C  7D AD 8D 9D  7S 8S AS 9S"


def removed_in(view):
    trump, removed = view.course.trump, np.zeros(9, np.int64)
    judge(history_of(view.course, trump)[-1], mask_of(view.hand, trump), EVERY_TACTIC, removed)
    found = {number: {card_name(card, trump) for card in cards_in(int(removed[number]))} for number in ORDER}
    return {number: cards for number, cards in found.items() if cards}


CASES = {
    "2 draws trumps with the jack": ("JH 7H AC 7C 8D 9D 7S 8S", "", {2: "AC 7C 8D 9D 7S 8S"}),
    "2 needs the jack": ("9H 7H AC 7C 8D 9D 7S 8S", "", {}),
    "2 is not for defenders": ("JH 7H AC 7C 8D 9D 7S 8S", "8C AC 9C JC", {}),
    "3 spares the last trumps": ("JH 9H AH TH AC 7C 8D 7S", "JH 7H 8H QH 9H KH 7D 8S", {3: "AH TH"}),
    "3 waits while a trump is out": ("JH 9H AH KH AC 7C 8D 7S", "JH 7H 8H QH", {}),
    "3 comes before 2": ("JH 9H AH TH AC 7C 8D 7S", "AH 7H 8H QH 9H KH 7D 8S", {3: "JH TH"}),
    "4 leads no ten under its ace": ("9H 7H TC 7C TD AD 7S 8S", "", {4: "TC"}),
    "4 comes before 2": ("JH TH AC 7C 8D 9D 7S 8S", "", {4: "TH", 2: "AC 7C 8D 9D 7S 8S"}),
    "4 plays no ten before its ace": ("TC 7C 7H 8H 7D 8D 7S 8S", "KC", {4: "TC"}),
    "4 frees the last seat": ("TC 7C 7H 8H 7D 8D 7S 8S", "KC 8C 9C", {}),
    "5 leaves the partner's trick": ("7H 8H 7D 8D 9D 7S 8S 9S", "KC AC 9C", {5: "7H 8H"}),
    "5 allows a ruff against a threat": ("7H 8H 7D 8D 9D 7S 8S 9S", "KC 9C", {}),
    "6 discards no ace": ("AD 8D 9D JD AS 7S 8S 9S", "KC", {6: "AD AS"}),
    "6 allows a sure smear": ("AD 8D 9D JD AS 7S 8S 9S", "KC AC 9C", {}),
    "7 leads no ace into a ruff": ("JC AC TC 9D AS QS 9H QH", WEST_HAS_NO_CLUBS, {7: "AC TC"}),
    "7 follows low before a ruff": (
        "JC AC QC 9D 9S QS 9H QH",
        "JC 7H 7C 8C  7D 8D AD 9D  9C",
        {7: "AC"},
    ),
    "7 fears nobody without trumps": ("AC TC KC 9D AS QS 9H QH", "KC 7D 7C 8C", {}),
    "8 smears not while a ruff may come": ("TC 7C 7H 8H 7D 8D 7S 8S", "AC 8C", {8: "TC"}),
    "8 smears from the last seat": ("TC 7C 7H 8H 7D 8D 7S 8S", "8C AC 9C", {}),
    "8 smears once the trumps are gone": ("8H TH TC 7C 7D 8D 7S 8S", TRUMPS_DRAWN + " AC 8C", {}),
    "none removes the last move": ("TC 7H 8H 9H 7D 8D 7S 8S", "KC", {}),
}


@pytest.mark.parametrize("case", CASES)
def test_tactics_remove_exactly_these_cards(case):
    dealt, plays, expected = CASES[case]
    assert removed_in(seat_sees(dealt, plays)) == {n: set(cards.split()) for n, cards in expected.items()}


@pytest.mark.parametrize("level", ["beginner", "club", "master"])
def test_every_level_keeps_them_and_only_master_makes_exceptions(level):
    tempted = exceptions = 0
    for seed in range(120):
        view = view_of(random_hand(seed, seed % 28))
        if removed := removed_in(view):
            tempted += 1
            card = decide(view, level=level, deals=60, seed=seed).card
            exceptions += any(card in cards for cards in removed.values())
    assert tempted > 20
    assert bool(exceptions) == (level == "master")


@pytest.mark.parametrize("level", ["beginner", "club", "master"])
def test_1_names_the_suit_with_jack_and_nine(level):
    view = hand_view(Course(0, 0), 0, ("JD", "9D", "7D", "AC", "KC", "8C", "7H", "8S"))
    assert decide(view, level=level, seed=0).suit == "D"


def test_1_doubles_a_likely_gain_with_spades():
    view = hand_view(Course(0, 0), 0, ("JD", "9D", "7D", "JS", "9S", "7S", "AH", "AC"))
    assert decide(view, seed=0).suit == "S"


def test_9_makes_roem_on_its_own_trick_and_avoids_it_on_theirs():
    for plays in ("KC AC 9C", "AC 8C 9C"):
        assert decide(seat_sees("QC 7C 7H 8H 7D 8D 7S 8S", plays), seed=0).card == "QC"


def test_an_exception_names_the_tactic_that_it_breaks():
    view = seat_sees("TC 7C 7H 8H AD TD 8S AS", "9C QC", maker=3)
    why = explain(view, Play(2, "TC"), Play(2, "7C"))
    assert why.sentences[0].code == "exception-4"


@pytest.mark.parametrize(
    ("cards", "allowed"),
    [
        ("JH 7H 8H AC", True),
        ("9H 7H 8H AS", True),
        ("AH TH KH AC", False),
        ("JH 9H AC AS", False),
        ("JH 9H AH TC", False),
    ],
)
def test_10_needs_jack_or_nine_three_trumps_and_a_side_ace(cards, allowed):
    assert may_kraak(mask_of(cards.split(), "H")) == allowed
