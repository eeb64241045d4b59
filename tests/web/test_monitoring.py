"""What a server tells its operator, and what it keeps to itself."""

import json
import logging
import re
import socket
from pathlib import Path

import httpx
import pytest
from sqlalchemy import text
from websockets.exceptions import InvalidStatus

from klaverjas import metrics
from klaverjas.store.connecting.database import open_database
from klaverjas.web.serving.logs import formatter
from tests.support.manual import member_link
from tests.support.metrics import scrape
from tests.support.player import Player
from tests.support.server import Server, environment, free_port, klaverjas

SECRET, PASSWORD = "a-member-secret-" * 2, "the-admin-password"


def test_a_visit_shows_in_the_metrics_and_leaves_nothing_personal_in_the_log(tmp_path, capfd):
    url, port = f"sqlite:///{tmp_path / 'club.db'}", free_port()
    with Server(url, metrics_port=port, member_secret=SECRET, admin_password=PASSWORD) as server:
        player = Player(server)
        link = member_link(server.origin, SECRET, 7, "Wilhelmina")
        assert player.http.get(link).status_code == 303
        assert player.http.post("/api/vip/login", json={"login": "Gijsbert-WRONG"}).status_code == 401
        player.connect()
        player.new_game()
        player.play_until(lambda view: view["phase"] == "hand-over")

        total = scrape(port)
        assert (total("klaverjas_tables"), total("klaverjas_connections")) == (1, 1)
        by_person, by_bot = (total("klaverjas_moves_total", author=who) for who in ("person", "bot"))
        assert total("klaverjas_move_seconds_count") == by_person >= 8
        assert total("klaverjas_bot_answer_seconds_count") == by_bot >= 24
        assert player.http.get("/metrics").status_code == 404

        table = player.ask({"type": "invite", "name": "Wilhelmina", "level": "club"})["table"]
        player.connect(f"?table={table}")
        with pytest.raises(InvalidStatus):
            player.connect(f"?table={table}", origin=f"https://elsewhere.example/?table={table}")
        player.socket.close()

        # A crash whose exception quotes what the database holds.
        database = open_database(url)
        with database.begin() as connection:
            connection.execute(text("UPDATE sessions SET expires_at = 'Wilhelmina'"))
        database.dispose()
        assert (
            httpx.get(
                f"{server.origin}/api/me?q=private",
                headers=player.http.headers,
                cookies=dict(player.http.cookies),
            ).status_code
            == 500
        )

    log = capfd.readouterr().err
    lines = [json.loads(line) for line in log.splitlines()]
    assert all(list(line)[:4] == ["time", "level", "logger", "message"] for line in lines)
    assert any(line.get("error") == "ValueError" and "sessions.py" in line["trace"] for line in lines)
    assert any("elsewhere.example" in json.dumps(line) for line in lines)
    private = [SECRET, PASSWORD, "Wilhelmina", "Gijsbert", "private", table, link.partition("=")[2]]
    assert [word for word in (*private, *player.http.cookies.values()) if word in log] == []


@pytest.mark.parametrize(
    ("logger", "said", "kept"),
    [
        ("httpx", "GET https://user:pass@example.org/a?token=x 200", "GET https://example.org/a 200"),
        (
            "asyncio",
            "Task exception was never retrieved\nfuture: <Anna>",
            "Task exception was never retrieved",
        ),
        ("asyncio", "Exception in callback greet('Anna')", "Exception in callback greet"),
    ],
)
def test_what_a_library_says_is_cut_down(logger, said, kept):
    line = json.loads(
        formatter(for_terminal=False).format(
            logging.makeLogRecord({"name": logger, "msg": said, "peer": "Anna"})
        )
    )
    assert (line["message"], "peer" in line) == (kept, False)


def test_a_terminal_gets_our_details_and_an_exception_without_its_words():
    error = ValueError("Anna")
    given = {"cause": "https://example.org/?token=x", "workers": 2, "exc_info": (ValueError, error, None)}
    record = logging.makeLogRecord({"name": "klaverjas.x", "levelname": "ERROR", "msg": "Lost", **given})
    assert formatter(for_terminal=True).format(record).splitlines() == [
        "[error    ] Lost cause=https://example.org/ error=ValueError workers=2",
        "ValueError",
    ]


def test_a_metrics_port_that_is_taken_stops_the_server_with_the_cause(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        settings = environment(f"sqlite:///{tmp_path / 'club.db'}", metrics_port=taken.getsockname()[1])
        refusal = klaverjas("serve", "--port", str(free_port()), env=settings)
    assert (refusal.returncode, "KLAVERJAS_METRICS_PORT" in refusal.stderr) == (2, True)


def test_every_metric_is_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs" / "operate" / "monitoring.md").read_text(encoding="utf-8")
    listed = {name.removesuffix("_total") for name in re.findall(r"`(\w+)`", manual)}
    ours = [
        each.describe()[0].name for name, each in vars(metrics).items() if re.fullmatch("[A-Z][A-Z_]+", name)
    ]
    assert ours
    assert [name for name in ours if name.removeprefix("klaverjas_") not in listed] == []
