from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import select

from klaverjas.results import ratings
from klaverjas.results.skill import NEWCOMER
from klaverjas.store import schema
from tests.support.friends import hand_over, play_together, start
from tests.support.quiet_club import log_in, on_sqlite_only


def listed(club):
    return club.browser().get("api/tables").json()["tables"]


def until_started(club, people):
    club.now += timedelta(seconds=15)
    for each in people:
        each.hear_until(lambda it: it.latest)


def test_those_who_look_at_once_sit_together_and_start_as_soon_as_the_table_is_full(club, person):
    people = [person() for _ in range(5)]
    with ThreadPoolExecutor(5) as pool:
        tables = list(pool.map(lambda each: each.find("Anna"), people))
    full = max(tables, key=tables.count)
    assert sorted(map(tables.count, set(tables))) == [1, 4]
    assert people[0].find("Anna") == tables[0], "a second press gives no second chair"
    assert person().find("Bert", game="klaberjass") not in tables

    four = [each for each, table in zip(people, tables, strict=True) if table == full]
    for each in four:
        each.come(full)
        each.tell({"type": "cut", "salt": "0" * 32})
    for each in four:
        each.hear_until(lambda it: it.latest)
    assert sorted(each.view["seat"] for each in four) == [0, 1, 2, 3]
    assert sorted(chair["name"] for chair in four[0].seating["chairs"]) == [
        "Anna",
        *(f"Anna ({n})" for n in (2, 3, 4)),
    ]
    assert {each.refusal_of({"type": "door", "closed": True}) for each in four} == {"not-the-host"}
    rows = sorted(
        (it["game"], it["people"], it["free"], bool(it["join"]), bool(it["watch"])) for it in listed(club)
    )
    assert rows == [
        ("klaberjass", 1, 1, True, True),
        ("klaverjassen", 1, 3, True, True),
        ("klaverjassen", 4, 0, False, True),
    ]


@on_sqlite_only
def test_nobody_waits_long_and_a_newcomer_gets_cards_from_the_next_deal(club, person):
    anna, bert = person(), person()
    anna.come(table := anna.find("Anna"))
    anna.hear_until(lambda it: it.seating["starts_in"] == 15)
    until_started(club, [anna])
    play_together([anna], lambda view: view["phase"] == "play" and view["legal"])
    assert anna.seating["chairs"][0]["seconds_left"] == 30

    assert bert.find("Bert") == table
    bert.come(table)
    assert (bert.seating["seat"], bert.presences[2], bert.hear()["type"]) == (2, "joining", "public-update")
    club.now += timedelta(seconds=20)
    anna.does({"type": "back"}, until=lambda seating: seating["chairs"][2]["connected"])
    club.now += timedelta(seconds=10)
    anna.hear_until(lambda it: it.presences[0] == "replaced")
    bert.hear_until(lambda it: it.latest)
    assert hand_over(bert.view)


@on_sqlite_only
def test_two_pairs_find_each_other_and_each_stays_together(club, person):
    people, links = [person() for _ in range(4)], []
    for number, (host, partner) in enumerate([people[:2], people[2:]]):
        host.come(link := host.find(f"Host {number}", with_partner=True))
        assert host.refusal_of({"type": "start"}) == "not-the-host"
        assert len(listed(club)) == number
        partner.come(link)
        partner.tell({"type": "sit", "seat": 1, "name": f"Maat {number}"})
        for each in (host, partner):
            each.hear_until(lambda it: it.heard[-1] == {"type": "dismissed", "reason": "moved"})
            each.come(link)
        links.append(link)
    assert [each.seating["seat"] for each in people] == [0, 2, 1, 3]
    assert [row["people"] for row in listed(club)] == [4]


@on_sqlite_only
def test_people_who_share_a_connection_are_not_rated_against_each_other(club, person):
    anna, twin, bert = person("198.51.100.1"), person("198.51.100.1"), person()
    tables = [each.find("A", rated=True) for each in (anna, bert, twin)]
    assert tables[0] == tables[1] != tables[2]
    assert person().find("Unrated") not in tables
    assert [row["join"] for row in listed(club) if row["rated"]] == [None, None]
    stranger = person()
    stranger.come(tables[0])
    assert stranger.refusal_of({"type": "sit", "seat": 1, "name": "Cor"}) == "table-closed"

    for addresses, is_rated in ((["198.51.100.2"] * 2, False), (["198.51.100.3", "198.51.100.4"], True)):
        host, partner = map(person, addresses)
        partner.come(link := host.find("Host", rated=True, with_partner=True))
        partner.tell({"type": "sit", "seat": 2, "name": "Maat"})
        partner.hear_until(lambda it: it.heard[-1]["type"] == "dismissed")
        assert partner.come(link)["terms"]["rated"] == is_rated
    with club.database.connect() as connection:
        assert "198.51" not in str(connection.execute(select(schema.chairs)).all())


@on_sqlite_only
def test_whoever_walks_out_of_a_rated_game_loses_it_and_the_other_is_rated_by_par(club, person):
    anna, bert = person(), person()
    for each, name in ((anna, "Anna"), (bert, "Bert")):
        each.come(table := each.find(name, rated=True))
    until_started(club, [anna, bert])
    bert.does({"type": "stand"}, until=lambda seating: seating["chairs"][2]["presence"] == "replaced")
    assert bert.find("Bert", rated=True) == table
    bert.socket.close()
    play_together([anna], lambda view: view["phase"] == "game-over")

    luck = [each.http.get(f"_room/games/{anna.latest['game']}/luck").json() for each in (anna, bert)]
    assert luck[1]["rating"]["after"] < NEWCOMER.mu
    assert not bert.http.get("api/me/games").json()["games"][0]["won"]
    with club.database.connect() as connection:
        forfeits = dict(connection.execute(select(*schema.rated_games.c["seat", "forfeited"])).all())
        assert (forfeits, ratings.waiting(connection, 1)) == ({0: None, 2: len(anna.view["sheet"])}, [])


def test_a_table_by_link_is_found_only_while_its_host_lists_it(club, person):
    host, stranger = person(), person()
    host.invite("Anna", rules={"trumping": "rotterdam"})
    [own] = host.http.get("_room/tables").json()
    assert listed(club) == []
    for query in (own["id"], f"{own['id']}&watch=1"):
        assert stranger.come(query) == {"type": "dismissed", "reason": "no-table"}
    assert person().find("Cor") != own["id"]

    host.does(
        {"type": "openness", "listed": True, "watchers": False}, until=lambda seating: seating["listed"]
    )
    [row] = [it for it in listed(club) if it["rules"]["trumping"] == "rotterdam"]
    assert (row["join"], row["watch"], row["people"]) == (f"/?table={own['id']}", None, 1)
    assert stranger.come(f"{own['id']}&watch=1")["reason"] == "no-watchers"
    assert stranger.come(own["id"])["type"] == "seating"
    start([host])
    host.tell({"type": "openness", "listed": False, "watchers": True})
    stranger.hear_until(lambda it: it.heard[-1]["type"] == "dismissed")
    assert len(listed(club)) == 1


@on_sqlite_only
def test_the_operator_can_turn_open_tables_and_talk_off(open_club, person):
    quiet = open_club(open_tables=False, talk=False)
    host = person(at=quiet)
    assert host.http.get("tables").status_code == 404
    assert host.http.post("_room/tables/find", json={"name": "Anna"}).status_code == 404
    host.invite("Anna")
    assert (host.seating["may_list"], host.seating["talk"], listed(quiet)) == (False, "none", [])
    assert host.refusal_of({"type": "openness", "listed": True, "watchers": True}) == "no-open-tables"
    assert host.refusal_of({"type": "say", "phrase": "hello"}) == "no-talk"


@pytest.mark.parametrize("name", ["", "\u200b", "x" * 41])
@on_sqlite_only
def test_a_name_that_cannot_be_shown_finds_no_table(person, name):
    assert person().http.post("_room/tables/find", json={"name": name}).status_code == 422


def test_a_chair_at_a_rated_table_stays_the_guests_at_a_login(club, person):
    for name, rated in (("Anna", True), ("Bert", False)):
        guest = person()
        table = guest.find(name, rated=rated)
        log_in(guest.http, club.issue(name))
        assert (guest.come(table)["seat"] is None) == rated


@on_sqlite_only
def test_the_others_get_their_deal_when_the_one_they_wait_for_finds_another_table(club, person):
    anna, bert = person(), person()
    for each, name in ((anna, "Anna"), (bert, "Bert")):
        each.come(each.find(name))
    until_started(club, [anna, bert])
    anna.get_ready()
    anna.hear_until(lambda it: it.seating["chairs"][0]["ready"])
    bert.find("Bert", game="klaberjass")
    anna.hear_until(lambda it: it.view["hand"])
