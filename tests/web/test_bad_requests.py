"""Every HTTP route, public or not, under schemathesis and a list of odd values, on Postgres."""

import json
import re
import time
from contextlib import ExitStack
from urllib.parse import quote

import httpx
import jwt
import pytest
import requests
import schemathesis
from fastapi.routing import RouteContext
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from sqlalchemy import delete, func, select

from klaverjas.players.credentials import vips
from klaverjas.settings import Settings
from klaverjas.store import schema as tables
from klaverjas.store.connecting.database import open_database
from klaverjas.web.app import create_app
from tests.support.contents import changed, contents
from tests.support.junk import ODD_JSON, ODD_TEXTS, every_oddity
from tests.support.people import NOW, add_score, play
from tests.support.postgres import empty_database
from tests.support.secretary import ROUTES
from tests.support.server import Server

PASSWORD, SECRET = "correct horse battery", "s" * 32
# All that a request which succeeds may change. Any other route may change nothing.
WRITES = {
    "/api/vip/login": {"sessions", "ended_sessions"},
    "/api/vip/logout": {"sessions", "ended_sessions"},
    "/member": {"players", "credentials", "sessions", "ended_sessions", "tallies", "tables", "chairs"},
    "/admin/login": {"sessions"},
    "/admin/logout": {"sessions"},
    "/admin/appoint": {"players", "tallies"},
    "/admin/add": {
        "players",
        "credentials",
        "tallies",
    },  # the other forms must first be confirmed
    "/_room/review/{game}/{hand}/practice": {"games", "actions", "tables", "chairs", "links"},
    "/_room/transfer": {"transfers"},
    "/_room/school/game": {"players", "credentials", "games", "actions", "tables", "chairs", "links"},
    "/_room/school/lessons/{name}/{step}": {"players", "credentials", "lessons_done"},
    "/_room/school/puzzles/{name}": {"players", "credentials", "puzzle_tries"},
    "/_room/review/{game}/{hand}/analysis": {"reviews", "mistakes"},
    "/api/daily": {"daily_boards", "daily_entries"},
    "/_room/daily": {"daily_boards", "daily_entries"},
    "/_room/tables/find": {"players", "credentials", "games", "tables", "chairs", "links"},
    "/me/name": {"players", "credentials"},
    "/me/code": {"players", "credentials"},
}
COUNTED = (
    "/api/vip/login",
    "/admin/login",
    "/_room/review/",
    "/_room/school/game",
    "/_room/games/",
    "/_room/tables/find",
    "/me/",
)
HEADERS = ["Accept-Encoding", "Accept-Language", "Cookie", "Host", "Origin", "Range", "X-Forwarded-For"]


class Club:
    def __init__(self, server, database):
        self.origin, self.database = server.origin, database
        self.login = vips.add(database, "Anna", NOW).login
        with database.connect() as connection:
            anna = vips.find(connection, "Anna").player
        add_score(database, anna, 1600, 900)
        self.game = play(database, anna, length=50).game_id
        self.people = {role: self.enter(role) for role in ("guest", "vip", "admin")}
        # Up front, or the computer players' entries would come in during another route's request.
        for role in ("guest", "vip"):
            self.people[role].get(f"{self.origin}/api/daily").raise_for_status()

    def enter(self, role):
        http = requests.Session()
        http.trust_env = False
        http.get(self.origin).raise_for_status()
        if role == "vip":
            http.post(f"{self.origin}/api/vip/login", json={"login": self.login}).raise_for_status()
        if role == "admin":
            page = http.post(f"{self.origin}/admin/login", data={"password": PASSWORD})
            self.csrf = re.search(r'name="csrf" value="(\w+)"', page.text)[1]
        return http

    def check(self, role, path, send):
        """`send` makes one request in the session that it is given."""
        before = contents(self.database)
        response = send(self.people[role])
        said = (
            f"{role}: {response.request.method} {response.request.url[:200]} {response.request.body!r:.300}"
        )
        assert response.status_code < 500, said
        touched = changed(before, contents(self.database))
        if "tallies" in touched and path.startswith(COUNTED):
            touched.remove("tallies")
            with self.database.begin() as connection:  # or the throttle would answer in the route's place
                connection.execute(delete(tables.tallies))
        is_allowed = response.status_code < 400 and (role == "admin" or not path.startswith("/admin"))
        assert touched <= (WRITES.get(path, set()) if is_allowed else set()), said
        while (
            path == "/member" and self.has_due_tables()
        ):  # the scheduler's write would pass for the next request's
            time.sleep(0.02)
        if path.endswith("/logout") and touched:
            self.people[role] = self.enter(role)
        return response

    def has_due_tables(self):
        with self.database.connect() as connection:
            return connection.scalar(select(func.count(tables.tables.c.due_at)))

    def request(self, role, method, path, address=None, **options):
        url = self.origin + (address or path)
        return self.check(
            role, path, lambda http: http.request(method, url, allow_redirects=False, timeout=60, **options)
        )


@pytest.fixture(scope="module")
def club(postgres):
    with ExitStack() as stack:
        url = stack.enter_context(empty_database(postgres))
        options = {"admin_password": PASSWORD, "member_secret": SECRET, "trusted_proxies": "127.0.0.1"}
        server = stack.enter_context(Server(url, **options))
        database = open_database(url)
        stack.callback(database.dispose)
        yield Club(server, database)


@pytest.fixture(scope="module")
def document(club):
    """From the application itself, so that a new route is tested without being listed here."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(RouteContext, "include_in_schema", True, raising=False)
        found = create_app(Settings(price_feed="off"), club.database).openapi()
    assert {"/", "/api/me", "/_room/handbook/{slug}", "/admin/import", *WRITES} <= set(found["paths"])
    return found


def operations(document):
    """Erasing takes no input, and would take away what the other routes are tried on.

    Competitions are tried in their own folder, on one that exists.
    """
    found = (
        (path, method, each) for path, item in document["paths"].items() for method, each in item.items()
    )
    return [it for it in found if it[:2] != ("/me/erase", "post") and not it[0].startswith(ROUTES)]


def test_schemathesis_finds_no_server_error_and_no_stray_write(club, document):
    api = schemathesis.openapi.from_dict(document)
    for path, method, operation in operations(document):
        has_input = "parameters" in operation or "requestBody" in operation
        modes = list(schemathesis.GenerationMode) if has_input else [schemathesis.GenerationMode.POSITIVE]

        @settings(
            max_examples=settings.default.max_examples // 25 if has_input else 1,
            suppress_health_check=list(HealthCheck),
            phases=[Phase.generate],
        )
        @given(st.one_of([api[path][method].as_strategy(generation_mode=mode) for mode in modes]))
        def attempt(case):
            for role in club.people:
                if role == "admin" and case.path.startswith("/admin/") and isinstance(case.body, dict):
                    case.body["csrf"] = club.csrf
                club.check(role, case.path, lambda http: case.call(club.origin, http, allow_redirects=False))

        attempt()


def resolved(document, schema):
    return document["components"]["schemas"][schema["$ref"].split("/")[-1]] if "$ref" in schema else schema


def plausible(club, document, name, schema):
    """A value that gets a request past its first checks."""
    known = {"game": club.game, "csrf": club.csrf, "month": "2026-12", "hand": 1, "seq": 5}
    schema = resolved(document, schema.get("anyOf", [schema])[0])
    by_type = {"string": "x", "integer": max(schema.get("minimum", 0), 0), "boolean": True}
    return known.get(name, schema.get("enum", [by_type.get(schema.get("type"))])[0])


def odd_ones(good):
    """Lone surrogates go as the bytes that a careless client would make of them."""
    texts = [text.encode(errors="surrogatepass") for text in ODD_TEXTS]
    return [good | {name: text} for name in good if name != "csrf" for text in texts]


def test_odd_values_in_addresses(club, document):
    for path, method, operation in operations(document):
        asked = [each for each in operation.get("parameters", []) if each["in"] in ("path", "query")]
        good = {each["name"]: str(plausible(club, document, each["name"], each["schema"])) for each in asked}
        for values in odd_ones(good):
            address = path.format(**{name: quote(value, safe="") for name, value in values.items()})
            role = "admin" if path.startswith("/admin") else "vip"
            club.request(role, method, path, address, params=values)


def test_odd_values_in_bodies(club, document):
    for path, method, operation in operations(document):
        role = {"admin": "admin", "me": "guest"}.get(path.split("/")[1], "vip")
        address = (
            path.format(game=club.game, hand=1, name="tricks", step=0) if "requestBody" in operation else path
        )
        for kind, body in operation.get("requestBody", {}).get("content", {}).items():
            fields = resolved(document, body["schema"]).get("properties", {})
            good = {name: plausible(club, document, name, schema) for name, schema in fields.items()}
            if kind == "application/json":
                for text in [*every_oddity(good), "[" * 50_000, "9" * 50_000, b"\xff\xfe{"]:
                    club.request(role, method, path, address, data=text, headers={"Content-Type": kind})
                continue
            for values in odd_ones(good):
                files = {"file": ("x.csv", values.pop("file"))} if "file" in values else None
                assert club.request(role, method, path, data=values, files=files).status_code != 403


@pytest.mark.parametrize(
    ("more", "status", "cause"),
    [
        (b"[" * 800 + b"]" * 800, 401, "login"),
        (b"[" * 20_000 + b"]" * 20_000, 400, "nested too deeply"),
        (b"9" * 20_000, 400, "too many digits"),
        (b'"\xff"', 400, "not valid UTF-8"),
    ],
    ids=["deep", "too deep", "long number", "not UTF-8"],
)
def test_json_that_cannot_be_read_is_told_why(club, more, status, cause):
    body, headers = b'{"login":"x","more":' + more + b"}", {"Content-Type": "application/json"}
    answer = club.request("guest", "POST", "/api/vip/login", data=body, headers=headers)
    assert answer.status_code == status
    assert cause in answer.json()["detail"]


def test_odd_headers(club):
    asset = re.search(r'"(?:\./)?(assets/[^"]+)"', club.request("guest", "GET", "/").text)[1]
    values = ["", "[", "\xff\xb2", "bytes=9-1,-0", "bytes=" + "9" * 5000 + "-", "en;q=1.", "http://[", "::1%"]
    bare = httpx.Client(trust_env=False, verify=False)
    for path in ("/?lang=nl", f"/{asset}", "/api/me"):
        for value in values:
            for name in HEADERS:
                answer = bare.get(club.origin + path, headers={name: value.encode("latin-1")})
                assert answer.status_code < 500, (path, name, value)
    bare.close()


def test_odd_claims_in_a_token_that_is_rightly_signed(club):
    good = {"aud": "klaverjas", "sub": "7", "name": "Bea", "exp": 0}
    statuses = set()
    for number, (claim, text) in enumerate((claim, text) for claim in [*good, "jti"] for text in ODD_JSON):
        claims = good | {"jti": str(number), "exp": time.time() + 60, claim: "<hole>"}
        token = jwt.PyJWS().encode(json.dumps(claims).replace('"<hole>"', text).encode(), SECRET)
        statuses.add(club.request("guest", "GET", "/member", params={"token": token}).status_code)
        club.people["guest"].cookies.pop("klaverjas_session", None)
    assert statuses == {303, 401}
