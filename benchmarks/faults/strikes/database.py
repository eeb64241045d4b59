"""A database that is away, locked or out of room."""

import asyncio
import sqlite3
import time
from contextlib import closing, suppress
from itertools import count
from random import Random

from sqlalchemy.exc import DBAPIError

from benchmarks.faults.people import EVERYONE
from benchmarks.faults.proxy import Link
from benchmarks.faults.stage import NoVictimError, Stage
from benchmarks.faults.strikes.connections import expect_pause
from benchmarks.faults.strikes.processes import kill_server

_MESSAGES_OF_A_START = 20  # about as many as a server sends Postgres before it listens
_SPARE_SEGMENTS = 12  # more than Postgres keeps ready for its log here


async def restart_postgres(stage: Stage, chance: Random, mode: str) -> None:
    await asyncio.to_thread(stage.postgres.stop, mode)
    await expect_pause(stage.ledger, stage.players, [host.door for host in stage.hosts])
    await asyncio.sleep(chance.uniform(0, 1))
    await asyncio.to_thread(stage.postgres.start)


async def kill_pooler(stage: Stage, chance: Random) -> None:
    stage.pooler.kill()
    await expect_pause(stage.ledger, stage.players, [host.door for host in stage.hosts])
    await asyncio.sleep(chance.uniform(0, 1))
    await asyncio.to_thread(stage.pooler.start)


async def start_without_postgres(stage: Stage, chance: Random) -> None:
    host = chance.choice(stage.hosts)
    await kill_server(stage, host)
    await asyncio.to_thread(stage.postgres.stop, "immediate")
    has_said, start = host.listen_for("Waiting for Postgres"), asyncio.create_task(host.start())
    await stage.ledger.expect(lambda: not has_said(), "a server does not say that it waits for Postgres")
    await asyncio.to_thread(stage.postgres.start)
    await start


async def cut_a_starting_server(stage: Stage, chance: Random) -> None:
    host, messages, fatal = chance.choice(stage.hosts), count(), chance.randrange(_MESSAGES_OF_A_START)

    def tap(link: Link, _: bytes) -> None:
        if next(messages) == fatal:
            link.cut()

    await kill_server(stage, host)
    host.wire.taps.append(tap)
    await host.start()
    host.wire.taps.remove(tap)


async def lock_sqlite(stage: Stage, chance: Random) -> None:
    """As a long command of the operator's does."""

    def hold() -> None:
        with stage.database.begin():
            time.sleep(chance.uniform(0.3, 3))

    await asyncio.to_thread(hold)


async def fill_disk(stage: Stage, chance: Random) -> None:
    """Until a write has failed and `/healthz` says so. The round then requires a recovery, unaided."""
    have_said = [host.listen_for("its disk is full") for host in stage.hosts]

    def nobody_has_said_so() -> bool:
        stage.disk.fill()
        return not any(has_said() for has_said in have_said)

    async def all_are_healthy() -> bool:
        stage.disk.fill()
        return all([await host.is_healthy() for host in stage.hosts])

    if not stage.postgres:
        await asyncio.to_thread(_empty_sqlites_log, stage)
    await asyncio.to_thread(stage.disk.fill)
    with stage.tempo.hurried(EVERYONE):
        await stage.ledger.expect(nobody_has_said_so, "no log names the full disk")
    await stage.ledger.expect(all_are_healthy, "/healthz does not show the full disk")
    await asyncio.sleep(chance.uniform(0.3, 1.5))
    await _make_room(stage)


async def fill_disk_of_the_log(stage: Stage, chance: Random) -> None:
    """Postgres crashes when it cannot begin a new segment of its log, and cannot recover without room."""

    def use_up_the_log() -> bool:
        with suppress(DBAPIError), stage.database.connect() as connection:
            for _ in range(_SPARE_SEGMENTS):
                stage.disk.fill()
                connection.exec_driver_sql("SELECT txid_current(), pg_switch_wal()")
                connection.commit()
            return False
        return True

    has_crashed = await asyncio.to_thread(use_up_the_log)
    await asyncio.sleep(chance.uniform(0.3, 1.5))
    await _make_room(stage)
    if not has_crashed:
        raise NoVictimError


def _empty_sqlites_log(stage: Stage) -> None:
    """Or it would have room left within for some hundred moves."""
    with closing(sqlite3.connect(str(stage.database.url.database))) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


async def _make_room(stage: Stage) -> None:
    """And starts Postgres again if it has ended, as its supervisor would."""

    def is_away() -> bool:
        if not stage.postgres.is_running:
            stage.postgres.start()
        with suppress(DBAPIError), stage.database.connect():
            return False
        return True

    stage.disk.clear()
    if stage.postgres:
        await stage.ledger.expect(lambda: asyncio.to_thread(is_away), "Postgres does not come back")
