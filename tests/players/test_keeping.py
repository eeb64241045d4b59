"""What is kept about people: exported, erased, expired, backed up and restored."""

import asyncio
import gzip
import io
import json
from datetime import timedelta

import pytest
from sqlalchemy import select

from klaverjas.players import personal_data
from klaverjas.players.credentials import guests, recovery, sessions, transfers, vips
from klaverjas.players.credentials.sessions import Device
from klaverjas.players.tokens import new_token
from klaverjas.players.visitor import Visitor
from klaverjas.results import ratings
from klaverjas.review import kept as kept_reviews
from klaverjas.review.judgement import Estimate, Judgement
from klaverjas.rules.game import GameSettings
from klaverjas.settings import Settings
from klaverjas.store import games, hand_records
from klaverjas.store.backup import BackupError, back_up, restore
from klaverjas.store.connecting.database import open_database
from klaverjas.store.games import StoredGame
from klaverjas.store.players import schooling
from klaverjas.store.players.passing_on import pass_on
from klaverjas.store.schema import metadata
from klaverjas.tables.live.housekeeping import tidy
from klaverjas.tables.storage import ConflictError
from tests.support.people import (
    COUNTING,
    HANDLERS,
    NOW,
    add_guest,
    add_vip,
    own_table,
    play,
    play_daily,
    play_on,
    play_together,
    random_log,
)
from tests.support.postgres import empty_database
from tests.support.reviews import finished_hand
from tests.support.secretary import Secretary, members

DEVICE = Device("a browser", "192.0.2.7")


def contents(database):
    with database.connect() as connection:
        return {
            table.name: sorted(connection.execute(select(table)), key=repr)
            for table in metadata.sorted_tables
        }


def settle_in(database, name):
    """A VIP with two games (one finished), an invitation and a second session, who once mistyped."""
    player = add_vip(database, name)
    finished, unfinished = play(database, player), play(database, player, length=50)
    play_together(database, {0: player}, length=0)
    vips.log_in(database, "wrong", DEVICE, NOW)
    with database.begin() as connection:
        sessions.start(connection, player, DEVICE, NOW)
        sessions.start(connection, player, DEVICE, NOW)
        schooling.finish_lesson(connection, player, "tricks", NOW)
        schooling.note_try(connection, player, schooling.Try("a-puzzle", True, NOW))
    return player, finished, unfinished


def backup_of(database):
    back_up(database, file := io.BytesIO(), NOW)
    return file.getvalue()


def tidy_after(database, days, since_days=None, **settings):
    last_time = None if since_days is None else NOW + timedelta(days=since_days)
    asyncio.run(tidy(database, HANDLERS, Settings(**settings), NOW + timedelta(days=days), last_time))


def kept(database, *tables):
    with database.connect() as connection:
        return [games.load(connection, table.game_id) is not None for table in tables]


def hands_in(database):
    with database.connect() as connection:
        return list(hand_records.read_all(connection))


def test_an_export_has_all_of_one_person_but_not_the_cards_of_a_running_game(database):
    _, finished, unfinished = settle_in(database, "Anna")
    _, theirs, _ = settle_in(database, "Bert")
    with database.begin() as connection:
        exported = personal_data.export(connection, "anna")
    data = json.loads(exported)
    lengths = {game["id"]: len(game.get("actions", ())) for game in data["games"] if not game["name"]}
    assert lengths == {finished.game_id: len(finished.log), unfinished.game_id: 0}
    assert [game["name"] for game in data["games"] if game["occasion"] == "friends"] == ["Seat 0"]
    assert (data["name"], [score["game_id"] for score in data["scores"]]) == ("Anna", [finished.game_id])
    assert [other for other in ("Bert", theirs.game_id, "hash", unfinished.secret) if other in exported] == []


def test_erasing_leaves_no_trace_of_the_person_and_all_of_the_others(database):
    settle_in(database, "Bert")
    before = contents(database)
    settle_in(database, "Anna")
    hands = hands_in(database)
    with database.begin() as connection:
        personal_data.erase(connection, "Anna")
    after = contents(database)
    assert {name for name in before if before[name] != after[name]} == {
        "hand_records",
        "tallies",
        "ended_sessions",
    }
    assert hands_in(database) == hands


def test_a_shared_game_lasts_until_the_last_of_its_players_is_erased(database):
    table = play_together(database, {0: add_vip(database, "Anna"), 1: add_vip(database, "Bert")})
    hands = hands_in(database)
    for name, is_kept in (("Anna", True), ("Bert", False)):
        with database.begin() as connection:
            personal_data.erase(connection, name)
        assert (kept(database, table), hands_in(database)) == ([is_kept], hands)
        assert "Seat 0" not in repr(contents(database))


def test_by_default_games_last_and_only_a_guest_unseen_for_a_year_goes(database):
    anna, finished, waiting = settle_in(database, "Anna")
    gone, regular = add_guest(database), add_guest(database, token := new_token())
    theirs = [play(database, guest, length=length) for guest in (gone, regular) for length in (None, 50)]
    shared = play_together(database, {0: anna, 1: gone})
    with database.begin() as connection:
        guests.guest_with(connection, token, NOW + timedelta(days=2))
    hands = hands_in(database)

    tidy_after(database, 364)
    assert all(kept(database, finished, waiting, shared, *theirs))
    assert [len(contents(database)[name]) for name in ("sessions", "tallies", "hand_records")] == [0, 0, 0]
    tidy_after(database, 366)
    assert kept(database, finished, waiting, shared, *theirs) == [True] * 3 + [False, False, True, True]
    left = contents(database)
    assert gone not in repr(left)
    assert ({table.owner for table in left["tables"]}, len(left["scores"])) == ({anna, regular}, 1)
    assert hands_in(database) == hands


def test_an_operator_can_have_the_moves_of_ended_games_forgotten(database):
    anna, finished, given_up = settle_in(database, "Anna")
    waiting, shared = (
        play(database, anna, length=50),
        play_together(database, {0: anna, 1: add_guest(database)}),
    )
    hands = hands_in(database)
    tidy_after(database, 6.9, keep_actions_days=7)
    assert all(kept(database, finished, given_up, shared, waiting))

    tidy_after(database, 7.1, keep_actions_days=7)
    assert kept(database, finished, given_up, shared, waiting) == [False, False, False, True]
    left = contents(database)
    results = {game.id: game.result for game in left["games"] if game.status != "open"}
    assert results == {
        it.game_id: {"totals": list(it.game.totals), "winner": it.game.winner} for it in (finished, shared)
    }
    assert "Seat 1" not in repr(left)
    assert hands_in(database) == hands


@pytest.mark.parametrize("keep_actions_days", [None, 1, 5])
def test_an_operator_can_have_guests_games_go_sooner_and_daily_rounds_miss_none(database, keep_actions_days):
    _, _, waiting = settle_in(database, "Anna")
    guest = add_guest(database, when=NOW + timedelta(days=30))  # who keeps looking in
    theirs = [
        play(database, guest),
        play(database, guest, length=50),
        play_together(database, {0: guest}, length=50),
    ]
    hands, settings = hands_in(database), {"keep_actions_days": keep_actions_days, "keep_guest_games_days": 2}
    tidy_after(database, 1.9, **settings)
    assert kept(database, *theirs[1:]) == [True, True]
    tidy_after(database, 2.9, since_days=1.9, **settings)
    left = contents(database)
    assert {table.game_id for table in theirs} & {game.id for game in left["games"]} == set()
    assert (kept(database, waiting), hands_in(database)) == ([True], hands)


def test_a_guest_is_kept_as_long_as_the_operator_wants_their_games(database):
    table = play(database, add_guest(database))
    tidy_after(database, 1000, keep_guest_games_days=1001)
    assert kept(database, table) == [True]


def test_a_guest_who_logs_in_keeps_their_games_but_for_one_that_would_push_another_out(database):
    anna, _, waiting = settle_in(database, "Anna")
    guest, other_game = add_guest(database), GameSettings(game="klaberjass")
    finished, second = play(database, guest, GameSettings()), play(database, guest, GameSettings(), length=9)
    taken = [
        finished,
        play(database, guest, other_game, length=5),
        play_together(database, {1: guest}, length=9),
    ]
    with database.begin() as connection:
        pass_on(connection, guest, anna, NOW)
        assert [games.seat_in(connection, table.game_id, anna) for table in (*taken, second)] == [
            0,
            0,
            1,
            None,
        ]
        assert [own_table(connection, player).id for player in (anna, guest)] == [waiting.id, second.id]
        assert own_table(connection, anna, "klaberjass").game_id == taken[1].game_id
    with pytest.raises(ConflictError), database.begin() as connection:
        play_on(connection, taken[1], random_log(other_game)[5:6])  # as a tab that is still the guest's would

    bert = add_vip(database, "Bert")
    with database.begin() as connection:
        pass_on(connection, guest, bert, NOW)
    assert guest not in repr(contents(database))


def without_renewals(rows):
    """A restore gives each table a new secret, and its unfinished game a new id."""
    renewed = {table.secret: "" for table in rows["tables"]}
    renewed |= {table.game_id: table.id for table in rows["tables"]}
    return {
        name: sorted(
            ([renewed.get(it, it) if isinstance(it, str) else it for it in row] for row in each), key=repr
        )
        for name, each in rows.items()
    }


def test_a_club_moves_to_postgres_and_on_to_sqlite_with_every_row(database, open_club, postgres, tmp_path):
    settle_in(database, "程怡")
    settle_in(database, "Erased")
    with database.begin() as connection:
        personal_data.erase(connection, "Erased")
    club = open_club()
    secretary = Secretary(club.browser(), database).found(members(5)).begin()
    secretary.type_in(secretary.draw(1)[0], note="on paper")
    club.close()
    guest = add_guest(database)
    play_daily(database, guest)
    rated = play(database, guest, rated=True)
    [turn, *_] = finished_hand(StoredGame(rated.game_id, COUNTING, rated.log), 0, 1).turns
    with database.begin() as connection:
        ratings.settle(connection, rated.game_id, [(1, 0)])
        wrong = Judgement("mistake", 0, cost=Estimate(500, 1), good_cards=("JH",))
        kept_reviews.save(connection, guest, (rated.game_id, 0, 1), [(turn, wrong)])
        recovery.new_code(connection, Visitor(guest, "guest"), NOW)
        transfers.offer(connection, Visitor(guest, "guest"), NOW)
    original = contents(database)
    assert all(original.values()), "give every table a row here, so that its round trip is tested"
    with empty_database(postgres) as postgres_url:
        source = database
        for url in (postgres_url, f"sqlite:///{tmp_path / 'moved.db'}"):
            target = open_database(url)
            assert restore(target, io.BytesIO(backup_of(source))).made_at == NOW
            assert without_renewals(contents(target)) == without_renewals(original)
            source.dispose()
            source = target


def test_a_restore_that_cannot_be_whole_changes_nothing(database, tmp_path):
    source = open_database(f"sqlite:///{tmp_path / 'source.db'}")
    settle_in(source, "Anna")
    good = backup_of(source)
    newer = gzip.compress(gzip.decompress(good).replace(b'"revision": "', b'"revision": "9', 1))
    for bad, cause in ((good[:-9], "damaged"), (b"name\nAnna\n", "not a"), (b"", "not a"), (newer, "newer")):
        with pytest.raises(BackupError, match=cause):
            restore(database, io.BytesIO(bad))
        assert not any(contents(database).values())
    add_vip(database, "Bert")
    with pytest.raises(BackupError, match="not empty"):
        restore(database, io.BytesIO(good))
