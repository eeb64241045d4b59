"""Bad WebSocket messages, from every place at a table: each gets one refusal, and nothing else happens."""

import json
from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError
from websockets.exceptions import InvalidStatus

from klaverjas.rules.cards import DECK
from klaverjas.rules.house import CLUB_RULES
from klaverjas.web.serving import frames
from klaverjas.web.table import socket
from klaverjas.web.table.messages import CLIENT_MESSAGE
from tests.support.contents import contents
from tests.support.friends import Friend, play_together, start
from tests.support.games import random_game
from tests.support.junk import every_oddity, spoilt
from tests.support.people import COUNTING, guest_in, play
from tests.support.postgres import empty_database
from tests.support.quiet_club import QuietClub

MOVES = [
    {"type": "play", "card": "JH"},
    {"type": "trump", "suit": "H"},
    {"type": "kraak", "raises": True},
    {"type": "bid", "suit": None},
    {"type": "swap", "swaps": True},
]
TYPES = list(CLIENT_MESSAGE.json_schema()["discriminator"]["mapping"])


@pytest.fixture(scope="module")
def club(postgres):
    with pytest.MonkeyPatch.context() as patch, empty_database(postgres) as url:
        patch.setattr(socket, "MESSAGES_A_SECOND", 10**6)
        patch.setattr(frames, "FRAMES_A_SECOND", 10**6)
        with QuietClub(url, patience_seconds=3600) as running:
            yield running


@pytest.fixture(scope="module")
def people(club):
    """No computer player is to move anywhere, so nothing changes by itself."""
    vacant, drawing, playing, host, waiting, looker, one, other, latecomer = everyone = [
        Friend(club, club.browser()) for _ in range(9)
    ]
    vacant.connect()
    drawing.connect()
    drawing.new_game()
    games = enumerate((game for _, game in random_game(1, COUNTING)), 1)
    length = next(at for at, game in games if at > 15 and game.turn == 0)
    play(club.database, guest_in(club.database, playing.http.cookies), length=length)
    playing.connect()

    token = host.invite("Anna")
    waiting.come(token)
    waiting.sit(1, "Bea")
    looker.come(token)

    token = one.invite("Cor", "?game=klaberjass")
    other.come(token)
    other.sit(1, "Dirk")
    start([one, other])
    play_together([one, other], lambda view: view["phase"] == "play")
    latecomer.come(token)
    for person in everyone:
        person.tell({"type": "ping"})
        person.hear_until(lambda each: each.heard[-1]["type"] == "pong")
    yield everyone
    for person in everyone:
        assert person.ask({"type": "ping"}) == {"type": "pong"}, "another's bad message was heard here"
    for person in everyone:
        person.socket.close()


def messages_for(person):
    latest = person.latest or {"game": (person.seating or {"game": "0" * 32})["game"], "seq": 0}
    moment, seat = {"game": latest["game"], "seq": latest["seq"]}, latest.get("view", {}).get("seat", 0)
    terms = {"level": "club", "rules": asdict(CLUB_RULES)}
    return [
        {"type": "new-game", "replacing": latest["game"], **terms},
        {"type": "invite", "name": "Eva", **terms},
        {"type": "sit", "seat": 1, "name": "Eva"},
        {"type": "release", "seat": 1, "name": "Bea"},
        {"type": "swap-chairs", "seat": 1, "to": 2},
        {"type": "door", "closed": True},
        {"type": "openness", "listed": True, "watchers": True},
        {"type": "say", "phrase": "hello"},
        {"type": "chat", "text": "Hello"},
        {"type": "next-game", **terms},
        {"type": "cut", "salt": "0" * 32},
        {"type": "deal", "salt": "0" * 32, **moment},
        *({"type": "move", "move": move | {"seat": seat}, **moment} for move in MOVES),
        *({"type": kind, **moment} for kind in ("tip", "rematch")),
        *({"type": kind} for kind in ("stand", "start", "away", "back", "ping")),
    ]


def is_well_formed(text):
    try:
        CLIENT_MESSAGE.validate_json(text)
    except ValidationError:
        return False
    return True


def may_be_good(text, person):
    if not is_well_formed(text):
        return False
    message, seating, latest = json.loads(text), person.seating, person.latest
    is_now = latest and (message.get("game"), message.get("seq")) == (latest["game"], latest["seq"])
    name = message.get("name", "")
    is_name = name.strip() and "\0" not in name and len(name) < 200
    match message["type"]:
        case "new-game":
            return not seating and (not latest or message["replacing"] == latest["game"])
        case "invite":
            return is_name
        case "sit":
            free = seating and [at for at, presence in enumerate(person.presences) if presence == "computer"]
            return is_name and seating and message["seat"] in [*free, seating["seat"]]
        case "cut":
            return seating or latest
        case "stand" | "away" | "back":
            return seating
        case "say" | "chat":
            return seating and seating["seat"] is not None
        case "door" | "openness" | "next-game":
            return seating and seating["leads"]
        case "release":
            return seating and seating["leads"] and name == "Bea" and message["seat"] == 1
        case "swap-chairs":
            return (
                seating
                and seating["leads"]
                and message["seat"] in (0, 1)
                and message["seat"] != message["to"]
            )
        case "start":
            return seating and seating["leads"] and not seating["started"]
        case "deal":
            return is_now and person.view["turn"] is None
        case "move":
            return is_now and message["move"] in person.view["legal"]
    return message["type"] == "ping"


def assert_refused(person, message):
    reply = person.ask(message)
    assert reply["type"] == "refused", message
    assert reply["code"] not in ("unavailable", "too-fast"), message
    assert 0 < len(reply["detail"]) <= 400, message


def test_every_type_of_message_is_tried(people):
    assert {message["type"] for message in messages_for(people[0])} == set(TYPES)
    assert all(is_well_formed(json.dumps(message)) for message in messages_for(people[0]))


def test_an_odd_value_anywhere_is_refused(club, people):
    before = contents(club.database)
    for person in people:
        for message in messages_for(person):
            for text in [json.dumps(message), *every_oddity(message)]:
                # What is malformed never reaches a table, so one sender is enough for that.
                if (person is people[2] or is_well_formed(text)) and not may_be_good(text, person):
                    assert_refused(person, text)
    assert contents(club.database) == before


@pytest.mark.filterwarnings("ignore:Do not use the `random` module")  # the server's pings do
@settings(max_examples=2 * settings.default.max_examples)
@given(st.data())
def test_slips_and_noise_are_refused(club, people, data):
    person = people[data.draw(st.integers(0, len(people) - 1))]
    messages = messages_for(person)
    games = [messages_for(each)[0]["replacing"] for each in people]
    words = [*TYPES, *(move["type"] for move in MOVES), *DECK, *"CDHS", *games]
    slipped = st.integers(0, len(messages) - 1).flatmap(lambda at: spoilt(messages[at], words))
    text = data.draw(st.one_of(*[slipped.map(str)] * 8, st.text(), st.binary()))
    if isinstance(text, bytes) or not may_be_good(text, person):
        before = contents(club.database)
        assert_refused(person, text)
        assert contents(club.database) == before


@pytest.mark.parametrize("table", ["", "%00", "%ED%A0%80", "x" * 5000], ids=len)
def test_an_odd_link_leads_to_no_table(club, table):
    assert Friend(club, club.browser()).come(table) == {"type": "dismissed", "reason": "no-table"}


@pytest.mark.parametrize("name", ["game", "attempt", "day", "watch"])
def test_an_odd_value_in_the_address_of_the_socket_is_refused(club, name, caplog):
    before = contents(club.database)
    for value in ("%00", "%ED%A0%80", "9999-99-99", "x" * 5000):
        with pytest.raises(InvalidStatus, match="403"):
            Friend(club, club.browser()).connect(f"?{name}={value}")
    for day in ("0001-01-01", "9999-12-31") if name == "day" else ():
        person = Friend(club, club.browser())
        person.connect(f"?day={day}")
        assert person.ask({"type": "new-game", "replacing": None})["code"] == "no-such-day"
        person.socket.close()
    assert (contents(club.database), [it for it in caplog.records if it.levelname == "ERROR"]) == (before, [])
