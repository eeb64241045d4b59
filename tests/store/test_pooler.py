"""Through the real PgBouncer, which gives each transaction another of a few connections."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from sqlalchemy import text

from klaverjas.store.connecting.claim import claim_database
from klaverjas.store.connecting.database import long_read, open_database
from klaverjas.store.connecting.timeouts import set_deadlines
from tests.support.friends import Friend, hand_over, play_together, start
from tests.support.pgbouncer import PgBouncer
from tests.support.postgres import OwnPostgres, empty_database
from tests.support.server import Server, environment, free_port, klaverjas


@pytest.fixture(scope="module")
def pooled(postgres):
    with empty_database(postgres) as url, PgBouncer(url, size=3) as pooler:
        yield pooler.urls()


def test_friends_play_on_two_servers_and_one_that_would_hear_nothing_does_not_start(pooled, tmp_path):
    by_transaction, by_session = pooled
    with ExitStack() as stack, ThreadPoolExecutor() as threads:
        deaf = threads.submit(klaverjas, "serve", "--port", str(free_port()), env=environment(by_transaction))
        log = stack.enter_context((tmp_path / "log").open("a"))
        servers = [Server(by_transaction, log=log, listen_url=by_session) for _ in range(2)]
        host, bert = map(Friend, threads.map(stack.enter_context, servers))
        token = host.invite("Anna")
        bert.come(token)
        bert.sit(1, "Bert")
        start([host, bert])
        play_together([host, bert], hand_over)
        assert host.view["sheet"] == bert.view["sheet"] != []

        older, bert.server = bert.socket, host.server
        bert.come(token)
        assert "taken-over" in (json.loads(message).get("reason") for message in older)
    assert {json.loads(line)["level"] for line in (tmp_path / "log").read_text().splitlines()} == {"info"}
    assert deaf.result().returncode == 2
    assert "KLAVERJAS_LISTEN_URL: LISTEN hears nothing" in deaf.result().stderr


def test_a_servers_time_limits_hold_in_each_of_its_transactions_and_in_nobody_elses(pooled):
    server, command = open_database(pooled[0]), open_database(pooled[0])
    set_deadlines(server)
    limit = text("SELECT current_setting('lock_timeout')")
    for _ in range(10):
        for connect, expected in (
            (server.begin, "4s"),
            (lambda: long_read(server), "4s"),
            (command.begin, "0"),
        ):
            with connect() as connection:
                assert connection.scalar(limit) == expected
    server.dispose()
    command.dispose()


def test_a_starting_server_waits_while_the_pooler_has_no_postgres(caplog):
    with (
        OwnPostgres() as postgres,
        PgBouncer(postgres.url, size=1) as pooler,
        ThreadPoolExecutor() as threads,
    ):
        url = pooler.urls()[0]
        claim_database(url)  # from now on the pooler greets its clients by itself
        postgres.stop("immediate")
        claim = threads.submit(claim_database, url)
        while not (caplog.records or claim.done()):
            time.sleep(0.05)
        is_waiting = not claim.done()
        postgres.start()
        claim.result()
    assert (is_waiting, caplog.messages) == (True, ["Waiting for Postgres"])
