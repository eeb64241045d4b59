"""Tables of friends, on one server and spread over two."""

import asyncio
import hashlib
import json
import re
from contextlib import aclosing
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import update

from klaverjas.players.tokens import new_token
from klaverjas.rules.game import replay
from klaverjas.store import games, schema
from klaverjas.store.connecting import broadcast
from klaverjas.store.connecting.database import open_database
from tests.support.friends import Friend, hand_over, hear_on, play_together, start
from tests.support.people import table_with
from tests.support.server import Server, klaverjas

on_postgres = pytest.mark.parametrize("shared_database_url", ["postgres"], indirect=True)


@pytest.fixture(scope="module")
def second(server):
    with Server(server.database_url) as running:
        yield running


@pytest.fixture(scope="module")
def shared(server):
    engine = open_database(server.database_url)
    yield engine
    engine.dispose()


@pytest.fixture
def seat_friends():
    """The host in seat 0 on the first server, and a friend in each seat named."""
    everyone = []

    def seat(first, others, query=""):
        everyone.append(Friend(first))
        token = everyone[0].invite("Anna", query)
        for seat, server in others.items():
            everyone.append(friend := Friend(server))
            friend.come(token)
            friend.sit(seat, f"<b>{seat}")
        everyone[0].hear_until(lambda host: host.presences.count("here") == len(everyone))
        return token, everyone

    yield seat
    for friend in everyone:
        friend.socket.close()


def stored_game(database, friend):
    with database.connect() as connection:
        return games.load(connection, friend.latest["game"])


def let_time_pass(database, friend):
    long_ago = datetime.now(UTC) - timedelta(minutes=5)
    with database.begin() as connection:
        table = table_with(connection, friend.latest["game"])
        earlier = {"waiting_since": long_ago, "due_at": long_ago, "version": schema.tables.c.version + 1}
        connection.execute(update(schema.tables).filter_by(id=table.id).values(earlier))
        connection.execute(update(schema.chairs).filter_by(table_id=table.id).values(since=long_ago))


def test_chairs_are_chosen_before_the_host_starts(server, seat_friends):
    token, (host, bert) = seat_friends(server, {1: server})
    assert bert.refusal_of({"type": "sit", "seat": 0, "name": "Bert"}) == "seat-taken"
    assert bert.refusal_of({"type": "sit", "seat": 2, "name": " "}) == "bad-name"
    assert bert.refusal_of({"type": "start"}) == "not-the-host"
    host.sit(3, "Anna")
    assert [(each["figure"], each["name"]) for each in host.seating["cast"]] == [
        ("tesla-mars", "Tesla Mars"),
        ("silver-bob", "<b>1"),
        ("tesla-volt", "Tesla Volt"),
        ("guest", "Anna"),
    ]
    start([host, bert])
    assert bert.refusal_of({"type": "sit", "seat": 2, "name": "Bert"}) == "already-started"
    assert bert.refusal_of(bert.request("tip")) == "no-tip"

    play_together([host, bert], lambda view: view["turn"] in (1, 3))
    late = Friend(server)
    late.come(token)
    assert late.refusal_of(host.request("deal")) == "no-game"
    assert {message["type"] for message in late.heard} == {"seating", "refused"}
    assert late.refusal_of({"type": "sit", "seat": 2, "name": "anna"}) == "name-taken"
    assert late.come(new_token()) == {"type": "dismissed", "reason": "no-table"}


@on_postgres
def test_a_figure_stays_with_its_person_and_is_the_same_to_everyone(server, second):
    host, bert, cees = Friend(server), Friend(second), Friend(server)

    def figures(friend):
        return [each["figure"] for each in friend.seating["cast"]]

    token = host.invite("Anna", figure="silver-bob")
    bert.come(token)
    bert.sit(1, "Bert", figure="silver-bob")
    assert figures(bert)[:2] == ["silver-bob", "guest"], "his wish and his chair's default are both hers"
    bert.sit(3, "Bert", figure="moustache")
    bert.sit(1, "Bert", figure="silver-bob")
    assert bert.refusal_of({"type": "sit", "seat": 1, "name": "Bert", "figure": "cheng-yi"}) == "malformed"
    cees.come(token)
    cees.sit(2, "Cees")
    for friend in (host, bert, cees):
        friend.hear_until(lambda each: each.presences.count("here") == 3)
        assert figures(friend) == ["silver-bob", "moustache", "black-curls", "tesla-volt"]
    for friend in (host, bert, cees):
        friend.socket.close()


@on_postgres
def test_friends_on_two_servers_play_one_game_and_then_a_rematch(server, second, shared, seat_friends):
    _, friends = seat_friends(server, {1: second, 2: second})
    start(friends)
    commitment = friends[1].latest["commitment"]
    play_together(friends, hand_over)
    proof = friends[0].latest["proof"]
    assert proof["salts"] == sorted(friend.salt for friend in friends)
    assert hashlib.sha256(proof["secret"].encode()).hexdigest() == commitment
    play_together(friends, lambda view: view["phase"] == "game-over")

    stored = stored_game(shared, friends[0])
    for friend in friends:
        updates = [message for message in friend.heard if message["type"] == "update"]
        assert [each["seq"] for each in updates] == list(range(1, len(stored.log) + 1))
        for each in updates:
            assert_nothing_hidden_in(each, stored)
    assert {entry.action.seat for entry in stored.log if entry.author == "bot"} == {3}

    for friend in friends:
        friend.tell(friend.request("rematch"))
    hear_on(friends)
    assert [(each.view["seat"], each.view["phase"]) for each in friends] == [(n, "draw") for n in range(3)]
    assert len({friend.latest["game"] for friend in friends} - {stored.id}) == 1


def assert_nothing_hidden_in(update, stored):
    hand = replay(stored.settings, (entry.action for entry in stored.log[: update["seq"]])).hand
    if hand and hand.course.turn is not None:
        announced = {card for each in hand.course.announcements or () for one in each for card in one.cards}
        others = (hand.held_by(seat) for seat in range(4) if seat != update["view"]["seat"])
        sent = json.dumps({**update, "view": {**update["view"], "sheet": None}})
        assert set(re.findall(r'"([7-9TJQKA][CDHS])"', sent)) & (set().union(*others) - announced) == set()
        assert re.search("[0-9a-f]{64}", sent) is None


@on_postgres
def test_a_computer_player_stands_in_after_a_wait_and_gives_the_seat_back(
    server, second, shared, seat_friends
):
    token, (host, bert) = seat_friends(server, {1: second}, "?game=klaberjass")
    start([host, bert])
    host.get_ready()
    host.hear_until(lambda _: host.seating["chairs"][0]["ready"])
    assert 20 < host.seating["chairs"][1]["seconds_left"] <= 60
    let_time_pass(shared, host)
    hear_on([host, bert])
    assert (host.presences, host.latest["seq"]) == (["here", "replaced"], 2)
    bert.tell({"type": "back"})
    host.hear_until(lambda _: host.presences == ["here", "here"])

    bert.socket.close()
    host.hear_until(lambda _: host.presences == ["here", "gone"])
    assert 0 < host.seating["chairs"][1]["seconds_left"] <= 20
    let_time_pass(shared, host)
    play_together([host], hand_over)
    assert host.presences == ["here", "replaced"]

    bert.server = server
    bert.come(token)
    bert.hear_until(lambda _: bert.presences == ["here", "here"] and bert.latest["seq"] == host.latest["seq"])
    assert bert.view["seat"] == 1
    moves = [entry for entry in stored_game(shared, host).log if getattr(entry.action, "seat", 0) == 1]
    assert {entry.author for entry in moves} == {"bot"}


@on_postgres
def test_a_connection_that_its_page_gave_up_does_not_leave_the_chair_empty(server, second, seat_friends):
    token, (host, bert) = seat_friends(server, {1: server})
    bert.connect(f"?table={token}&attempt=page-2")
    start([host, bert])
    late = Friend(second, bert.http)
    late.connect(f"?table={token}&attempt=page-1")
    late.tell({"type": "ping"})
    late.hear_until(lambda _: late.heard[-1]["type"] == "pong")
    late.socket.close()
    host.hear_until(lambda _: host.presences[1] == "gone")
    host.hear_until(lambda _: host.presences[1] == "here")


@on_postgres
def test_a_host_whose_server_was_killed_does_not_hold_up_the_start(server, seat_friends):
    with Server(server.database_url) as doomed:
        token, _ = seat_friends(doomed, {})
        doomed.kill()
    bert = Friend(server)
    bert.come(token)
    bert.sit(1, "Bert")
    bert.hear_until(lambda _: bert.presences[:2] == ["gone", "here"])
    start([bert])
    bert.socket.close()


@on_postgres
def test_a_process_counts_as_alive_for_as_long_as_it_listens(shared):
    def is_listening(process):
        with shared.begin() as connection:
            return broadcast.is_listening(connection, process)

    async def scenario():
        async with aclosing(broadcast.Listener(shared, "one").news()) as news, asyncio.timeout(60):
            assert await anext(news) == "back"
            assert (is_listening("one"), is_listening("other")) == (True, False)
        async with asyncio.timeout(60):
            while is_listening("one"):
                await asyncio.sleep(0.05)

    asyncio.run(scenario())


@on_postgres
def test_the_newest_connection_takes_the_seat_on_whichever_server(player, second):
    older = player.socket
    player.server = second
    assert player.connect()["type"] == "update"
    assert json.loads(older.recv(timeout=30)) == {"type": "dismissed", "reason": "taken-over"}
    assert player.ask(player.next_request())["type"] == "update"


def test_a_chair_follows_a_login_and_an_erased_person_leaves_the_others_their_game(
    server, shared, seat_friends
):
    token, (host, bert) = seat_friends(server, {1: server})
    start([host, bert])
    login = klaverjas("vip", "add", "Bert of the friends", env=server.env).stdout.strip()
    bert.http.post("/api/vip/login", json={"login": login}).raise_for_status()
    assert bert.come(token)["seat"] == 1
    host.get_ready()
    host.hear_until(lambda _: host.seating["chairs"][0]["ready"])
    assert klaverjas("person", "erase", "Bert of the friends", env=server.env).returncode == 0
    with shared.connect() as connection:
        assert list(table_with(connection, host.latest["game"]).chairs) == [0]
    hear_on([host])  # the deal that was waiting for Bert
    play_together([host], hand_over)
