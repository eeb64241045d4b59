import random
from functools import cache
from itertools import product

import pytest

from klaverjas.bots.board.solver import solve
from klaverjas.rules.cards import DECK, SUITS, points
from klaverjas.rules.house import CLUB_RULES, HouseRules
from klaverjas.rules.play import roem
from klaverjas.rules.play.tricks import legal_cards, winning_index
from tests.support.house import CHOICES


def brute_force(hands, trump, leader, rules=CLUB_RULES):
    """Plain minimax on the Python rules, without a pit."""

    @cache
    def value(rest, leader, trick):
        if len(trick) == 4:
            winner = (leader + winning_index(trick, trump)) % 4
            worth = sum(points(card, trump) for card in trick) + roem.total(roem.in_trick(trick, trump))
            later = value(rest, winner, ()) if rest else 0
            return (worth + (0 if rest else 10)) * (-1 if winner % 2 else 1) + later
        seat = (leader + len(trick)) % 4
        cards = legal_cards([card for card in hands[seat] if card in rest], trick, trump, rules)
        return (min if seat % 2 else max)(value(rest - {card}, leader, (*trick, card)) for card in cards)

    return value(frozenset().union(*hands), leader, ())


PACKS = {
    "any cards": DECK,
    "rich in runs": [card for card in DECK if card[1] in "CH"],
    "rich in fours": [card for card in DECK if card[0] in "TJQK"],
    "rich in equal cards": [card for card in DECK if card[0] in "789A"],
}


@pytest.mark.parametrize("pack", PACKS)
@pytest.mark.parametrize(("size", "deals"), [(1, 20), (2, 60), (3, 40), (4, 3)])
def test_endings_have_the_value_that_brute_force_finds(pack, size, deals):
    rng = random.Random(size)
    for _ in range(deals):
        cards = rng.sample(PACKS[pack], 4 * size)
        deal = [cards[seat::4] for seat in range(4)], rng.choice(SUITS), rng.randrange(4)
        assert solve(*deal) == brute_force(*deal), deal


@pytest.mark.parametrize(("trumping", "under"), list(product(CHOICES["trumping"], (False, True)))[1:])
def test_house_rules_change_the_value_as_brute_force_finds(trumping, under):
    rng, rules, changed = random.Random(0), HouseRules(trumping, under), 0
    for _ in range(150):
        cards = rng.sample(DECK[:8], 6) + rng.sample(DECK[8:], 6)
        rng.shuffle(cards)
        deal = [cards[seat::4] for seat in range(4)], "C", rng.randrange(4)
        assert solve(*deal, rules) == brute_force(*deal, rules), deal
        changed += solve(*deal, rules) != solve(*deal)
    assert changed


@pytest.mark.parametrize(("trump", "sign"), [("C", 1), ("D", -1)])
def test_all_trumps_make_a_pit_and_the_losers_spoil_every_four(trump, sign):
    hands = [[card for card in DECK if card[1] == suit] for suit in SUITS]
    assert solve(hands, trump, 0) == sign * 262


def test_seven_tricks_are_no_pit():
    hands = [[card for card in DECK if card[1] == suit and card[0] != "7"] for suit in SUITS]
    assert solve(hands, "C", 0) == 162


def test_moving_everyone_one_seat_turns_the_sign_of_a_full_deal():
    rng = random.Random(0)
    for _ in range(10):
        cards = rng.sample(DECK, 32)
        hands = [cards[seat::4] for seat in range(4)]
        assert solve(hands, "S", 1) == -solve([*hands[1:], hands[0]], "S", 0)


@pytest.mark.parametrize("hands", [[["7C"], ["7C"], ["8C"], ["9C"]], [["7C", "AC"], ["TC"], ["8C"], ["9C"]]])
def test_an_impossible_deal_is_refused(hands):
    with pytest.raises(ValueError, match="four hands of the same size"):
        solve(hands, "C", 0)
