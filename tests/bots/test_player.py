import pickle
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from numba.core.event import install_recorder

from klaverjas.bots.board import jit
from klaverjas.bots.decide.contest import Contest
from klaverjas.bots.decide.exceptions import best_allowed
from klaverjas.bots.decide.stakes import chance_of_game
from klaverjas.bots.models.model import model_in
from klaverjas.bots.player import decide, explain, stakes_of, warm_up
from klaverjas.rules.actions import Deal, Draw, Kraak, NameTrump
from klaverjas.rules.game import Game, GameSettings
from klaverjas.rules.play.course import Course
from klaverjas.rules.view import hand_view, seat_view
from tests.support.situations import random_hand, seat_sees, view_of


def kraak_view(cards, *calls):
    course = Course(0, 0).after(NameTrump(0, "H"))
    for raises in calls:
        course = course.after(Kraak(course.turn, raises))
    return hand_view(course, course.turn, tuple(cards.split()))


@pytest.mark.parametrize("level", ["beginner", "club", "master"])
def test_whole_games_are_legal_explained_and_compile_nothing_after_warm_up(level):
    warm_up()
    with install_recorder("numba:compiler_lock") as compiling:
        decide(kraak_view("JH 9H AH 7H AC AD 7S 8S"), level=level, ms=1)
        for number in range(3):
            game = Game(GameSettings()).after(Draw(f"{level}{number}"))
            while game.winner is None:
                if game.turn is None:
                    game = game.after(Deal(f"{level}/{number}/{len(game.sheet)}"))
                    continue
                view = seat_view(game, game.turn)
                move = decide(view, level=level, ms=0, seed=number)
                assert move in view.legal
                why = explain(view, move, deals=4)
                assert pickle.loads(pickle.dumps(why)) == why
                game = game.after(move)
    assert not compiling.buffer


def test_a_seed_repeats_a_decision():
    view = view_of(random_hand(3, 4))
    assert decide(view, level="club", ms=1e6, seed=5) == decide(view, level="club", ms=1e6, seed=5)


_COUNTED = """
from klaverjas.bots.player import decide
from tests.support.situations import random_hand, view_of
print([decide(view_of(random_hand(seed, seed)), deals=40) for seed in range(24)])
"""


def test_counted_deals_give_the_same_moves_in_another_process_whatever_the_time():
    here = [decide(view_of(random_hand(seed, seed)), deals=40, ms=0) for seed in range(24)]
    elsewhere = subprocess.run([sys.executable, "-c", _COUNTED], check=True, capture_output=True, text=True)
    assert elsewhere.stdout.strip() == str(here)


def test_a_seat_out_of_turn_is_told_so():
    hand = random_hand(0, 0)
    waiting = (hand.course.turn + 1) % 4
    with pytest.raises(ValueError, match="not seat"):
        decide(hand_view(hand.course, waiting, hand.dealt[waiting]))


@pytest.mark.parametrize(
    ("cards", "calls", "raises", "code"),
    [
        ("JH 9H AH 7H AC AD 7S 8S", (), True, "kraak-sure"),
        ("JH 9H AH TH KC KD 7S 8S", (), False, "kraak-takes-more"),
        ("9H 7H 8H AC 7C 8D 7S 9S", (False,), False, "kraak-unlikely"),
        ("JH 9H AH TH 7H AC AD AS", (True,), True, "kraak-sure"),
        ("9H 7H 8H AC 7C 8D 7S 9S", (True,), False, "kraak-hopeless"),
    ],
)
def test_kraken(cards, calls, raises, code):
    view = kraak_view(cards, *calls)
    move = decide(view, ms=1e6, seed=0)
    assert (move.raises, explain(view, move).sentences[-1].code) == (raises, code)


def test_a_team_that_is_nearly_home_does_not_double_the_risk():
    view = kraak_view("JH 7H QH AC AD 8D 7S 9S")
    assert decide(view, ms=1e6, seed=0).raises
    nearly_home = replace(view, target=500, totals=(300, 490))
    assert explain(nearly_home, decide(nearly_home, ms=1e6, seed=0)).sentences[-1].code == "kraak-too-risky"


def test_the_game_is_decided_at_the_target_and_a_tie_by_the_last_hand():
    stakes = stakes_of(replace(seat_sees("JH 7H AC 7C 8D 9D 7S 8S"), target=500, totals=(420, 458)))
    assert stakes.chance_of_game(np.array([[100, 62], [99, 63], [162, 0]])).tolist() == [1, 0, 1]


@pytest.mark.parametrize("base", [300, 1200, 5000])
def test_needing_less_never_lowers_the_odds_of_the_game(base):
    needs = base + np.arange(-280, 281, 40)
    odds = chance_of_game(model_in().game_odds, needs, np.full(len(needs), base))
    assert (np.diff(odds) < 0).all()
    assert odds[0] > 0.6 > 0.4 > odds[-1]


@pytest.mark.parametrize(
    ("gains", "breaks"),
    [([5, 0, 0, 0], True), ([90, 90, 90, -1] * 3, True), ([90, -30, -30, 5], False), ([0, 0, 0, 0], False)],
)
def test_a_tactic_is_broken_for_a_card_that_never_loses_or_gains_beyond_luck(gains, breaks):
    contest = Contest(stakes_of(seat_sees("JH 7H AC 7C 8D 9D 7S 8S")), np.zeros(2), intuition=0)
    contest.add(np.array([[[100, 0], [100 + gain, 0]] for gain in gains]), np.ones(len(gains)))
    assert best_allowed(contest, sound=np.array([True, False]), has_seen_enough=True) == (int(breaks), 0)


def test_a_change_in_an_imported_module_changes_the_name_of_cached_code(tmp_path, monkeypatch):
    monkeypatch.setattr(jit, "_ROOT", tmp_path)
    (tmp_path / "outer.py").write_text("from klaverjas.bots.inner import rule\n")
    fingerprints = set()
    for source in ("rule = 1\n", "rule = 2\n"):
        (tmp_path / "inner.py").write_text(source)
        jit.source_fingerprint.cache_clear()
        fingerprints.add(jit.source_fingerprint(tmp_path / "outer.py"))
    assert len(fingerprints) == 2


def test_reasons_can_be_read_without_loading_numba():
    check = "import sys, klaverjas.bots.reasons; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
