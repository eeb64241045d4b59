"""The computer players under house rules. The compiled rules themselves are in test_bitboard_rules.py."""

import math
import random
from dataclasses import replace

import numpy as np
import pytest

from klaverjas.bots.belief.imagination import Imagination
from klaverjas.bots.board.bitboards import card_number, mask_of
from klaverjas.bots.fallback import safe_move
from klaverjas.bots.levels import MINDS
from klaverjas.bots.player import decide_as, explain, stakes_of, try_moves
from klaverjas.rules.actions import Bid, NameTrump
from klaverjas.rules.house import HouseRules
from klaverjas.rules.play.course import Course
from klaverjas.rules.play.hand import Hand
from klaverjas.rules.variants.klaberjass import KlaberjassHand
from klaverjas.rules.view import hand_view
from tests.support.house import random_rules
from tests.support.situations import seat_sees, view_of

SIGNALS, TURNED, FREE = HouseRules(signals=True), HouseRules(trump="turned"), HouseRules(trump="free")


def decided(view, level="master"):
    mind = MINDS[level]
    return decide_as(replace(mind, ms=math.inf, most_deals=min(mind.most_deals, 200)), view, seed=1)


def chance_of_card(view, trump, seat, card):
    """How likely master thinks it that the seat was dealt the card."""
    imagination = Imagination(view, trump, MINDS["master"], random.Random(0))
    deals, weights = imagination.more(1500)
    return weights @ (deals[:, seat] >> card_number(card, trump) & 1) / weights.sum()


def bidding(cards, passes):
    """Hearts are turned, and seat 0 is voorhand."""
    course = Course(0, 0, rules=TURNED, spare="7H", bids=tuple(Bid(seat, None) for seat in range(passes)))
    return hand_view(course, course.turn, tuple(cards.split()))


@pytest.mark.parametrize("seed", range(12))
def test_every_level_and_the_fallback_finish_a_hand_under_any_rules(seed):
    kind = KlaberjassHand if seed % 6 == 0 else Hand
    rules = HouseRules(sequences="all") if kind is KlaberjassHand else random_rules(seed)
    hand, rng = kind.dealt_from(f"house/{seed}", seed % 2, rules), random.Random(seed)
    while hand.course.turn is not None:
        view = view_of(hand)
        mind = replace(rng.choice(list(MINDS.values())), ms=0)
        moves = decide_as(mind, view, seed), safe_move(view)
        assert set(moves) <= set(view.legal)
        assert try_moves(view, view.legal, 2, seed)[0].shape[1:] == (len(view.legal), 2)
        hand = hand.after(rng.choice([*moves, rng.choice(view.legal)]))


def test_in_rotterdam_a_discard_on_a_partners_trick_shows_that_there_is_no_trump():
    def chance(rules):
        view = seat_sees("7S 8S 9S 7D 8D 9D TD 7C", "AC 8C KD", rules=rules)
        return chance_of_card(view, "H", 2, "JH")

    assert chance(HouseRules(trumping="rotterdam")) == 0 < chance(HouseRules())


@pytest.mark.parametrize(
    ("trumping", "third", "held", "possible"),
    [
        ("rotterdam", "KD", "7H", False),  # a discard: no trump at all
        ("rotterdam-no-undertrump", "KD", "7H", True),
        ("rotterdam", "8H", "AD", True),  # an undertrump: no longer a hand of trumps alone
        ("rotterdam", "8H", "JH", False),
    ],
)
def test_what_a_seat_that_cannot_overtrump_gives_away(trumping, third, held, possible):
    view = seat_sees("7S 8S 9S 7D 8D 9D TD 7C", f"AC 9H {third}", rules=HouseRules(trumping))
    assert (chance_of_card(view, "H", 2, held) > 0) == possible


@pytest.mark.parametrize("level", MINDS)
def test_a_strong_hand_plays_on_the_turned_suit_and_a_weak_one_passes(level):
    strong, weak = bidding("JH 9H AH 8H AS TS AC 7D", 1), bidding("8H 7S 8S QS 7C 9C 8D KD", 1)
    assert (decided(strong, level), safe_move(strong)) == (Bid(1, "H"),) * 2
    assert (decided(weak, level), safe_move(weak)) == (Bid(1, None),) * 2


def choosing_freely(cards, passes):
    course = Course(0, 0, rules=FREE, bids=tuple(Bid(seat, None) for seat in range(passes)))
    return hand_view(course, course.turn, tuple(cards.split()))


@pytest.mark.parametrize("level", MINDS)
def test_with_a_free_choice_a_strong_hand_names_its_suit_and_a_weak_one_passes_until_it_must(level):
    strong, weak = "JD 9D AD 8D AS TS AC 7H", "8H 7S 8S QS 7C 9C 8D KD"
    assert decided(choosing_freely(strong, 1), level) == Bid(1, "D")
    assert safe_move(choosing_freely(strong, 1)) == Bid(1, "D")
    assert decided(choosing_freely(weak, 1), level) == Bid(1, None)
    assert isinstance(decided(choosing_freely(weak, 4), level), NameTrump)


def test_a_seat_that_passed_a_free_choice_is_less_likely_to_hold_a_jack():
    view = choosing_freely("7S 8S 9S 7D 8D 9D TD 7C", 1)
    assert chance_of_card(view, "C", 0, "JH") < 0.9 * chance_of_card(view, "C", 2, "JH")


def test_voorhand_does_not_name_the_suit_that_all_passed_however_good():
    assert decided(bidding("JH 9H AH 8H JD 9D 7C 7S", 4)) == NameTrump(0, "D")


def test_a_seat_that_passed_is_less_likely_to_hold_the_jack_of_the_turned_suit():
    view = bidding("7S 8S 9S 7D 8D 9D TD 7C", 1)
    assert chance_of_card(view, "C", 0, "JH") < 0.7 * chance_of_card(view, "C", 2, "JH")


def test_imagined_hands_score_no_announcement_and_no_double_where_the_table_has_none():
    def scores(**rules):
        cards = ("JS", "JH", "JD", "JC", "9S", "AS", "7H", "7D")
        view = hand_view(Course(0, 0, rules=HouseRules(**rules)), 0, cards)
        return try_moves(view, [NameTrump(0, "S")], 40, seed=0)[0].sum(axis=2)

    single = scores(schoppen_dubbel=False)
    assert np.array_equal(scores(), 2 * single)
    assert single.min() >= 362 > scores(schoppen_dubbel=False, roem_in_hand=False).min()


def test_a_lead_in_a_boom_is_safer_the_fewer_hands_are_left():
    view = replace(seat_sees("7S 8S 9S 7D 8D 9D TD 7C"), totals=(1200, 1000), hands_in_game=16)
    early, late, last = (stakes_of(replace(view, hand_number=number)) for number in (5, 15, 16))
    level_hand = np.array([81, 81])
    assert 0.5 < early.chance_of_game(level_hand) < late.chance_of_game(level_hand) < 1
    # Level totals go to the last hand's winner.
    assert last.chance_of_game(np.array([[0, 182], [0, 200], [0, 202]])).tolist() == [1, 0, 0]


@pytest.mark.parametrize("level", MINDS)
def test_a_low_discard_is_made_in_the_suit_of_the_ace(level):
    view = seat_sees("AD 8D 7D 9C 8C 7S 8S 9S", "JH 7H", rules=SIGNALS)
    move = decided(view, level)
    assert (move.card[1], explain(view, move, deals=8).sentences[0].code) == ("D", "signal-ace")


def test_a_partners_discard_is_read_only_at_a_table_with_signals():
    def chance(discard, rules):
        view = seat_sees("JH 9H AH KH 9D QC 8C KS", f"JH 7H {discard} 8H", rules=rules)
        return chance_of_card(view, "H", 2, "AD")

    assert chance("7D", SIGNALS) > chance("7D", HouseRules()) + 0.2
    assert chance("QD", SIGNALS) < 0.15


@pytest.mark.parametrize("level", MINDS)
def test_the_suit_that_the_partner_asked_for_is_led(level):
    view = seat_sees("AS 9D 8D 9C 8C 7C 7H 8H", "AS 7S 7D 8S", maker=1, rules=SIGNALS)
    move = decided(view, level)
    assert (move.card[1], explain(view, move, deals=8).sentences[0].code) == ("D", "answer-signal")


@pytest.mark.parametrize("level", MINDS)
def test_a_kleintje_boer_is_answered_with_trump(level):
    view = seat_sees("AC 8C 8H QH 7S 9S 8D KD", "7C 9C AC QC", rules=SIGNALS)
    move = decided(view, level)
    assert (move.card[1], explain(view, move, deals=8).sentences[0].code) == ("H", "answer-kleintje-boer")


def test_a_kleintje_boer_is_given_with_the_jack_and_not_without():
    given = 0
    for seed in range(40):
        hand = Hand.dealt_from(f"kleintje/{seed}", 0, replace(SIGNALS, kraken=False))
        view = view_of(hand.after(safe_move(view_of(hand))))
        move, trump = decided(view, "club"), view.course.trump
        if explain(view, move, deals=8).sentences[0].code == "signal-jack":
            assert mask_of(view.hand, trump) >> card_number("J" + trump, trump) & 1
            assert move.card[0] in "789"
            given += 1
    assert given
