import re
from datetime import timedelta

import pytest
from sqlalchemy import func, select

from klaverjas.rules.game import GameSettings, replay
from klaverjas.rules.house import HouseRules
from klaverjas.rules.view import seat_view
from klaverjas.store import games
from klaverjas.store.hand_records import archive_game
from klaverjas.store.schema import games as game_rows
from klaverjas.tables import opening, storage
from klaverjas.thinking.pool import AnalysisError, BotPool
from klaverjas.web.table import review
from tests.support.people import HANDLERS, guest_in, own_table, table_with
from tests.support.player import Player
from tests.support.quiet_club import QuietClub, on_sqlite_only
from tests.support.reviews import put_game, random_actions, stored_game
from tests.support.thinking_here import think_here

BOOM = GameSettings(rules=HouseRules(length="boom"))
ACTIONS = random_actions(1, BOOM, hands=1)


@pytest.fixture
def club(database_url, monkeypatch):
    think_here(monkeypatch)
    with QuietClub(database_url, bot_ms=1) as running:
        yield running


def guest(club):
    return Player(club, club.browser(timeout=60))


def seat(club, people):
    """One hand is over and the second lacks its last card. Returns the game's id."""
    players = {number: guest_in(club.database, person.http.cookies) for number, person in people.items()}
    return put_game(club.database, stored_game(BOOM, ACTIONS), players, club.now)


def every_route(person, game, hand):
    address = f"_room/review/{game}/{hand}"
    practice = person.http.post(f"{address}/practice", json={"seq": 5})
    return [person.http.get(address), person.http.get(f"{address}/analysis"), practice]


def test_only_those_who_sat_there_get_it_and_only_for_a_finished_hand(club):
    anna, bert, stranger = guest(club), guest(club), guest(club)
    game = seat(club, {0: anna, 3: bert})
    for person, own_seat in ((anna, 0), (bert, 3)):
        record, analysis, practice = (each.raise_for_status() for each in every_route(person, game, 1))
        assert (record.json()["seat"], analysis.json()["done"]) == (own_seat, True)
        assert len(analysis.json()["judgements"]) == len(record.json()["own_turns"])
        assert not re.search("[0-9a-f]{32}|seed|secret", record.text + analysis.text)
        assert list(practice.json()) == ["table"]
        for answer in every_route(person, game, 2):
            assert (answer.status_code, answer.json()["detail"]) == (
                404,
                "Hand 2 has not been played to its end.",
            )

    refusals = every_route(stranger, game, 1) + every_route(anna, "f" * 32, 1)
    stranger.http.cookies.clear()
    refusals += every_route(stranger, game, 1)
    assert {(answer.status_code, answer.text) for answer in refusals} == {(404, refusals[0].text)}


def test_a_hand_that_the_server_remembers_goes_with_the_games_actions(club):
    anna = guest(club)
    game = seat(club, {0: anna})
    assert anna.http.get(f"_room/review/{game}/1").status_code == 200
    with club.database.begin() as connection:
        storage.close(connection, table_with(connection, game), club.now, HANDLERS)
    assert anna.http.get(f"_room/review/{game}/1").status_code == 200
    with club.database.begin() as connection:
        archive_game(connection, game)
    assert [answer.status_code for answer in every_route(anna, game, 1)] == [404, 404, 404]


@on_sqlite_only
def test_practice_goes_back_to_the_moment_and_leaves_the_real_game_alone(club):
    anna = guest(club)
    game = seat(club, {0: anna})
    seq = anna.http.get(f"_room/review/{game}/1").json()["own_turns"][3]
    token = anna.http.post(f"_room/review/{game}/1/practice", json={"seq": seq}).json()["table"]
    update = anna.connect(f"?table={token}")
    anna.socket.close()
    assert (update["terms"]["off_record"], update["seq"]) == (True, seq)
    assert tuple(update["view"]["hand"]) == seat_view(replay(BOOM, ACTIONS[:seq]), 0).hand
    player = guest_in(club.database, anna.http.cookies)
    with club.database.begin() as connection:
        assert own_table(connection, player).game_id == game
        assert len(games.load(connection, game).log) == len(ACTIONS)


@on_sqlite_only
def test_practice_cannot_reach_into_the_hand_that_is_being_played(club):
    anna = guest(club)
    address = f"_room/review/{seat(club, {0: anna})}/1"
    last = anna.http.get(address).json()["steps"][-1]["seq"]
    for seq in (-1, 1, last + 1, len(ACTIONS), 10**30):
        answer = anna.http.post(f"{address}/practice", json={"seq": seq})
        assert (answer.status_code, answer.json()["detail"]) == (
            422,
            f"seq: the moves of hand 1 are 2 to {last}",
        )
    assert anna.http.post(f"{address}/practice", json={"seq": "5"}).status_code == 422
    elsewhere = {"Origin": "https://elsewhere.example"}
    assert anna.http.post(f"{address}/practice", json={"seq": 5}, headers=elsewhere).status_code == 403
    with club.database.begin() as connection:
        assert connection.scalar(select(func.count()).select_from(game_rows)) == 1


@on_sqlite_only
def test_refusals_name_their_cause(club, monkeypatch):
    async def failing(*_):
        raise AnalysisError("its worker died")

    monkeypatch.setattr(BotPool, "analyse", failing)
    monkeypatch.setattr(review, "REQUESTS_A_MINUTE", 2)
    anna = guest(club)
    game = seat(club, {0: anna})
    assert anna.http.get(f"_room/review/{game}/0").json()["detail"].startswith("path.hand")
    assert anna.http.get("_room/review/nonsense/1").json()["detail"].startswith("path.game")
    answers = [anna.http.get(f"_room/review/{game}/1{route}") for route in ("", "/analysis", "")]
    assert [(each.status_code, each.headers.get("Retry-After")) for each in answers] == [
        (200, None),
        (503, "5"),
        (429, "60"),
    ]
    assert answers[2].json()["detail"] == "A review takes at most 2 requests a minute."
    club.now += timedelta(minutes=1)
    assert anna.http.get(f"_room/review/{game}/1").status_code == 200


@on_sqlite_only
def test_practice_tables_count_against_the_address(open_club, monkeypatch):
    monkeypatch.setattr(opening, "MOST_FOR_AN_ADDRESS", 1)
    club = open_club(trusted_proxies="127.0.0.1")

    def status_from(address):
        anna = guest(club)
        path = f"_room/review/{seat(club, {0: anna})}/1/practice"
        return anna.http.post(path, json={"seq": 5}, headers={"X-Forwarded-For": address}).status_code

    assert [status_from(f"192.0.2.{host}") for host in (1, 1, 2)] == [200, 429, 200]


@on_sqlite_only
def test_a_tip_is_the_same_each_time_and_the_review_agrees_with_it(club):
    anna = club.visitor(club.issue("Anna"))
    anna.new_game()
    tips = []
    while (view := anna.play_until(lambda _: True))["phase"] not in ("hand-over", "game-over"):
        if len(view["legal"]) > 1:
            tips.append(anna.ask(anna.request("tip")))
            assert anna.ask(anna.request("tip")) == tips[-1]
        anna.ask(
            anna.request("move", move=tips[-1]["move"]) if len(view["legal"]) > 1 else anna.next_request()
        )
    analysis = anna.http.get(f"_room/review/{anna.latest['game']}/1/analysis").json()
    verdicts = [each["verdict"] for each in analysis["judgements"] if each["verdict"] != "forced"]
    assert (len(verdicts), "mistake" in verdicts) == (len(tips), False)
