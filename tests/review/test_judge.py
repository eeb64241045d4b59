import statistics
from dataclasses import replace

import pytest

from klaverjas.bots.player import stakes_of, try_moves
from klaverjas.review import judge as judging
from klaverjas.review.judge import estimate, judge
from klaverjas.review.judgement import Estimate, verdict_on
from klaverjas.rules.actions import Deal, Draw, Kraak, NameTrump, Play
from klaverjas.rules.cards import DECK
from klaverjas.rules.game import GameSettings, replay
from klaverjas.rules.house import HouseRules
from klaverjas.rules.play import hand as hands
from klaverjas.rules.play.course import Course
from klaverjas.rules.variants import klaberjass
from klaverjas.rules.view import hand_view, seat_view
from tests.support.games import hand_after
from tests.support.reviews import finished_hand, random_actions, stored_game

# Nobody has roem to announce.
HANDS = (
    "JH 9H AH 7H 7C 8C AS 7D",
    "8H QH TC KC 8D TD 8S KS",
    "TH 9C JC AC 9D KD 9S QS",
    "KH QC JD QD AD 7S TS JS",
)
OPENING = hand_view(Course(0, 0), 0, tuple(HANDS[0].split()))


@pytest.fixture
def few_deals(monkeypatch):
    monkeypatch.setattr(judging, "ADVICE_DEALS", {"klaverjassen": 60, "klaberjass": 24})


def view_after(plays, trump="H", seat=0):
    hand = hand_after(HANDS, trump, plays)
    return hand_view(hand.course, seat, hand.dealt[seat])


def test_a_poor_trump_is_a_mistake_and_the_engines_own_costs_nothing():
    poor, sound = judge(OPENING, NameTrump(0, "D")), judge(OPENING, NameTrump(0, "H"))
    assert (poor.verdict, poor.advice, poor.why.sentences[-1].code) == (
        "mistake",
        NameTrump(0, "H"),
        "suit-far",
    )
    assert (sound.verdict, sound.cost) == ("best", None)
    assert poor.outlook + poor.cost.mean == pytest.approx(sound.outlook, abs=15)


def test_a_kraak_on_nothing_costs_as_much_again_as_the_hand():
    course = Course(0, 0).after(NameTrump(0, "S"))
    judged = judge(hand_view(course, 1, ("7H", "8H", "QH", "7C", "9C", "8D", "JD", "QD")), Kraak(1, True))
    assert judged.verdict == "mistake"
    assert judged.outlook == pytest.approx(-2 * judged.cost.mean, abs=0.01)


def test_ruffing_with_the_jack_where_the_seven_would_do_is_a_mistake_and_a_like_card_is_not():
    ruffing = view_after("7D 8D 9D AD JD")
    judged = judge(ruffing, Play(0, "JH"))
    assert (judged.verdict, judged.why.figures.instead) == ("mistake", Play(0, "JH"))
    following = view_after("7D 8D 9D AD QC")
    assert {judge(following, move).verdict for move in following.legal} == {"best", "close"}


def test_a_forced_move_and_a_stand_ins_get_no_cost():
    forced = view_after("7C KC AC QC KD QD")
    judged = judge(forced, Play(0, "7D")), judge(OPENING, NameTrump(0, "D"), in_person=False)
    assert [(each.verdict, each.advice, each.cost) for each in judged] == [
        ("forced", None, None),
        ("stand-in", None, None),
    ]


def first_judgements(settings, count):
    """Everyone takes the first legal move; seat 0 is voorhand."""
    draws = (Draw(str(number)) for number in range(99))
    actions = [next(draw for draw in draws if replay(settings, [draw]).drawn.winner == 0), Deal("")]
    while (game := replay(settings, actions)).turn is not None:
        actions.append(seat_view(game, game.turn).legal[0])
    hand = finished_hand(stored_game(settings, actions), 0, 1)
    return hand.record.steps[0].held[1], [judge(turn.view, turn.move) for turn in hand.turns[:count]]


def test_moving_the_hidden_cards_changes_nothing(monkeypatch, few_deals):
    found = []
    for seats in ((0, 1, 2, 3), (0, 3, 1, 2)):
        dealt = tuple(tuple(HANDS[seat].split()) for seat in seats)
        monkeypatch.setattr(hands, "deal", lambda *_, dealt=dealt: dealt)
        found.append(first_judgements(GameSettings(), 2))
    (west, judgements), (other_west, others) = found
    assert west != other_west
    assert judgements == others
    assert any(each.cost for each in judgements)


def test_moving_the_hidden_cards_changes_nothing_in_klaberjass(monkeypatch, few_deals):
    found, deck = [], list(DECK)
    for order in (deck, [*deck[:3], *deck[20:23], *deck[6:20], *deck[3:6], *deck[23:]]):
        monkeypatch.setattr(klaberjass, "shuffled", lambda _, order=order: tuple(order))
        found.append(first_judgements(GameSettings(game="klaberjass"), 1))
    assert found[0][0] != found[1][0]
    assert found[0][1] == found[1][1]


@pytest.mark.parametrize(
    "settings",
    [
        GameSettings(1500),
        GameSettings(rules=HouseRules(trump="turned", length="boom", roem_in_hand=False, signals=True)),
        GameSettings(rules=HouseRules("rotterdam", under_partner=True, kraken=False, schoppen_dubbel=False)),
        GameSettings(game="klaberjass"),
        GameSettings(game="klaberjass", rules=HouseRules(sequences="all")),
    ],
)
def test_every_turn_is_judged_the_same_twice_and_the_outlook_ends_at_the_score(settings, few_deals):
    stored = stored_game(settings, random_actions(4, settings, hands=1))
    last_to_play = finished_hand(stored, 0, 1).record.steps[-1].move.seat
    hand = finished_hand(stored, last_to_play, 1)
    judgements = [judge(turn.view, turn.move) for turn in hand.turns]
    assert judgements == [judge(turn.view, turn.move) for turn in hand.turns]
    for turn, judged in zip(hand.turns, judgements, strict=True):
        assert judged.verdict == "forced" if len(turn.view.legal) == 1 else judged.advice in turn.view.legal
    ours, theirs = (hand.record.score.score[(last_to_play + step) % 2] for step in (0, 1))
    assert judgements[-1].outlook == ours - theirs


def test_the_error_is_the_spread_between_seeds():
    view = view_after("JH 8H TH KH")

    def cost(seed):
        scores, weights = try_moves(view, [Play(0, "9H"), Play(0, "7C")], 100, seed)
        points = stakes_of(view).difference(scores)
        return estimate(points[:, 0] - points[:, 1], weights)

    costs = [cost(seed) for seed in range(40)]
    spread = statistics.stdev(each.mean for each in costs)
    assert 0.6 < spread / statistics.mean(each.error for each in costs) < 1.3


def test_the_cost_is_measured_in_other_deals_than_the_choice(monkeypatch):
    seeds = []

    def noting(search):
        return lambda *arguments: (seeds.append(arguments[-1]), search(*arguments))[1]

    for name in ("decide_as", "try_moves"):
        monkeypatch.setattr(judging, name, noting(getattr(judging, name)))
    judge(replace(OPENING, target=500), NameTrump(0, "D"))
    assert seeds[-2] != seeds[-1]


@pytest.mark.parametrize(
    ("points", "percent", "multiplier", "verdict"),
    [
        ((20, 2), (1, 0.5), 1, "mistake"),
        ((20, 7), (1, 0.5), 1, "close"),  # within the noise
        ((4, 0), (0.1, 0), 1, "close"),  # sure, but slight
        ((16, 1), (1, 0.1), 4, "close"),  # as slight, doubled twice
        ((20, 2), (-0.001, 0.001), 1, "mistake"),  # the game is decided anyway
        ((20, 2), (-1, 0.5), 1, "for-the-game"),
        ((-20, 2), (6, 1), 1, "mistake"),  # points won and the game lost
        ((-20, 2), (0, 0), 1, "better"),
        ((-20, 2), (1, 0.5), 1, "close"),
        ((1, 2), (-6, 1), 1, "better"),
    ],
)
def test_verdicts(points, percent, multiplier, verdict):
    assert verdict_on(Estimate(*points), Estimate(*percent), multiplier) == verdict
