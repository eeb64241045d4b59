"""The compiled rules against the Python rules."""

import random
from itertools import combinations

import numpy as np
import pytest

from klaverjas.bots.belief.imagination import announced_in, history_of
from klaverjas.bots.board.bitboards import (
    LOW_FOURS,
    announced_cards,
    card_name,
    card_number,
    mask_of,
    trick_roem,
)
from klaverjas.bots.board.position import final_score, legal_in, play
from klaverjas.rules.cards import DECK, SUITS
from klaverjas.rules.house import HouseRules
from klaverjas.rules.play import roem
from klaverjas.rules.play.scoring import score_hand
from tests.support.house import random_rules
from tests.support.situations import random_hand, view_of


def test_card_numbers_and_names_are_each_others_inverse():
    for trump in SUITS:
        assert [card_name(card_number(card, trump), trump) for card in DECK] == list(DECK)
        assert card_number("7" + trump, trump) == 0


@pytest.mark.parametrize(("bits", "rules"), [(0, HouseRules()), (LOW_FOURS, HouseRules(low_fours=True))])
def test_every_possible_trick_has_the_same_roem(bits, rules):
    for trick in combinations(DECK, 4):
        assert trick_roem(mask_of(trick, "D"), bits) == roem.total(roem.in_trick(trick, "D", rules)), trick


def test_low_fours_are_announced_only_where_they_count():
    hand = mask_of(["9C", "9D", "9H", "9S", "AC", "AD", "QH", "7S"], "D")
    assert announced_cards(hand, 0) == 0 != announced_cards(hand, LOW_FOURS)


def _python_tree(hand, depth):
    if depth == 0:
        return 1
    return sum(_python_tree(hand.after(move), depth - 1) for move in view_of(hand).legal)


def _compiled_tree(positions, hands, depth):
    if depth == 0:
        return 1
    legal = legal_in(positions[0], hands[positions[0]["seat"]] & ~int(positions[0]["gone"]))
    leaves = 0
    for card in (card for card in range(32) if legal >> card & 1):
        after = positions.copy()
        play(after[0], card)
        leaves += _compiled_tree(after, hands, depth - 1)
    return leaves


@pytest.mark.parametrize(("plays", "depth"), [(0, 4), (9, 5), (14, 6), (20, 8)])
def test_move_trees_are_the_same_size(plays, depth):
    for seed in range(4):
        hand = random_hand(seed, plays)
        hands = [mask_of(cards, hand.course.trump) for cards in hand.dealt]
        position = history_of(hand.course, hand.course.trump)[-1:]
        assert _compiled_tree(position, hands, depth) == _python_tree(hand, depth), hand


def test_whole_hands_announce_and_score_the_same():
    seen = set()
    for seed in range(400):
        hand = random_hand(seed, 32)
        trump, expected = hand.course.trump, score_hand(hand.course)
        end = history_of(hand.course, trump)[-1]
        assert (final_score(end, 0), final_score(end, 1)) == expected.undoubled, hand
        announced = [announced_cards(mask_of(cards, trump), 0) for cards in hand.dealt]
        assert np.array_equal(announced, announced_in(hand.course, trump)), hand
        seen |= {"nat" if expected.nat else "made", "no pit" if expected.pit is None else "pit"}
        seen |= {(earned.source, earned.combination.kind) for earned in expected.tally.earned}
    assert seen >= {"nat", "made", "pit", ("announced", "four"), ("stuk-in-hand", "stuk"), ("trick", "run")}


def test_under_any_house_rules_the_same_cards_are_legal_and_score_the_same():
    refused = set()
    for seed in range(200):
        hand, rng = random_hand(seed, 0, random_rules(seed)), random.Random(seed)
        trump, legal = hand.course.trump, []
        while hand.course.turn is not None:
            view = view_of(hand)
            legal.append(mask_of((move.card for move in view.legal), trump))
            refused |= set(view.refusals.values())
            hand = hand.after(rng.choice(view.legal))
        *positions, end = history_of(hand.course, trump)
        dealt = [mask_of(cards, trump) for cards in hand.dealt]
        assert [legal_in(at, dealt[at["seat"]] & ~int(at["gone"])) for at in positions] == legal, hand
        assert (final_score(end, 0), final_score(end, 1)) == score_hand(hand.course).undoubled, hand
        for at in positions:
            assert not (at["lacks"] & dealt & ~at["gone"]).any(), hand
    assert refused >= {"must-trump-partner", "must-overtrump-partner", "must-undertrump", "no-undertrump"}
