"""What a server does before it opens the database: have a SQLite file to itself, or wait for Postgres."""

import logging
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

import psycopg
from filelock import FileLock, Timeout
from psycopg.conninfo import make_conninfo
from psycopg.pq import PGconn, Ping
from sqlalchemy import URL, NullPool, create_engine, make_url
from sqlalchemy.exc import DBAPIError, OperationalError

from klaverjas.store.connecting.database import CannotOpenError, make_sqlite_file
from klaverjas.store.connecting.health import file_of
from klaverjas.store.connecting.timeouts import ImpatientConnection

log = logging.getLogger(__name__)

T = TypeVar("T")

_OUTAGES = OperationalError, psycopg.OperationalError
_TRIES = 4
_LOCK_SECONDS = 2  # Windows takes a moment to release the lock of a killed process
_ASK_EVERY_SECONDS = 0.5
_SAY_EVERY_SECONDS = 30


def claim_database(url: str) -> AbstractContextManager[object]:
    """The claim lasts until the context is left or the process dies."""
    parsed = make_url(url)
    if parsed.get_backend_name() == "sqlite":
        return _lock_sqlite(parsed)
    _wait_for_postgres(parsed)
    return nullcontext()


def despite_outages(url: str, step: Callable[[], T]) -> T:
    """Repeats a step of the start that Postgres goes away under, but not one that keeps failing."""
    parsed, failures = make_url(url), 0
    while True:
        try:
            return step()
        except (CannotOpenError, OperationalError) as error:
            cause = error.__cause__ if isinstance(error, CannotOpenError) else error
            if parsed.get_backend_name() == "sqlite" or not isinstance(cause, _OUTAGES):
                raise
            failures = 0 if _wait_for_postgres(parsed) else failures + 1
            if failures == _TRIES:
                raise
            time.sleep(_ASK_EVERY_SECONDS)


def _lock_sqlite(url: URL) -> AbstractContextManager[object]:
    try:
        make_sqlite_file(url)
        with create_engine(url, poolclass=NullPool).connect() as connection:
            file = file_of(connection)
        return FileLock(f"{file}.lock").acquire(_LOCK_SECONDS)
    except Timeout:
        raise CannotOpenError(
            f"another server is already running on {file}. Stop that one first: "
            "SQLite serves one server, and several need Postgres."
        ) from None
    except (DBAPIError, OSError) as error:
        raise CannotOpenError(f"cannot open {url}: {getattr(error, 'orig', error)}") from error


def _wait_for_postgres(url: URL) -> bool:
    """Whether it had to. Any answer but "not yet" ends the wait, even one to a wrong password."""
    _, options = create_engine(url).dialect.create_connect_args(url)
    address = make_conninfo(**{"connect_timeout": 5, **options, "context": None})
    say_at, has_waited = time.monotonic(), False
    while cause := _why_away(address):
        if time.monotonic() >= say_at:
            say_at = time.monotonic() + _SAY_EVERY_SECONDS
            log.warning("Waiting for Postgres", extra={"database": str(url), "cause": cause})
        time.sleep(_ASK_EVERY_SECONDS)
        has_waited = True
    return has_waited


def _why_away(address: str) -> str | None:
    match PGconn.ping(address.encode()):
        case Ping.NO_RESPONSE:
            return "nothing answers there"
        case Ping.REJECT:
            return "it is starting or stopping"
    # A pooler answers in Postgres's place. It lets us in and leaves the query waiting, or says this.
    is_in = False
    try:
        with ImpatientConnection.connect(address, autocommit=True) as connection:
            is_in = True
            connection.execute("SELECT 1")
    except psycopg.OperationalError as error:
        if is_in or "server login has been failing" in str(error):
            return "the pooler gets no answer from it"
    return None
