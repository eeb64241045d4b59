"""Every route of competitions with each part spoilt, sent by the organiser to things that exist."""

import json
from urllib.parse import quote

import pytest
from fastapi.routing import RouteContext

from klaverjas.web.app import create_app
from tests.support.contents import changed, contents
from tests.support.junk import ODD_TEXTS, every_oddity
from tests.support.postgres import empty_database
from tests.support.quiet_club import QuietClub
from tests.support.secretary import ROUTES, Secretary, members, write_sheet

ODD = [text.encode(errors="surrogatepass") for text in ODD_TEXTS]
OWN_TABLES = {"competitions", "entrants", "evenings", "attendance", "placings", "booms", "minutes"}
ONLINE = {"players", "credentials", "games", "actions", "tables", "chairs"}


@pytest.fixture(scope="module")
def club(postgres):
    with empty_database(postgres) as url, QuietClub(url) as running:
        running.secretary = Secretary(running.browser(), running.database).found(
            members(20), partners="fixed"
        )
        running.secretary.begin().draw(1)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(RouteContext, "include_in_schema", True, raising=False)
            running.document = create_app(running.settings, running.database).openapi()
        yield running


def good_values(secretary):
    competition, evening = secretary.competition, secretary.evening
    one, other = evening.booms[1].four[:2]
    return {
        **{"competition": competition.id, "evening": evening.id, "entrant": one, "round_": 1, "round": 1},
        **{"key": competition.key_for("table 2"), "paper": "sheets", "step": 1, "show": "draw", "number": 2},
        **{"name": "Anna", "names": "Anna", "day": "2026-12-31", "rounds": 3, "state": "here", "table": 1},
        **{"who": one, "one": one, "other": other, "partner": other, "points": 10, "first_line": 1},
        **{"points_0": 1500, "points_1": 1092, "piece": "TmFhbQpBbm5h", "column": 0, "file": "Naam\nAnna"},
    }


def requests_to(club, path, operation):
    """Each with one part spoilt."""
    secretary = club.secretary
    good = good_values(secretary)
    good["token"] = (
        secretary.evening.booms[0].id if "sheets" in path else secretary.competition.people[0].token
    )
    asked = {each["name"]: each["in"] for each in operation.get("parameters", [])}
    for kind, body in operation.get("requestBody", {}).get("content", {}).items():
        if "json" not in kind:
            name = body["schema"]["$ref"].split("/")[-1]
            asked |= dict.fromkeys(club.document["components"]["schemas"][name]["properties"], "form")
    if path.endswith("/rules") and "name" in asked:
        asked |= dict.fromkeys(["rounds", "season", "kraken"], "form")
    usual = {name: str(good[name]).encode() for name in asked if name in good}
    # One dependency reads these two for every route, so three values will do.
    spoilt = [
        (name, odd) for name in asked for odd in (ODD[2:5] if name in ("competition", "evening") else ODD)
    ]
    for values in (usual | {name: odd} for name, odd in spoilt[:: 1 if len(asked) < 6 else 3]):
        at = {
            place: {name: it for name, it in values.items() if asked[name] == place}
            for place in ("path", "query", "form")
        }
        form = "&".join(f"{name}={quote(value)}" for name, value in at["form"].items())
        address = path.format(**{name: quote(value, safe="") for name, value in at["path"].items()})
        query = "&".join(f"{name}={quote(value)}" for name, value in at["query"].items())
        body = {"content": form, "headers": {"Content-Type": "application/x-www-form-urlencoded"}}
        yield f"{address}?{query}", {"files": {"file": values["file"]}} if "file" in values else body


def check(club, method, address, **options):
    answer = club.secretary.http.request(method, address, **options)
    assert answer.status_code < 500, (address, options)
    return answer


def test_odd_values_everywhere(club):
    paths = {path: item for path, item in club.document["paths"].items() if path.startswith(ROUTES)}
    assert len(paths) > 35
    for path, item in sorted(paths.items(), key=lambda each: each[0].endswith(("/online", "/chair"))):
        for method, operation in item.items():
            before, any_passed = contents(club.database), False
            for address, options in requests_to(club, path, operation):
                any_passed |= check(club, method, address, **options).status_code < 400
            may_write = OWN_TABLES | ONLINE if method == "post" and any_passed else set()
            assert changed(before, contents(club.database)) - {"tables"} <= may_write, path


def test_odd_changes_to_a_sheet(club):
    boom = club.secretary.found(members(4), "Another").begin().draw(1)[0]
    hand, confirming = (
        json.loads(write_sheet(club.secretary.http, boom, *each).request.content)
        for each in (([1], []), ([], [0]))
    )
    for text in every_oddity(hand)[::3] + every_oddity(confirming)[::3]:
        check(
            club, "post", f"/api/sheets/{boom.id}", content=text, headers={"Content-Type": "application/json"}
        )
    assert club.secretary.evening.booms[0].result is None
