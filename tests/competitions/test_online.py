"""Tables that are played online."""

import json
import time
from datetime import timedelta

import httpx

from klaverjas.competitions.scores import surplus
from klaverjas.store.connecting.database import open_database
from klaverjas.tables import storage
from klaverjas.tables.changes.deadlines import nearest, stand_ins
from tests.support.friends import Friend
from tests.support.quiet_club import on_sqlite_only
from tests.support.secretary import Secretary, members, write_sheet
from tests.support.server import Server

PATIENCE = timedelta(minutes=1)


def sit_down(server, secretary, entrant, http=None):
    person, link = Friend(server, http), secretary.own_link(entrant)
    assert "take-chair" in person.http.get(link).text
    person.connect(f"?{person.http.post(f'{link}/chair').next_request.url.query.decode()}")
    person.hear_until(lambda each: each.latest or each.heard[-1]["type"] == "public-update")
    return person


def table_of(secretary, boom):
    with secretary.database.connect() as connection:
        return storage.load(connection, boom.table_id)


@on_sqlite_only
def test_a_link_leads_to_its_own_chair_and_never_to_cards_in_mid_hand(club, secretary):
    secretary.found(members(4)).begin().draw(1)
    secretary.do(f"{secretary.tonight}/rounds/1/online")
    boom = secretary.evening.booms[0]
    club.now += timedelta(minutes=15)
    assert nearest(table_of(secretary, boom), PATIENCE) > club.now, "it waits for the first to come"
    four = [sit_down(club, secretary, entrant, club.browser()) for entrant in boom.four]
    assert [each.view["seat"] for each in four] == [0, 1, 2, 3]
    assert Friend(club, club.browser()).connect(f"?table={boom.table_id}")["reason"] == "no-table"
    for each in four:
        each.socket.send(json.dumps(each.request("deal")))
    four[0].hear_until(lambda each: each.view["hand"])

    desk = secretary.http.get(f"{secretary.tonight}?step=1").text
    assert ("hand 1 of 16" in desk, desk.count("at the table")) == (True, 4)

    prying = sit_down(club, secretary, boom.four[1], four[0].http)
    assert prying.latest is None
    table = table_of(secretary, boom)
    assert (table.chairs[1].joining, len({chair.player for chair in table.chairs.values()})) == (True, 4)

    asked = secretary.type_in(boom)
    assert secretary.type_in(boom, **asked.json()["detail"]["insisting"]).status_code == 303
    assert (table_of(secretary, boom), secretary.evening.booms[0].result.kind) == (None, "paper")
    for each in (*four, prying):
        each.socket.close()


def test_an_evening_of_all_three_kinds_goes_on_across_a_kill(database_url):
    """One person looks on at the online table, and makes no move. The clock sees it to its end."""
    database = open_database(database_url)
    with Server(database_url, patience_seconds=0.1) as server:
        secretary = Secretary(httpx.Client(base_url=server.origin), database)
        paper, phone, online = secretary.found(members(13), rounds=1, kraken=True).begin().draw(1)
        secretary.type_in(paper)
        write_sheet(secretary.http, phone, hands=range(1, 9), sides=[])
        secretary.do(f"{secretary.tonight}/rounds/1/online")
        person = sit_down(server, secretary, online.four[2])
        person.hear_until(lambda each: each.latest and each.view["hand_number"] > 1)
        before = secretary.evening
        server.kill()
        server.start()
        assert (secretary.evening.booms, secretary.evening.minutes) == (before.booms, before.minutes)
        write_sheet(secretary.http, phone, hands=range(9, 17))
        give_up = time.monotonic() + 200
        while not secretary.evening.is_over and time.monotonic() < give_up:
            time.sleep(0.2)
        evening = secretary.evening
        assert [boom.result.kind for boom in evening.booms] == ["paper", "phone", "online"]
        game, totals = table_of(secretary, evening.booms[2]).game, evening.booms[2].result.totals
        assert (len(game.sheet), totals.points) == (16, game.totals)
        assert (surplus(totals, online.rules), evening.booms[2].result.stand_ins) == (0, (16,) * 4)
        assert person.http.get("/api/me/games").json()["games"][0]["totals"] == list(game.totals)
        assert person.http.get("/competitions/own", follow_redirects=True).url.path == secretary.own_link(
            online.four[2]
        )
    database.dispose()


@on_sqlite_only
def test_the_organiser_can_have_a_table_begin_without_anyone(club, secretary):
    secretary.found(members(4)).begin().draw(1)
    for action in ("online", "begin"):
        secretary.do(f"{secretary.tonight}/rounds/1/{action}", number=1)
    table = table_of(secretary, secretary.evening.booms[0])
    assert all(due <= club.now for due in stand_ins(table, PATIENCE).values())
