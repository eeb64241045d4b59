"""The club under test: two servers with a proxy on each side, their Postgres and a Dask cluster."""

import asyncio
import json
import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TextIO
from zoneinfo import ZoneInfo

import httpx
import psutil
from sqlalchemy import Engine

from benchmarks.faults.ledger import Ledger
from benchmarks.faults.player import BROWSER, FRIENDS, Player
from benchmarks.faults.proxy import Proxy
from klaverjas.players.credentials import vips
from klaverjas.store.connecting.database import open_database
from tests.support.cluster import DaskCluster
from tests.support.metrics import scrape
from tests.support.postgres import OwnPostgres
from tests.support.server import Server, free_port

_VIPS = 3
# Short, so that computer players do take the seats of friends who are cut off.
_PATIENCE_SECONDS = 3
# Where it is about noon, so that no day closes during a run.
_NOON = f"Etc/GMT{datetime.now(UTC).hour - 12:+d}"
_CANNOT_OPEN = 2  # the exit status of a server that finds no database


@dataclass
class Host:
    """One server process, with the way to it and its way to the database."""

    server: Any
    door: Proxy
    wire: Proxy
    metrics_port: int
    log: TextIO

    async def start(self) -> None:
        """As a supervisor would, for as long as it stops for want of a database."""
        while True:
            try:
                await asyncio.to_thread(self.server.start)
                return
            except AssertionError:
                if self.server.process.returncode != _CANNOT_OPEN:
                    raise

    def children(self) -> list[psutil.Process]:
        with suppress(psutil.NoSuchProcess):
            return psutil.Process(self.server.process.pid).children(recursive=True)
        return []

    async def metric(self, name: str, **labels: str) -> float:
        return float((await asyncio.to_thread(scrape, self.metrics_port))(name, **labels))

    def errors_logged(self) -> list[str]:
        """Since this was last asked."""
        lines = self.log.read().splitlines()
        records = [json.loads(line) for line in lines if line.startswith("{")]
        errors = [record for record in records if record["level"] not in ("info", "warning")]
        found = [f"{each['message']} {each.get('trace', '')}" for each in errors]
        return found + [line for line in lines if line.startswith("Traceback")]


@dataclass
class Stage:
    postgres: Any
    cluster: Any
    database: Engine  # past the proxies
    hosts: list[Host]
    ledger: Ledger
    players: list[Player] = field(default_factory=list)

    async def seat_players(self, pace: float, seed: int) -> None:
        for number in range(_VIPS):
            await self._admit(f"VIP {number}", pace, seed, is_vip=True)
        (await self._admit("Guest", pace, seed)).is_rated = True
        (await self._admit("Daily", pace / 4, seed)).query = {
            "day": str(datetime.now(ZoneInfo(_NOON)).date())
        }
        (await self._admit("Klaberjass", pace, seed, is_vip=True)).query = {"game": "klaberjass"}
        friends = [
            await self._admit(f"Friend {seat}", pace / FRIENDS, seed, is_vip=seat == 0)
            for seat in range(FRIENDS)
        ]
        token = await friends[0].invite()
        for seat, friend in enumerate(friends):
            friend.query, friend.seat = {"table": token}, seat

    async def _admit(self, name: str, pace: float, seed: int, *, is_vip: bool = False) -> Player:
        origin, headers = self.hosts[0].server.origin, {"User-Agent": BROWSER}
        async with httpx.AsyncClient(base_url=origin, headers=headers, verify=False, timeout=60) as http:
            (await http.get("/")).raise_for_status()
            if is_vip:
                login = vips.add(self.database, name, datetime.now(UTC)).login
                (await http.post("/api/vip/login", json={"login": login})).raise_for_status()
            cookies = "; ".join(f"{cookie}={value}" for cookie, value in http.cookies.items())
        self.players.append(
            Player(name, cookies, [host.door for host in self.hosts], self.ledger, pace, seed)
        )
        return self.players[-1]


@asynccontextmanager
async def staged(postgres: OwnPostgres, ledger: Ledger) -> AsyncIterator[Stage]:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        cluster = stack.enter_context(DaskCluster())
        database = open_database(str(postgres.url))
        stack.callback(database.dispose)
        hosts = []
        for number in range(2):
            wire, metrics_port, log = Proxy(postgres.url.port), free_port(), folder / f"{number}.log"
            await stack.enter_async_context(wire.running())
            server = Server(
                str(postgres.url.set(port=wire.port)),
                log=stack.enter_context(log.open("a")),
                scheduler=cluster.address,
                metrics_port=metrics_port,
                patience_seconds=_PATIENCE_SECONDS,
                timezone=_NOON,
            )
            stack.push_async_callback(asyncio.to_thread, server.__exit__)
            door = Proxy(server.port)
            await stack.enter_async_context(door.running())
            hosts.append(Host(server, door, wire, metrics_port, stack.enter_context(log.open())))
        await asyncio.gather(*(host.start() for host in hosts))
        yield Stage(postgres, cluster, database, hosts, ledger)
