import json
import re
from unittest.mock import ANY

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from klaverjas.web.table.socket import LONGEST_FRAME, LONGEST_MESSAGE, MESSAGES_IN_A_BURST
from tests.support.player import Player, my_card


def assert_unchanged(player):
    before = player.latest
    # Each connection seals a draw of its own for the next game.
    assert player.connect() == before | {"events": [], "draw_commitment": ANY}


def test_a_guest_plays_a_whole_game_to_500_and_hears_no_hidden_card(player):
    end = player.play_to_the_end()
    assert end["target"] == 500 <= max(end["totals"])
    updates = [message for message in player.heard if message["type"] == "update"]
    assert [update["seq"] for update in updates] == list(range(1, len(updates) + 1))
    for update in updates[1:]:
        view = update["view"]
        public = [view["course"]["tricks"], view["course"]["trick"], view["course"]["announcements"]]
        heard = re.findall(r'"([789TJQKA][CDHS])"', json.dumps([view | {"sheet": []}, update["events"]]))
        assert all(card in view["dealt"] or f'"{card}"' in json.dumps(public) for card in heard)
    assert player.ask(player.request("deal"))["code"] == "wrong-phase"
    assert player.new_game()["view"]["phase"] == "draw"


def test_a_double_click_counts_once(player):
    player.play_until(my_card)
    held, click = len(player.view["hand"]), json.dumps(player.next_request())
    player.socket.send(click)
    player.socket.send(click)
    while (message := player.hear())["type"] != "refused":
        pass
    assert (message["code"], len(player.view["hand"])) == ("stale", held - 1)


def test_a_double_click_on_deal_starts_one_game(player):
    click = {"type": "new-game", "replacing": player.latest["game"]}
    assert player.ask(click)["type"] == "update"
    assert player.ask(click)["code"] == "stale"
    assert player.ask(click | {"replacing": None})["code"] == "stale"
    assert_unchanged(player)


def test_bad_messages_are_refused_by_name_and_change_nothing(player):
    view = player.play_until(lambda view: view["refusals"])
    card, rule = next(iter(view["refusals"].items()))
    elsewhere = next(rank + suit for rank in "789" for suit in "CDHS" if rank + suit not in view["hand"])
    good = player.next_request()
    for message, code in [
        (player.move("play", card=card), rule),
        (player.move("play", card=elsewhere), "not-in-hand"),
        (good | {"seq": good["seq"] - 1}, "stale"),
        (good | {"seq": good["seq"] + 1}, "stale"),
        (player.request("deal"), "wrong-phase"),
        (player.move("kraak", raises=True), "wrong-phase"),
        (player.request("tip"), "tip-for-members"),
        (player.move("play", card=card, seat=1), "not-your-seat"),
        (player.move("trump", suit="\x00"), "malformed"),
        (player.move("deal", seed="mine"), "malformed"),
        (good | {"seq": str(good["seq"])}, "malformed"),
        ({"type": "new-game", "replacing": good["game"], "target": 10}, "malformed"),
        ("", "malformed"),
        ("[" * LONGEST_MESSAGE, "malformed"),
        (b"\x00\x01", "malformed"),
        (json.dumps(good) + " " * LONGEST_MESSAGE, "too-large"),
    ]:
        reply = player.ask(message)
        assert (reply["type"], reply["code"], bool(reply["detail"])) == ("refused", code, True)
    with pytest.raises(ConnectionClosed, match="1009"):
        player.ask("x" * (LONGEST_FRAME + 1))
    assert_unchanged(player)


def test_a_flood_is_refused(player):
    replies = []
    for _ in range(20):
        for _ in range(MESSAGES_IN_A_BURST):
            player.socket.send('{"type":"ping"}')
        replies += [player.hear().get("code") for _ in range(MESSAGES_IN_A_BURST)]
        if "too-fast" in replies:
            break
    assert set(replies[:100]) == {None}
    assert "too-fast" in replies


def test_a_second_tab_takes_over_the_seat(server, player):
    player.play_until(my_card)
    second = Player(server, player.http)
    assert second.connect()["view"] == player.view
    assert player.hear() == {"type": "dismissed", "reason": "taken-over"}
    with pytest.raises(ConnectionClosed):
        player.hear()
    assert second.ask(second.next_request())["type"] == "update"


def test_only_the_owner_sees_or_plays_a_seat(server, player):
    player.play_until(my_card)
    stranger = Player(server)
    assert stranger.connect()["type"] == "vacant"
    assert stranger.ask(player.next_request())["code"] == "no-game"
    stranger.ask({"type": "new-game", "replacing": player.latest["game"]})
    assert stranger.ask(player.next_request())["code"] == "stale"
    assert stranger.ask({"type": "new-game", "replacing": player.latest["game"]})["code"] == "stale"
    assert player.ask(player.next_request())["type"] == "update"


@pytest.mark.parametrize(
    "origin", [None, "null", "https://elsewhere.example", "http://127.0.0.1:1", "http://["]
)
def test_another_sites_socket_is_refused(server, origin):
    with pytest.raises(InvalidStatus, match="403"):
        Player(server).connect(origin=origin)


def test_without_a_cookie_there_is_no_seat(server):
    assert Player(server).connect(additional_headers={}) == {"type": "dismissed", "reason": "no-cookie"}


def test_klaberjass_has_a_game_of_its_own_beside_klaverjassen(server, player):
    waiting = player.play_until(my_card)
    two = Player(server, player.http)
    assert [each["figure"] for each in two.connect("?game=klaberjass")["cast"]] == ["guest", "cheng-yi"]
    two.new_game(level="beginner")
    middle = two.play_until(lambda view: len(view["hand"]) == 4)
    assert (middle["level"], two.connect("?game=klaberjass")["view"]) == ("master", middle)
    assert max(two.play_to_the_end()["totals"]) >= 500
    assert player.connect()["view"] == waiting
