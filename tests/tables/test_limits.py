"""The club's capacity, and the limits on one visitor and one address."""

import pytest
from websockets.exceptions import InvalidStatus

from klaverjas.tables import opening
from klaverjas.tables.live.club import UNDER_WAY
from klaverjas.web.serving import rates
from tests.support.player import Player
from tests.support.quiet_club import on_sqlite_only

FULL = {"type": "dismissed", "reason": "club-full"}


@on_sqlite_only
def test_a_full_club_turns_newcomers_away_but_not_those_who_are_playing(open_club):
    club = open_club(most_tables=2)
    anna, bert, waiting = club.visitor(), club.visitor(), club.visitor()
    assert [anna.new_game()["type"], bert.new_game()["type"]] == ["update", "update"]
    assert club.visitor().heard == [FULL]
    assert waiting.new_game() == FULL
    assert [anna.connect()["type"], anna.new_game()["type"]] == ["update", "update"]
    bert.connect("?game=klaberjass")
    assert [waiting.connect()["type"], waiting.new_game()["type"]] == ["vacant", "update"]


@on_sqlite_only
def test_a_game_that_was_put_aside_waits_for_room_and_is_kept(open_club):
    club = open_club(most_tables=1)
    anna = club.visitor()
    game = anna.new_game()["game"]
    anna.connect("?game=klaberjass")
    club.now += UNDER_WAY
    bert = club.visitor()
    bert.new_game()
    assert anna.connect() == FULL
    bert.connect("?game=klaberjass")
    assert anna.connect()["game"] == game


@on_sqlite_only
def test_one_address_has_a_limit_on_requests_that_leaves_others_alone(open_club, monkeypatch):
    monkeypatch.setattr(rates, "REQUESTS_A_SECOND_A_ROOM", 0.0005)
    monkeypatch.setattr(rates, "REQUESTS_IN_A_BURST_A_ROOM", 2)
    club = open_club(connections_per_address=2, trusted_proxies="127.0.0.1")
    flooder = {"X-Forwarded-For": "192.0.2.1"}
    answers = [club.browser().get("api/me", headers=flooder) for _ in range(5)]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 200, 429]
    assert answers[-1].json() == {"detail": "At most 0.001 requests a second from one address."}
    with pytest.raises(InvalidStatus, match="429"):
        Player(club, club.browser()).connect(additional_headers=flooder)
    assert club.browser().get("api/me", headers={"X-Forwarded-For": "192.0.2.2"}).status_code == 200
    assert {club.browser().get("api/me").status_code for _ in range(6)} == {200}


@on_sqlite_only
def test_only_so_many_addresses_are_remembered_and_a_flooder_is_the_last_to_go(open_club, monkeypatch):
    monkeypatch.setattr(rates, "REQUESTS_A_SECOND_A_ROOM", 0)
    monkeypatch.setattr(rates, "REQUESTS_IN_A_BURST_A_ROOM", 1)
    monkeypatch.setattr(rates, "MOST_ADDRESSES", 2)
    http = open_club(connections_per_address=1, trusted_proxies="127.0.0.1").browser()
    answers = [http.get("api/me", headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in (1, 2, 1, 3, 1, 2)]
    assert [answer.status_code for answer in answers] == [200, 200, 429, 200, 429, 200]


@on_sqlite_only
def test_one_address_has_a_limit_on_connections_that_leaves_others_alone(open_club):
    club = open_club(connections_per_address=2, trusted_proxies="127.0.0.1")

    def connect_from(address, player=None):
        player = player or Player(club, club.browser())
        cookies = "; ".join(f"{name}={value}" for name, value in player.http.cookies.items())
        player.connect(additional_headers={"Cookie": cookies, "X-Forwarded-For": address})
        club.callback(player.socket.close)
        return player

    first, *others = (connect_from("192.0.2.1") for _ in range(3))
    assert [each.heard[-1].get("reason") for each in (first, *others)] == [None, None, "too-many-connections"]
    assert connect_from("192.0.2.2").heard[-1]["type"] == "vacant"
    assert connect_from("192.0.2.1", first).heard[-1]["type"] == "vacant"


def test_a_visitor_may_open_only_so_many_tables_for_a_while(open_club, monkeypatch):
    monkeypatch.setattr(opening, "MOST_FOR_A_VISITOR", 2)
    club = open_club()
    anna = club.visitor()
    game = anna.new_game()["game"]
    assert anna.ask({"type": "invite", "name": "Anna"})["type"] == "invited"
    assert anna.new_game()["code"] == "too-many-tables"
    assert anna.connect()["game"] == game
    assert club.visitor().new_game()["type"] == "update"
    club.now += opening.PERIOD
    assert anna.new_game()["type"] == "update"
