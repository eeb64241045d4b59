"""Each house rule by example. test_properties.py plays whole games under any mix of them."""

from dataclasses import replace
from hashlib import sha256

import pytest

from klaverjas.rules.actions import Bid, Deal, Kraak, NameTrump
from klaverjas.rules.cards import DECK
from klaverjas.rules.events import events_between
from klaverjas.rules.game import GameSettings
from klaverjas.rules.house import CLUB_RULES, HouseRules
from klaverjas.rules.play import roem
from klaverjas.rules.play.course import Course
from klaverjas.rules.play.hand import Hand
from klaverjas.rules.play.recorded import play_through, ready_to_play
from klaverjas.rules.play.scoring import tally
from klaverjas.rules.play.tricks import refusal_of
from klaverjas.rules.refusals import RefusedError
from klaverjas.rules.variants.klaberjass import shown_sequences
from klaverjas.rules.view import hand_view, seat_view
from tests.support.games import random_game

ROTTERDAM, UNDER = HouseRules(trumping="rotterdam"), HouseRules(under_partner=True)
NEVER_UNDER = HouseRules(trumping="rotterdam-no-undertrump")
BOTH = replace(NEVER_UNDER, under_partner=True)
TURNED = Course(voorhand=1, maker=1, rules=HouseRules(trump="turned"), spare="QH")


@pytest.mark.parametrize(
    ("rules", "trick", "expected"),
    [
        (ROTTERDAM, "AH 7H", {"7S": None, "AD": "must-trump-partner"}),
        (ROTTERDAM, "AH 7H", {"8H": None, "7S": "follow-suit"}),
        (ROTTERDAM, "7H KS 8H", {"9S": None, "7S": "must-overtrump-partner", "AD": "must-overtrump-partner"}),
        (ROTTERDAM, "7H KS 8H", {"7S": None, "AD": "must-undertrump"}),
        (ROTTERDAM, "AH 9S", {"8S": None, "AS": None, "AD": "must-undertrump"}),
        (ROTTERDAM, "AH KS", {"9S": None, "7S": "must-overtrump", "AD": "must-overtrump"}),
        (ROTTERDAM, "AH KS", {"7C": None, "AD": None}),
        (ROTTERDAM, "AH KS", {"7H": None, "7S": "follow-suit"}),
        (replace(ROTTERDAM, under_partner=True), "7H KS 8H", {"7S": None, "AD": "must-undertrump"}),
        (NEVER_UNDER, "AH 7H", {"7S": None, "AD": "must-trump-partner"}),
        (NEVER_UNDER, "7H KS 8H", {"9S": None, "7S": "must-overtrump-partner"}),
        (NEVER_UNDER, "7H KS 8H", {"7S": "no-undertrump", "AD": None}),
        (NEVER_UNDER, "AH KS", {"7S": "no-undertrump", "AD": None}),
        (NEVER_UNDER, "AH KS", {"7S": None, "8S": None}),
        (BOTH, "AH KS", {"7S": "no-undertrump", "AD": None}),
        (UNDER, "7H KS 8H", {"9S": None, "7S": None, "AD": None}),
        (UNDER, "7H KS AS", {"7S": "no-undertrump", "AD": None}),  # the partner has been overtrumped
        (UNDER, "KS 8S", {"9S": None, "7S": "beat-trump-lead"}),
        (BOTH, "7H KS 8H", {"9S": None, "7S": "must-overtrump-partner"}),
        (BOTH, "7H KS 8H", {"7S": None, "AD": None}),
    ],
)
def test_which_cards_may_be_played_with_spades_as_trump(rules, trick, expected):
    assert {card: refusal_of(card, expected, trick.split(), "S", rules) for card in expected} == expected


def test_the_turned_card_is_the_top_of_a_second_shuffle_and_leaves_the_deal_alone():
    hand = Hand.dealt_from("seed", 2, HouseRules(trump="turned"))
    assert hand.course.spare == min(DECK, key=lambda card: sha256(f"seed:spare:{card}".encode()).digest())
    assert hand.dealt == Hand.dealt_from("seed", 2).dealt


def test_whoever_plays_on_the_turned_suit_is_the_maker_and_voorhand_still_leads():
    assert hand_view(TURNED, 1, ()).legal == (Bid(1, "H"), Bid(1, None))
    with pytest.raises(RefusedError, match="turned suit"):
        TURNED.after(Bid(1, "C"))
    course = TURNED.after(Bid(1, None)).after(Bid(2, "H"))
    assert (course.trump, course.maker, course.phase, course.turn) == ("H", 2, "kraak", 1)
    course = course.after(Kraak(1, False)).after(Kraak(3, False))
    assert (course.phase, course.turn) == ("play", 1)


def test_after_four_passes_voorhand_must_name_another_suit():
    course = TURNED
    for seat in (1, 2, 3, 0):
        course = course.after(Bid(seat, None))
    assert hand_view(course, 1, ()).legal == tuple(NameTrump(1, suit) for suit in "CDS")
    for move in (NameTrump(1, "H"), Bid(1, None)):
        with pytest.raises(RefusedError):
            course.after(move)
    assert course.after(NameTrump(1, "S")).maker == 1


def test_with_a_free_choice_each_names_any_suit_or_passes_and_then_voorhand_must():
    course = Course(voorhand=1, maker=1, rules=HouseRules(trump="free"))
    assert hand_view(course, 1, ()).legal == tuple(Bid(1, suit) for suit in (*"CDHS", None))
    named = course.after(Bid(1, None)).after(Bid(2, "C")).after(Kraak(1, False)).after(Kraak(3, False))
    assert (named.trump, named.maker, named.phase, named.turn) == ("C", 2, "play", 1)
    for seat in (1, 2, 3, 0):
        course = course.after(Bid(seat, None))
    assert hand_view(course, 1, ()).legal == tuple(NameTrump(1, suit) for suit in "CDHS")
    with pytest.raises(RefusedError):
        course.after(Bid(1, None))


@pytest.mark.parametrize("rank", "789")
def test_low_fours_are_100_in_a_trick_and_in_hand_only_where_the_table_counts_them(rank):
    four, counting = [rank + suit for suit in "CDHS"], HouseRules(low_fours=True)
    hand = [*four, "AC", "AD", "QH", "KS"]
    assert roem.total(roem.in_trick(four, "H", counting)) == roem.total(roem.in_hand(hand, counting)) == 100
    assert roem.in_trick(four, "H") == roem.in_hand(hand) == ()


def test_without_kraken_and_doubling_spades_count_once():
    course = Course(0, 0, rules=HouseRules(kraken=False, schoppen_dubbel=False)).after(NameTrump(0, "S"))
    assert (course.phase, course.multiplier, course.doubling_suits) == ("play", 1, ())


def test_without_roem_in_hand_nothing_is_shown_but_stuk_and_roem_in_tricks_count():
    rules = HouseRules(roem_in_hand=False, kraken=False)
    hand = Hand(tuple(DECK[start : start + 8] for start in (0, 8, 16, 24)), Course(0, 0, rules=rules))
    named = hand.after(NameTrump(0, "C"))
    views = (hand_view(each.course, 1, each.dealt[1]) for each in (hand, named))
    assert events_between(*views) == (NameTrump(0, "C"),)
    plays = ["KC", "KD", "KH", "KS", "QC"]
    earned = tally(play_through(ready_to_play(named.dealt, named.course), plays)[-1].course).earned
    assert [(each.source, each.combination.points) for each in earned] == [
        ("trick", 100),
        ("stuk-in-hand", 20),
    ]


def test_a_boom_is_sixteen_hands_whatever_the_totals_and_the_last_one_breaks_a_tie():
    *_, (_, end) = random_game(0, GameSettings(500, rules=HouseRules(length="boom")))
    view = seat_view(end, 0)
    assert (len(end.sheet), view.hand_number, view.hands_in_game, view.target) == (16, 16, 16, None)
    assert end.totals[end.winner] > end.totals[1 - end.winner] > 500
    with pytest.raises(RefusedError):
        end.after(Deal("0"))
    for last, winner in (((100, 62), 0), ((62, 100), 1)):
        level = [replace(end.sheet[0], score=score) for score in (last[::-1], last)]
        assert replace(end, sheet=tuple(level * 8)).winner == winner


def test_in_klaberjass_the_holder_of_the_best_sequence_may_score_all():
    hands = [["7C", "8C", "9C", "JH", "QH", "KH", "AH"], ["QD", "KD", "AD", "7S", "8S", "9S"]]
    own, other = shown_sequences(hands, "S", HouseRules(sequences="all"))
    assert ([run.points for run in own], other) == ([50, 20], ())
    level = [["7C", "8C", "9C", "QH", "KH", "AH"], hands[1]]
    assert shown_sequences(level, "S", HouseRules(sequences="all")) == ((), ())


def test_a_game_keeps_only_its_own_rules():
    mixed = HouseRules(trump="turned", length="boom", sequences="all")
    assert GameSettings(game="klaberjass", rules=mixed).rules.departures() == {"sequences": "all"}
    assert GameSettings(rules=mixed).rules.departures() == {"trump": "turned", "length": "boom"}
    assert GameSettings(rules=HouseRules(sequences="all")).rules == CLUB_RULES
