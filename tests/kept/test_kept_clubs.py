"""Every release opens the clubs that earlier releases stored. make.py says how one is added."""

import json
from datetime import datetime

import pytest
from sqlalchemy import select

from klaverjas.results import history
from klaverjas.rules.game import replay
from klaverjas.store import games, hand_records, schema
from klaverjas.store.backup import restore
from klaverjas.store.connecting.database import open_database
from tests.kept.make import BROWSER, MEMBER_SECRET
from tests.support.friends import Friend
from tests.support.kept import KEPT, as_stored
from tests.support.quiet_club import log_in


@pytest.fixture
def migrated_once():
    """Here a database has to begin without any table."""
    return "template1"


def plays_of(record):
    return record["plays"]


def as_meant(record):
    rules = record.get("rules", {})
    if record["format"] == 1 and rules.get("trumping") == "rotterdam":
        record = record | {"rules": rules | {"trumping": "rotterdam-no-undertrump"}}
    return record | {"format": 2}


def from_backup(kept, database_url, _):
    engine = open_database(database_url)
    with (kept / "club.backup").open("rb") as file:
        restore(engine, file)
    engine.dispose()


@pytest.mark.parametrize("put_back", [as_stored, from_backup])
@pytest.mark.parametrize("kept", KEPT, ids=lambda path: path.name)
def test_a_kept_club_opens_whole_and_plays_on(kept, put_back, database_url, open_club, tmp_path):
    expected = json.loads((kept / "expected.json").read_text(encoding="utf-8"))
    put_back(kept, database_url, tmp_path)
    club = open_club(member_secret=MEMBER_SECRET)
    club.now = datetime.fromisoformat(expected["made_at"])
    assert club.browser().get("api/scoreboard").json() == expected["board"]
    assert expected["board"]["entries"]
    for path, text in expected.get("answers", {}).items():
        assert club.browser().get(path).text == text

    with club.database.connect() as connection:
        while history.count_an_earlier_game(connection):
            pass
        connection.commit()
        hands = 0
        for row in connection.execute(select(schema.games)).all():
            stored = games.load(connection, row.id)
            game = replay(stored.settings, (entry.action for entry in stored.log))
            assert row.result is None or row.result == {"totals": list(game.totals), "winner": game.winner}
            hands += len(game.sheet)
        exported = list(hand_records.read_all(connection))
        assert connection.execute(select(schema.hand_records)).all() == [], "a copy of a hand that is kept"
    if "hands" in expected:
        assert sorted(exported, key=plays_of) == sorted(map(as_meant, expected["hands"]), key=plays_of)
    else:
        assert len(exported) == hands

    for seat in expected["seats"]:
        person = Friend(club, club.browser(headers={"User-Agent": BROWSER}))
        person.http.cookies.clear()
        person.http.cookies.update(seat["cookies"])
        if seat["login"]:
            log_in(person.http, seat["login"]).raise_for_status()
        listed = person.http.get("api/me/games").json()
        assert listed == seat.get("games", listed)
        assert listed["games"] or not seat["login"] or kept.name == "schema-0002"
        if "games" in seat:
            assert person.http.get(f"_room/review/{listed['games'][0]['id']}/1/analysis").json()["done"]
            assert "data-rating" in club.browser(cookies=seat["cookies"]).get("me").text
        person.connect(seat["query"])
        person.hear_until(lambda each: each.latest)
        assert {key: person.view[key] for key in seat["view"]} == seat["view"]
        assert person.latest["seq"] == seat["seq"]
        if kept.name < "schema-0004":
            assert person.view["rules"]["trumping"] != "rotterdam", "its rules have changed under it"
        assert (person.latest["commitment"] is not None) == (person.view["phase"] == "hand-over")
        assert person.ask(person.next_request())["type"] in ("update", "seating")
        person.socket.close()
