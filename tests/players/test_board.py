import asyncio
from datetime import UTC, datetime, timedelta
from html import unescape
from zoneinfo import ZoneInfo

import httpx
import pytest
from sqlalchemy import text

from klaverjas.players.credentials import vips
from klaverjas.results import board
from klaverjas.results.handlers import club_handlers
from klaverjas.rules.game import GameSettings
from klaverjas.rules.view import seat_view
from klaverjas.store import scores
from klaverjas.store.connecting.database import StoreError, open_database
from klaverjas.tables import storage
from klaverjas.thinking.pool import BotPool
from tests.support.games import random_game
from tests.support.people import COUNTING, NOW, add_guest, add_score, add_vip, play, play_on, random_log
from tests.support.player import Player, my_card
from tests.support.quiet_club import log_in, on_sqlite_only


def all_scores(database):
    with database.begin() as connection:
        return [(each.month, each.score, each.difference) for each in scores.ranked(connection)]


def test_a_vip_plays_a_whole_game_onto_the_board(server):
    database = open_database(server.database_url)
    anna = Player(server)
    log_in(anna.http, vips.add(database, "Whole Game", NOW).login)
    database.dispose()
    anna.connect()
    anna.new_game()
    anna.play_until(my_card)
    assert anna.ask(anna.request("tip"))["move"] in anna.view["legal"]

    own, theirs = anna.play_to_the_end()["totals"]

    anna.socket.close()
    assert max(own, theirs) >= 1500
    entry = {"name": "Whole Game", "vip": True, "score": own, "difference": own - theirs}
    assert entry in httpx.get(f"{server.origin}/api/scoreboard").json()["entries"]


@on_sqlite_only
def test_only_finished_games_to_1500_against_masters_count(database):
    anna = add_vip(database, "Anna")
    for settings in (GameSettings(500), GameSettings(1500, "club"), GameSettings(1500, game="klaberjass")):
        play(database, anna, settings)
    play(database, anna, length=-1)
    play(database, add_guest(database))
    assert all_scores(database) == []
    own, theirs = play(database, anna).game.totals
    assert all_scores(database) == [("2026-12", own, own - theirs)]


def test_the_last_card_and_the_score_are_stored_together_or_not_at_all(database):
    table = play(database, add_vip(database, "Anna"), length=-1)
    with database.begin() as connection:
        connection.execute(text("ALTER TABLE scores RENAME TO away"))
    with pytest.raises(StoreError), database.begin() as connection:
        play_on(connection, table, random_log(COUNTING)[-1:])
    with database.begin() as connection:
        assert storage.load(connection, table.id) == table


@on_sqlite_only
def test_the_month_turns_at_the_clubs_own_midnight(database):
    anna, late = add_vip(database, "Anna"), datetime(2026, 12, 31, 23, 30, tzinfo=UTC)
    play(database, anna, when=late)
    assert [month for month, *_ in all_scores(database)] == ["2027-01"]
    play(database, anna, when=late, handlers=club_handlers(ZoneInfo("America/Curacao")))
    assert sorted(month for month, *_ in all_scores(database)) == ["2026-12", "2027-01"]


def test_ten_places_by_score_then_difference_then_time_with_each_persons_best(club):
    club.now, http = NOW, club.browser()
    players = [add_vip(club.database, f"P{number}") for number in range(11)]
    for number in range(4, 11):
        add_score(club.database, players[number], 1500 - number, 1600)
    add_score(club.database, players[3], 1600, 900, NOW + timedelta(seconds=1))
    add_score(club.database, players[2], 1600, 900)
    add_score(club.database, players[1], 1600, 899, NOW + timedelta(seconds=2))
    best = add_score(club.database, players[0], 1700, 1690)
    add_score(club.database, players[0], 1550, 0)

    def names():
        return [entry["name"] for entry in http.get("/api/scoreboard").json()["entries"]]

    assert names() == [f"P{number}" for number in range(10)]
    with club.database.begin() as connection:
        board.remove(connection, best)
    assert names()[:5] == ["P1", "P2", "P3", "P0", "P4"]


def test_a_new_month_starts_empty_and_the_old_one_stays_viewable_as_text(club):
    name, http = "<img src=x> {{partner}} 程", club.browser()
    add_score(club.database, add_vip(club.database, name), 1480, 1520)
    club.now = datetime(2026, 12, 31, 23, 0, tzinfo=UTC)
    assert http.get("/api/scoreboard").json() == {"month": "2027-01", "entries": []}
    assert 'href="scoreboard?month=2026-12' in http.get("/scoreboard").text

    entry = {"name": name, "vip": True, "score": 1480, "difference": -40}
    assert http.get("/api/scoreboard?month=2026-12").json() == {"month": "2026-12", "entries": [entry]}
    page = http.get("/scoreboard?month=2026-12").text
    assert "<img src=x>" not in page
    assert f"{name}</bdi> <small>and Cheng Yi" in unescape(page)
    assert 'href="scoreboard?month=2027-01' in page
    assert http.get("/api/scoreboard?month=2026-13").status_code == 422


def test_busy_workers_cannot_buy_a_weak_move_in_a_game_that_counts():
    async def scenario():
        bots = BotPool(1, ms=1, grace_seconds=0.01)  # never started, so no worker is ever free
        view = next(seat_view(game, game.turn) for _, game in random_game(1) if game.turn is not None)
        patient = asyncio.create_task(bots.take_turn(view, "master", patient=True))
        assert [(await bots.take_turn(view, "master")).author for _ in range(3)] == ["fallback"] * 3
        assert not patient.done()

    asyncio.run(scenario())
