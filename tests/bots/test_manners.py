"""Cards that a club player reads rightly, at a table that has not agreed on signals."""

import pytest

from klaverjas.bots.player import decide
from tests.support.situations import seat_sees


def cards_played(view, level):
    return {decide(view, level=level, deals=300, seed=seed).card for seed in range(4)}


@pytest.mark.parametrize("level", ["club", "master"])
def test_from_ace_and_ten_the_ace_is_led(level):
    view = seat_sees("AD TD 8D AC TC 7C 7H AS", "AS 7S 8S 9S", maker=1)
    assert cards_played(view, level).isdisjoint({"TD", "TC"})


@pytest.mark.parametrize("level", ["club", "master"])
def test_no_court_card_is_thrown_from_the_suit_of_the_ace(level):
    view = seat_sees("AD TD QD JD 9C 8C 7S 9S", "JH 7H")
    assert cards_played(view, level).isdisjoint({"JD", "QD"})
