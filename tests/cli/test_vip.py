"""Either the operator gets the logins, or nothing changes."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from klaverjas.cli import vip
from klaverjas.players.credentials import vips
from klaverjas.store.players import people
from tests.support.people import NOW, add_score, add_vip
from tests.support.quiet_club import kind_of, log_in, on_sqlite_only
from tests.support.server import environment

LIST = "Voornaam;Tussenv.;Achternaam\nWim;van;Dijk\nWim;;Dijk\n"


def rows(result):
    return [line.split(",") for line in result.stdout_bytes.decode("utf-8-sig").splitlines()[1:]]


def everyone(database):
    with database.begin() as connection:
        return people.all_vips(connection)


@on_sqlite_only
@pytest.mark.parametrize(
    ("command", "output"),
    [("add Bert", ">&-"), ("import -", "1</dev/null"), ("renew --all", "")],
    ids=["closed", "not writable", "a pipe without a reader"],
)
def test_nothing_changes_if_the_logins_cannot_be_printed(database, database_url, command, output):
    add_vip(database, "Anna")
    before, (reader, writer) = everyone(database), os.pipe()
    os.close(reader)
    ran = subprocess.run(
        ["sh", "-c", f'exec "$0" -m klaverjas vip {command} {output}', sys.executable],
        input=LIST,
        stdout=writer,
        stderr=subprocess.PIPE,
        text=True,
        env=environment(database_url),
    )
    os.close(writer)
    assert (ran.returncode, "Nothing was changed" in ran.stderr, everyone(database)) == (2, True, before)


def test_nobody_is_added_if_a_name_is_taken_meanwhile(run, database, monkeypatch):
    monkeypatch.setattr(vip, "print_rows", lambda _: add_vip(database, "WIM DIJK"))
    refused = run("vip", "import", "-", stdin=LIST)
    assert (refused.exit_code, "does not work" in refused.stderr) == (2, True)
    assert [each.name for each in everyone(database)] == ["WIM DIJK"]


@on_sqlite_only
def test_a_dry_run_or_a_refusal_makes_no_club(run, database_url):
    assert rows(run("vip", "import", "-", "--dry-run", stdin=LIST)) == [["Wim van Dijk"], ["Wim Dijk"]]
    unknown = "Voornaam;Van wie\nJan;Smit\n"
    doubted = run("vip", "import", "-", stdin=unknown)
    assert (doubted.exit_code, "B (Van wie)" in doubted.stderr, "--column" in doubted.stderr) == (
        2,
        True,
        True,
    )
    assert run("vip", "add", "").exit_code == 2
    assert not Path(database_url.removeprefix("sqlite:///")).exists()
    chosen = run("vip", "import", "-", "--column", "voornaam", "--column", "B", stdin=unknown)
    assert [name for name, _ in rows(chosen)] == ["Jan Smit"]
    assert rows(run("vip", "import", "-", "--dry-run", stdin="Naam\nJan Smit\nKees")) == [["Kees"]]
    assert len(rows(run("vip", "list"))) == 1


@on_sqlite_only
def test_our_own_list_brings_no_revoked_person_into_another_club(run, tmp_path):
    for command in "add Anna", "add Bert", "revoke Anna":
        run("vip", *command.split())
    listed = run("vip", "list").stdout_bytes
    moved = run("vip", "import", "-", stdin=listed, database_url=f"sqlite:///{tmp_path / 'other.db'}")
    assert [name for name, _ in rows(moved)] == ["Bert"]


def test_many_get_a_new_login_at_once_and_the_revoked_stay_out(run, open_club):
    club = open_club()
    old, http = dict(rows(run("vip", "import", "-", stdin="Naam\nAnna\nBert\nCor"))), club.browser()
    club.issue("Dirk", plain=True)
    run("vip", "revoke", "Cor")
    log_in(http, old["Anna"]).raise_for_status()

    assert [run("vip", "renew", *names).exit_code for names in ([], ["Anna", "Nobody"])] == [2, 2]
    assert kind_of(http) == "vip"
    assert [name for name, _ in rows(run("vip", "renew", "bert", "anna", "Anna"))] == ["Bert", "Anna"]
    assert [name for name, _ in rows(run("vip", "renew", "--all"))] == ["Anna", "Bert"]
    new = dict(rows(run("vip", "import", "-", "--renew", stdin="Naam\nAnna\nCor\nEls")))

    assert (list(new), kind_of(http)) == (["Anna", "Els"], "guest")
    assert [log_in(http, each).status_code for each in (old["Anna"], new["Anna"], "Dirk")] == [401, 200, 200]


def test_a_renamed_vip_keeps_their_scores_and_gets_a_login_with_the_new_name(run, open_club):
    club = open_club()
    club.now, old, http = NOW, club.issue("Wim Dijk"), club.browser()
    club.issue("Bert", plain=True)
    with club.database.begin() as connection:
        wim = vips.find(connection, "Wim Dijk").player
    add_score(club.database, wim, 1600, 900)

    assert "already a VIP called Bert" in run("vip", "rename", "Wim Dijk", "\u0412ert").stderr
    new = run("vip", "rename", "wim dijk", "Wim Van Dijk").stdout.strip()
    assert run("vip", "rename", "Wim Van Dijk", "Wim van Dijk").stdout == ""
    assert run("vip", "rename", "Bert", "Bart").stdout == "Bart\n"

    assert [log_in(http, each).status_code for each in (old, "Bert", "Bart", new)] == [401, 401, 200, 200]
    assert [entry["name"] for entry in http.get("/api/scoreboard").json()["entries"]] == ["Wim van Dijk"]
    run("vip", "revoke", "Bart")
    assert (run("vip", "rename", "Bart", "Bert").stdout, log_in(http, "Bert").status_code) == ("", 401)
