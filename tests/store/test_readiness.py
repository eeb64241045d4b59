"""A second server on one file, a Postgres that comes late, and a database that cannot store."""

import json
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest
from sqlalchemy import event, make_url, text

from klaverjas.store.connecting.database import StoreError
from klaverjas.store.connecting.health import DatabaseHealth, cause_of
from tests.support.player import Player
from tests.support.postgres import OwnPostgres
from tests.support.quiet_club import on_sqlite_only
from tests.support.server import COMMAND, Server, environment, free_port, klaverjas

on_postgres_only = pytest.mark.parametrize("database_url", ["postgres"], indirect=True)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("club")


@pytest.fixture(scope="module")
def running(folder):
    with Server(f"sqlite:///{folder}/club.db", log=subprocess.PIPE) as server:
        yield server


def serve(url):
    command = [*COMMAND, "serve", "--port", str(free_port())]
    return subprocess.Popen(command, env=environment(url), stderr=subprocess.PIPE, text=True)


def stopped_with(process):
    try:
        said = process.communicate(timeout=60)[1]
    finally:
        process.kill()
    assert process.returncode == 2, said
    return said


def test_a_second_server_on_one_file_refuses_however_it_is_spelt(running, folder, tmp_path):
    (tmp_path / "link.db").symlink_to(folder / "club.db")
    spellings = tmp_path / "link.db", folder / ".." / folder.name / "club.db"
    for second in [serve(f"sqlite:///{path}") for path in spellings]:
        assert f"another server is already running on {folder / 'club.db'}" in stopped_with(second)
    assert klaverjas("vip", "add", "Anna", env=running.env).returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can change a running process's limits")
def test_a_server_that_cannot_write_says_so_and_recovers(running):
    player, process = Player(running), psutil.Process(running.process.pid)
    player.connect()
    player.new_game()
    usual = process.rlimit(psutil.RLIMIT_FSIZE)

    process.rlimit(psutil.RLIMIT_FSIZE, (1, usual[1]))
    assert player.ask(player.next_request())["code"] == "unavailable"
    answer = player.http.get("/healthz")
    assert (answer.status_code, answer.json()["database"]) == (503, False)
    lines = map(json.loads, running.process.stderr)
    assert "disk" in next(line for line in lines if line["level"] == "error")["cause"]

    process.rlimit(psutil.RLIMIT_FSIZE, usual)
    assert player.http.get("/healthz").status_code == 200
    assert player.ask(player.next_request())["type"] == "update"
    player.socket.close()


@on_sqlite_only
def test_a_full_sqlite_is_unhealthy_until_there_is_room(database, caplog):
    health, most = DatabaseHealth(database), SimpleNamespace(pages=1)
    event.listen(
        database, "checkout", lambda driver, *_: driver.execute(f"PRAGMA max_page_count={most.pages}")
    )
    with pytest.raises(StoreError) as refusal, database.begin() as connection:
        connection.execute(text("CREATE TABLE more AS SELECT zeroblob(1000000)"))

    assert [health.is_ready(), health.is_ready()] == [False, False]
    assert [cause_of(refusal.value)] == [record.cause for record in caplog.records] == ["its disk is full"]
    most.pages = 10**6
    assert health.is_ready()


@on_sqlite_only
def test_a_full_disk_shows_before_a_move_is_refused(database, monkeypatch):
    health = DatabaseHealth(database)
    with monkeypatch.context() as full:
        full.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=4096))
        assert not health.is_ready()
    assert health.is_ready()


@on_postgres_only
def test_a_read_only_postgres_is_unhealthy_until_it_may_write(database, caplog):
    def read_only(value):
        with database.begin() as connection:
            connection.execute(text("SET TRANSACTION READ WRITE"))
            name = database.url.database
            connection.execute(text(f"ALTER DATABASE {name} SET default_transaction_read_only = {value}"))

    health = DatabaseHealth(database)
    read_only("on")
    database.dispose()
    assert not health.is_ready()
    assert [record.cause for record in caplog.records] == ["it is read-only"]
    read_only("off")
    assert health.is_ready() or health.is_ready()  # the first may meet an old connection


def test_a_server_waits_for_its_postgres_but_not_for_a_wrong_name():
    with OwnPostgres() as postgres:
        postgres.stop("fast")
        url = make_url(postgres.url).set(database="mistyped", password="hush")
        early, impatient = (serve(url.render_as_string(hide_password=False)) for _ in range(2))
        try:
            for each in (early, impatient):
                first = each.stderr.readline()
                assert (json.loads(first)["message"], "hush" in first) == ("Waiting for Postgres", False)
            impatient.terminate()
            assert impatient.wait(30) == 0
            postgres.start()
            assert 'database "mistyped" does not exist' in stopped_with(early)
        finally:
            early.kill()
            impatient.kill()
