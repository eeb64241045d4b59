"""A person gets a page where a program gets JSON."""

import re
from urllib.parse import urljoin

import pytest
from sqlalchemy.exc import OperationalError

from tests.support.quiet_club import QuietClub

PERSON = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}
PUBLIC = "https://example.org/cards"


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('club') / 'club.db'}"
    with QuietClub(url, base_path="/cards", admin_password="correct horse battery") as club:
        yield club.browser()


@pytest.mark.parametrize(
    ("method", "path", "options", "status", "title"),
    [
        ("GET", "/nowhere", {}, 404, "This page is not here"),
        ("GET", "/deep/in%2Fthe/<b>woods/", {}, 404, "This page is not here"),
        ("GET", "/assets/gone.js", {}, 404, "This page is not here"),
        ("GET", "/member?token=x", {}, 404, "This page is not here"),
        ("GET", "/admin/login", {}, 405, "This page is not here"),
        ("GET", "/scoreboard?month=2026-13", {}, 422, "There is no such month"),
        ("GET", "/scoreboard?month=<b>&lang=nl", {}, 422, "Die maand bestaat niet"),
        ("POST", "/admin/login", {"files": {"password": b"x"}}, 422, "That did not work"),
        (
            "POST",
            "/admin/login",
            {"headers": {"Origin": "https://other.example"}},
            403,
            "That is not allowed",
        ),
        ("POST", "/admin/import", {"files": {"file": bytes(3_000_000)}}, 413, "That is too large"),
    ],
)
def test_a_failure_is_a_page_for_a_person_and_json_for_a_program(http, method, path, options, status, title):
    page = http.request(method, path, **options | {"headers": PERSON | options.get("headers", {})})
    program = http.request(method, path, **options)
    http.cookies.clear()

    assert page.status_code == program.status_code == status
    assert (f"<h1>{title}</h1>" in page.text, "<b>" in page.text) == (True, False)
    assert urljoin(PUBLIC + path, re.search('<base href="(.*)">', page.text)[1]) == f"{PUBLIC}/"
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert list(program.json()) == ["detail"]


@pytest.mark.parametrize("path", ["/api/scoreboard?month=2026-13", "/api/nothing", "/api/me/"])
def test_the_api_answers_a_browser_in_json_too(http, path):
    assert list(http.get(path, headers=PERSON).json()) == ["detail"]


@pytest.mark.parametrize("path", ["/handbook/", "/handbook/roem/", "/klaberjass/?table=x%26y", "/admin/"])
def test_a_last_slash_leads_to_the_page_under_any_base_path(http, path):
    answer = http.get(path)
    assert answer.status_code == 308
    assert urljoin(PUBLIC + path, answer.headers["location"]) == PUBLIC + re.sub(r"/(?=\?|$)", "", path)


@pytest.mark.parametrize(
    ("error", "status", "title"),
    [(OperationalError("", None, Exception()), 503, "A short break"), (KeyError("hush"), 500, "A misdeal")],
)
def test_our_own_failures_get_a_page_too(http, monkeypatch, error, status, title):
    def fail(*_):
        raise error

    monkeypatch.setattr("klaverjas.web.pages.scoreboard.board_of", fail)
    page = http.get("/scoreboard", headers=PERSON | {"Connection": "close"})
    assert (page.status_code, title in page.text, "hush" in page.text) == (status, True, False)
