import random
from dataclasses import replace
from itertools import islice

import pytest
from numba.core.event import install_recorder

from klaverjas.bots.klaberjass.imagination import opponent_hands
from klaverjas.bots.klaberjass.judgement import rule_based_move
from klaverjas.bots.klaberjass.outcomes import OpenHand, after_bete
from klaverjas.bots.player import decide, explain, warm_up
from klaverjas.lab.arena.duplicate import summarise
from klaverjas.lab.arena.match import Match, run_match
from klaverjas.rules.actions import Bid, Swap
from klaverjas.rules.play.scoring import score_hand
from klaverjas.rules.play.stock import Stock
from klaverjas.rules.variants.klaberjass import KlaberjassCourse, KlaberjassHand, shown_sequences
from klaverjas.rules.view import hand_view
from tests.support.situations import view_of


def random_hand(seed, plays):
    """A hand in which somebody bid at random, after so many random cards."""
    rng, hand = random.Random(seed), KlaberjassHand.dealt_from(f"test/{seed}", seed % 2)
    while hand.course.phase in ("bid", "swap") or len(hand.course.plays) < plays:
        moves = view_of(hand).legal
        last_bid = hand.course.phase == "bid" and len(hand.course.stock.bids) == 3
        hand = hand.after(rng.choice([move for move in moves if not last_bid or move.suit]))
    return hand


def brute_force(hand):
    """Both scores after plain minimax on the Python rules."""
    seat = hand.course.turn
    if seat is None:
        return score_hand(hand.course).score
    endings = (brute_force(hand.after(move)) for move in view_of(hand).legal)
    return max(endings, key=lambda score: score[seat] - score[1 - seat])


def solved(hand, trick=None):
    course = hand.course
    sums = OpenHand(hand.dealt, course.trump, course).best_play(trick or course.trick_cards)
    return after_bete(sums, course.maker)


@pytest.mark.parametrize(("plays", "deals"), [(10, 1), (11, 4), (12, 12), (15, 20)])
def test_endings_score_what_brute_force_finds(plays, deals):
    for seed in range(deals):
        hand = random_hand(seed, plays)
        assert solved(hand) == brute_force(hand), hand


def test_playing_the_solvers_best_cards_reaches_the_score_that_it_promised():
    for seed in range(30):
        hand = random_hand(seed, 0)
        promised = solved(hand)
        while (seat := hand.course.turn) is not None:
            scores = {
                move: solved(hand, [*hand.course.trick_cards, move.card]) for move in view_of(hand).legal
            }
            hand = hand.after(max(scores, key=lambda move: scores[move][seat] - scores[move][1 - seat]))
        assert score_hand(hand.course).score == promised, seed


def imagined(hand):
    seat = hand.course.turn
    return (cards for cards, _ in opponent_hands(hand.course, seat, hand.dealt[seat], random.Random(0)))


def test_imagined_hands_use_every_shown_card():
    swaps = sequences = 0
    for seed in range(150):
        hand = random_hand(seed, seed % 17)
        course, stock, seat = hand.course, hand.course.stock, hand.course.turn
        swaps += stock.swapper == 1 - seat
        sequences += bool(course.announcements[1 - seat])
        for theirs in islice(imagined(hand), 4):
            on_table = stock.turned if stock.swapper is None else stock.seven
            assert len({*theirs, *hand.dealt[seat], on_table, stock.bottom}) == 20
            assert (stock.turned in theirs) == (stock.swapper == 1 - seat)
            dealt = (theirs, hand.dealt[1]) if seat else (hand.dealt[0], theirs)
            assert shown_sequences(dealt, course.trump) == course.announcements
            replayed = KlaberjassHand(dealt, replace(course, tricks=(), trick=()))
            for laid in course.plays:
                replayed = replayed.after(next(m for m in view_of(replayed).legal if m.card == laid.card))
    assert swaps > 0
    assert sequences > 10


def test_the_true_hand_is_among_the_imagined():
    for seed in range(20):
        hand = random_hand(seed, 14)
        assert set(hand.dealt[1 - hand.course.turn]) in [set(cards) for cards in imagined(hand)]


@pytest.mark.parametrize(
    ("cards", "suit", "code"),
    [("JH 9H AH AC TC AS", "H", "play-far"), ("8H 7C 9C 8D QD 7S", None, "pass-far")],
)
def test_it_takes_with_a_strong_hand_and_passes_with_a_weak_one(cards, suit, code):
    view = hand_view(KlaberjassCourse(0, 0, stock=Stock("QH")), 0, tuple(cards.split()))
    move = decide(view, level="club", ms=1e6, seed=0)
    assert (move, explain(view, move).sentences[-1].code) == (Bid(0, suit), code)


@pytest.mark.parametrize(("turned", "swaps"), [("JH", True), ("QH", False)])
def test_it_swaps_the_seven_unless_that_breaks_a_long_sequence(turned, swaps):
    course = KlaberjassCourse(0, 0, stock=Stock(turned, bottom="7S")).after(Bid(0, "H"))
    trumps = "7H 8H AH KH" if swaps else "7H 8H 9H TH"
    view = hand_view(course, 0, (*trumps.split(), "AC", "AD", "8D", "AS", "9S"))
    assert decide(view, level="club", ms=1e6, seed=0) == Swap(0, swaps)


def test_whole_hands_are_legal_and_compile_nothing_after_warm_up():
    warm_up()
    with install_recorder("numba:compiler_lock") as compiling:
        for seed in range(6):
            hand = KlaberjassHand.dealt_from(f"whole/{seed}", 0)
            while hand.course.turn is not None:
                view = view_of(hand)
                assert rule_based_move(view) in view.legal
                move = decide(view, ms=0, seed=seed)
                assert explain(view, move, deals=4).sentences
                hand = hand.after(move)
    assert not compiling.buffer


def test_the_arena_plays_whole_games():
    match = Match("rule-based", "rule-based", target=300, game="klaberjass")
    summary = summarise(list(run_match(match, pairs=2, jobs=1)))
    assert (summary.lead, summary.wins) == (0, 2)
    assert summary.hands > 8
