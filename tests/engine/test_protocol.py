import io
import json

import pytest

from klaverjas.engine.lines import LONGEST_LINE, converse, reply_to
from klaverjas.rules.view import seat_view
from tests.support.games import random_game
from tests.support.server import klaverjas

HAND = ["7H", "8H", "JH", "7C", "AC", "9D", "TD", "KS"]
CHOOSE = {"op": "choose", "decision": "card", "seat": 0, "voorhand": 0, "hand": HAND, "trump": "H", "ms": 1}


def ask(request):
    return reply_to(json.dumps(request))


def test_the_command_answers_each_line_and_reads_on_after_an_error():
    lines = [
        '{"op":"legal","trump":"H","trick":["AS","7S"],"hand":["9H","7D"],"unknown":1}',
        "{nonsense",
        '{"op":"trick","trump":"H","cards":["JH","QH","KH","7S"]}',
        '{"op":"solve","hands":[["JH"],["9H"],["AS"],["7C"]],"trump":"H","leader":1}',
    ]
    done = klaverjas("engine", stdin="\n".join(lines))
    legal, error, trick, solved = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, legal, list(error)) == (0, {"cards": ["9H", "7D"]}, ["error"])
    assert (trick, solved) == ({"winner": 0, "points": 27, "roem": 40}, {"value": 55})


def test_one_reply_for_every_line_however_bad():
    good = b'{"op":"legal","trump":"H","trick":[],"hand":["9H"]}'
    bad = [b"", b"\xff\xfe", b"[" * 5000, b"x" * (3 * LONGEST_LINE), b"null", b'{"op":["legal"]}']
    sink = io.StringIO()
    converse(io.BytesIO(b"\xef\xbb\xbf" + b"\r\n".join([good, *bad, good])), sink)
    replies = [list(json.loads(line)) for line in sink.getvalue().splitlines()]
    assert replies == [["cards"], *[["error"]] * len(bad), ["cards"]]


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"op": "resign"}, "resign"),
        ({"op": "legal", "game": "poker", "trump": "H", "trick": [], "hand": ["7H"]}, "game"),
        ({"op": "legal", "trump": "X", "trick": [], "hand": ["7H"]}, "trump"),
        ({"op": "legal", "trump": "H", "trick": [], "hand": ["10H"]}, "'10H' is not a card"),
        ({"op": "legal", "trump": "H", "trick": ["7H"], "hand": ["7H"]}, "7H occurs twice"),
        ({"op": "trick", "trump": "H", "cards": ["7H", "8H", "9H"]}, "cards"),
        ({"op": "solve", "hands": [["7H"], ["8H"], ["9H"], []], "trump": "H", "leader": 0}, "same number"),
        (CHOOSE | {"seat": True}, "seat"),
        (CHOOSE | {"seat": 1}, "turn of seat 0"),
        (CHOOSE | {"trump": None}, "trump: needed"),
        (CHOOSE | {"voorhand": 3, "plays": ["AC"]}, "AC occurs twice"),
        (CHOOSE | {"plays": ["AS", "7S", "8S", "9S"]}, "AS is not in the hand of seat 0"),
        (CHOOSE | {"voorhand": 3, "plays": ["AD", "7H", "7D", "8D"]}, "seat 0 may not play 7H"),
        (CHOOSE | {"voorhand": 2, "plays": ["AD", "7S", "TD", "7D", "QD", "8D"]}, "seat 3 may not play 7S"),
        (CHOOSE | {"plays": ["JH", "7S", "8S", "9S"]}, "no deal"),
        (CHOOSE | {"announced": [[], [["7S", "9S", "TS"]], [], []]}, "not one whole combination"),
        (CHOOSE | {"announced": [[], [["QS", "KS", "AS"]], [], []]}, "KS occurs twice"),
        (CHOOSE | {"decision": "kraak", "kraak": 0}, "may not raise"),
        (CHOOSE | {"raises": [[2, True]]}, "cannot raise against itself"),
        (CHOOSE | {"raises": [[1, True]], "kraak": 2}, "kraak is 2"),
        (CHOOSE | {"totals": [500, 0], "target": 500}, "already over"),
    ],
)
def test_an_error_names_its_cause(request_, cause):
    assert cause in ask(request_)["error"]


@pytest.mark.parametrize("seed", range(4))
def test_score_and_choose_agree_with_a_real_game(seed):
    for _, game in random_game(seed):
        if game.hand is None:
            continue
        course = game.hand.course
        known = {"voorhand": course.voorhand, "trump": course.trump, "kraak": course.kraak}
        known["plays"] = [laid.card for laid in course.plays]
        if game.turn is None:
            line, score = game.sheet[-1], {"op": "score", "hands": game.hand.dealt, **known}
            assert ask(score) == {"score": list(line.score), "nat": line.nat, "pit": line.pit}
            assert "plays.0: " in ask(score | {"voorhand": (course.voorhand + 1) % 4})["error"]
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
        if seed % 2:
            request |= {"raises": [[call.seat, call.raises] for call in course.raises], "seed": -seed}
            request |= {"totals": view.totals, "target": view.target}
        if decision == "card":
            request["announced"] = [[each.cards for each in found] for found in course.announcements]
        field = {"card": "card", "trump": "suit", "kraak": "raises"}[decision]
        assert ask(request).get("choice") in [getattr(move, field) for move in view.legal], request
