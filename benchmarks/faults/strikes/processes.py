"""Ending servers and the processes that they think in."""

import asyncio
import signal
import time
from contextlib import suppress
from pathlib import Path
from random import Random

import psutil

from benchmarks.faults.stage import Host, NoVictimError, Stage


async def end_server(stage: Stage, chance: Random, how: signal.Signals) -> None:
    host = await stage.host_in_use(chance)
    children = host.children()
    host.server.process.send_signal(how)
    await see_end(stage, host, children, 0 if how == signal.SIGTERM else -how)
    await host.start()


async def kill_as_sqlite_commits(stage: Stage, chance: Random) -> None:
    """As soon as its write-ahead log changes, which is before any player is told."""
    (host,) = stage.hosts
    log, children = Path(f"{stage.database.url.database}-wal"), host.children()

    def lie_in_wait() -> None:
        before, give_up = log.stat().st_mtime_ns, time.monotonic() + stage.ledger.patience_seconds
        while log.stat().st_mtime_ns == before:
            if time.monotonic() > give_up:
                raise NoVictimError
            time.sleep(0.0001)
        host.server.process.kill()

    await asyncio.to_thread(lie_in_wait)
    await see_end(stage, host, children, -signal.SIGKILL)
    await host.start()


async def kill_server(stage: Stage, host: Host) -> None:
    children = host.children()
    host.server.process.kill()
    await see_end(stage, host, children, -signal.SIGKILL)


async def see_end(stage: Stage, host: Host, children: list[psutil.Process], status: int) -> None:
    process = host.server.process
    if not await stage.ledger.expect(lambda: process.poll() is None, "a server did not stop"):
        host.server.kill()
    elif process.returncode != status:
        stage.ledger.findings.append(f"a server ended with status {process.returncode}, not {status}")
    await stage.ledger.expect(lambda: list(filter(_is_alive, children)), "a server left orphans")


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
