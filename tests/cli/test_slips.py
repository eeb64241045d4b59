"""A mistyped path or setting destroys nothing."""

import gzip
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import create_engine, inspect, make_url

from klaverjas.files.text import decode
from klaverjas.files.writing import replacing
from klaverjas.store import hand_records as records
from tests.support.people import NOW, add_vip, play
from tests.support.quiet_club import on_sqlite_only

ADDING_NOTHING = [
    "backup club.backup",
    "hands export hands.jsonl",
    "hands report",
    "person export Anna",
    "person erase Anna",
    "score list",
    "score remove 1",
    "vip list",
    "vip rename Anna Bert",
    "vip renew --all",
    "vip revoke Anna",
]
WRITING = [["backup"], ["hands", "export"], ["arena", "beginner", "beginner", "--pairs=1", "--log"]]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_only_a_command_that_adds_something_makes_a_club(run, database_url, tmp_path):
    for command in ADDING_NOTHING:
        refused = run(*command.split())
        assert (refused.exit_code, "there is no club" in refused.stderr) == (2, True), command
    assert run("restore", "missing.backup").exit_code == 2
    assert list(tmp_path.iterdir()) == []
    if database_url.startswith("sqlite"):
        assert list(Path(make_url(database_url).database).parent.iterdir()) == []
    else:
        engine = create_engine(database_url)
        assert inspect(engine).get_table_names() == []
        engine.dispose()
    assert [run(*command.split()).exit_code for command in ("vip add Anna", "vip list")] == [0, 0]


@on_sqlite_only
def test_another_programs_database_is_not_touched(run):
    with closing(sqlite3.connect("other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    before = Path("other.db").read_bytes()
    assert run("vip", "list", database_url="sqlite:///other.db").exit_code == 2
    assert Path("other.db").read_bytes() == before


@on_sqlite_only
def test_an_empty_club_does_not_replace_a_backup_of_a_full_one(run, database):
    add_vip(database, "Anna")
    run("backup", "club.backup")
    Path("cut.backup").write_bytes(Path("club.backup").read_bytes()[:-9])
    assert run("restore", "cut.backup", database_url="sqlite:///typo.db").exit_code == 2
    assert run("backup", "club.backup", database_url="sqlite:///typo.db").exit_code == 2
    assert b"Anna" in gzip.decompress(Path("club.backup").read_bytes())


@on_sqlite_only
def test_a_command_overwrites_only_its_own_kind_of_file(run, database):
    play(database, add_vip(database, "Anna"))
    own = [Path(command[0]) for command in WRITING]
    for command, file in zip(WRITING, own, strict=True):
        file.touch()
        assert [run(*command, file).exit_code for _ in range(2)] == [0, 0]
    Path("notes").write_bytes(b"no newline, and not UTF-8: \xff")
    Path("link").symlink_to(database.url.database)
    Path("club.db").write_bytes(b"SQLite format 3\0")
    Path("club.db-wal").touch()
    files = [*own, *map(Path, ("notes", "link", "club.db", "club.db-wal"))]
    before = [file.read_bytes() for file in files]

    for command, its_own in zip(WRITING, own, strict=True):
        for file in {*files, Path("club.db-journal")} - {its_own}:
            refused = run(*command, file)
            assert (refused.exit_code, "left alone" in refused.stderr) == (2, True), (command, file)

    assert [file.read_bytes() for file in files] == before


@on_sqlite_only
def test_training_leaves_other_arrays_alone(run):
    np.savez("model.npz", premiums=[1, 2])
    refused = run("train", "--out", ".", "--hands", 1)
    assert (refused.exit_code, "left alone" in refused.stderr) == (2, True)


@on_sqlite_only
def test_a_failure_halfway_spoils_no_older_file(run, database, monkeypatch, tmp_path):
    play(database, add_vip(database, "Anna"))
    run("hands", "export", "hands.jsonl")
    before = Path("hands.jsonl").read_bytes()
    assert run("hands", "export", "-").stdout_bytes == before

    def failing(_):
        yield {"month": f"{NOW:%Y-%m}"}
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(records, "read_all", failing)
    assert run("hands", "export", "hands.jsonl").exit_code == 2
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [before]


def test_a_link_and_a_pipe_are_written_through():
    Path("link").symlink_to("file")
    os.mkfifo("pipe")
    with os.fdopen(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        for name in "link", "pipe":
            with replacing(Path(name)) as target:
                target.write(b"hands")
        assert (Path("file").read_bytes(), pipe.read()) == (b"hands", b"hands")


@given(
    st.text(st.characters(codec="utf-8", exclude_characters="\ufeff\0")),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_unicode_is_never_taken_for_anything_else(text, encoding):
    assert decode(text.encode(encoding)).text == text
