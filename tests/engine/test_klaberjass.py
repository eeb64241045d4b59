import json

import pytest

from klaverjas.engine.klaberjass import view_from
from klaverjas.engine.lines import reply_to
from klaverjas.engine.requests import parse
from klaverjas.rules.game import GameSettings
from klaverjas.rules.view import seat_view
from tests.support.games import random_game

NINE = ["7H", "8H", "JH", "7C", "AC", "9D", "TD", "KS", "8S"]
CARD = {"op": "choose", "decision": "card", "seat": 0, "dealer": 1, "hand": NINE, "turned": "KH", "ms": 1}
CARD |= {"trump": "H", "maker": 0, "bottom": "AS"}


def line(request):
    return json.dumps({"game": "klaberjass", **request})


def test_legal_and_trick():
    legal = {"op": "legal", "trump": "H", "hand": NINE[:3] + NINE[5:]}
    assert reply_to(line(legal | {"trick": ["TC"]})) == {"cards": ["7H", "8H", "JH"]}
    assert reply_to(line(legal | {"trick": ["AH"]})) == {"cards": ["JH"]}
    trick = {"op": "trick", "trump": "H", "cards": ["QH", "KH"]}
    assert reply_to(line(trick)) == {"winner": 1, "points": 7, "roem": 0}


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"op": "legal", "trump": "H", "trick": ["AS", "7S"], "hand": ["9H"]}, "trick"),
        (CARD | {"seat": 2}, "seat"),
        (CARD | {"bottom": "AC"}, "AC occurs twice"),
        (CARD | {"bottom": None}, "bottom are needed"),
        (CARD | {"swapped": 1}, "7H occurs twice"),
        (CARD | {"swapped": 1, "trump": "C"}, "swapped"),
        (CARD | {"dealer": 0, "plays": ["AS"]}, "AS occurs twice"),
        (CARD | {"decision": "bid"}, "expected 6 cards"),
        (CARD | {"decision": "swap", "trump": "C"}, "no swap decision"),
        (CARD | {"announced": [[], [["7D", "8D"]]]}, "announced"),
    ],
)
def test_an_error_names_its_cause(request_, cause):
    assert cause in reply_to(line(request_))["error"]


@pytest.mark.parametrize("seed", range(3))
def test_requests_carry_all_that_a_seat_knows_in_a_real_game(seed):
    for _, game in random_game(seed, GameSettings(game="klaberjass")):
        if game.hand is None:
            continue
        course, stock = game.hand.course, game.hand.course.stock
        known = {"dealer": course.dealer, "plays": [laid.card for laid in course.plays]}
        if course.trump:
            known |= {"trump": course.trump, "maker": course.maker, "bottom": stock.bottom}
        if course.is_played_out:
            expected = {"score": list(game.sheet[-1].score), "bete": game.sheet[-1].nat}
            assert reply_to(line({"op": "score", "hands": game.hand.dealt, **known})) == expected
        if game.turn is None:
            continue
        view = seat_view(game, game.turn)
        decision = {"play": "card"}.get(view.phase, view.phase)
        request = {
            "op": "choose",
            "decision": decision,
            "seat": view.seat,
            "hand": view.dealt,
            "ms": 1,
            **known,
        }
        request |= {"turned": stock.turned, "swapped": stock.swapper}
        if decision == "bid":
            request["passes"] = len(stock.bids)
        if decision == "card":
            request["announced"] = [[run.cards for run in runs] for runs in course.announcements]
        assert view_from(parse(line(request))).course == course
        field = {"card": "card", "bid": "suit", "swap": "swaps"}[decision]
        assert reply_to(line(request))["choice"] in [getattr(move, field) for move in view.legal]
