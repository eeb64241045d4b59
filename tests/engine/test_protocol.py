import io
import json

import pytest

from klaverjas.engine.lines import LONGEST_LINE, converse, reply_to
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
        (CHOOSE | {"rules": "rotterdam"}, "rules: Input should be an object"),
        (CHOOSE | {"rules": {"trumping": "utrecht"}}, "rules.trumping: Input should be 'amsterdam', "),
        (CHOOSE | {"rules": {"kraken": 0}}, "rules.kraken: Input should be a valid boolean"),
        (CHOOSE | {"rules": {"rotterdam": True}}, "'rotterdam' is no house rule; there are trumping"),
        (CHOOSE | {"rules": {"kraken": False}, "kraak": 1}, "no kraken"),
        (CHOOSE | {"rules": {"roem_in_hand": False}, "announced": [[["7S"]], [], [], []]}, "no roem in hand"),
        (CHOOSE | {"rules": {"length": "boom"}, "hand_number": 17}, "hand_number"),
        (CHOOSE | {"decision": "bid", "turned": "AH"}, "no bid unless"),
        (CHOOSE | {"rules": {"trump": "turned"}, "decision": "bid"}, "turned: needed"),
        (CHOOSE | {"rules": {"trump": "turned"}, "turned": "AS", "maker": 1}, "only voorhand"),
    ],
)
def test_an_error_names_its_cause(request_, cause):
    assert cause in ask(request_)["error"]


def test_legal_and_solve_follow_the_rules_key():
    legal = {"op": "legal", "trump": "H", "trick": ["AS", "7S"], "hand": ["9H", "7D"]}
    assert ask(legal | {"rules": {"trumping": "rotterdam"}}) == {"cards": ["9H"]}
    assert ask(legal | {"rules": None}) == ask(legal | {"rules": {}}) == {"cards": ["9H", "7D"]}


@pytest.mark.parametrize(("trumping", "card"), [("rotterdam", "8C"), ("rotterdam-no-undertrump", "AS")])
@pytest.mark.parametrize("other_keys", [{}, {"format": 2}, {"format": ["json"]}])
def test_a_seat_that_cannot_overtrump(trumping, card, other_keys):
    request = {"op": "legal", "trump": "C", "trick": ["AD", "9C"], "hand": ["8C", "AS"]}
    assert ask(request | {"rules": {"trumping": trumping}} | other_keys) == {"cards": [card]}


def test_explain_adds_the_reason_in_the_language_asked_for():
    last_to_play = CHOOSE | {"voorhand": 1, "plays": ["KC", "8C", "9C"], "seed": 0, "deals": 100}
    english, dutch = (ask(last_to_play | {"explain": language}) for language in ("en", "nl"))
    assert english["choice"] == dutch["choice"] == "AC"
    assert "seven of clubs" in english["why"]
    assert "20 roem" in english["why"]
    assert "klaveren" in dutch["why"]
    assert "why" not in ask(last_to_play)
    assert "explain" in ask(last_to_play | {"explain": "xx"})["error"]
