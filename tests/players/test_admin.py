import re
from datetime import timedelta

import pytest

from klaverjas.players.credentials.throttle import MOST_WRONG
from klaverjas.web.admin import desk
from tests.support.people import NOW, add_score, add_vip
from tests.support.quiet_club import log_in, on_sqlite_only

PASSWORD = "correct hörse battery"
FORMS = [route.path for route in desk.forms.routes] + ["/admin/logout"]


class Operator:
    def __init__(self, club):
        self.http = club.browser()
        page = self.http.post("/admin/login", data={"password": PASSWORD}, follow_redirects=True)
        self.csrf = re.search(r'name="csrf" value="(\w+)"', page.text)[1]

    def submit(self, form, files=None, **fields):
        return self.http.post(f"/admin/{form}", data={"csrf": self.csrf, **fields}, files=files)


def is_in(http):
    return "New VIPs" in http.get("/admin").text


@pytest.fixture
def club(open_club):
    club = open_club(admin_password=PASSWORD)
    club.now = NOW
    return club


@on_sqlite_only
def test_there_is_no_admin_page_without_a_password(open_club):
    http = open_club().browser()
    assert http.get("/admin").status_code == 404
    assert {http.post(form, data={"password": ""}).status_code for form in [*FORMS, "/admin/login"]} == {404}


@on_sqlite_only
def test_every_form_needs_the_session_its_token_and_our_origin(club):
    add_vip(club.database, "Anna")
    operator, other = Operator(club), Operator(club)
    fields = {"name": "Anna", "person": "Anna", "sure": "yes", "csrf": operator.csrf}
    elsewhere = {"Origin": "https://elsewhere.example"}
    for form in FORMS:
        assert club.browser().post(form, data=fields).status_code == 303
        assert operator.http.post(form, data=fields | {"csrf": ""}).status_code == 403
        assert other.http.post(form, data=fields).status_code == 403
        assert operator.http.post(form, data=fields, headers=elsewhere).status_code == 403
    assert "Anna,active" in operator.submit("vips.csv").text


@on_sqlite_only
def test_guessing_the_password_is_throttled(club):
    http = club.browser()
    tries = ["wrong"] * MOST_WRONG + [PASSWORD]
    statuses = [http.post("/admin/login", data={"password": each}).status_code for each in tries]
    assert (statuses, is_in(http)) == ([401] * MOST_WRONG + [429], False)


def test_an_operators_session_ends_and_a_vips_is_not_one(club, open_club):
    vip = club.browser()
    log_in(vip, club.issue("Anna"))
    assert not is_in(club.browser(cookies={"klaverjas_admin": vip.cookies["klaverjas_session"]}))

    leaving, staying, changed = Operator(club), Operator(club), Operator(club)
    copy = club.browser(cookies=dict(leaving.http.cookies))
    leaving.submit("logout")
    assert (is_in(copy), is_in(staying.http)) == (False, True)
    restarted = open_club(admin_password="another password")
    restarted.now = club.now
    assert not is_in(restarted.browser(cookies=dict(changed.http.cookies)))
    club.now += timedelta(hours=12)
    assert not is_in(staying.http)


def test_the_operators_whole_desk(club):
    operator, http = Operator(club), club.browser()
    page = operator.submit("add", name="<i>Anna").text
    login = "<i>Anna" + re.search(r"<code>&lt;i&gt;Anna([-\w]+)</code>", page)[1]
    assert ("<i>" in page, log_in(http, login).status_code) == (False, 200)
    assert login[-9:] not in operator.http.get("/admin").text
    again = operator.submit("add", name="<I>anna")
    assert (again.status_code, "already a VIP" in again.text) == (422, True)
    operator.submit("revoke", name="<i>Anna")
    assert log_in(http, login).status_code == 401

    sheet = "Nr;Naam\r\n1;Zoë\r\n".encode("cp1252")
    page = operator.submit("import", {"file": ("vips.csv", sheet)}, plain="yes").text
    saved = operator.submit("logins.csv", logins=re.search(r'name="logins" value="([^"]+)"', page)[1])
    assert saved.content.decode("utf-8-sig") == "name,login\r\nZoë,Zoë\r\n"

    score = add_score(club.database, add_vip(club.database, "=Bert"), 1500, 1600)
    assert f"{score},'=Bert,'=Bert,1500,-100," in operator.submit("scores.csv", month="2026-12").text
    assert operator.submit("export", person="=bert").json()["scores"][0]["game_id"] == score
    assert "1500 by =Bert?" in operator.submit("remove-score", score=score).text
    assert operator.submit("remove-score", score=score, sure="yes").status_code == 200
    assert http.get("/api/scoreboard").json()["entries"] == []

    assert "cannot be undone" in operator.submit("erase", person="=Bert").text
    assert operator.submit("export", person="=Bert").status_code == 200
    operator.submit("erase", person="=Bert", sure="yes")
    assert "There is no VIP" in operator.submit("export", person="=Bert").text
