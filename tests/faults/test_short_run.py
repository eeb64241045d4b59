"""The fault run of benchmarks/faults in short, and proof that its checks can fail."""

import asyncio
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from random import Random

import pytest
from sqlalchemy import text

from benchmarks.faults.audit import audit
from benchmarks.faults.disk import own_disk
from benchmarks.faults.faults import FAULTS, possible_on
from benchmarks.faults.ledger import Ledger
from benchmarks.faults.people import Tempo
from benchmarks.faults.player import Player
from benchmarks.faults.proxy import Proxy
from benchmarks.faults.run import after_run, drawn_rounds, expect_play
from benchmarks.faults.strikes.connections import expect_pause
from klaverjas.store import games

ROUNDS = {
    "postgres": [
        [
            "restart Postgres, immediate",
            "stall a browser for good",
            "lose a commit's answer (deal)",
            "lose a commit (hand's end)",
            "kill -9 a server's bot worker",
        ],
        [
            "stall a server's Postgres until it pauses",
            "stall a commit (card)",
            "cut a server's LISTEN",
            "kill -9 a migration",
            "cut a browser",
            "lose a commit's answer (evening's score)",
            "lose a commit (phone's hand)",
        ],
        [
            "kill -9 a server as it commits (game's end)",
            "lose a commit's answer (new game)",
        ],
    ],
    "sqlite": [["kill -9 a server as it commits", "kill -9 a migration", "fill the disk"]],
}


@contextmanager
def after_short_run(setup, **options):
    by_name = {fault.name: fault for fault in FAULTS[setup]}
    with own_disk() as disk:
        rounds = [possible_on(disk, [by_name[name] for name in names]) for names in ROUNDS[setup]]
        with after_run(disk, setup, rounds, seed=1, pace=0.02, **options) as (ledger, database):
            assert ledger.findings == []
            assert ledger.faults >= Counter(fault.name for together in rounds for fault in together)
            yield ledger, database


@pytest.fixture(scope="module")
def aftermath():
    with after_short_run("postgres") as found:
        yield found


def test_nothing_is_lost_or_doubled_and_everyone_plays_on(aftermath):
    ledger, database = aftermath
    with database.connect() as connection:
        findings, counts = audit(connection, ledger)
    assert findings == []
    assert counts["games on the board"] > 0
    assert counts["acknowledged moves"] > 50
    assert ledger.counts["players told of a pause"] > 0
    assert ledger.counts["views sent to watchers"] > 0
    assert ledger.counts["remarks heard"] > 0


@pytest.mark.lengthy
def test_nor_on_sqlite():
    with after_short_run("sqlite", to_results=False) as (ledger, database), database.connect() as connection:
        findings, counts = audit(connection, ledger)
    assert (findings, counts["acknowledged moves"] > 20) == ([], True)


@pytest.mark.parametrize(
    ("damage", "finding"),
    [
        ("DELETE FROM actions WHERE game_id = :game AND seq >= :seq", "acknowledged move"),
        ("DELETE FROM actions WHERE game_id = :game AND seq >= :seq", "shown but is not stored"),
        ("INSERT INTO actions SELECT game_id, 9999, action, author FROM actions WHERE {move}", "not replay"),
        ("UPDATE actions SET author = 'person' WHERE game_id = :game AND author = 'bot'", "nobody sent"),
        ("UPDATE games SET settings = settings::jsonb || :level WHERE id = :game", "shown another game"),
        ("UPDATE games SET status = 'open' WHERE id = :game", "stored as open"),
        ("DELETE FROM games WHERE id = :game", "is gone"),
        ("DELETE FROM scores WHERE game_id = :game", "a score is missing"),
        ("INSERT INTO scores SELECT '0', {score} FROM scores LIMIT 1", "a score is one too many"),
        (
            """INSERT INTO hand_records VALUES ('0', '2026-12', '{{"hands": [], "plays": []}}')""",
            "hand is one too many",
        ),
    ],
)
def test_the_audit_finds_damage(aftermath, damage, finding):
    ledger, database = aftermath
    parts = {
        "move": "game_id = :game AND seq = :seq",
        "score": "player, month, score, difference, finished_at",
    }
    with database.connect() as connection:  # which rolls back
        game = connection.scalar(text("SELECT min(game_id) FROM scores"))
        seq = max(at for each, at in ledger.acknowledged if each == game)
        # The other games would only make this slow.
        connection.execute(text("DELETE FROM games WHERE id != :game"), {"game": game})
        # Back into rows, which SQL can get at.
        games.append(connection, game, 0, games.load(connection, game).log)
        connection.execute(text("UPDATE games SET log = NULL"))
        values = {"game": game, "seq": seq, "level": '{"level": "club"}'}
        before = audit(connection, ledger)[0]
        connection.execute(text(damage.format(**parts)), values)
        assert any(finding in each for each in audit(connection, ledger)[0] if each not in before)


def test_the_audit_finds_a_result_that_is_lost_or_doubled(aftermath):
    ledger, database = aftermath
    with database.connect() as connection:
        for damage in (
            "UPDATE seats SET won = NOT won",
            "UPDATE rated_games SET game_id = md5(game_id)",
            "UPDATE ratings SET games = games + 1",
            "DELETE FROM daily_entries WHERE number = 0",
            "UPDATE minutes SET serial = 0 WHERE serial = 1",
            "UPDATE placings SET points = points * 2",
            "UPDATE booms SET sheet = NULL",
            "UPDATE puzzle_tries SET solved = NOT solved",
            "DELETE FROM lessons_done",
            "UPDATE tables SET is_listed = true",
            "UPDATE chairs SET player = (SELECT min(id) FROM players) WHERE seat = 0",
        ):
            connection.execute(text(damage))
        findings = "\n".join(audit(connection, ledger)[0])
    for what in (
        "a game in a record",
        "a rated game",
        "a rating",
        "a daily result",
        "a daily entry's number",
        "an evening's score",
        "someone's points in an evening",
        "a phone's sheet",
        "a try at a puzzle",
        "a finished lesson",
    ):
        assert f"{what} is missing" in findings
    assert "a chair at an open table is one too many" in findings


def test_the_audit_finds_a_card_or_a_secret_that_was_sent_too_soon(aftermath):
    ledger, database = aftermath
    with database.connect() as connection:
        game = connection.scalar(text("SELECT min(game_id) FROM scores"))
        connection.execute(text("DELETE FROM games WHERE id != :game"), {"game": game})
        deal = games.load(connection, game).log[1].action
        (shown, *_) = next(
            seen for (each, seq), seen in ledger.shown.items() if each == game and 1 < seq < 20
        )
        # A watcher who gets a player's cards, and a player who gets the seed.
        leaks = {shown._replace(seat=None), shown._replace(hashes=frozenset([deal.seed]))}
        told = replace(ledger, shown={(game, 2): leaks}, hashes={deal.secret})
        findings = "\n".join(audit(connection, told)[0])
    for leak in ("None was sent the hidden cards", "0 was sent a secret", "a secret was sent beside"):
        assert leak in findings


def test_a_player_who_is_stuck_or_not_told_is_found():
    ledger, door = Ledger(patience_seconds=0), Proxy(0)
    player = Player("Anna", "", [door], ledger, Tempo(0), seed=0)
    player.door = door
    asyncio.run(expect_play(ledger, [player]))
    asyncio.run(expect_pause(ledger, [player], [door]))
    complaints = [finding.split(":")[0] for finding in ledger.findings]
    assert complaints == ["cannot play on", "not told that the game is paused"]


def test_a_long_run_has_every_kind_of_fault():
    faults = [fault for together in drawn_rounds(FAULTS["cluster"], 200, Random(1)) for fault in together]
    assert (len(faults), set(faults)) == (200, set(FAULTS["cluster"]))
