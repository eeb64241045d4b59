import json
import shlex
import sys

import pytest
from typer.testing import CliRunner

from klaverjas.cli.main import app
from klaverjas.lab.arena.contestants import ArenaError, choose_request
from klaverjas.lab.arena.duplicate import Result, fixed_trump, summarise
from klaverjas.lab.arena.match import Match, run_match
from tests.support.situations import random_hand, view_of

# An outside engine that knows the rules and nothing else.
FIRST_LEGAL_CARD = """
import json, sys
from klaverjas.rules.play.tricks import legal_cards
for line in sys.stdin:
    asked = json.loads(line)
    plays = asked["plays"]
    choice = {"trump": "C", "kraak": False}.get(asked["decision"])
    if choice is None:
        hand = [card for card in asked["hand"] if card not in plays]
        choice = legal_cards(hand, plays[len(plays) // 4 * 4 :], asked["trump"])[0]
    print(json.dumps({"choice": choice}), flush=True)
"""
# More time than the lower levels ever use, so that they repeat themselves exactly.
AMPLE = 1e6


def python(source):
    return shlex.join([sys.executable, "-c", source])


def test_the_lead_is_per_hand_and_its_error_per_pair():
    summary = summarise([Result(0, 20, 2, 2), Result(1, 60, 2, 1)])
    assert (summary.lead, summary.error, summary.wins) == (20, pytest.approx(10), 3)


def test_the_fixed_rule_weighs_points_and_length():
    assert fixed_trump(["JD", "9D", "7C", "8C", "QC", "AH", "7S", "8S"]) == "D"


@pytest.mark.parametrize("target", [None, 300])
def test_a_player_ties_with_itself(target):
    results = list(run_match(Match("beginner", "beginner", ms=AMPLE, target=target), pairs=3, jobs=1))
    assert [(result.lead, result.wins) for result in results] == [(0, 1)] * 3


@pytest.mark.parametrize(("target", "pairs"), [(None, 30), (500, 8)])
def test_even_a_beginner_beats_an_engine_that_only_follows_the_rules(target, pairs):
    match = Match("beginner", python(FIRST_LEGAL_CARD), ms=AMPLE, target=target)
    summary = summarise(list(run_match(match, pairs, jobs=1)))
    assert summary.lead > 2 * summary.error


def test_a_request_holds_no_hidden_card():
    hand = random_hand(1, 9)
    view = view_of(hand)
    request = choose_request(view, seed=0, ms=5)
    shown = {card for seat in request["announced"] for cards in seat for card in cards}
    hidden = {card for seat in range(4) if seat != view.seat for card in hand.held_by(seat)} - shown
    assert hidden
    assert not [card for card in hidden if f'"{card}"' in json.dumps(request)]


def test_a_match_resumes_from_a_torn_log_on_several_cores(tmp_path):
    match, log = Match("club", "beginner", ms=AMPLE), tmp_path / "match.jsonl"
    whole = list(run_match(match, 4, jobs=1, log=log))
    log.write_text("".join(log.read_text().splitlines(keepends=True)[:4])[:-9])
    assert set(run_match(match, 4, jobs=2, log=log)) == set(whole)
    assert len(log.read_text().splitlines()) == 5
    with pytest.raises(ArenaError, match="not the log of this match"):
        list(run_match(Match("club", "master"), 4, jobs=1, log=log))


@pytest.mark.parametrize(
    ("opponent", "complaint"),
    [
        ("no-such-level", "is no level"),
        (python("pass"), "stopped answering"),
        (python("import os; input(); os.write(1, b'caf\\xe9')"), "gave no legal choice"),
        (python("""input(); print('{"choice": "XX"}')"""), "gave no legal choice"),
    ],
)
def test_a_broken_opponent_is_named(opponent, complaint):
    result = CliRunner().invoke(app, ["arena", "beginner", opponent, "--pairs", "1"])
    assert result.exit_code == 2
    assert complaint in result.stderr


def test_the_command_reports_the_lead():
    result = CliRunner().invoke(app, ["arena", "club", "club", "--pairs", "2", "--jobs", "1", "--ms", "1e6"])
    assert "+0.0 ± 0.0 points a hand" in result.stdout
