"""The faults. Each ends when what it broke is back, and notes what should have happened but did not."""

import asyncio
import signal
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Literal, NamedTuple

import psutil

from benchmarks.faults.ledger import Ledger
from benchmarks.faults.player import Player
from benchmarks.faults.proxy import Link, Proxy
from benchmarks.faults.stage import Host, Stage

# Bytes that only a transaction of this kind sends to Postgres.
_MARKS = {
    "card": b'"type": "play"',
    "deal": b'"type": "deal"',
    "hand's end": b'"month"',
    "game's end": b'"winner"',
    "new game": b'"type": "draw"',
}

Mishap = Literal["lost", "unanswered", "stalled", "killed"]


class NoVictimError(Exception):
    """The fault did not happen, and is not counted."""


async def end_server(stage: Stage, chance: Random, how: signal.Signals) -> None:
    host = await _in_use(stage, chance)
    children = host.children()
    host.server.process.send_signal(how)
    await _replace_server(stage, host, children, 0 if how == signal.SIGTERM else -how)


async def _replace_server(stage: Stage, host: Host, children: list[psutil.Process], status: int) -> None:
    process = host.server.process
    if not await stage.ledger.expect(lambda: process.poll() is None, "a server did not stop"):
        host.server.kill()
    elif process.returncode != status:
        stage.ledger.findings.append(f"a server ended with status {process.returncode}, not {status}")
    await stage.ledger.expect(lambda: list(filter(_is_alive, children)), "a server left orphans")
    await host.start()


def _is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


async def kill_local_worker(stage: Stage, chance: Random) -> None:
    workers = [child for host in stage.hosts for child in host.children() if _is_worker(child)]
    if not workers:  # they are being replaced
        raise NoVictimError
    chance.choice(workers).kill()


def _is_worker(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return "--multiprocessing-fork" in process.cmdline()
    return False


async def kill_dask_worker(stage: Stage, chance: Random) -> None:
    stage.cluster.revive_workers()
    victim = chance.choice(stage.cluster.workers)
    victim.kill()
    victim.wait()


async def kill_scheduler(stage: Stage, chance: Random) -> None:
    stage.cluster.scheduler.kill()
    stage.cluster.scheduler.wait()
    stage.cluster.start_scheduler()


async def restart_postgres(stage: Stage, chance: Random, mode: str) -> None:
    await asyncio.to_thread(stage.postgres.stop, mode)
    await expect_pause(stage.ledger, stage.players, [host.door for host in stage.hosts])
    await asyncio.sleep(chance.uniform(0, 1))
    await asyncio.to_thread(stage.postgres.start)


async def expect_pause(ledger: Ledger, players: Iterable[Player], doors: list[Proxy]) -> None:
    """Everyone who is connected by these doors must be told."""
    inside = [player for player in players if player.door in doors]
    if await ledger.expect(
        lambda: [player for player in inside if player.door in doors and not player.is_paused],
        "not told that the game is paused",
    ):
        ledger.counts["players told of a pause"] += sum(player.is_paused for player in inside)


async def cut_wire(stage: Stage, chance: Random) -> None:
    (await _in_use(stage, chance)).wire.cut()


async def stall_wire(stage: Stage, chance: Random, *, until_paused: bool) -> None:
    host = await _in_use(stage, chance)
    host.wire.stall()
    if until_paused:
        await expect_pause(stage.ledger, stage.players, [host.door])
    await asyncio.sleep(chance.uniform(0.3, 1.5))
    host.wire.resume()


async def break_listener(stage: Stage, chance: Random, *, silently: bool) -> None:
    """Only the connection on which a server hears of the other's writes."""

    def listeners() -> list[Link]:
        return [link for host in stage.hosts for link in host.wire.links if link.is_listener]

    await _break_one(stage, chance, listeners, silently)


async def break_browser(stage: Stage, chance: Random, *, silently: bool) -> None:
    await _break_one(
        stage, chance, lambda: [link for host in stage.hosts for link in host.door.links], silently
    )


async def _break_one(stage: Stage, chance: Random, links: Callable[[], list[Link]], silently: bool) -> None:
    """A stalled connection stays so to the end of the round, unless it is given up before."""
    if await stage.ledger.expect(lambda: not links(), "no connection to break"):
        link = chance.choice(links())
        if silently:
            link.flows.clear()
        else:
            link.cut()


async def stall_door(stage: Stage, chance: Random) -> None:
    host = await _in_use(stage, chance)
    host.door.stall()
    await asyncio.sleep(chance.uniform(0.3, 3))
    host.door.resume()


async def cut_door(stage: Stage, chance: Random) -> None:
    (await _in_use(stage, chance)).door.cut()


async def _in_use(stage: Stage, chance: Random) -> Host:
    def hosts() -> list[Host]:
        return [host for host in stage.hosts if any(player.door is host.door for player in stage.players)]

    await stage.ledger.expect(lambda: not hosts(), "nobody is connected")
    return chance.choice(hosts() or stage.hosts)


async def spoil_commit(stage: Stage, _: Random, moment: str, mishap: Mishap) -> None:
    """Lies in wait for one kind of transaction, and strikes at its COMMIT."""
    struck: list[tuple[Host, list[psutil.Process]]] = []

    def tap(host: Host, link: Link, data: bytes) -> None:
        link.is_marked = (link.is_marked and b"BEGIN" not in data) or _MARKS[moment] in data
        if struck or not link.is_marked or b"COMMIT" not in data:
            return
        struck.append((host, host.children()))
        match mishap:
            case "lost":
                link.cut()
            case "stalled":  # with the game's row locked
                link.flows.clear()
            case "unanswered":
                link.on_answer = link.cut
            case "killed":
                link.on_answer = host.server.kill

    for each in stage.hosts:
        each.wire.tap = partial(tap, each)
    await stage.ledger.expect(lambda: not struck, f"no transaction of the kind: {moment}")
    for each in stage.hosts:
        each.wire.tap = None
        for link in each.wire.links:
            link.is_marked = False
    if struck and mishap == "killed":
        await _replace_server(stage, *struck[0], -signal.SIGKILL)


class Fault(NamedTuple):
    name: str
    weight: int  # low for those that cost seconds of processor time
    strike: Callable[[Stage, Random], Awaitable[None]]
    # Faults that share one of these do not come in the same round.
    needs: tuple[str, ...] = ()


def _commit_fault(name: str, weight: int, mishap: Mishap, moment: str) -> Fault:
    needs = ("tap", "server", "postgres") if mishap == "killed" else ("tap",)
    return Fault(f"{name} ({moment})", weight, partial(spoil_commit, moment=moment, mishap=mishap), needs)


FAULTS = [
    Fault("kill -9 a server", 8, partial(end_server, how=signal.SIGKILL), ("server",)),
    Fault("SIGTERM a server", 3, partial(end_server, how=signal.SIGTERM), ("server",)),
    Fault("kill -9 a server's bot worker", 5, kill_local_worker, ("server",)),
    Fault("kill -9 a Dask worker", 6, kill_dask_worker),
    Fault("kill -9 the scheduler", 5, kill_scheduler),
    Fault("restart Postgres, fast", 10, partial(restart_postgres, mode="fast"), ("postgres",)),
    Fault("restart Postgres, immediate", 10, partial(restart_postgres, mode="immediate"), ("postgres",)),
    Fault("cut a server from Postgres", 12, cut_wire),
    Fault("stall a server's Postgres briefly", 8, partial(stall_wire, until_paused=False), ("server",)),
    Fault(
        "stall a server's Postgres until it pauses", 6, partial(stall_wire, until_paused=True), ("server",)
    ),
    Fault("cut a server's LISTEN", 6, partial(break_listener, silently=False)),
    Fault("stall a server's LISTEN", 5, partial(break_listener, silently=True)),
    Fault("cut a browser", 14, partial(break_browser, silently=False)),
    Fault("stall a browser for good", 7, partial(break_browser, silently=True)),
    Fault("cut all browsers of a server", 8, cut_door),
    Fault("stall all browsers of a server", 8, stall_door),
    *(_commit_fault("lose a commit", 2, "lost", moment) for moment in _MARKS),
    *(_commit_fault("lose a commit's answer", 4, "unanswered", moment) for moment in _MARKS),
    *(_commit_fault("stall a commit", 2, "stalled", moment) for moment in _MARKS),
    *(_commit_fault("kill -9 a server as it commits", 1, "killed", moment) for moment in _MARKS),
]
