"""The club under test, behind proxies: one server on SQLite, or two on Postgres, with PgBouncer or Dask."""

import asyncio
import json
import tempfile
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from typing import Any, Literal, TextIO

import httpx
import psutil
from sqlalchemy import Engine

from benchmarks.faults.disk import Disk
from benchmarks.faults.ledger import Ledger
from benchmarks.faults.people import Tempo
from benchmarks.faults.player import Player
from benchmarks.faults.proxy import Proxy
from klaverjas.store.connecting.database import open_database
from tests.support.cluster import DaskCluster
from tests.support.metrics import scrape
from tests.support.pgbouncer import PgBouncer
from tests.support.postgres import OwnPostgres
from tests.support.server import Server, free_port

Setup = Literal["sqlite", "postgres", "pooler", "cluster"]

# Short, so that computer players do take the seats of friends who are cut off.
_PATIENCE_SECONDS = 3
_POOL_SIZE = 8  # for both servers, which have seven connections each
# Where it is about noon, so that no day closes during a run.
NOON = f"Etc/GMT{datetime.now(UTC).hour - 12:+d}"
_EXPECTED_ERRORS = ("The database cannot store anything",)


class NoVictimError(Exception):
    """The fault did not happen, and is not counted."""


@dataclass
class Host:
    """One server process, with the way to it and its way to Postgres."""

    server: Any
    door: Proxy
    wire: Proxy
    metrics_port: int
    log: TextIO
    lines: list[str] = field(default_factory=lambda: [""])  # of the log; the last is not whole yet
    lines_checked: int = 0

    async def start(self) -> None:
        """Nothing tries again: a server that does not come up ends the run."""
        try:
            await asyncio.to_thread(self.server.start)
        except AssertionError as error:
            raise AssertionError("\n".join(self._read_log()[-10:])) from error

    async def is_healthy(self) -> bool:
        with suppress(httpx.TransportError):
            answer = await asyncio.to_thread(httpx.get, f"{self.server.origin}/healthz", verify=False)
            return answer.status_code == 200
        return False

    def children(self) -> list[psutil.Process]:
        with suppress(psutil.NoSuchProcess):
            return psutil.Process(self.server.process.pid).children(recursive=True)
        return []

    async def metric(self, name: str, **labels: str) -> float:
        return float((await asyncio.to_thread(scrape, self.metrics_port))(name, **labels))

    def listen_for(self, words: str) -> Callable[[], bool]:
        """Gives a test of whether they have been logged since."""
        known = len(self._read_log())
        return lambda: any(words in line for line in self._read_log()[known:])

    def _read_log(self) -> list[str]:
        self.lines += (self.lines.pop() + self.log.read()).split("\n")
        return self.lines[:-1]

    def errors_logged(self) -> list[str]:
        """Since this was last asked."""
        lines = self._read_log()[self.lines_checked :]
        self.lines_checked += len(lines)
        records = [json.loads(line) for line in lines if line.startswith("{")]
        errors = [record for record in records if record["level"] not in ("info", "warning")]
        found = [
            f"{each['message']} {each.get('trace', '')}"
            for each in errors
            if each["message"] not in _EXPECTED_ERRORS
        ]
        return found + [line for line in lines if line.startswith("Traceback")]


@dataclass
class Stage:
    disk: Disk
    postgres: Any  # None on SQLite
    pooler: Any  # if there is one, it stands behind the proxies
    cluster: Any  # if there is one, only the first server thinks there
    database: Engine  # past the proxies
    hosts: list[Host]
    ledger: Ledger
    tempo: Tempo
    players: list[Player] = field(default_factory=list)

    async def host_in_use(self, chance: Random) -> Host:
        def hosts() -> list[Host]:
            return [host for host in self.hosts if any(player.door is host.door for player in self.players)]

        await self.ledger.expect(lambda: not hosts(), "nobody is connected")
        return chance.choice(hosts() or self.hosts)


@contextmanager
def database_on(disk: Disk, setup: Setup) -> Iterator[tuple[str, OwnPostgres | None]]:
    """Its URL, and its server if it has one."""
    if setup == "sqlite":
        yield f"sqlite:///{disk.folder}/club.db", None
        return
    with OwnPostgres(within=disk.folder) as postgres:
        yield str(postgres.url), postgres


@asynccontextmanager
async def staged(
    setup: Setup, disk: Disk, url: str, postgres: Any, ledger: Ledger, tempo: Tempo
) -> AsyncIterator[Stage]:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        cluster = stack.enter_context(DaskCluster(workers=1)) if setup == "cluster" else None
        pooler = stack.enter_context(PgBouncer(url, _POOL_SIZE)) if setup == "pooler" else None
        database = open_database(url)
        stack.callback(database.dispose)
        hosts = []
        for number in range(2 if postgres else 1):
            wire = Proxy(pooler.port if pooler else database.url.port or 0)
            metrics_port, log = free_port(), folder / f"{number}.log"
            await stack.enter_async_context(wire.running())
            direct = str(postgres.url.set(port=wire.port)) if postgres else url
            database_url, listen_url = pooler.urls(wire.port) if pooler else (direct, "")
            server = Server(
                database_url,
                listen_url=listen_url,
                log=stack.enter_context(log.open("a")),
                scheduler=cluster.address if cluster and number == 0 else "",
                metrics_port=metrics_port,
                patience_seconds=_PATIENCE_SECONDS,
                timezone=NOON,
            )
            stack.push_async_callback(asyncio.to_thread, server.__exit__)
            door = Proxy(server.port)
            await stack.enter_async_context(door.running())
            hosts.append(Host(server, door, wire, metrics_port, stack.enter_context(log.open())))
        await asyncio.gather(*(host.start() for host in hosts))
        yield Stage(disk, postgres, pooler, cluster, database, hosts, ledger, tempo)
