"""The backups that a club on SQLite makes by itself."""

import gzip
import io
import json
import os
import signal
import stat
import subprocess
import sys
import threading
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
from sqlalchemy import create_engine, select

from klaverjas.players import personal_data
from klaverjas.store import schema
from klaverjas.store.backup import restore
from klaverjas.store.connecting.database import open_database
from klaverjas.store.connecting.migrating import newest_revision, revision_of
from klaverjas.store.own_backups import see_to_backups
from klaverjas.store.players import player_data
from tests.support.people import add_vip, play
from tests.support.server import Server

KEPT = Path(__file__).parents[1] / "kept"
TODAY = datetime.now(UTC)
on_posix_only = pytest.mark.skipif(os.name != "posix", reason="modes and signals are POSIX's")


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path}/club.db"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "club.db.backups"


def on_day(database, day, days=3, stop=None):
    see_to_backups(database, days, TODAY + timedelta(days=day), stop or threading.Event())


def named(*days):
    return {f"{(TODAY + timedelta(days=day)).date()}.backup" for day in days}


def files_in(folder):
    return {file.name for file in folder.glob("*")}


def an_old_club(tmp_path, name="schema-0003-members"):
    (tmp_path / "club.db").write_bytes(gzip.decompress((KEPT / name / "club.db.gz").read_bytes()))


def nearly_full(monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=8 * 2**20))


def lines_in(backup):
    return list(map(json.loads, gzip.decompress(backup.read_bytes()).splitlines()))


def rows_in(backup):
    return sorted(json.dumps(line, sort_keys=True) for line in lines_in(backup)[1:])


def test_a_server_backs_up_unasked_and_the_backup_restores(database, database_url, folder, run, tmp_path):
    add_vip(database, "Anna")
    with Server(database_url):
        while not list(folder.glob("*.backup")):
            time.sleep(0.05)
    (backup,) = folder.iterdir()
    database.dispose()
    (tmp_path / "club.db").rename(tmp_path / "spoilt.db")
    assert run("restore", backup).exit_code == 0
    assert "Anna" in run("vip", "list").stdout


def test_one_is_made_a_day_and_those_of_the_last_days_are_kept(database, folder):
    add_vip(database, "Anna")
    on_day(database, 0)
    first = (folder / named(0).pop()).read_bytes()
    others = {"mine.backup", *named(400)}
    for name in (*others, f"{TODAY.date()}-before-0001.backup"):
        (folder / name).touch()
    add_vip(database, "Bert")
    on_day(database, 0)
    assert (folder / named(0).pop()).read_bytes() == first
    for day in (1, 30):
        on_day(database, day)
    assert len(files_in(folder) - others) == 4, "days on which the club did not run do not count"
    on_day(database, 31)
    assert files_in(folder) == others | named(1, 30, 31)


@on_posix_only
def test_they_are_for_the_owner_of_the_database_alone(database, folder, tmp_path):
    add_vip(database, "Anna")
    if os.geteuid() == 0:
        os.chown(tmp_path, 4321, 4321)
    on_day(database, 0)
    found = [(stat.S_IMODE(each.st_mode), each.st_uid) for each in map(os.stat, (folder, *folder.iterdir()))]
    assert found == [(0o700, tmp_path.stat().st_uid), (0o600, tmp_path.stat().st_uid)]
    assert {stat.S_IMODE((tmp_path / name).stat().st_mode) for name in ("club.db", "club.db-wal")} == {0o600}


def test_a_full_disk_or_a_stop_costs_no_backup_and_leaves_no_draft(database, folder, monkeypatch, caplog):
    add_vip(database, "Anna")
    on_day(database, 0)
    (stop := threading.Event()).set()
    on_day(database, 1, days=1, stop=stop)
    with monkeypatch.context() as disk:
        nearly_full(disk)
        on_day(database, 1, days=1)
    assert files_in(folder) == named(0)
    assert [record.cause for record in caplog.records] == ["less than 16 MB is free on its disk"]

    (folder / ".of-a-killed-server.part").touch()
    on_day(database, 1, days=1)
    assert files_in(folder) == named(1)


def test_a_lost_database_costs_no_backup(database, folder, caplog):
    folder.mkdir()
    (folder / named(-9).pop()).touch()
    on_day(database, 0, days=1)
    assert files_in(folder) == named(-9)
    assert caplog.messages == ["The club is empty, but has backups to restore"]


def test_a_restore_does_not_bring_back_what_was_erased(database, folder, run, tmp_path):
    anna, bert, cor = (add_vip(database, name) for name in ("Anna", "Bert", "Cor"))
    for player in (anna, bert, cor):
        play(database, player)
    with database.begin() as connection:
        player_data.wipe(connection, cor, TODAY)  # before there is any backup
    play(database, cor)
    on_day(database, 0)
    with database.begin() as connection:
        personal_data.erase(connection, "Anna")
        player_data.wipe(connection, bert, TODAY)

    elsewhere = f"sqlite:///{tmp_path}/new.db"
    said = run("restore", folder / named(0).pop(), database_url=elsewhere).stderr
    assert "own backups: 2." in said
    with (restored := open_database(elsewhere)).connect() as connection:
        assert set(connection.scalars(select(schema.players.c.id))) == {bert, cor}
        assert connection.scalars(select(schema.scores.c.player)).all() == [cor]
    restored.dispose()

    for day in (2, 3, 4):
        on_day(database, day)
    assert files_in(folder) == named(2, 3, 4), "the notes go with the last backup that they are about"
    assert [name for name in files_in(folder) if anna in "".join(rows_in(folder / name))] == []


def test_nor_a_login_that_was_revoked(database, folder, run, tmp_path):
    play(database, add_vip(database, "Anna"))
    on_day(database, 0)
    assert run("vip", "revoke", "Anna").exit_code == 0
    elsewhere = f"sqlite:///{tmp_path}/new.db"
    run("restore", folder / named(0).pop(), database_url=elsewhere)
    assert "Anna,revoked" in run("vip", "list", database_url=elsewhere).stdout
    assert len(json.loads(run("person", "export", "Anna", database_url=elsewhere).stdout)["scores"]) == 1


@pytest.mark.parametrize("kept", ["schema-0002", "schema-0003-members", "schema-0006"])
def test_the_backup_before_a_migration_is_what_that_release_would_have_made(kept, folder, run, tmp_path):
    an_old_club(tmp_path, kept)
    for _ in range(2):
        assert run("vip", "list").exit_code == 0
    (backup,) = folder.iterdir()
    assert backup.name.endswith(f"-before-{newest_revision()}.backup")
    assert lines_in(backup)[0]["revision"] == kept.split("-")[1]
    assert rows_in(backup) == rows_in(KEPT / kept / "club.backup")


def test_an_erasure_also_reaches_the_backup_from_before_a_migration(folder, run, tmp_path):
    an_old_club(tmp_path)
    name = run("vip", "list").stdout.splitlines()[1].split(",")[0]
    assert run("person", "erase", name).exit_code == 0
    restored = open_database(f"sqlite:///{tmp_path}/new.db")
    assert restore(restored, io.BytesIO(next(folder.glob("*.backup")).read_bytes()), folder).erased_again == 1
    restored.dispose()


def test_without_its_backup_there_is_no_migration(database_url, folder, run, tmp_path, monkeypatch):
    an_old_club(tmp_path)
    nearly_full(monkeypatch)
    refusal = run("vip", "list")
    assert (refusal.exit_code, "KLAVERJAS_BACKUP_DAYS=0" in refusal.stderr) == (2, True)
    with (untouched := create_engine(database_url)).connect() as connection:
        assert revision_of(connection) == "0003"
    untouched.dispose()
    assert (run("vip", "list", backup_days="0").exit_code, files_in(folder)) == (0, set())


@on_posix_only
@pytest.mark.parametrize("stop", ["SIGTERM", "SIGHUP"])
def test_a_command_that_is_told_to_stop_leaves_no_draft(stop, tmp_path):
    writer = f"""
import os, pathlib, signal, time
from klaverjas.files.writing import replacing
with replacing(pathlib.Path("model.npz")):
    os.kill(os.getpid(), signal.{stop})
    time.sleep(60)
"""
    ended = subprocess.run([sys.executable, "-c", writer], cwd=tmp_path)
    assert (ended.returncode, list(tmp_path.iterdir())) == (128 + getattr(signal, stop), [])
