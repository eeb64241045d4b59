"""Two servers on one Postgres, with a real Dask scheduler and two workers."""

import asyncio
import os
import signal
import time
from pathlib import Path

import pytest
import yaml
from sqlalchemy import create_engine, select

from klaverjas.lab.arena.duplicate import ready_to_play
from klaverjas.rules.view import hand_view
from klaverjas.store import games, schema
from klaverjas.thinking import cluster as remote
from klaverjas.thinking.jobs import WorkerLostError
from klaverjas.thinking.pool import BotPool
from tests.support.cluster import WORKER_OPTIONS, DaskCluster
from tests.support.metrics import scrape
from tests.support.player import Player, my_card
from tests.support.postgres import empty_database
from tests.support.server import Server, environment, free_port, klaverjas

DECISIONS = "klaverjas_bot_decisions_total"
# So much time that only the seed decides, wherever a pair is played.
MATCH = "arena", "club", "beginner", "--pairs", "6", "--ms", "10000", "--jobs", "1"


@pytest.fixture(scope="module")
def cluster():
    with DaskCluster() as running:
        yield running


def await_workers(port, count):
    while scrape(port)("klaverjas_bot_workers", place="cluster") != count:
        time.sleep(0.2)


def places_in_a_hand(player, port):
    """Where the searches of the player's next hand are done."""
    before = scrape(port)
    player.play_until(my_card)
    player.play_until(lambda view: view["turn"] is None)
    after = scrape(port)
    done = [{"place": place, "outcome": "done"} for place in ("cluster", "local")]
    return {labels["place"] for labels in done if after(DECISIONS, **labels) > before(DECISIONS, **labels)}


def play_until_the_cluster_thinks(player, port):
    """On a busy machine its first answers may be late, which earns it a rest."""
    await_workers(port, 2)
    give_up = time.monotonic() + 120
    while "cluster" not in places_in_a_hand(player, port):
        assert time.monotonic() < give_up, "the cluster made no decision"


def test_two_servers_think_on_the_cluster_at_home_without_it_and_on_it_again(cluster, postgres):
    ports = free_port(), free_port()
    with (
        empty_database(postgres) as url,
        Server(url, scheduler=cluster.address, metrics_port=ports[0]) as first,
        Server(url, scheduler=cluster.address, metrics_port=ports[1]) as second,
    ):
        players = [Player(first), Player(second)]
        for player, port in zip(players, ports, strict=True):
            player.connect()
            player.new_game()
            play_until_the_cluster_thinks(player, port)

        cluster.kill()
        for player, port in zip(players, ports, strict=True):
            assert places_in_a_hand(player, port) == {"local"}

        cluster.start_scheduler()
        cluster.revive_workers()
        for player, port in zip(players, ports, strict=True):
            play_until_the_cluster_thinks(player, port)
            player.socket.close()

        database = create_engine(url)
        with database.connect() as connection:
            played = [
                games.load(connection, it) for it in connection.scalars(select(schema.games.c.id)).all()
            ]
        database.dispose()
        assert {entry.author for game in played for entry in game.log} == {"chance", "person", "bot"}


def test_a_cluster_that_does_not_think_rests_until_a_worker_joins(cluster, monkeypatch):
    monkeypatch.setattr(remote, "_GRACE_SECONDS", 0.05)
    monkeypatch.setattr(remote, "_REST_SECONDS", 3600)
    hand = ready_to_play("rest", voorhand=0)

    async def scenario():
        workers = remote.Cluster(cluster.address)
        async with workers.in_touch(), asyncio.timeout(120):
            while workers.size < 2:
                await asyncio.sleep(0.1)
            for worker in cluster.workers:
                worker.send_signal(signal.SIGSTOP)
            for _ in range(3):
                with pytest.raises(WorkerLostError):
                    await workers.think(hand_view(hand.course, 0, hand.dealt[0]), "master", 2)
            assert workers.size == 0
            for worker in cluster.workers:
                worker.kill()
                worker.wait()
            cluster.revive_workers()
            while not workers.size:
                await asyncio.sleep(0.1)

    asyncio.run(scenario())


def test_an_analysis_runs_beside_a_worker_at_the_lowest_priority(cluster):
    async def scenario():
        pool = BotPool(1, scheduler=cluster.address)
        await pool.start()
        try:
            while (parent := await pool.analyse(os.getppid)) == os.getpid():  # until a worker has joined
                await asyncio.sleep(0.2)
            assert parent in [worker.pid for worker in cluster.workers]
            assert await pool.analyse(os.nice, 0) == 19
        finally:
            await pool.stop()

    asyncio.run(scenario())


@pytest.mark.lengthy
def test_the_arena_gives_the_same_result_on_the_cluster_and_without_it(cluster):
    settings = environment("sqlite:///unused", scheduler=cluster.address)
    while (
        "this machine plays" in (there := klaverjas(*MATCH, env=settings)).stderr
    ):  # until a worker has joined
        assert "(absent)" in there.stderr
    cluster.kill()
    here = klaverjas(*MATCH, env=settings)
    assert "this machine plays the rest" in here.stderr
    assert "over 6 duplicate deals" in there.stdout
    assert here.stdout == there.stdout


def test_compose_starts_workers_as_these_tests_do_and_publishes_no_port_of_dask():
    services = yaml.safe_load((Path(__file__).parents[2] / "docker-compose.yml").read_text())["services"]
    assert services["worker"]["command"][3:] == list(WORKER_OPTIONS)
    assert not any("ports" in services[name] for name in ("scheduler", "worker"))
