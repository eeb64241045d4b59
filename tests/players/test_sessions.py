"""Every way a session ends, and what becomes of the games."""

from datetime import timedelta

import pytest

from klaverjas.players import personal_data
from klaverjas.players.credentials import vips
from klaverjas.store import games
from tests.support.player import Player
from tests.support.quiet_club import kind_of, log_in, on_sqlite_only
from tests.support.server import environment, klaverjas

LOGGED_OUT = {"type": "dismissed", "reason": "logged-out"}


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
    log_in(club.browser(), login).raise_for_status()


def revoke_from_another_process(club, anna, login):
    assert klaverjas("vip", "revoke", "anna", env=environment(club.settings.database_url)).returncode == 0


def erase(club, anna, login):
    with club.database.begin() as connection:
        personal_data.erase(connection, "Anna")


ENDINGS = (
    log_out,
    let_twelve_hours_pass,
    use_the_cookie_on_another_device,
    use_the_cookie_on_another_connection,
    log_in_elsewhere,
    revoke_from_another_process,
    erase,
)


@pytest.mark.parametrize("end", ENDINGS)
def test_a_session_ends_with_its_open_socket(club, end):
    login = club.issue("Anna")
    anna = club.visitor(login)
    kept = Player(club, club.browser(cookies=anna.http.cookies))

    end(club, anna, login)

    assert anna.hear() == LOGGED_OUT
    assert kept.connect() == LOGGED_OUT
    assert kind_of(kept.http) == kind_of(anna.http) == "guest"
    assert "klaverjas_session" not in anna.http.cookies


@on_sqlite_only
def test_nothing_is_played_between_a_revocation_and_the_goodbye(club, monkeypatch):
    monkeypatch.setattr("klaverjas.web.shared.session_watch._EVERY_SECONDS", 3600)
    anna = club.visitor(club.issue("Anna"))
    with club.database.begin() as connection:
        player = vips.revoke(connection, "Anna").player
    assert anna.new_game() == LOGGED_OUT
    with club.database.begin() as connection:
        assert games.current_game_id(connection, player, "klaverjassen") is None


@on_sqlite_only
def test_an_ipv6_connection_is_its_whole_network(club):
    http = club.browser(headers={"X-Forwarded-For": "2001:db8:0:1::1"})
    log_in(http, club.issue("Anna"))
    kinds = [kind_of(http, headers={"X-Forwarded-For": f"2001:db8:0:{net}::2"}) for net in (1, 2)]
    assert kinds == ["vip", "guest"]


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

    assert guest.ask(old_move)["code"] == "stale"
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
