import json
import re

import pytest

from klaverjas.settings import Settings
from tests.support.manual import MANUAL
from tests.support.people import add_score, add_vip
from tests.support.quiet_club import on_sqlite_only
from tests.support.server import free_port


def rows(result):
    return [line.split(",") for line in result.stdout_bytes.decode("utf-8-sig").splitlines()[1:]]


def test_vips_are_added_imported_listed_and_revoked(run):
    added, plain = run("vip", "add", "Anna"), run("vip", "add", "Bert", "--plain")
    assert re.fullmatch(r"Anna-\w{4}-\w{4}\n", added.stdout)
    assert (plain.stdout, "Warning" in plain.stderr, "new club" in plain.stderr) == ("Bert\n", True, False)
    assert added.stderr.startswith("Started a new club in ")
    taken = run("vip", "add", "anna")
    assert (taken.exit_code, taken.stdout, taken.stderr) == (2, "", "There is already a VIP called Anna.\n")
    assert [run("vip", "revoke", name).exit_code for name in ("ANNA", "Nobody")] == [0, 2]

    assert run("vip", "import", "-", stdin=f"name\nDirk\n{'x' * 50}\n").exit_code == 2
    imported = run("vip", "import", "-", stdin="name\nAnna\nBert\nCarla\n")

    assert [(name, login[:-9]) for name, login in rows(imported)] == [("Carla", "Carla-")]
    assert "Anna was revoked" in imported.stderr
    states = [row[:2] for row in rows(run("vip", "list"))]
    assert states == [["Anna", "revoked"], ["Bert", "plain"], ["Carla", "active"]]
    assert "had been revoked" in run("vip", "add", "Anna").stderr


def test_scores_people_and_backups(run, database, tmp_path):
    score = add_score(database, add_vip(database, "Anna"), 1510, 900)
    assert rows(run("score", "list", "2026-12")) == [
        [score, "Anna", "Anna", "1510", "610", "2026-12-14 16:09"]
    ]
    file, moved = tmp_path / "club.backup", f"sqlite:///{tmp_path / 'moved.db'}"
    assert [run("backup", file).exit_code for _ in range(2)] == [0, 0]
    assert file.stat().st_mode & 0o077 == 0

    assert [run("score", "remove", score).exit_code for _ in range(2)] == [0, 2]
    assert [run("person", "erase", "Anna").exit_code for _ in range(2)] == [0, 2]

    assert [run("restore", file, database_url=moved).exit_code for _ in range(2)] == [0, 2]
    assert (
        json.loads(run("person", "export", "Anna", database_url=moved).stdout)["scores"][0]["score"] == 1510
    )
    assert "left alone" in run("backup", tmp_path / "moved.db").stderr
    assert "No such file" in run("restore", tmp_path / "missing").stderr


@on_sqlite_only
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("timezone", "Europe/Zwolle"),
        ("timezone", "../zones"),
        ("admin_password", "hunter2"),
        ("member_secret", "hunter2"),
        ("trusted_proxies", "127.0.0.1,*"),
        ("base_path", "cards; Domain=x"),
        ("home_url", "javascript:alert(1)"),
        ("keep_guest_games_days", "-7"),
        ("database_url", "mysql://anna:hunter2@host/club"),
    ],
)
def test_a_bad_setting_stops_the_start_and_is_named_without_its_value(run, name, value):
    result = run("serve", "--port", free_port(), **{name: value})
    assert (result.exit_code, result.stderr.split(":")[0]) == (2, f"KLAVERJAS_{name.upper()}")
    assert value not in result.stderr


@on_sqlite_only
def test_a_mistyped_setting_is_pointed_out(run):
    assert "Did you mean KLAVERJAS_TIMEZONE?" in run("vip", "list", time_zone="UTC").stderr


def test_the_manual_lists_every_setting():
    listed = set(re.findall(r"^\| `KLAVERJAS_(\w+)`", MANUAL, re.MULTILINE))
    assert listed == {name.upper() for name in Settings.model_fields}
