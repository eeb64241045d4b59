"""Who may see and do what, and what is left after an erasure."""

import json
import re
from datetime import timedelta

import pytest
from sqlalchemy import select

from klaverjas.catalogue import LANGUAGES
from klaverjas.players import organisers
from klaverjas.store.schema import metadata
from klaverjas.web.competitions import evenings, people, scores, showing, terms
from tests.support.quiet_club import log_in, on_sqlite_only
from tests.support.secretary import Secretary, members, write_sheet

NAMES = members(9)
PUBLIC = re.compile(
    r"/competitions/{competition}(/(edition|hall|print|standings.csv|people/{entrant}))?"
    r"|.*/evenings/{evening}(/(print/{paper}|draw.csv|standings.csv))?"
)


@pytest.fixture
def running(secretary):
    """An evening with a result, a penalty, a table online and someone on the bench."""
    booms = secretary.found(NAMES, absent="fixed").begin().draw(1)
    secretary.type_in(booms[0], note="a private note")
    secretary.do(f"{secretary.tonight}/rounds/1/online", number=2)
    secretary.do(
        f"{secretary.tonight}/rounds/1/penalty", who=booms[0].four[0], points=10, note="a private note"
    )
    return secretary


def contents(database):
    """Less what the online table changes by itself."""
    with database.connect() as connection:
        kept = (table for table in metadata.sorted_tables if table.name != "tables")
        return [connection.execute(select(table)).all() for table in kept]


def all_text(database):
    return " ".join(str(cell) for rows in contents(database) for row in rows for cell in row)


def routes(secretary):
    evening = secretary.evening
    known = {
        "competition": secretary.competition.id,
        "evening": evening.id,
        "entrant": evening.booms[0].four[0],
    }
    for area in (terms, people, evenings, scores, showing):
        for route in area.router.routes:
            if "{competition}" in route.path and "{key}" not in route.path:
                (method,) = route.methods
                yield method, route.path, route.path.format(**known, round_=1, paper="sheets")


@on_sqlite_only
def test_others_can_look_but_get_no_key_and_change_nothing(club, running):
    member, rival = club.browser(), Secretary(club.browser(), club.database, "Rival").http
    log_in(member, club.issue("Member"))
    competition, evening = running.competition, running.evening
    secrets = [competition.secret, "a private note", *(each.token for each in competition.people)]
    secrets += [competition.key_for("table 1"), competition.key_for(f"scores {evening.id}")]
    secrets += [*(boom.id for boom in evening.booms), evening.booms[1].table_id]
    before, asked = contents(club.database), list(routes(running))
    assert len(asked) > 30
    for http in (club.browser(), member, rival):
        for method, pattern, path in asked:
            answer = http.request(
                method, path, data={"number": 1} if method == "POST" else None, follow_redirects=True
            )
            assert answer.status_code == (200 if method == "GET" and PUBLIC.fullmatch(pattern) else 403), (
                pattern
            )
            assert [each for each in secrets if each in answer.text] == [], pattern
        assert competition.id not in http.get("/competitions").text
    assert member.post("/competitions/new", data={"name": "Mine"}).status_code == 403
    assert contents(club.database) == before
    assert (
        running.http.post(f"{running.tonight}/erase", headers={"Origin": "https://other.example"}).status_code
        == 403
    )

    running.regulate(is_listed=True)
    assert competition.id in club.browser().get("/competitions").text
    with club.database.begin() as connection:
        organisers.dismiss(connection, "Secretary")
    assert running.send(f"{running.tonight}/erase").status_code == 403


@on_sqlite_only
def test_every_page_shows_in_every_language(running):
    pages = [path for method, _, path in routes(running) if method == "GET"]
    pages += [f"{running.tonight}?step={step}" for step in ("here", 1, 2, "standings")]
    pages += [f"{running.home}/hall?show={show}" for show in ("draw", "standings", "season")]
    pages += [f"{running.tonight}/print/{paper}" for paper in ("draw", "standings")]
    pages += ["/competitions", *map(running.own_link, running.ids())]
    for number, page in enumerate(pages):
        running.http.cookies["klaverjas_language"] = LANGUAGES[number % len(LANGUAGES)]
        assert running.http.get(page, follow_redirects=True).status_code == 200, page


@on_sqlite_only
def test_a_second_scorer_enters_this_evenings_results_and_nothing_else(club, secretary):
    booms = secretary.found(NAMES).begin(club.now.date().isoformat()).draw(1)
    link = re.search(
        r'href="(competitions/\S+/scorer/\w+)"', secretary.http.get(f"{secretary.tonight}?step=1").text
    )[1]
    secretary.http = club.browser()
    assert secretary.http.get(link[:-1] + "x").status_code == 404
    assert 'name="points_0"' in secretary.http.get(link, follow_redirects=True).text
    assert secretary.type_in(booms[0]).status_code == 303
    assert secretary.send(f"{secretary.tonight}/rounds/2/draw").status_code == 403
    club.now += timedelta(days=3)
    assert secretary.type_in(booms[1]).status_code == 403


def test_erasing_a_person_leaves_no_name_and_moves_nobodys_points(club, running):
    gone = running.evening.booms[1].four[0]
    name, link = running.competition.name_of(gone), running.own_link(gone)
    running.type_in(running.evening.booms[0], note=f"told by {name.upper()}, not by {name}je")
    assert club.browser().get(f"{link}/download").json()["placings"][0]["number"] == 2
    placings = running.evening.placings
    running.do(f"{running.home}/people/{gone}/erase")
    assert running.evening.minutes[-1].note == f"told by \N{EM DASH}, not by {name}je"
    assert name not in all_text(club.database).replace(f"{name}je", "")
    assert (club.browser().get(link).status_code, running.evening.placings) == (404, placings)
    assert running.http.get(f"{running.tonight}?step=1").status_code == 200

    assert running.send(f"{running.home}/erase", name="Another").status_code == 422
    running.do(f"{running.home}/erase", name="winter")
    assert [name for name in NAMES if name in all_text(club.database)] == []
    assert club.browser().get(running.home).status_code == 404


@on_sqlite_only
def test_backup_export_and_erase_cover_competitions(club, running, run, tmp_path):
    competition = running.competition
    write_sheet(club.browser(), running.draw(2)[0], hands=[1, 2], sides=[])
    whole = json.loads(run("competition", "export", competition.id).stdout)
    assert json.loads(run("person", "export", "Secretary").stdout)["competitions"] == [whole]
    assert (len(whole["entrants"]), len(whole["placings"]), len(whole["minutes"])) == (9, 18, 2)
    assert competition.people[0].token not in json.dumps(whole)

    backup = tmp_path / "club.backup"
    copy = {"database_url": f"sqlite:///{tmp_path / 'copy.db'}"}
    assert [run("backup", backup).exit_code, run("restore", backup, **copy).exit_code] == [0, 0]
    assert json.loads(run("competition", "export", competition.id, **copy).stdout) == whole

    assert competition.id in run("person", "erase", "Secretary").stderr
    assert running.competition.organiser is None
    heir = Secretary(club.browser(), club.database, "Heir")
    assert run("competition", "give", competition.id, "Heir").exit_code == 0
    assert heir.http.get(f"{running.home}/people").status_code == 200
    assert run("competition", "erase", competition.id, "--person", NAMES[0].upper()).exit_code == 0
    assert len(running.competition.people) == 8
    assert run("competition", "erase", competition.id).exit_code == 0
    assert competition.id not in run("competition", "list").stdout
