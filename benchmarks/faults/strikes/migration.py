"""Killing an upgrade at any of its statements, in a club of an earlier release beside the one in play."""

import asyncio
import multiprocessing
import os
import signal
import tempfile
from collections.abc import Container, Iterator
from contextlib import contextmanager, nullcontext
from functools import cache
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from sqlalchemy import URL, Connection, Engine, MetaData, NullPool, create_engine, event, select

from klaverjas.cli.operator import open_club
from klaverjas.settings import Settings
from klaverjas.store.backup import has_rows
from klaverjas.store.connecting.migrating import older_revisions
from tests.support.kept import KEPT, as_stored
from tests.support.postgres import empty_database

if TYPE_CHECKING:
    from benchmarks.faults.stage import Stage

# An upgrade fills these from chance or the clock.
_NEW_EACH_TIME = {"tables.secret", "players.seen_at"}
_Contents = dict[str, list[str]]

_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload([__name__, "klaverjas.store.own_backups", "sqlalchemy.dialects.postgresql"])


async def kill_migration(stage: "Stage", chance: Random) -> None:
    kept = chance.choice([each for each in KEPT if each.name.split("-")[1] in older_revisions()])
    postgres = stage.postgres.url if stage.postgres else None
    stage.ledger.findings += await asyncio.to_thread(findings_after_a_kill, kept, postgres, chance.random())


def findings_after_a_kill(kept: Path, postgres: URL | None, share_done: float) -> list[str]:
    statements, upgraded = _unharmed(kept, postgres)
    fatal = int(share_done * statements)
    with _club_as_stored(kept, postgres) as (url, folder):
        before = _contents(url)
        checks = {
            "it was not killed": _upgrade(url, fatal)[0] == -signal.SIGKILL,
            "it left a change": _contents(url) == before,
            "it left no backup": bool(postgres) or any(map(has_rows, folder.glob("*.backups/*.backup"))),
            "the next one fails": _upgrade(url, None)[0] == 0,
            "the next one gives another club": _contents(url, _NEW_EACH_TIME) == upgraded,
        }
    return [
        f"upgrade of {kept.name}, statement {fatal}: {fault}" for fault, holds in checks.items() if not holds
    ]


@cache
def _unharmed(kept: Path, postgres: URL | None) -> tuple[int, _Contents]:
    with _club_as_stored(kept, postgres) as (url, _):
        return _upgrade(url, None)[1], _contents(url, _NEW_EACH_TIME)


@contextmanager
def _club_as_stored(kept: Path, postgres: URL | None) -> Iterator[tuple[str, Path]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        empty_database(postgres) if postgres else nullcontext(f"sqlite:///{folder}/club.db") as url,
    ):
        as_stored(kept, url, Path(folder))
        yield url, Path(folder)


def _contents(url: str, without: Container[str] = ()) -> _Contents:
    with create_engine(url, poolclass=NullPool).connect() as connection:
        (schema := MetaData()).reflect(connection)
        contents = {}
        for table in schema.tables.values():
            columns = [column for column in table.c if str(column) not in without]
            contents[table.name] = sorted(repr(row._asdict()) for row in connection.execute(select(*columns)))
        return contents


def _upgrade(url: str, fatal: int | None) -> tuple[int | None, int]:
    """Gives its process's exit status, and its number of statements from the first change on."""
    statements = _PROCESSES.Value("i", 0, lock=False)
    process = _PROCESSES.Process(target=_open_or_die, args=(url, fatal, statements))
    process.start()
    process.join()
    return process.exitcode, statements.value


def _open_or_die(url: str, fatal: int | None, statements: Any) -> None:
    has_changed = False

    @event.listens_for(Engine, "after_cursor_execute")
    def after_each(connection: Connection, cursor: Any, statement: str, *_: object) -> None:
        nonlocal has_changed
        if statement == "BEGIN IMMEDIATE":  # as in a club too large for its changes to stay in memory
            cursor.execute("PRAGMA cache_size = 2")
        has_changed |= statement.lstrip().startswith(("CREATE", "ALTER", "DROP", "INSERT", "UPDATE"))
        if has_changed and statements.value == fatal:
            os.kill(os.getpid(), signal.SIGKILL)
        statements.value += has_changed

    open_club(Settings(database_url=url)).dispose()
