import asyncio
import re
from datetime import timedelta

import pytest
from sqlalchemy import select

from klaverjas.bots.levels import STEADY_DEALS
from klaverjas.bots.player import decide
from klaverjas.results import ratings
from klaverjas.results.skill import LEVELS, NEWCOMER, Skill, after_deals, winners_of
from klaverjas.rules.game import GameSettings
from klaverjas.rules.variants import variant_of
from klaverjas.rules.view import seat_view
from klaverjas.store import schema
from klaverjas.tables.live.housekeeping import tidy
from tests.support.people import HANDLERS, add_guest, add_vip, guest_in, own_table, play, player_called
from tests.support.player import my_card
from tests.support.quiet_club import log_in, on_sqlite_only

SHORT = GameSettings(300)


def rate(database, player, pars, settings=SHORT):
    game = play(database, player, settings, rated=True).game_id
    with database.begin() as connection:
        ratings.settle(connection, game, pars)
    return game


def rating_of(database, player, kind="klaverjassen"):
    with database.begin() as connection:
        for game in ratings.waiting(connection, 10):
            ratings.settle(connection, game, [])
        return ratings.rating_of(connection, player, kind)


def test_a_deal_near_par_is_a_draw_and_beyond_that_the_margin_does_not_count():
    pars = [(30, 9), (2592, -162), (162, 162), (20, 0), (-20, 0), (-21, 0)]
    assert winners_of(pars) == [0, 0, None, None, None, 1]


@pytest.mark.parametrize("winners", [[0, 1], [None, None]], ids=["as often above as below", "always at par"])
def test_someone_who_keeps_up_with_par_settles_at_the_masters_rating(winners):
    skill = after_deals({0: NEWCOMER}, 4, winners * 500)[0]
    assert abs(skill.mu - LEVELS["master"]) < 25
    assert skill.sigma < NEWCOMER.sigma / 3


def test_among_people_beating_the_stronger_side_earns_more():
    def gain(others):
        after = after_deals({0: NEWCOMER, 1: Skill(others, 50), 3: Skill(others, 50)}, 4, [0])
        assert after[1] == after[3]
        assert after[1].mu < others
        return after[0].mu - NEWCOMER.mu

    assert 0 < gain(1100) < gain(1600)


@pytest.mark.parametrize(("game", "level"), [("klaverjassen", "club"), ("klaberjass", "master")])
@on_sqlite_only
def test_whoever_plays_as_the_master_would_equals_par(club, game, level):
    person = club.visitor()
    person.connect(f"?game={game}")
    player = guest_in(club.database, person.http.cookies)
    assert person.new_game(rated=True, level=level)["terms"]["rated"]
    while (view := person.play_until(lambda _: True))["phase"] != "game-over":
        request = person.request("deal")
        if view["legal"]:
            with club.database.connect() as connection:
                own = seat_view(own_table(connection, player, game).game, 0)
            request = person.request("move", move=vars(decide(own, deals=STEADY_DEALS[game])))
        person.ask(request)
    luck = person.http.get(f"_room/games/{person.latest['game']}/luck").json()
    lead = view["totals"][0] - view["totals"][1]
    # Not by the sheet, which lacks a deal that was thrown in.
    with club.database.connect() as connection:
        pars = connection.scalar(select(schema.games.c.pars).filter_by(id=person.latest["game"]))
    assert all(made == par for made, par in pars)
    drawn = after_deals({0: NEWCOMER}, variant_of(game).seats, [None] * len(pars))[0]
    assert luck == {
        "lead": lead,
        "par": lead,
        "better": 0,
        "worse": 0,
        "rating": {"before": 1200, "after": round(drawn.mu)},
    }


def test_a_finished_game_is_rated_once_by_its_pars(club):
    http = club.browser(timeout=60)
    http.get("/")
    player = guest_in(club.database, http.cookies)
    game = play(club.database, player, GameSettings(4000), rated=True).game_id
    luck, again = (http.get(f"_room/games/{game}/luck").json() for _ in range(2))
    assert luck == again
    with club.database.begin() as connection:
        pars = connection.scalar(select(schema.games.c.pars).filter_by(id=game))
        ratings.settle(connection, game, pars)
    assert [luck["lead"], luck["par"]] == list(map(sum, zip(*pars, strict=True)))
    assert luck["lead"] != luck["par"]
    expected = after_deals({0: NEWCOMER}, 4, winners_of(pars))[0]
    assert rating_of(club.database, player) == ratings.Rating(round(expected.mu), round(expected.sigma), 1)
    assert re.search(r"data-rating>(\d+)", http.get("me").text)[1] == str(luck["rating"]["after"])
    assert rating_of(club.database, player, "klaberjass") is None


@on_sqlite_only
def test_a_rated_game_has_no_tip_and_only_the_draw_can_be_left_for_free(club):
    person = club.visitor(club.issue("Anna"))
    player = player_called(club.database, "Anna")
    person.new_game(rated=True)
    person.new_game(rated=True)
    assert rating_of(club.database, player) is None
    person.play_until(my_card)
    assert person.ask(person.request("tip"))["code"] == "no-tip"

    assert not person.new_game()["terms"]["rated"]
    lost = rating_of(club.database, player)
    assert (lost.games, lost.rating < NEWCOMER.mu) == (1, True)
    assert [game["won"] for game in person.http.get("api/me/games").json()["games"]] == [False]
    person.play_until(my_card)
    person.new_game()
    assert rating_of(club.database, player) == lost


def test_a_rated_game_that_is_left_for_a_day_loses_all_its_deals(club):
    rated, unrated = add_guest(club.database, when=club.now), add_guest(club.database, when=club.now)
    long = GameSettings(50_000)
    table = play(club.database, rated, long, club.now, length=100, rated=True)
    play(club.database, unrated, long, club.now, length=100)
    for hours, is_lost in ((23, False), (25, True)):
        asyncio.run(tidy(club.database, HANDLERS, club.settings, club.now + timedelta(hours=hours)))
        assert (rating_of(club.database, rated) is not None) == is_lost
    expected = after_deals({0: NEWCOMER}, 4, [1] * (len(table.game.sheet) + 1))[0]
    assert rating_of(club.database, rated).rating == round(expected.mu)
    with club.database.connect() as connection:
        assert (own_table(connection, rated), own_table(connection, unrated).seq) == (None, 100)


def test_a_login_brings_the_games_along_and_leaves_the_rating_and_a_rated_game_behind(club):
    http = club.browser()
    http.get("/")
    guest = guest_in(club.database, http.cookies)
    game = rate(club.database, guest, [(50, 0)] * 5)
    waiting = play(club.database, guest, SHORT, length=10, rated=True)
    log_in(http, club.issue("Anna"))
    anna = player_called(club.database, "Anna")
    assert [each["id"] for each in http.get("api/me/games").json()["games"]] == [game]
    assert (rating_of(club.database, anna), rating_of(club.database, guest).games) == (None, 1)
    with club.database.connect() as connection:
        assert (own_table(connection, anna), own_table(connection, guest).id) == (None, waiting.id)


@pytest.mark.parametrize("games_here", [0, 1, 3])
def test_a_recovered_guest_keeps_the_rating_that_rests_on_more_games(club, games_here):
    old, new = club.browser(), club.browser()
    for http, games, pars in ((old, 2, [(50, 0)]), (new, games_here, [(0, 50)])):
        http.get("/")
        player = guest_in(club.database, http.cookies)
        for _ in range(games):
            rate(club.database, player, pars)
    new.post("me/recover", data={"code": re.search(r"data-code>([\w-]+)<", old.post("me/code").text)[1]})
    rating = rating_of(club.database, player)
    assert (rating.games, rating.rating > NEWCOMER.mu) == ((3, False) if games_here == 3 else (2, True))


def test_the_ladder_has_members_who_have_played_enough(club, monkeypatch):
    monkeypatch.setattr(ratings, "GAMES_FOR_THE_LADDER", 2)
    players = {name: add_vip(club.database, name) for name in ("Anna", "Bert", "Cor")}
    for player, games, pars in (
        (players["Anna"], 2, [(0, 50)]),
        (players["Bert"], 3, [(50, 0)]),
        (players["Cor"], 1, [(50, 0)] * 9),
        (add_guest(club.database), 2, [(50, 0)] * 9),
    ):
        for _ in range(games):
            rate(club.database, player, pars)
    assert re.findall(r"<bdi>(\w+)</bdi>", club.browser().get("ladder").text) == ["Bert", "Anna"]
    assert "<bdi>" not in club.browser().get("ladder?game=klaberjass").text
