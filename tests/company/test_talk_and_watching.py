import json
import re
from datetime import timedelta

import pytest

from klaverjas.rules.cards import DECK
from klaverjas.rules.game import new_game
from klaverjas.store import games
from klaverjas.store.schema import metadata
from klaverjas.tables.live import club as live_club
from tests.support.friends import Friend, hand_over, play_together, start
from tests.support.quiet_club import on_sqlite_only
from tests.support.server import Server


def said(listener):
    listener.hear_until(lambda it: it.heard[-1]["type"] == "said")
    message = listener.heard.pop()
    return message["seat"], message["phrase"], message["text"]


def mid_hand(view):
    return view["phase"] == "play" and view["legal"]


@pytest.fixture
def table(person):
    """Two friends and a watcher, in the middle of a hand."""
    anna, bert, watcher = person(), person(), person()
    bert.come(token := anna.invite("Anna", rules={"length": "boom"}))
    bert.sit(1, "Bert")
    watcher.come(f"{token}&watch=1")
    start([anna, bert])
    play_together([anna, bert], mid_hand)
    return anna, bert, watcher, token


@on_sqlite_only
def test_what_is_about_play_waits_for_the_end_of_the_hand_and_so_does_a_watcher(club, person, table):
    anna, bert, watcher, token = table
    at_the_door = person()
    at_the_door.come(token)
    anna.tell({"type": "say", "phrase": "cheers"})
    assert {said(each) for each in (anna, bert, watcher)} == {(0, "cheers", None)}
    assert anna.refusal_of({"type": "say", "phrase": "nice-roem"}) == "after-the-hand"
    assert watcher.refusal_of({"type": "say", "phrase": "cheers"}) == "after-the-hand"

    play_together([anna, bert], hand_over)
    watcher.tell({"type": "say", "phrase": "hats-off"})
    assert said(anna) == (None, "hats-off", None)
    assert watcher.refusal_of({"type": "chat", "text": "Hello"}) == "no-talk"
    assert watcher.refusal_of({"type": "sit", "seat": 2, "name": "Cor"}) == "no-game"
    assert at_the_door.refusal_of({"type": "say", "phrase": "hello"}) == "no-talk"
    assert {each["type"] for each in at_the_door.heard} <= {"seating", "watchers", "refused"}


@on_sqlite_only
def test_typed_chat_is_for_unlisted_tables_has_limits_and_is_stored_nowhere(club, table):
    anna, bert, _, _ = table
    anna.tell({"type": "chat", "text": " <b>Zoë</b>\n\u202eheeft\x00 dorst "})
    assert said(bert) == (0, None, "<b>Zoë</b> heeft dorst")
    with club.database.connect() as connection:
        assert "dorst" not in str(
            [connection.execute(table.select()).all() for table in metadata.sorted_tables]
        )
    assert anna.refusal_of({"type": "chat", "text": "x" * 201}) == "malformed"
    assert anna.refusal_of({"type": "chat", "text": " \u200b"}) == "no-talk"
    for _ in range(5):
        anna.tell({"type": "chat", "text": "😀" * 60})
    assert anna.refusal_of({"type": "say", "phrase": "hello"}) == "talk-too-fast"
    club.now += timedelta(seconds=20)
    anna.does(
        {"type": "openness", "listed": True, "watchers": True}, until=lambda it: it["talk"] == "phrases"
    )
    assert anna.refusal_of({"type": "chat", "text": "Hello"}) == "no-talk"
    anna.tell({"type": "say", "phrase": "hello"})
    assert said(anna) == (0, "hello", None)


@on_sqlite_only
def test_the_players_see_how_many_watch_and_the_host_can_refuse_them(person, table, monkeypatch):
    anna, _, watcher, token = table
    monkeypatch.setattr(live_club, "MOST_WATCHERS", 2)
    second = person()
    second.come(f"{token}&watch=1")
    anna.hear_until(lambda it: it.heard[-1] == {"type": "watchers", "count": 2})
    assert person().come(f"{token}&watch=1")["reason"] == "no-watchers"
    anna.tell({"type": "openness", "listed": False, "watchers": False})
    watcher.hear_until(lambda it: it.heard[-1] == {"type": "dismissed", "reason": "no-watchers"})
    anna.hear_until(lambda it: it.heard[-1] == {"type": "watchers", "count": 0})


@pytest.mark.parametrize("game", ["klaverjassen", "klaberjass"])
@on_sqlite_only
def test_no_byte_to_a_watcher_a_newcomer_or_the_list_holds_a_hidden_card(club, person, game):
    anna, watcher, newcomer = person(), person(), person()
    anna.come(table := anna.find("Anna", game=game))
    watcher.come(f"{table}&watch=1")
    club.now += timedelta(seconds=15)
    anna.hear_until(lambda it: it.latest)
    play_together([anna], mid_hand)
    assert newcomer.find("Bert", game=game) == table
    newcomer.come(table)
    listing = (
        watcher.http.get("api/tables").text + watcher.http.get(f"/?table={table}").text.partition("<body")[0]
    )
    game_id = anna.latest["game"]
    for address in (f"_room/review/{game_id}/1", f"_room/games/{game_id}", f"me/games/{game_id}"):
        assert watcher.http.get(address).status_code == 404
    play_together([anna], hand_over)
    for each in (watcher, newcomer):
        each.hear_until(lambda it: it.heard[-1].get("seq") == anna.latest["seq"])

    with club.database.connect() as connection:
        stored = games.load(connection, game_id)
    states = [new_game(stored.settings)]
    for entry in stored.log:
        states.append(states[-1].after(entry.action))
    secrets = {
        (seq, part)
        for seq, it in enumerate(stored.log)
        if it.action.type == "deal"
        for part in (it.action.seed, it.action.secret)
    }
    assert not re.search(r"\b[789TJQKA][CDHS]\b", listing)
    seen_live = [it["seq"] for it in watcher.heard if it["type"] == "public-update"]
    assert seen_live == list(range(1, len(stored.log) + 1))
    for message in watcher.heard + newcomer.heard:
        text, state = json.dumps(message), states[message.get("seq", 0)]
        shown = set(re.findall(r'"(\w\w)"', text)) & set(DECK)
        if state.hand is None:
            assert not shown or state.drawn
        elif state.turn is not None:
            course = state.hand.course
            public = {card for held in course.announcements or () for each in held for card in each.cards}
            public |= {laid.card for laid in course.plays} | set(
                re.findall(r"'(\w\w)'", repr(course.shown_stock))
            )
            assert shown <= public
            assert not any(part in text for _, part in secrets)
    assert {card for held in states[-1].hand.dealt for card in held} <= set(
        re.findall(r'"(\w\w)"', json.dumps(watcher.heard[-1]))
    )


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
def test_finding_talking_and_watching_reach_across_server_processes(database_url):
    with Server(database_url) as first, Server(database_url) as second:
        anna, bert, watchers = Friend(first), Friend(second), [Friend(first), Friend(second)]
        table = anna.find("Anna", game="klaberjass")
        anna.come(table)
        for each in watchers:
            each.come(f"{table}&watch=1")
        assert bert.find("Bert", game="klaberjass") == table
        bert.come(table)
        for each in (anna, bert):
            each.hear_until(lambda it: it.heard[-1] == {"type": "watchers", "count": 2})
            each.tell({"type": "cut", "salt": "0" * 32})
        for each in watchers:
            each.hear_until(lambda it: it.heard[-1]["type"] == "public-update")
        bert.tell({"type": "say", "phrase": "good-luck"})
        assert {said(each) for each in (anna, bert, *watchers)} == {(1, "good-luck", None)}
        watchers[1].socket.close()
        anna.hear_until(lambda it: it.heard[-1] == {"type": "watchers", "count": 1})
