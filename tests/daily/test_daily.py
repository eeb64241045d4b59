import asyncio
import json
from datetime import date, datetime, timedelta
from hashlib import sha256
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import select

from klaverjas.bots.levels import STEADY_DEALS
from klaverjas.daily import days
from klaverjas.rules.chance import deal
from klaverjas.rules.view import seat_view
from klaverjas.store import schema
from klaverjas.thinking import jobs
from klaverjas.thinking.pool import BotPool
from tests.support.games import random_game
from tests.support.people import add_guest, play_daily
from tests.support.player import Player, my_card
from tests.support.quiet_club import log_in, on_sqlite_only
from tests.support.thinking_here import think_here

AMSTERDAM = ZoneInfo("Europe/Amsterdam")
DAY = date(2026, 12, 14)
EVENING = datetime(2026, 12, 14, 23, 30, tzinfo=AMSTERDAM)


@pytest.fixture
def club(open_club, monkeypatch):
    think_here(monkeypatch)
    running = open_club(bot_ms=1, timezone="Europe/Amsterdam")
    running.now = EVENING
    return running


def arrive(club, login=None, day=DAY):
    person = Player(club, club.browser(timeout=60))
    if login:
        log_in(person.http, login)
    assert person.connect(f"?day={day}")["type"] == "vacant"
    club.callback(lambda: person.socket.close())
    return person


def seen_by(person, **query):
    return person.http.get("_room/daily", params={"wait": True, **query}).raise_for_status().json()


def after_deals(count):
    return lambda view: len(view["sheet"]) == count


def secret_of(club, league="guests"):
    with club.database.connect() as connection:
        return connection.scalar(select(schema.daily_boards.c.secret).filter_by(id=f"{league}/{DAY}"))


@on_sqlite_only
def test_the_same_play_gets_the_same_answers_and_the_end_shows_where_the_best_parted(club):
    assert [entry["computer"] for entry in club.browser(timeout=60).get("api/daily").json()["entries"]] == [
        True
    ] * 3
    anna, bert = arrive(club), arrive(club)
    anna.http.post("me/name", data={"name": "Anna"})
    for person in (anna, bert):
        person.new_game(level="beginner", rated=True, rules={"kraken": False})
        assert person.play_to_the_end()["hand_number"] == 8
    assert anna.view["sheet"] == bert.view["sheet"]
    assert (anna.view["level"], anna.view["rules"]["kraken"], anna.latest["terms"]["rated"]) == (
        "master",
        True,
        False,
    )

    listed, seen = club.browser().get("api/daily").json(), seen_by(anna)
    percents = {entry["name"]: entry["percent"] for entry in listed["entries"]}
    assert (listed["date"], set(percents)) == (
        "2026-12-14",
        {"Anna", "Nameless", "Beginner", "Club player", "Master"},
    )
    assert percents["Anna"] == percents["Nameless"] == seen["own"]["percent"]
    assert sum(percents.values()) == pytest.approx(250, abs=0.3)
    assert seen["own"]["place"] == 1 + sum(it > percents["Anna"] for it in percents.values())
    assert (seen["streak"], seen["may_begin"]) == (1, False)
    for number, (result, line) in enumerate(zip(seen["own"]["deals"], anna.view["sheet"], strict=True), 1):
        assert result["lead"] == line["score"][0] - line["score"][1]
        assert result["best"] == max(result["lead"], *result["levels"].values())
        assert (result["parting"] is not None) == (result["best"] > result["lead"])
        if (parting := result["parting"]) and parting["trick"]:
            steps = anna.http.get(f"_room/review/{anna.latest['game']}/{number}").json()["steps"]
            [step] = [it for it in steps if it["move"] == {"type": "play", "seat": 0, "card": parting["own"]}]
            assert (step["trick_number"], parting["best"] in step["held"][0]) == (parting["trick"], True)
    assert anna.new_game()["code"] == "played-already"
    assert [game["id"] for game in anna.http.get("api/me/games").json()["games"]] == [anna.latest["game"]]


@on_sqlite_only
def test_nothing_gives_the_cards_away_before_the_day_closes(club):
    person = arrive(club, club.issue("Anna"))
    person.new_game()
    person.play_until(my_card)
    assert person.ask(person.request("tip"))["code"] == "no-tip"
    assert person.new_game()["code"] == "played-already"
    person.play_until(after_deals(2))
    game, seen = person.latest["game"], seen_by(person)
    assert [(len(it["levels"]), it["parting"]) for it in seen["own"]["deals"]] == [(3, None)] * 2
    for address in (f"_room/review/{game}/1", f"_room/review/{game}/1/analysis", f"me/games/{game}"):
        assert person.http.get(address).status_code == 404
    assert person.http.get("api/me/games").json()["games"] == []

    person.play_to_the_end()
    link = person.http.post(f"_room/review/{game}/1/practice", json={"seq": 5}).json()["table"]
    dealt = person.view["dealt"]
    person.connect(f"?table={link}")
    person.play_until(after_deals(1))
    secret = secret_of(club, "members")
    own = [sha256(f"{secret}:{number}".encode()).hexdigest() for number in range(8)]
    seeds = [sha256(each.encode()).hexdigest() for each in own]
    told = json.dumps([person.heard, seen_by(person)]) + person.http.get("me/download").text
    assert [each for each in (secret, *own, *seeds) if each in told] == []
    assert person.http.get("_room/daily", params={"day": "2026-12-15"}).status_code == 404

    club.now += timedelta(minutes=89)
    assert seen_by(person, day=DAY)["secret"] is None
    club.now += timedelta(minutes=1)
    assert seen_by(person, day=DAY)["secret"] == secret
    assert seen["promise"] == sha256(secret.encode()).hexdigest()
    assert sorted(dealt) in [sorted(cards) for cards in deal(seeds[7], 0)]


@on_sqlite_only
def test_guests_get_other_deals_and_a_login_brings_no_entry_along(club):
    guest, member = arrive(club), arrive(club, club.issue("Bert"))
    for person in (guest, member):
        person.new_game()
        person.play_until(my_card)
    assert guest.view["dealt"] != member.view["dealt"]
    guest.play_to_the_end()
    game = guest.latest["game"]
    guest.connect("?day=2026-12-13")
    guest.ask({"type": "new-game", "replacing": None})
    log_in(guest.http, club.issue("Anna"))
    assert guest.connect("?day=2026-12-13")["type"] == "vacant"
    seen = seen_by(guest)
    assert (seen["own"], seen["streak"], seen["may_begin"], seen["entries"]) == (None, 0, True, 3)
    assert guest.connect(f"?day={DAY}")["type"] == "vacant"
    assert [each["id"] for each in guest.http.get("api/me/games").json()["games"]] == [game]
    assert club.browser().get("api/scoreboard").json()["entries"] == []


@on_sqlite_only
def test_someone_in_mid_play_at_midnight_may_finish_and_later_play_is_unranked(club):
    early, slow, late = arrive(club), arrive(club), arrive(club)
    for person in (early, slow):
        person.new_game()
        person.play_until(after_deals(7))
    club.now += timedelta(minutes=45)
    assert (seen_by(early)["day"], seen_by(late)["day"]) == ("2026-12-14", "2026-12-15")
    assert late.new_game()["code"] == "no-such-day"
    early.play_to_the_end()
    assert seen_by(early, day=DAY)["own"]["place"] is not None

    club.now += timedelta(hours=1)
    slow.play_to_the_end()
    late.new_game()
    late.play_until(after_deals(1))
    assert late.view["sheet"] == slow.view["sheet"][:1]
    for person, deals in ((slow, 8), (late, 1)):
        seen = seen_by(person, day=DAY)
        assert (len(seen["own"]["deals"]), seen["own"]["place"], seen["entries"]) == (deals, None, 4)


def test_erasing_keeps_the_field_whole_and_gives_no_second_try(club):
    person = arrive(club, club.issue("Anna"))
    person.new_game()
    person.play_to_the_end()
    before = seen_by(person)["standings"]
    assert len(person.http.get("me/download").json()["daily_entries"]) == 1
    person.http.post("me/erase")
    after = seen_by(person)
    assert after["standings"] == [it | {"name": None, "is_own": False} for it in before]
    assert (after["own"], after["may_begin"]) == (None, False)
    person.connect(f"?day={DAY}")
    assert person.ask({"type": "new-game", "replacing": None})["code"] == "played-already"


def test_a_streak_lasts_until_a_whole_day_is_missed(database):
    player = add_guest(database)
    for back in (0, 1, 2, 4):
        play_daily(database, player, EVENING - timedelta(days=back))
    with database.connect() as connection:
        assert [days.streak_of(connection, player, DAY + timedelta(days=on)) for on in range(3)] == [3, 3, 0]


def test_a_steady_player_gives_the_same_card_however_little_time_there_is():
    views = [
        seat_view(game, game.turn) for _, game in random_game(3, days.SETTINGS) if game.turn is not None
    ][:12]
    expected = [jobs.think(view, "master", 0, STEADY_DEALS["klaverjassen"]).move for view in views]

    async def crowded():
        bots = BotPool(1, ms=1)
        await bots.start()
        try:
            return await asyncio.gather(*(bots.take_turn(view, "master", steady=True) for view in views))
        finally:
            await bots.stop()

    assert [move.action for move in asyncio.run(crowded())] == expected
    assert [jobs.think(view, "master", 0).move for view in views] != expected
