import math
import random
from dataclasses import replace

import numpy as np
import pytest

from benchmarks.bots.dominated_cards import better_cards, differences, fitting_deals, plays_of
from klaverjas.bots.belief.imagination import history_of
from klaverjas.bots.board.bitboards import card_number, mask_of
from klaverjas.bots.board.endings import endings_after
from klaverjas.bots.decide.contest import Clock
from klaverjas.bots.decide.proof import Proof
from klaverjas.bots.klaberjass.outcomes import OpenHand, after_bete
from klaverjas.bots.klaberjass.stakes import KlaberjassStakes
from klaverjas.bots.player import decide, stakes_of
from klaverjas.rules.play.scoring import tally
from tests.bots.test_klaberjass import random_hand as random_klaberjass
from tests.support.situations import random_hand, seat_sees, view_of


@pytest.mark.parametrize("plays", [21, 23, 24, 26])
def test_the_compiled_walk_finds_the_endings_that_the_rules_allow(plays):
    for seed in range(6):
        hand = random_hand(seed, plays)
        trump, moves = hand.course.trump, plays_of(hand)
        deals = np.array([[mask_of(cards, trump) for cards in hand.dealt]])
        cards = np.array([card_number(move.card, trump) for move in moves])
        scores, starts = endings_after(history_of(hand.course, trump)[-1], deals, cards)
        found = np.split(stakes_of(view_of(hand)).difference(scores), starts[0, 1:])
        assert [set(each) for each in found] == [
            differences(hand, tally(hand.course), move) for move in moves
        ]


@pytest.mark.parametrize("plays", [12, 13, 14])
def test_klaberjass_extremes_are_those_of_all_endings(plays):
    for seed in range(20):
        hand = random_klaberjass(seed, plays)
        course, move = hand.course, plays_of(hand)[0]
        sums = OpenHand(hand.dealt, course.trump, course).extremes([*course.trick_cards, move.card])
        endings = {each * (1 - 2 * move.seat) for each in differences(hand, tally(course), move)}
        assert {int(np.subtract(*after_bete(each, course.maker))) for each in sums} == {
            min(endings),
            max(endings),
        }


@pytest.mark.parametrize(("deal", "plays"), [(random_hand, (24, 25, 26)), (random_klaberjass, (14, 15))])
def test_a_master_plays_no_card_that_another_provably_beats(deal, plays):
    traps = 0
    for seed in range(90):
        hand = deal(seed, random.Random(seed).choice(plays))
        if len(moves := plays_of(hand)) > 1:
            assert set(hand.dealt[0]) in (
                set(each.dealt[0]) for each in fitting_deals(hand, hand.course.turn)
            )
            beaten = [move for move in moves if better_cards(hand, move)]
            traps += len(beaten)
            assert decide(view_of(hand), ms=math.inf, seed=seed) not in beaten, hand
    assert traps > 3


def proof_of(*deals, ms=math.inf, **game):
    """Each deal lists, for each option, the own scores that can follow."""
    batches = []
    for deal in deals:
        scores = np.array([[own, 0] for option in deal for own in option])
        batches.append((scores, np.cumsum([[0, *map(len, deal[:-1])]], axis=1)))
    return Proof(
        batches, len(deals[0]), stakes_of(replace(seat_sees("JH 7H AC 7C 8D 9D 7S 8S"), **game)), Clock(ms)
    )


def test_a_proof_needs_every_deal_and_a_gain_somewhere():
    gain, level, loss = [[10, 20], [20, 30]], [[5], [5]], [[10, 30], [20]]
    assert proof_of(level, gain).improved(0) == 1
    assert proof_of(level, level).improved(0) == 0
    assert proof_of(gain, loss).improved(0) == 0
    assert proof_of(gain, gain, ms=0).improved(0) == 0


def test_a_proof_names_the_best_of_several_better_cards():
    proof = proof_of([[1], [2], [3]])
    assert [proof.improved(option) for option in range(3)] == [2, 2, 2]


def test_a_game_that_is_certainly_won_is_not_risked_for_points():
    deals = [[[160], [20]]] * 99 + [[[0], [20]]]
    assert proof_of(*deals, target=500, totals=(490, 100)).improved(0) == 1
    assert proof_of(*deals, target=500, totals=(400, 100)).improved(0) == 0


def test_klaberjass_ends_at_the_target_with_the_higher_total_and_plays_on_when_level():
    view = view_of(random_klaberjass(0, 0))
    stakes = KlaberjassStakes(replace(view, seat=0, target=500, totals=(490, 470)))
    won, lost, level, ahead = stakes.chance_of_game(np.array([[10, 20], [20, 60], [20, 40], [0, 0]]))
    assert (won, lost, level) == (1, 0, 0.5)
    assert 0.5 < ahead < 0.7
