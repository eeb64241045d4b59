import secrets
import time

import jwt
import pytest
from sqlalchemy import update

from klaverjas.store import schema
from tests.support.manual import member_link
from tests.support.people import add_score, add_vip, player_called
from tests.support.quiet_club import kind_of, on_sqlite_only

SECRET = "s" * 64


def token(key=SECRET, algorithm="HS256", **changes):
    claims = {"aud": "klaverjas", "sub": "7", "name": "Anna", "exp": time.time() + 60}
    claims = claims | {"jti": secrets.token_hex(8)} | changes
    return jwt.encode({name: value for name, value in claims.items() if value is not None}, key, algorithm)


@pytest.fixture
def club(open_club):
    return open_club(member_secret=SECRET)


def test_the_documented_link_makes_a_member_once_on_any_server(club, open_club):
    link, http = member_link(club.origin, SECRET, 7, "程怡 <b>"), club.browser()

    arrival = http.get(link)

    assert (arrival.status_code, arrival.headers["location"]) == (303, "./")
    assert http.get("/api/me").json() == {"kind": "member", "name": "程怡 <b>", "target": 1500}
    second = open_club(member_secret=SECRET).browser()
    again = second.get(link.removeprefix(club.origin))
    assert (again.status_code, "used before" in again.text, kind_of(second)) == (401, True, "guest")


def test_a_member_is_known_by_id_and_may_change_name(club):
    visitor = club.visitor()
    visitor.http.get("/member", params={"token": token()})
    visitor.connect()
    game = visitor.new_game()
    assert game["view"]["target"] == 1500

    visitor.http.get("/member", params={"token": token(name="Anne")})
    assert (visitor.connect()["game"], visitor.http.get("/api/me").json()["name"]) == (game["game"], "Anne")
    visitor.http.get("/member", params={"token": token(sub="8", name="Anne")})
    assert visitor.connect()["type"] == "vacant"


def member_in(club, **claims):
    visitor = club.visitor()
    visitor.http.get("/member", params={"token": token(**claims)})
    visitor.connect()
    return visitor


@pytest.mark.parametrize("changed", [{"member_secret": "t" * 64}, {}], ids=["changed", "removed"])
def test_another_secret_ends_the_members_sessions_only(club, open_club, changed):
    member, vip = member_in(club), club.visitor(club.issue("Bert"))
    with club.database.begin() as connection:  # as the first release stored them
        connection.execute(update(schema.sessions).values(secret_mark=None))
    open_club(member_secret=SECRET)
    newer = member_in(club, sub="8")
    assert kind_of(member.http) == "member"

    open_club(**changed)

    assert member.hear() == newer.hear() == {"type": "dismissed", "reason": "expired"}
    open_club(member_secret=SECRET)
    assert [kind_of(each.http) for each in (member, newer, vip)] == ["guest", "guest", "vip"]


def test_a_member_cannot_pass_for_a_vip_whoever_came_first(club):
    def names():
        return [(each["name"], each["vip"]) for each in early.http.get("/api/scoreboard").json()["entries"]]

    early = member_in(club, name="Anna")
    add_score(club.database, player_called(club.database, "member:7"), 1600, 900, club.now)
    assert names() == [("Anna", False)]
    first_table = early.ask({"type": "invite", "name": "Anna"})["table"]
    assert early.connect(f"?table={first_table}")["cast"][0]["name"] == "Anna"

    add_score(club.database, add_vip(club.database, "Anna"), 1550, 900, club.now)
    late = member_in(club, sub="8", name="\N{CYRILLIC CAPITAL LETTER A}NNA")
    add_score(club.database, player_called(club.database, "member:8"), 1500, 900, club.now)

    assert names() == [("Anna (2)", False), ("Anna", True), ("\u0410NNA (2)", False)]
    table = late.ask({"type": "invite", "name": "anna"})["table"]
    assert late.connect(f"?table={table}")["cast"][0]["name"] == "anna (2)"
    assert late.connect(f"?table={first_table}")["cast"][0]["name"] == "Anna (2)"


@on_sqlite_only
def test_bad_tokens_are_refused_with_the_cause(club):
    http = club.browser()
    for bad, cause in (
        (token(key="t" * 64), "Signature verification failed"),
        (token(key=None, algorithm="none"), "alg value is not allowed"),
        (token(algorithm="HS512"), "alg value is not allowed"),
        (token(exp=time.time() - 60), "expired"),
        (token(exp=time.time() + 3600), "lasts too long"),
        (token(exp=None), "exp: Field required"),
        (token(jti=None), "jti: Field required"),
        (token(aud="another-site"), "Audience"),
        (token(sub="7\0"), "sub: "),
        (token(name=" "), "cannot be empty"),
        ("nonsense", "Not enough segments"),
    ):
        answer = http.get("/member", params={"token": bad})
        assert (answer.status_code, cause in answer.text, kind_of(http)) == (401, True, "guest"), cause


@on_sqlite_only
def test_there_are_no_members_without_a_secret(open_club):
    assert open_club().browser().get("/member", params={"token": token()}).status_code == 404
