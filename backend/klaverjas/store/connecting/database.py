"""Opening the database and bringing it up to date."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from klaverjas.store.connecting.migrating import migrate
from klaverjas.store.connecting.pooler import notice_poolers
from klaverjas.store.connecting.transactions import THREADS

# One more is for the tables' shared transactions, and two are for logins, exports and health checks.
_CONNECTIONS = THREADS + 3

# What a caller catches when the database is away.
StoreError = SQLAlchemyError


class CannotOpenError(Exception):
    pass


def open_database(url: str, before_migrating: Callable[[Connection], None] | None = None) -> Engine:
    """An engine on a database with every migration applied."""
    parsed = make_url(url)
    try:
        engine = _sqlite(parsed) if parsed.get_backend_name() == "sqlite" else _postgres(parsed)
        with engine.begin() as connection:
            if before_migrating:
                before_migrating(connection)
            migrate(connection)
    except (DBAPIError, OSError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise CannotOpenError(f"cannot open {parsed}: {cause}") from error
    except CommandError as error:
        raise CannotOpenError(f"{parsed} was written by a newer klaverjas ({error})") from error
    return engine


def holds_a_club(url: str) -> bool:
    parsed = make_url(url)
    is_sqlite = parsed.get_backend_name() == "sqlite"
    # Without our pragmas, which would rewrite the header of someone else's file.
    engine = create_engine(parsed, connect_args={"timeout": 15}) if is_sqlite else _postgres(parsed)
    try:
        if is_sqlite and not Path(parsed.database or "").exists():
            return False
        return {"alembic_version", "games"} <= set(inspect(engine).get_table_names())
    except (DBAPIError, OSError) as error:
        raise CannotOpenError(f"cannot open {parsed}: {getattr(error, 'orig', error)}") from error
    finally:
        engine.dispose()


def _postgres(url: URL) -> Engine:
    engine = create_engine(
        url,
        pool_size=_CONNECTIONS,
        max_overflow=0,
        pool_pre_ping=True,
        hide_parameters=True,
        connect_args={"connect_timeout": 5},
    )
    notice_poolers(engine)
    return engine


def make_sqlite_file(url: URL) -> None:
    """For its owner alone, since it holds everyone's cards. SQLite gives its side files the same mode."""
    file = Path(url.database or "")
    file.parent.mkdir(parents=True, exist_ok=True)
    if "uri" not in url.query:
        with suppress(FileExistsError):
            file.touch(0o600, exist_ok=False)


def _sqlite(url: URL) -> Engine:
    make_sqlite_file(url)
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": 15})

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    # The driver would leave schema changes outside the transaction, and a read that later
    # turns into a write fails at once instead of waiting. Taking the lock up front mends both.
    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        reading = connection.get_execution_options().get("long_read")
        connection.exec_driver_sql("BEGIN" if reading else "BEGIN IMMEDIATE")

    return engine


def long_read(engine: Engine, *, streamed: bool = False) -> Connection:
    """A connection that sees one moment of the database and keeps no writer waiting.

    `streamed` is for more rows than fit in memory. On Postgres it costs a cursor for each query.
    """
    if engine.dialect.name == "sqlite":
        return engine.connect().execution_options(long_read=True)
    return engine.connect().execution_options(isolation_level="REPEATABLE READ", stream_results=streamed)
