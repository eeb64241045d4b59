from dataclasses import replace
from itertools import count, pairwise

import pytest

from klaverjas.rules.actions import Bid, Deal, Draw, Play, Swap
from klaverjas.rules.cards import PLAIN_ORDER
from klaverjas.rules.chance import shuffled
from klaverjas.rules.game import Game, GameSettings, replay
from klaverjas.rules.play.scoring import score_hand
from klaverjas.rules.play.stock import Stock
from klaverjas.rules.refusals import RefusedError
from klaverjas.rules.variants.klaberjass import KlaberjassCourse, KlaberjassHand, shown_sequences
from klaverjas.rules.view import hand_view, seat_view
from tests.support.games import random_game

SETTINGS = GameSettings(game="klaberjass")


def dealt_where(wanted):
    seed = next(str(number) for number in count() if wanted(shuffled(str(number))))
    return KlaberjassHand.dealt_from(seed, voorhand=1), shuffled(seed)


def view(hand, seat):
    return hand_view(hand.course, seat, hand.dealt[seat])


def test_the_lower_card_deals_first():
    for seed in map(str, range(40)):
        game = replay(SETTINGS, [Draw(seed), Deal(seed)])
        lower = min(game.drawn.rounds[-1], key=lambda laid: PLAIN_ORDER.index(laid.card[0]))
        assert (seat_view(game, 0).dealer, game.turn) == (lower.seat, 1 - lower.seat)


def test_six_cards_two_rounds_of_bidding_and_three_more():
    hand, deck = dealt_where(lambda deck: deck[12] == "KH")
    assert hand.dealt == (tuple(deck[3:6] + deck[9:12]), tuple(deck[0:3] + deck[6:9]))
    for seat, suits in [(1, "H"), (0, "H"), (1, "CDS")]:
        assert [move.suit for move in view(hand, seat).legal] == [*suits, None]
        with pytest.raises(RefusedError, match="first round"):
            hand.after(Bid(seat, "C" if suits == "H" else "H"))
        hand = hand.after(Bid(seat, None))
    assert view(hand, 0).stock.bottom is None
    hand = hand.after(Bid(0, "S"))
    assert (hand.dealt[1][6:], hand.dealt[0][6:]) == (tuple(deck[13:16]), tuple(deck[16:19]))
    seen = view(hand, 0)
    assert (seen.phase, seen.turn, seen.course.maker, seen.stock.bottom) == ("play", 1, 0, deck[31])
    assert (seen.card_counts, seen.multiplier) == ((9, 9), 1)


def test_after_four_passes_the_other_player_deals():
    game = replay(SETTINGS, [Draw("a"), Deal("a")])
    dealer = seat_view(game, 0).dealer
    for _ in range(4):
        game = game.after(Bid(game.turn, None))
    assert (game.phase, game.sheet) == ("hand-over", ())
    assert seat_view(game.after(Deal("b")), 0).dealer == 1 - dealer


def test_the_seven_is_swapped_in_the_open_and_being_asked_betrays_nothing():
    hand, _ = dealt_where(lambda deck: deck[12] == "KH" and deck[3] == "7H")
    hand = hand.after(Bid(1, "H"))
    assert view(hand, 1).legal == (Swap(1, False),)
    with pytest.raises(RefusedError, match="not in that seat's hand"):
        hand.after(Swap(1, True))
    hand = hand.after(Swap(1, False))
    assert "7H" in hand.after(Swap(0, False)).dealt[0]
    hand = hand.after(Swap(0, True))
    assert {"KH", "7H"} & set(hand.dealt[0]) == {"KH"}
    assert (view(hand, 1).phase, view(hand, 1).stock.swapper, view(hand, 1).stock.turned) == ("play", 0, "KH")


@pytest.mark.parametrize(
    ("hands", "shown"),
    [
        (("7C 8C 9C TC", "QD KD AD"), (0, "TC", 50)),
        (("7C 8C 9C", "8D 9D TD"), (1, "TD", 20)),
        (("7H 8H 9H", "7D 8D 9D"), (0, "9H", 20)),
        (("7C 8C 9C", "7D 8D 9D"), None),
        (("7C 8C 9C TC JC QD KD AD", "JS QS KS AS"), (0, "JC", 50)),  # the best one alone
        (("JC JD JH JS", ""), None),
    ],
)
def test_sequences(hands, shown):
    found = shown_sequences([cards.split() for cards in hands], "H")
    told = [(seat, run.cards[-1], run.points) for seat, runs in enumerate(found) for run in runs]
    assert told == ([shown] if shown else [])


@pytest.mark.parametrize(("maker", "bete"), [(0, False), (1, True)])
def test_bella_counts_but_there_is_no_pit_and_spades_do_not_double(maker, bete):
    hands = ["JS 9S AS KS QS AH TH AC AD", "7S 8S 7H 9H JH 7C 9C 7D 9D"]
    dealt = tuple(tuple(cards.split()) for cards in hands)
    hand = KlaberjassHand(dealt, KlaberjassCourse(0, maker, "S", stock=Stock("8C"))).announced()
    plays = "JS 7S 9S 8S AS 7D KS 7C QS 7H AH 9H TH JH AC 9C AD 9D"
    for card in plays.split():
        hand = hand.after(Play(hand.course.turn, card))
    line = score_hand(hand.course)
    # 97 in the cards and 10 for the last trick; 20 for Bella and 50 for jack to ace.
    assert (line.tally.points, line.tally.roem) == ((107, 0), (70, 0))
    assert (line.score, line.nat, line.pit) == ((177, 0), bete, None)


def test_whoever_scored_more_deals_next_and_a_level_game_goes_on():
    history = list(random_game(3, SETTINGS))
    for (_, before), (action, after) in pairwise(history):
        if isinstance(action, Deal) and before.hand and before.hand.course.trump:
            score = before.sheet[-1].score
            assert score[after.hand.course.dealer] > score[after.hand.course.voorhand]
    line = history[-1][1].sheet[-1]
    level = Game(SETTINGS, sheet=(replace(line, score=(500, 420)), replace(line, score=(10, 90))))
    assert (level.totals, level.winner) == ((510, 510), None)
