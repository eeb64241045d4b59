import re
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import count

import pytest
from sqlalchemy import select

from klaverjas.players.credentials import vips
from klaverjas.players.credentials.handout import SHOWN_FOR
from klaverjas.players.credentials.throttle import MOST_WRONG
from klaverjas.players.lists.sheets import LARGEST_FILE
from klaverjas.store.schema import metadata
from klaverjas.web.admin import desk
from tests.support.operator import PASSWORD, Operator
from tests.support.people import NOW, add_score, add_vip
from tests.support.quiet_club import log_in, on_sqlite_only

ROUTES = [(*route.methods, f"/admin{route.path}") for part in desk.PARTS for route in part.routes]
FORMS = [path for method, path in ROUTES if method == "POST"] + ["/admin/logout"]
LIST = "Nr;Naam;Plaats\r\n1;Zoë;Delft\r\n2;Bert;Gouda\r\n".encode("cp1252")


def works(club, login):
    return log_in(club.browser(), login).status_code == 200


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
    operator, other = Operator(club.browser()), Operator(club.browser())
    fields = {"name": "Anna", "person": "Anna", "sure": "yes", "csrf": operator.csrf}
    elsewhere = {"Origin": "https://elsewhere.example"}
    for form in FORMS:
        assert club.browser().post(form, data=fields).status_code == 303
        assert operator.http.post(form, data=fields | {"csrf": ""}).status_code == 403
        assert other.http.post(form, data=fields).status_code == 403
        assert operator.http.post(form, data=fields, headers=elsewhere).status_code == 403
    assert {club.browser().get(path).status_code for method, path in ROUTES if method == "GET"} == {303}
    assert "Anna,active" in operator.form("vips.csv")().text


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

    leaving, staying, changed = Operator(club.browser()), Operator(club.browser()), Operator(club.browser())
    copy = club.browser(cookies=dict(leaving.http.cookies))
    leaving.form("logout")()
    assert (is_in(copy), is_in(staying.http)) == (False, True)
    restarted = open_club(admin_password="another password")
    restarted.now = club.now
    assert not is_in(restarted.browser(cookies=dict(changed.http.cookies)))
    club.now += timedelta(hours=12)
    assert not is_in(staying.http)


def test_the_operators_whole_desk(club):
    operator, http = Operator(club.browser()), club.browser()
    assert "<i>" not in operator.form("add", name="<i>Anna")().text
    login = operator.logins()["<i>Anna"]
    again = operator.form("add", name="<I>anna")()
    assert (works(club, login), again.status_code, "already a VIP" in again.text) == (True, 422, True)
    operator.question("rename", "<i>Anna")(name="Anne")
    assert [works(club, each) for each in (login, operator.logins()["Anne"])] == [False, True]
    operator.question("revoke", "Anne")()
    assert "had been revoked" in operator.form("add", name="Anne")().text
    assert operator.logins() == {}

    score = add_score(club.database, add_vip(club.database, "=Bert"), 1500, 1600)
    assert f"{score},'=Bert,'=Bert,1500,-100," in operator.form("scores.csv")().text
    export = operator.form("export", person="=bert")
    assert export().json()["scores"][0]["game_id"] == score
    question = operator.http.get("/admin/remove-score", params={"score": score}).text
    assert "1500 by =Bert?" in question
    operator.form("remove-score", question)()
    assert http.get("/api/scoreboard").json()["entries"] == []

    erase = operator.erase("=Bert")
    assert export().status_code == 200
    erase()
    assert "There is no VIP" in export().text


def test_only_the_names_that_were_shown_are_added(club):
    operator = Operator(club.browser())
    preview = operator.preview(LIST)
    assert re.findall("<bdi>(.*?)</bdi>", preview) == ["Zoë", "Bert"]
    confirm = operator.form("import", preview, sure="yes")

    changed = confirm(column=["1", "2"], plain="yes").text
    assert ("check them once more" in changed, "no VIPs yet" in operator.desk()) == (True, True)
    operator.form("import", changed, sure="yes", column=["1", "2"], plain="yes")()

    saved = operator.form("logins.csv")().content.decode("utf-8-sig")
    assert saved.split("\r\n") == ["name,login", "Bert Gouda,Bert Gouda", "Zoë Delft,Zoë Delft", ""]


@on_sqlite_only
def test_a_list_with_a_wrong_row_cannot_be_confirmed_and_the_largest_can(club):
    operator = Operator(club.browser())
    preview = operator.preview(LIST + b"3;Bert;Breda")
    assert "Line 4: It gives the name" in operator.form("import", preview, sure="yes")().text
    assert operator.logins() == {}
    operator.form("import", operator.preview(LIST.ljust(LARGEST_FILE, b"\n")), sure="yes")()
    assert list(operator.logins()) == ["Bert", "Zoë"]


def test_a_double_click_adds_once_and_both_answers_show_the_logins(club):
    operator = Operator(club.browser())
    forms = operator.form("import", operator.preview(LIST), sure="yes"), operator.form("add", name="Cor")
    for send, name in zip(forms, ("Zoë", "Cor"), strict=True):
        with ThreadPoolExecutor(2) as pool:
            pages = [each.result().text for each in (pool.submit(send), pool.submit(send))]
        login = operator.logins()[name]
        assert all(login in page for page in (*pages, send().text))
    assert [works(club, login) for login in operator.logins().values()] == [True] * 3


def test_logins_are_shown_again_to_that_session_for_a_while_and_are_not_stored(club):
    operator, other = Operator(club.browser()), Operator(club.browser())
    operator.form("add", name="Anna")()
    login = operator.logins()["Anna"]
    with club.database.connect() as connection:
        everything = repr([connection.execute(select(table)).all() for table in metadata.sorted_tables])
    assert (login[-9:] in everything, other.logins()) == (False, {})
    club.now += SHOWN_FOR
    assert (operator.logins(), works(club, login)) == ({}, True)


@on_sqlite_only
def test_nobody_is_added_for_a_browser_that_has_left(club, monkeypatch):
    operator, has_begun, issue = Operator(club.browser()), threading.Event(), vips.issue
    request = operator.http.build_request("POST", "/admin/add", data={"csrf": operator.csrf, "name": "Anna"})
    head = b"".join(b"%s: %s\r\n" % header for header in request.headers.raw)
    operator.http.close()

    def issue_once_it_has_left(*arguments):
        has_begun.set()
        while club.connections:
            time.sleep(0.01)
        return issue(*arguments)

    monkeypatch.setattr(vips, "issue", issue_once_it_has_left)
    with socket.create_connection(("127.0.0.1", club.port)) as leaving:
        leaving.sendall(b"POST /admin/add HTTP/1.1\r\n" + head + b"\r\n" + request.content)
        assert has_begun.wait(60)
    club.close()  # which waits for the request to end
    with club.database.begin() as connection:
        assert vips.Register.read(connection).vips == []
    club.database.dispose()


@pytest.mark.parametrize("plain", [False, True])
def test_a_repeated_or_stale_form_spares_a_login_issued_since(club, plain):
    operator = Operator(club.browser())
    club.issue("Anna", plain=plain)
    stale = [] if plain else [operator.question("revoke", "Anna"), operator.erase("Anna")]
    revoke = operator.question("revoke", "Anna")
    revoke()
    login = club.issue("Anna", plain=plain)

    assert "done already" in revoke().text
    assert all("has changed since" in send().text for send in stale)
    assert works(club, login)


def test_a_repeated_form_brings_nobody_back(club):
    operator = Operator(club.browser())
    forms = operator.form("add", name="Cor"), operator.form("import", operator.preview(LIST), sure="yes")
    for send in forms:
        send()
    for name in "Cor", "Zoë", "Bert":
        operator.erase(name)()
    assert all("no VIPs yet" in send().text for send in forms)


def test_many_get_a_new_login_at_once(club):
    operator, old = Operator(club.browser()), {name: club.issue(name) for name in ("Anna", "Bert", "Cor")}
    ticked = re.findall(r'name="vip" value="([^"]+)"', operator.desk())[:2]
    some, everyone = (
        operator.form("renew", operator.form("renew")(**which).text)
        for which in ({"vip": ticked}, {"everyone": "yes"})
    )
    assert works(club, old["Anna"])
    some()
    new = operator.logins()
    assert ("has changed since" in everyone().text, "done already" in some().text) == (True, True)
    assert [works(club, each) for each in (*old.values(), *new.values())] == [False, False, True, True, True]


@on_sqlite_only
def test_the_page_and_its_refusals_speak_the_operators_language(club):
    http = club.browser()
    assert "Wachtwoord" in http.get("/admin?lang=nl").text
    refused = http.post("/admin/login", data={"password": "wrong"}).text
    assert "Dat is niet het wachtwoord." in refused
    assert 'href="admin?lang=de"' in refused

    operator = Operator(http)
    assert "De VIP heeft een login." in operator.form("add", name="Anna")().text
    assert "Er is al een VIP die Anna heet." in operator.form("add", name="anna")().text
    assert "Het bestand is leeg." in operator.preview(b"")
    preview = operator.preview(f"Naam\nAnna\nBert\nBert\n{'x' * 41}\n".encode())
    for text in ("Overgeslagen, dubbel: regel 4.", "Anna is al VIP", "Regel 5: De naam", "dan 40 tekens"):
        assert text in preview

    gone = "/admin/rename?vip=nobody"
    assert 'lang="nl">Die VIP zit niet meer' in http.get(gone, headers={"Accept": "text/html"}).text
    assert http.get(gone).json() == {"detail": "That VIP is no longer in the club."}


@on_sqlite_only
def test_the_operator_makes_an_organiser_and_takes_that_back(club):
    anna, operator, once = club.browser(), Operator(club.browser()), count()
    log_in(anna, club.issue("Anna"))

    def may_organise():
        return anna.post("/competitions/new", data={"name": "Winter", "once": next(once)}).status_code == 303

    assert not may_organise()
    assert "There is no VIP called" in operator.form("appoint", organiser="Bert")().text
    appoint = operator.form("appoint", organiser="anna")
    assert "has a new organiser" in appoint().text
    assert may_organise()

    dismiss = operator.form("dismiss")
    assert "Something has changed" in dismiss(seen="someone else").text
    assert may_organise()
    assert "There are no organisers yet" in dismiss().text
    assert "done already" in appoint().text
    assert not may_organise()
