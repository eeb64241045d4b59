"""What is kept about people: exported, erased, expired, backed up and restored."""

import gzip
import io
import json
from datetime import timedelta

import pytest
from sqlalchemy import select

from klaverjas.players import personal_data
from klaverjas.players.credentials import sessions, vips
from klaverjas.players.credentials.sessions import Device
from klaverjas.rules.game import GameSettings
from klaverjas.settings import Settings
from klaverjas.store import games
from klaverjas.store.backup import BackupError, back_up, restore
from klaverjas.store.database import open_database
from klaverjas.store.schema import metadata
from klaverjas.tables import opening
from klaverjas.tables.housekeeping import tidy
from tests.support.people import NOW, add_vip, play
from tests.support.postgres import empty_database

DEVICE = Device("a browser", "192.0.2.7")


def contents(database):
    with database.connect() as connection:
        return {
            table.name: sorted(connection.execute(select(table)), key=repr)
            for table in metadata.sorted_tables
        }


def settle_in(database, name):
    """A VIP with a session, two games (one finished) and an invitation, who once mistyped their login."""
    player = add_vip(database, name)
    finished, unfinished = play(database, player)[0], play(database, player, length=9)[0]
    vips.log_in(database, "wrong", DEVICE, NOW)
    with database.begin() as connection:
        sessions.start(connection, player, DEVICE, NOW)
        opening.invite(connection, player, name, GameSettings(), NOW)
    return player, finished, unfinished


def backup_of(database):
    back_up(database, file := io.BytesIO())
    return file.getvalue()


def test_an_export_has_all_of_one_person_but_not_the_cards_of_a_running_game(database):
    _, finished, unfinished = settle_in(database, "Anna")
    _, theirs, _ = settle_in(database, "Bert")
    with database.begin() as connection:
        exported = personal_data.export(connection, "anna")
    data = json.loads(exported)
    lengths = {game["id"]: len(game.get("actions", ())) for game in data["games"] if not game["name"]}
    assert lengths == {finished.id: len(finished.log), unfinished.id: 0}
    assert (data["name"], [score["game_id"] for score in data["scores"]]) == ("Anna", [finished.id])
    assert [other for other in ("Bert", theirs.id, "hash", unfinished.secret) if other in exported] == []


def test_erasing_leaves_no_trace_of_the_person_and_all_of_the_others(database):
    settle_in(database, "Bert")
    before = contents(database)
    settle_in(database, "Anna")
    with database.begin() as connection:
        personal_data.erase(connection, "Anna")
    after = contents(database)
    assert [name for name in before if before[name] != after[name]] == ["hand_records", "tallies"]


def test_old_sessions_and_guest_games_expire_but_a_vips_game_and_score_stay(database):
    _, _, waiting = settle_in(database, "Anna")
    old, _ = play(database, "guest:old", length=9)
    recent, _ = play(database, "guest:recent", length=9, when=NOW + timedelta(days=2))
    with database.begin() as connection:
        tidy(connection, Settings(), NOW + timedelta(minutes=1))
    assert all(contents(database).values())

    with database.begin() as connection:
        tidy(connection, Settings(), NOW + timedelta(days=31))
        assert [games.load(connection, game.id) for game in (old, recent, waiting)] == [None, recent, waiting]
    left = contents(database)
    assert [len(left[table]) for table in ("sessions", "tallies", "invitations", "scores")] == [0, 0, 0, 1]


@pytest.mark.parametrize("keep_actions_days", [1, 5])
def test_daily_rounds_that_skip_what_they_have_seen_miss_no_guest_game(database, keep_actions_days):
    settings = Settings(keep_actions_days=keep_actions_days, keep_guest_games_days=2)
    play(database, "guest:finished")
    play(database, "guest:unfinished", length=9)
    with database.begin() as connection:
        for day in range(7):
            now = NOW + timedelta(days=day, hours=1)
            tidy(connection, settings, now, last_time=now - timedelta(days=1))
    assert not contents(database)["games"]


def test_a_club_moves_to_postgres_and_on_to_sqlite_with_every_row(database, postgres, tmp_path):
    settle_in(database, "程怡")
    original = contents(database)
    assert all(original.values()), "give every table a row here, so that its round trip is tested"
    with empty_database(postgres) as postgres_url:
        source = database
        for url in (postgres_url, f"sqlite:///{tmp_path / 'moved.db'}"):
            target = open_database(url)
            restore(target, io.BytesIO(backup_of(source)))
            assert contents(target) == original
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
