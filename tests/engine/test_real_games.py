"""At every moment of a real game, under any house rules, the engine sees and answers what the table does."""

import json

import pytest

from klaverjas.engine import klaberjass, knowledge
from klaverjas.engine.lines import reply_to
from klaverjas.engine.requests import parse
from klaverjas.lab.arena.contestants import choose_request
from klaverjas.rules.actions import answer_of
from klaverjas.rules.game import GameSettings
from klaverjas.rules.house import HouseRules
from klaverjas.rules.view import seat_view
from tests.support.games import random_game
from tests.support.house import random_rules

GAMES = [
    GameSettings(1500),
    GameSettings(game="klaberjass"),
    GameSettings(game="klaberjass", rules=HouseRules(sequences="all")),
    GameSettings(rules=random_rules(0, length="boom", trump="turned", trumping="rotterdam")),
    *(GameSettings(rules=random_rules(seed, length="target")) for seed in range(1, 5)),
]


def ask(request):
    return reply_to(json.dumps(request))


def check_score(game):
    course, line = game.hand.course, game.sheet[-1]
    request = {"op": "score", "game": course.kind, "rules": course.rules.departures()}
    request |= {"hands": game.hand.dealt, "plays": [laid.card for laid in course.plays]}
    request |= {"trump": course.trump, "maker": course.maker}
    if course.kind == "klaberjass":
        assert ask(request | {"dealer": course.dealer}) == {"score": list(line.score), "bete": line.nat}
        return
    request |= {"voorhand": course.voorhand, "kraak": course.kraak}
    assert ask(request) == {"score": list(line.score), "nat": line.nat, "pit": line.pit}
    assert "plays.0: " in ask(request | {"voorhand": (course.voorhand + 1) % 4})["error"]


def check_choose(view, seed):
    request = choose_request(view, seed, ms=0)
    reader = klaberjass if view.game == "klaberjass" else knowledge
    seen = reader.view_from(parse(json.dumps(request)))
    assert (seen.course, seen.legal, seen.totals) == (view.course, view.legal, view.totals)
    assert (seen.target, seen.hands_in_game) == (view.target, view.hands_in_game)
    if seed % 2:
        request = {key: value for key, value in request.items() if key not in ("raises", "totals")}
    assert ask(request)["choice"] in [answer_of(move) for move in view.legal], request


@pytest.mark.parametrize(("seed", "settings"), list(enumerate(GAMES)))
def test_score_and_choose_agree_with_the_table(seed, settings):
    for number, (_, game) in enumerate(random_game(seed, settings)):
        if game.turn is not None and (game.phase != "play" or number % 3 == 0):
            check_choose(seat_view(game, game.turn), -number)
        elif game.hand and game.hand.course.is_played_out:
            check_score(game)
