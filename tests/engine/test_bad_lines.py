"""Whatever comes in, the engine answers one line, and the next request gets the answer it always got."""

import io
import json
from dataclasses import asdict
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from klaverjas.engine.lines import LONGEST_LINE, converse, reply_to
from klaverjas.rules.cards import DECK
from klaverjas.rules.game import GameSettings
from klaverjas.rules.house import CLUB_RULES
from klaverjas.rules.view import seat_view
from tests.support.games import random_game
from tests.support.junk import every_oddity, spoilt, with_text_at

WORDS = [*"CDHS", "trump", "kraak", "card", "bid", "swap", "klaverjassen", "klaberjass", "beginner"]
WORDS += ["rotterdam", "rotterdam-no-undertrump", "turned", "boom", "all"]


def requests_of(kind):
    """Good requests of every sort, from the first hand of a game, with every optional key."""
    common = {"game": kind, "rules": asdict(CLUB_RULES)}
    for _, game in islice(random_game(3, GameSettings(game=kind)), 1, None):
        course = game.hand.course
        known = common | {"trump": course.trump, "maker": course.maker, "kraak": course.kraak}
        known |= {"voorhand": course.voorhand, "dealer": course.dealer}
        known["plays"] = plays = [laid.card for laid in course.plays]
        if game.turn is None:
            break
        view = seat_view(game, game.turn)
        known |= {"seat": view.seat, "hand": view.dealt, "totals": [0, 0], "target": 500, "seed": 1}
        known["announced"] = course.announcements and [[c.cards for c in cs] for cs in course.announcements]
        if stock := view.stock:
            known |= {"turned": stock.turned, "bottom": stock.bottom, "swapped": stock.swapper}
            known["passes"] = len(stock.bids) if view.phase == "bid" else 0
        else:
            known["raises"] = [[call.seat, call.raises] for call in course.raises]
        if len(plays) % 7 == 0:
            yield {"op": "choose", "decision": {"play": "card"}.get(view.phase, view.phase), **known}
    hands, common = game.hand.dealt, common | {"trump": course.trump}
    yield {"op": "score", "hands": hands, **known}
    yield {"op": "legal", "trick": hands[1][:1], "hand": hands[0], **common}
    yield {"op": "trick", "cards": plays[: course.seats], **common}
    if kind == "klaverjassen":
        yield {"op": "solve", "hands": [cards[:3] for cards in hands], "leader": 0, **common}


GOOD = json.loads(json.dumps([*requests_of("klaverjassen"), *requests_of("klaberjass")]))
FIXED = [request for request in GOOD if request["op"] != "choose"]


def briefly(text):
    """Thinking time is put in last, so that no slip turns it into a minute."""
    return text[:-1] + ',"ms":0.1}' if text.endswith("}") else text


def check(reply):
    assert set(reply) == {"error"} or "error" not in reply
    assert "error" not in reply or 0 < len(reply["error"]) <= 300
    json.dumps(reply, allow_nan=False)


@pytest.fixture(scope="module", autouse=True)
def answers_stay_the_same():
    assert [reply for each in GOOD if "error" in (reply := reply_to(briefly(json.dumps(each))))] == []
    before = [reply_to(json.dumps(request)) for request in FIXED]
    yield
    assert [reply_to(json.dumps(request)) for request in FIXED] == before


def test_an_odd_value_anywhere_gets_a_reply():
    one_of_each = {(each["game"], each["op"], each.get("decision")): each for each in GOOD}
    for request in one_of_each.values():
        for text in every_oddity(request):
            check(reply_to(briefly(text)))


@settings(max_examples=3 * settings.default.max_examples)
@given(st.sampled_from(GOOD).flatmap(lambda request: spoilt(request, [*DECK, *WORDS])))
def test_a_request_with_slips_gets_a_reply(text):
    check(reply_to(briefly(text)))


@pytest.mark.parametrize("ms", ["NaN", "1e999", "-1", "60001", '"1"', "9" * 5000])
def test_thinking_time_has_its_limit(ms):
    assert "error" in reply_to(with_text_at(GOOD[0] | {"ms": 1}, ["ms"], ms))


@pytest.mark.parametrize(("depth", "is_read"), [(100, True), (201, False), (30_000, False)])
def test_nesting_has_its_limit_even_under_an_unknown_key(depth, is_read):
    reply = reply_to(with_text_at(FIXED[1] | {"unknown": 0}, ["unknown"], "[" * depth + "]" * depth))
    assert "cards" in reply if is_read else "recursion limit" in reply["error"]


@given(st.lists(st.binary() | st.integers(-2, 2).map(lambda more: b"[" * (LONGEST_LINE + more)), max_size=4))
def test_every_line_gets_exactly_one_reply(pieces):
    source, sink = b"\n".join([*pieces, json.dumps(FIXED[1]).encode()]), io.StringIO()
    converse(io.BytesIO(source), sink)
    replies = [list(json.loads(line)) for line in sink.getvalue().split("\n")[:-1]]
    assert replies == [*[["error"]] * source.count(b"\n"), ["cards"]]
