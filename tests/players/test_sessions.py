"""Every way a session ends, and what becomes of the games."""

import time
from datetime import timedelta

import pytest
from sqlalchemy import insert, select

from klaverjas.players import personal_data
from klaverjas.players.credentials import vips
from klaverjas.players.credentials.sessions import IN_USE
from klaverjas.players.tokens import hash_of, new_token, signature
from klaverjas.store import schema
from klaverjas.tables.live.housekeeping import forget_lapsed
from tests.support.people import add_vip, own_table
from tests.support.player import Player
from tests.support.quiet_club import kind_of, log_in, on_sqlite_only
from tests.support.server import environment, klaverjas


def dismissed(reason):
    return {"type": "dismissed", "reason": reason}


def at(address):
    return {"headers": {"X-Forwarded-For": address}}


def log_out(club, anna, login):
    anna.http.post("/api/vip/logout").raise_for_status()


def let_twelve_hours_pass(club, anna, login):
    club.now += timedelta(hours=12, seconds=-1)
    assert kind_of(anna.http) == "vip"
    club.now += timedelta(seconds=1)


def use_the_cookie_on_another_device(club, anna, login):
    assert kind_of(club.browser(cookies=dict(anna.http.cookies), headers={"User-Agent": "other"})) == "guest"


def use_the_cookie_on_another_connection(club, anna, login):
    assert kind_of(anna.http, headers={"X-Forwarded-For": "192.0.2.7"}) == "guest"


def log_in_elsewhere(club, anna, login):
    club.visitor(login)


def log_in_in_another_tab(club, anna, login):
    log_in(club.browser(cookies=anna.http.cookies), login).raise_for_status()


def revoke_from_another_process(club, anna, login):
    assert klaverjas("vip", "revoke", "anna", env=environment(club.settings.database_url)).returncode == 0


def erase(club, anna, login):
    with club.database.begin() as connection:
        personal_data.erase(connection, "Anna")


ENDINGS = {
    log_out: "logged-out",
    let_twelve_hours_pass: "expired",
    use_the_cookie_on_another_device: "moved",
    use_the_cookie_on_another_connection: "moved",
    log_in_elsewhere: "other-login",
    log_in_in_another_tab: "taken-over",
    revoke_from_another_process: "revoked",
    erase: "erased",
}


@pytest.mark.parametrize("end", ENDINGS)
def test_a_session_ends_with_its_open_socket_and_says_why(club, end):
    login = club.issue("Anna")
    anna = club.visitor(login)
    kept = Player(club, club.browser(cookies=anna.http.cookies))

    end(club, anna, login)

    assert anna.hear() == kept.connect() == dismissed(ENDINGS[end])
    assert kind_of(kept.http) == kind_of(anna.http) == "guest"
    assert "klaverjas_session" not in anna.http.cookies


@on_sqlite_only
def test_nothing_is_played_between_a_revocation_and_the_goodbye(club, monkeypatch):
    monkeypatch.setattr("klaverjas.web.shared.session_watch._EVERY_SECONDS", 3600)
    anna = club.visitor(club.issue("Anna"))
    with club.database.begin() as connection:
        player = vips.revoke(connection, "Anna").player
    assert anna.new_game() == dismissed("revoked")
    with club.database.begin() as connection:
        assert own_table(connection, player) is None


@on_sqlite_only
def test_an_ipv6_connection_is_its_whole_network(club):
    http = club.browser(headers={"X-Forwarded-For": "2001:db8:0:1::1"})
    log_in(http, club.issue("Anna"))
    kinds = [kind_of(http, headers={"X-Forwarded-For": f"2001:db8:0:{net}::2"}) for net in (1, 2)]
    assert kinds == ["vip", "guest"]


@pytest.mark.parametrize(
    ("first", "second", "third"),
    [("192.0.2.7", "2001:db8:0:1::1", "2001:db8:0:2::1"), ("2001:db8::1", "192.0.2.7", "192.0.2.8")],
)
def test_a_session_takes_one_address_of_the_other_family(club, first, second, third):
    http = club.browser()
    log_in(http, club.issue("Anna"), **at(first))
    club.now += timedelta(hours=1)
    assert [kind_of(http, **at(each)) for each in (first, second, first)] == ["vip"] * 3
    club.now += timedelta(hours=1)
    assert [kind_of(http, **at(each)) for each in (second, first, third)] == ["vip", "vip", "guest"]


@on_sqlite_only
def test_the_other_family_is_for_the_same_browser_while_the_session_is_in_use(club):
    login, http = club.issue("Anna"), club.browser()
    log_in(http, login)
    assert kind_of(http, headers={"X-Forwarded-For": "2001:db8::1", "User-Agent": "other"}) == "guest"
    log_in(http, login)
    club.now += IN_USE + timedelta(seconds=1)
    assert kind_of(http, **at("2001:db8::1")) == "guest"


def test_an_open_room_keeps_its_session_in_use(club, monkeypatch):
    monkeypatch.setattr("klaverjas.web.shared.session_watch._EVERY_SECONDS", 0.05)
    anna = club.visitor(club.issue("Anna"))
    club.now += timedelta(hours=1)
    for _ in range(200):
        with club.database.begin() as connection:
            if connection.scalar(select(schema.sessions.c.used_at)) == club.now:
                break
        time.sleep(0.05)
    assert kind_of(anna.http, **at("2001:db8::1")) == "vip"


def test_a_session_of_the_first_release_holds_and_learns_the_other_family(club):
    token, anna = new_token(), add_vip(club.database, "Anna")
    row = {"token_hash": hash_of(token), "player": anna, "expires_at": club.now + timedelta(hours=1)}
    with club.database.begin() as connection:
        binding = signature(token, "192.0.2.7\nFirefox\n")
        connection.execute(insert(schema.sessions).values(binding=binding, **row))
    http = club.browser(cookies={"klaverjas_session": token}, headers={"User-Agent": "Firefox"})
    assert [kind_of(http, **at(each)) for each in ("192.0.2.7", "2001:db8::1")] == ["vip", "vip"]


def test_why_a_session_ended_leads_to_nobody_and_is_forgotten(club):
    login, anna = club.issue("Anna"), club.browser()
    log_in(club.browser(), login)
    log_in(anna, login)
    with club.database.begin() as connection:
        player = personal_data.erase(connection, "Anna").player
        left = repr([connection.execute(select(table)).all() for table in schema.metadata.sorted_tables])
        assert ("erased" in left, player in left, "Anna" in left) == (True, False, False)
        forget_lapsed(connection, club.now + timedelta(days=8))
        assert connection.execute(select(schema.ended_sessions)).all() == []


@on_sqlite_only
def test_a_vip_has_one_game_of_each_kind_waiting(club):
    login = club.issue("Anna")
    anna = club.visitor(login)
    four = anna.new_game()
    anna.connect("?game=klaberjass")
    two = anna.new_game(replacing=None)
    anna.http.post("/api/vip/logout")

    elsewhere = club.visitor(login)

    assert (elsewhere.latest["game"], elsewhere.view["target"]) == (four["game"], 1500)
    assert elsewhere.connect("?game=klaberjass")["game"] == two["game"]


def test_a_guest_takes_their_game_along_and_it_keeps_its_target(club):
    guest = club.visitor()
    before, old_socket = guest.new_game(), guest.socket
    old_move = guest.request("deal")

    log_in(guest.http, club.issue("Anna"))

    assert guest.ask(old_move)["code"] == "no-game"
    old_socket.close()
    assert guest.connect()["view"] == before["view"]
    assert (guest.view["target"], guest.new_game()["view"]["target"]) == (500, 1500)


def test_a_guests_game_never_replaces_the_one_that_waits(club):
    login, guest = club.issue("Anna"), club.visitor()
    waiting, own = club.visitor(login).new_game(), guest.new_game()
    log_in(guest.http, login)
    assert guest.connect()["game"] == waiting["game"]
    guest.http.post("/api/vip/logout")
    assert guest.connect()["game"] == own["game"]
