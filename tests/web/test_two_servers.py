"""Two real server processes on one Postgres: what one decides holds on the other, and one may stop."""

import json
import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from klaverjas.players.credentials.throttle import MOST_WRONG
from tests.support.operator import Operator
from tests.support.player import Player, my_card
from tests.support.postgres import empty_database
from tests.support.quiet_club import kind_of, log_in
from tests.support.server import Server

PASSWORD = "correct horse battery"


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    return tmp_path_factory.mktemp("servers") / "log"


@pytest.fixture(scope="module")
def servers(postgres, log):
    with ExitStack() as stack, ThreadPoolExecutor() as threads:
        url, both_logs = stack.enter_context(empty_database(postgres)), stack.enter_context(log.open("a"))
        options = {"log": both_logs, "admin_password": PASSWORD, "trusted_proxies": "127.0.0.1"}
        yield list(threads.map(stack.enter_context, [Server(url, **options), Server(url, **options)]))


def browser(server, **options):
    return httpx.Client(base_url=server.origin, verify=False, timeout=60, **options)


def test_guesses_made_at_once_on_both_share_one_limit(servers):
    def guess(number):
        with browser(servers[number % 2], headers={"X-Forwarded-For": "203.0.113.7"}) as http:
            return log_in(http, f"wrong {number}").status_code

    with ThreadPoolExecutor(8) as threads:
        answers = sorted(threads.map(guess, range(2 * MOST_WRONG)))
    assert answers == [401] * MOST_WRONG + [429] * MOST_WRONG


@pytest.mark.parametrize(("ending", "reason"), [("revoke", "revoked"), ("erase", "erased")])
def test_a_vip_who_is_ended_on_one_is_sent_away_by_the_other(servers, ending, reason):
    one, other = servers
    operator = Operator(browser(one), PASSWORD)
    operator.form("add", name=ending, plain="on")()
    vip = Player(other)
    log_in(vip.http, ending).raise_for_status()
    vip.connect()
    vip.new_game()
    with closing(operator.http):
        (operator.erase(ending) if ending == "erase" else operator.question("revoke", ending))()
    assert vip.hear() == {"type": "dismissed", "reason": reason}
    assert (kind_of(vip.http), log_in(vip.http, ending).status_code) == ("guest", 401)


@pytest.mark.parametrize("where", [0, 1], ids=["same", "other"])
def test_a_connection_that_its_page_gave_up_does_not_take_the_seat(servers, where):
    live = Player(servers[0])
    live.connect("?attempt=page-10")
    late = Player(servers[where], live.http)
    late.connect("?attempt=page-9")
    # Announcements come in order, so once this game is heard of, so has the late arrival been.
    if where:
        assert late.new_game()["game"] == live.hear()["game"]
    assert live.ask({"type": "ping"}) == {"type": "pong"}
    Player(servers[where], live.http).connect("?attempt=tab-1")
    assert live.hear() == {"type": "dismissed", "reason": "taken-over"}


def test_sigterm_is_a_clean_stop_and_the_game_goes_on_elsewhere(servers, log):
    """The signal goes to the workers too, as systemd sends it."""
    one, other = servers
    player = Player(one)
    player.connect()
    player.new_game()
    player.play_until(my_card)
    children = psutil.Process(one.process.pid).children(recursive=True)
    with socket.create_connection(("127.0.0.1", one.port)) as stuck:
        stuck.sendall(b"POST /api/vip/login HTTP/1.1\r\nHost: club\r\nContent-Length: 9\r\n\r\n")
        assert player.ask(player.next_request())["type"] == "update"
        for pid in (*(child.pid for child in children), one.process.pid):
            os.kill(pid, signal.SIGTERM)
        assert one.process.wait(60) == 0

    with pytest.raises(ConnectionClosed, match=r"1012 \(service restart\)"):
        list(iter(player.hear, None))
    alive = psutil.wait_procs(children, 0.2)[1]
    assert [child for child in alive if child.status() != psutil.STATUS_ZOMBIE] == []
    records = [json.loads(line) for line in log.read_text().splitlines()]
    assert [record for record in records if record["level"] != "info"] == []

    seen, player.server = player.latest, other
    assert player.connect()["seq"] >= seen["seq"]
    assert player.view["hand"] == seen["view"]["hand"]
    player.play_until(lambda view: view["phase"] in ("hand-over", "game-over"))
