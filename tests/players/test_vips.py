import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import select

from klaverjas.players.credentials import vips
from klaverjas.players.credentials.throttle import MOST_WRONG, PERIOD
from klaverjas.players.errors import AccountError
from klaverjas.players.names import key_of
from klaverjas.store.schema import metadata
from tests.support.quiet_club import kind_of, log_in, on_sqlite_only


def coming_from(address):
    return {"headers": {"X-Forwarded-For": address}}


def test_a_login_makes_a_vip_whatever_its_case_and_outer_spaces(club):
    login, http = club.issue("Zoë"), club.browser()
    assert re.fullmatch(r"Zoë-[2-9A-Z]{4}-[2-9A-Z]{4}", login)
    assert http.get("/api/me").json() == {"kind": "guest", "name": None, "target": 500}
    for wrong in ("Zoë", login[:-1], "", "x" * 5000, "\0"):
        assert log_in(http, wrong).status_code == 401

    answer = log_in(http, f"  {login.swapcase()}\t")

    assert answer.json() == http.get("/api/me").json() == {"kind": "vip", "name": "Zoë", "target": 1500}
    # Without an expiry date, the cookie goes when the browser closes.
    assert answer.headers["set-cookie"].split("; ")[1:] == ["HttpOnly", "Path=/", "SameSite=lax"]
    assert log_in(http, club.issue("Bert", plain=True).lower()).json()["name"] == "Bert"


@on_sqlite_only
def test_the_database_holds_no_login_token_or_address(club):
    login, http = club.issue("Anna"), club.browser(**coming_from("192.0.2.7"))
    log_in(http, "wrong")
    log_in(http, login).raise_for_status()
    with club.database.connect() as connection:
        everything = repr([connection.execute(select(table)).all() for table in metadata.sorted_tables])
    assert "Anna" in everything
    secrets = login[-9:], http.cookies["klaverjas_session"], "192.0.2.7", http.headers["User-Agent"]
    assert [secret for secret in secrets if secret.lower() in everything.lower()] == []


def test_a_name_is_taken_until_its_vip_is_erased(club):
    first = club.issue("Anna de Vries")
    with pytest.raises(AccountError, match="already a VIP called Anna de Vries"):
        club.issue(" ANNA  de\u200b vries", plain=True)
    with club.database.begin() as connection:
        anna = vips.revoke(connection, "anna de vries")

    again = vips.add(club.database, "Anna de Vries", club.now)

    assert [log_in(club.browser(), login).status_code for login in (first, again.login)] == [401, 200]
    with club.database.begin() as connection:
        assert vips.find(connection, "Anna de Vries").player == anna.player


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" \u200b\u3164", "empty"),
        ("An\0na", "control"),
        ("\ud800", "control"),
        ("A" * 41, "longer"),
        ("Anna-7KQ2-M9XD", "looks like a login"),
        ("Member:7", "marks a member"),
    ],
)
def test_unfit_names_are_refused(name, cause):
    with pytest.raises(AccountError, match=cause):
        vips.vip_name(name)


@pytest.mark.parametrize(
    "name", ["程怡", "I\u015f\u0131k", "İpek", "Straße", "Ὀδυσσεύς", "علی\u200cقلی", "Jean-Marc-Yves"]
)
def test_names_in_any_script_are_kept_and_match_in_either_case(name):
    assert vips.vip_name(name) == name
    assert key_of(name.upper()) == key_of(name.lower()) == key_of(name)


def test_guessing_is_throttled_across_servers_and_only_for_the_guesser(club, open_club):
    login, other = club.issue("Anna"), open_club(trusted_proxies="127.0.0.1")
    other.now = club.now
    guessers = [server.browser(**coming_from("192.0.2.7")) for server in (club, other)] * MOST_WRONG
    assert kind_of(guessers[0]) == kind_of(guessers[1]) == "guest"
    with ThreadPoolExecutor(6) as pool:
        statuses = sorted(pool.map(lambda http: log_in(http, "Anna-2222-2222").status_code, guessers))
    assert statuses == [401] * MOST_WRONG + [429] * MOST_WRONG

    refused = log_in(guessers[0], login)
    assert (refused.status_code, refused.headers["retry-after"]) == (429, str(PERIOD.seconds))
    assert log_in(club.browser(**coming_from("192.0.2.8")), login).status_code == 200
    club.now += PERIOD + timedelta(seconds=1)
    assert log_in(guessers[0], login).status_code == 200


def test_right_logins_neither_count_nor_wipe_out_wrong_ones(club):
    login, http = club.issue("Anna"), club.browser()
    statuses = [log_in(http, each).status_code for each in (login, "Anna-2222-2222") * (MOST_WRONG + 1)]
    assert statuses == [200, 401] * MOST_WRONG + [429, 429]


def test_wrong_logins_lock_out_nobody_else_at_that_address(club):
    anna, bert, plain, http = (
        club.issue("Anna"),
        club.issue("Bert"),
        club.issue("Cor", plain=True),
        club.browser(),
    )
    spellings = ["anna", "ANNA", " Anna", "\uff21nna", "An\u200bna", "A\ufe0fnna", "aNNa", "Anna\u2060"] * 2
    dashes = "-\u2013\uff0d\u2010" * 4
    guesses = [
        f"{name}{dash}222{sign}{dash}abcd"
        for name, dash, sign in zip(spellings, dashes, "2345" * 4, strict=True)
    ]
    assert [log_in(http, guess).status_code for guess in guesses] == [401] * MOST_WRONG + [429] * 6
    assert [log_in(http, login).status_code for login in (anna, bert, plain)] == [429, 200, 200]


@on_sqlite_only
def test_guesses_at_plain_names_share_one_count(club):
    anna, plain, http = club.issue("Anna"), club.issue("Cor", plain=True), club.browser()
    assert {log_in(http, f"name {n}").status_code for n in range(MOST_WRONG)} == {401}
    assert [log_in(http, login).status_code for login in (plain, anna)] == [429, 200]


@on_sqlite_only
def test_an_address_has_a_ceiling_over_all_names(club, monkeypatch):
    monkeypatch.setattr("klaverjas.players.credentials.throttle.MOST_WRONG_FOR_ALL_NAMES", 15)
    login, http = club.issue("Anna"), club.browser()
    assert [log_in(http, f"{n}-2222-2222").status_code for n in range(16)] == [401] * 15 + [429]
    assert [log_in(http, login, **coming_from(at)).status_code for at in ("127.0.0.1", "192.0.2.8")] == [
        429,
        200,
    ]


@on_sqlite_only
def test_a_forwarded_address_from_a_stranger_is_not_believed(open_club, caplog):
    http = open_club().browser()
    statuses = [log_in(http, "x", **coming_from(f"192.0.2.{n}")).status_code for n in range(MOST_WRONG + 1)]
    assert statuses[-2:] == [401, 429]
    assert caplog.text.count("KLAVERJAS_TRUSTED_PROXIES") == 1


@on_sqlite_only
def test_other_sites_and_malformed_requests_are_turned_away(club):
    login, http = club.issue("Anna"), club.browser()
    elsewhere = {"headers": {"Origin": "https://elsewhere.example"}}
    assert log_in(http, login, **elsewhere).status_code == 403
    for body, status in (
        (b"{", 422),
        (b'{"login": 7}', 422),
        (b'{"name": "%s"}' % login.encode(), 422),
        (b'{"login": "\\ud800"}', 401),
    ):
        answer = http.post("/api/vip/login", content=body, headers={"Content-Type": "application/json"})
        assert (answer.status_code, login in answer.text) == (status, False)
    assert log_in(club.browser(), "x" * 2_100_000).status_code == 413

    log_in(http, login, headers={"Origin": club.origin}).raise_for_status()
    assert http.post("/api/vip/logout", **elsewhere).status_code == 403
    assert kind_of(http) == "vip"
