import html
import json
import re
import time
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import func, select, update

from klaverjas.results import history, record
from klaverjas.review import analyses, kept
from klaverjas.rules.actions import Kraak
from klaverjas.rules.game import GameSettings, new_game, replay
from klaverjas.rules.view import seat_view
from klaverjas.store import schema
from klaverjas.store.hand_records import archive_game
from tests.support.people import (
    NOW,
    add_guest,
    play,
    play_together,
    player_called,
    random_log,
    visiting_guest,
)
from tests.support.quiet_club import log_in, on_sqlite_only

SHORT = GameSettings(300)


def ids_in(http):
    return [game["id"] for game in http.get("api/me/games").json()["games"]]


def test_the_figures_agree_with_a_count_made_card_by_card(database):
    anna, bert = add_guest(database), add_guest(database)
    expected = dict.fromkeys(record.Totals.__annotations__, 0)
    for seed in range(4):
        settings = GameSettings(6000)
        log = random_log(settings, seed, seats=(1, 3))
        play_together(database, {1: anna, 3: bert} if seed else {1: anna}, settings, log=log)
        game, raised = new_game(settings), False
        for entry in log:
            before, game = game, game.after(entry.action)
            raised |= entry.action == Kraak(1, True)
            if len(game.sheet) > len(before.sheet):
                line = game.sheet[-1]
                expected["hands"] += 1
                expected["nat" if line.score[1] == 0 else "made"] += line.maker in (1, 3)
                expected["pits"] += line.tally.tricks[1] == 8
                expected["roem"] += sum(it.combination.points for it in line.tally.earned if it.seat % 2)
                expected["kraaks"] += raised
                expected["kraaks_won"] += raised and line.score[1] > line.score[0]
                raised = False
        expected["games"] += 1
        expected["won"] += game.totals[1] > game.totals[0]
    with database.connect() as connection:
        assert record.totals_of(connection, anna, "klaverjassen") == record.Totals(**expected)
        assert min(expected[name] for name in ("made", "nat", "roem", "kraaks_won")) > 0
        assert record.totals_of(connection, anna, "klaberjass").games == 0
        partners = record.partners_of(connection, anna, "klaverjassen")
    assert [(it.is_computer, it.name, it.games) for it in partners] == [(False, "Seat 3", 3), (True, None, 1)]
    assert sum(it.won for it in partners) == expected["won"]


def test_games_from_before_the_figures_are_counted_alike(database):
    player = add_guest(database)
    archived, *_ = [play(database, player, SHORT, log=random_log(SHORT, seed)).game_id for seed in range(3)]
    with database.begin() as connection:
        whole = connection.execute(select(schema.seats).order_by("game_id")).all()
        archive_game(connection, archived)
        connection.execute(update(schema.seats).values({column.name: None for column in schema.seats.c[5:]}))
        assert record.games_of(connection, player) == ([], None)
        while history.count_an_earlier_game(connection):
            pass
        for before, after in zip(
            whole, connection.execute(select(schema.seats).order_by("game_id")), strict=True
        ):
            assert after[:11] == before[:11]
            assert after == before or (after.game_id, after.hands) == (archived, 0)


def test_every_finished_game_is_listed_once_the_newest_first(club, monkeypatch):
    monkeypatch.setattr(record, "GAMES_A_PAGE", 2)
    http, player = visiting_guest(club)
    tables = [play(club.database, player, SHORT, NOW + timedelta(days=day)) for day in (1, 2, 2, 2, 3)]
    play(club.database, player, GameSettings(9000), NOW + timedelta(days=4), length=60)
    tables.append(play_together(club.database, {1: player}, SHORT, NOW + timedelta(days=5)))
    play(club.database, player, SHORT, NOW + timedelta(days=6), length=3)

    pages = [http.get("api/me/games").json()]
    while pages[-1]["next"]:
        pages.append(http.get("api/me/games", params={"after": pages[-1]["next"]}).json())
    listed = [game for page in pages for game in page["games"]]
    assert [len(page["games"]) for page in pages] == [2, 2, 2]
    assert sorted(game["id"] for game in listed) == sorted(table.game_id for table in tables)
    assert [game["ended"][:10] for game in listed] == [f"2026-12-{day}" for day in (19, 17, 16, 16, 16, 15)]
    last = tables[-1].game
    assert (listed[0]["totals"], listed[0]["won"]) == (list(last.totals[::-1]), last.winner == 1)


def test_a_record_is_its_players_alone(club):
    (anna, player), (bert, _) = visiting_guest(club), visiting_guest(club)
    game = play(club.database, player, SHORT).game_id
    addresses = [f"me/games/{game}", f"_room/games/{game}", f"_room/games/{game}/luck"]
    assert [anna.get(address).status_code for address in addresses] == [200] * 3
    assert [bert.get(address).status_code for address in addresses] == [404] * 3
    assert game in anna.get("me").text
    for address in ("me", "me/download", "api/me/games", f"api/me/games?after={game}"):
        assert game not in bert.get(address).raise_for_status().text
    assert ids_in(club.browser()) == []


def test_looking_at_the_record_has_its_games_reviewed_once_and_for_good(club, open_club, monkeypatch):
    http, player = visiting_guest(club)
    table = play(club.database, player, GameSettings(1500), log=random_log(GameSettings(1500), 2))
    assert "data-unreviewed" in http.get("me").text
    while "data-unreviewed" in (page := http.get("me").text):
        time.sleep(0.1)

    monkeypatch.setattr(analyses, "_judge", None)
    elsewhere = open_club().browser(cookies=http.cookies)
    lost, game = 0, table.game
    for number, line in enumerate(game.sheet, 1):
        analysis = elsewhere.get(f"_room/review/{table.game_id}/{number}/analysis").json()
        assert analysis["done"]
        wrong = [it["cost"]["mean"] for it in analysis["judgements"] if it["verdict"] == "mistake"]
        lost += sum(wrong) / line.multiplier
    with club.database.connect() as connection:
        [(_, a_hand)] = kept.losses_of(connection, player, "klaverjassen")
        weakness = kept.weakness_of(connection, player, "klaverjassen")
    assert a_hand >= 5
    # A wrong call costs what it does before the later doubling, which the sheet's multiplier includes.
    assert lost / len(game.sheet) <= a_hand + 1e-6
    assert f'href="learn?topic={weakness.theme}"' in page


@on_sqlite_only
def test_names_stay_text_in_every_language(club):
    http, player = visiting_guest(club)
    name = "<b>Zoë</b> & {{ 1 }}"
    assert http.post("me/name", data={"name": name}).status_code == 303
    game = play_together(club.database, {0: player, 2: add_guest(club.database)}, SHORT).game_id
    with club.database.begin() as connection:
        connection.execute(update(schema.seats).values(name=name))
    for language in ("en", "nl", "de", "fr", "es"):
        page = http.get("me", params={"lang": language}).raise_for_status().text
        assert (name in page, html.unescape(page).count(name)) == (False, 3)
        for address in (f"me/games/{game}", "me/erase", "ladder"):
            assert name not in http.get(address, params={"lang": language}).raise_for_status().text
    refused = http.post("me/name", data={"name": "x" * 41})
    assert (refused.status_code, "x" * 41 in refused.text) == (422, True)


def code_of(http):
    return re.search(r"data-code>([\w-]+)<", http.post("me/code").text)[1]


def test_a_code_moves_a_guests_record_and_name_to_another_browser(club):
    (old, player), (new, other) = visiting_guest(club), visiting_guest(club)
    games = [
        play(club.database, each, SHORT, NOW + timedelta(day)).game_id
        for day, each in enumerate((player, other))
    ]
    old.post("me/name", data={"name": "Anna"})
    outdated, code = code_of(old), code_of(old)
    assert new.post("me/recover", data={"code": outdated}).status_code == 422

    typed = code.lower().replace("-", " ").replace("0", "o").replace("1", "l")
    assert new.post("me/recover", data={"code": typed}).status_code == 303
    assert (ids_in(new), ids_in(old)) == (games[::-1], [])
    assert "Anna" in new.get("me").text
    assert new.get("api/me").json() == {"kind": "guest", "name": None, "target": 500}
    assert old.post("me/recover", data={"code": code}).status_code == 303, "the code goes along"
    assert ids_in(old) == games[::-1]
    with club.database.connect() as connection:
        assert code.replace("-", "") not in str(connection.execute(select(schema.credentials)).all())


@on_sqlite_only
def test_guessing_codes_is_throttled(club):
    http, _ = visiting_guest(club)
    assert [http.post("me/recover", data={"code": "A" * 20}).status_code for _ in range(11)] == [422] * 10 + [
        429
    ]


@pytest.mark.parametrize("kind", ["guest", "vip"])
def test_a_record_is_downloaded_and_erased_and_a_friend_keeps_their_game(club, kind):
    (http, player), (friend, other) = visiting_guest(club), visiting_guest(club)
    if kind == "vip":
        log_in(http, club.issue("Anna"))
        player = player_called(club.database, "Anna")
    alone = play(club.database, player).game_id
    shared = play_together(club.database, {0: player, 2: other}, SHORT).game_id
    waiting = play(club.database, player, replace(SHORT, game="klaberjass"), length=5).game_id
    for person in (http, friend):
        assert person.get(f"_room/review/{shared}/1/analysis").json()["done"]
    exported = json.loads(http.get("me/download").content)
    assert {game["id"]: "actions" in game for game in exported["games"]} == {
        alone: True,
        shared: True,
        waiting: False,
    }
    assert [(it["game_id"], it["seat"]) for it in exported["reviews"]] == [(shared, 0)]

    assert http.post("me/erase", headers={"Origin": "http://elsewhere.example"}).status_code == 403
    assert http.post("me/erase").status_code == 303
    assert (ids_in(http), ids_in(friend), http.get("api/me").json()["kind"]) == ([], [shared], kind)
    assert friend.get(f"_room/review/{shared}/1/analysis").json()["done"]
    assert "Seat 0" not in friend.get("me").text + friend.get(f"me/games/{shared}").text
    with club.database.connect() as connection:
        assert connection.scalars(select(schema.games.c.id)).all() == [shared]
        for held in schema.metadata.sorted_tables:
            if "player" in held.c and held.name not in ("credentials", "sessions"):
                assert not connection.scalar(select(func.count()).select_from(held).filter_by(player=player))


@on_sqlite_only
def test_a_wrong_card_comes_back_as_a_puzzle_until_it_is_solved(club):
    (http, player), (stranger, _) = visiting_guest(club), visiting_guest(club)
    table = play_together(club.database, {1: player}, GameSettings(1500), club.now)
    while "data-unreviewed" in http.get("me").text:
        time.sleep(0.1)

    def answer(puzzle, card, person=http):
        move = {"type": "play", "seat": puzzle["updates"][-1]["view"]["seat"], "card": card}
        return person.post(f"_room/school/puzzles/{puzzle['id']}", json={"move": move})

    def unasked():
        return http.get("_room/school/puzzle").json()

    for _ in range(2):
        answer(puzzle := unasked(), puzzle["updates"][-1]["view"]["legal"][0]["card"])
    assert unasked()["difficulty"] is not None, "it is still fresh in mind"
    own = http.get("_room/school/puzzle?theme=own").json()
    club.now += timedelta(days=1)
    assert unasked() == own

    seq, view = int(own["id"].removeprefix(f"{table.game_id}-")), own["updates"][-1]["view"]
    then = seat_view(replay(table.game.settings, (entry.action for entry in table.log[:seq])), 1)
    assert (view["seat"], view["hand"]) == (1, list(then.hand))
    assert answer(own, view["hand"][0], stranger).status_code == 404
    assert not answer(own, table.log[seq].action.card).json()["is_right"]
    with club.database.connect() as connection:
        [best, *_] = kept.wrong_cards_of(connection, player)[0].good_cards
    assert answer(own, best).json()["is_right"]
    assert http.get("_room/school/puzzle?theme=own").json()["id"] != own["id"]
