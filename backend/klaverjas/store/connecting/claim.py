"""What a server does before it opens the database: have a SQLite file to itself, or wait for Postgres."""

import logging
import time
from contextlib import AbstractContextManager, nullcontext

from filelock import FileLock, Timeout
from psycopg.conninfo import make_conninfo
from psycopg.pq import PGconn, Ping
from sqlalchemy import URL, NullPool, create_engine, make_url
from sqlalchemy.exc import DBAPIError

from klaverjas.store.connecting.database import CannotOpenError, make_sqlite_file
from klaverjas.store.connecting.health import file_of

log = logging.getLogger(__name__)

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


def _wait_for_postgres(url: URL) -> None:
    """Any answer but "not yet" ends the wait, so a wrong password or name is left to stop the server."""
    _, options = create_engine(url).dialect.create_connect_args(url)
    options = {"connect_timeout": 5, **options, "context": None}
    address = make_conninfo(**options).encode()
    say_at = time.monotonic()
    while (answer := PGconn.ping(address)) in (Ping.NO_RESPONSE, Ping.REJECT):
        if time.monotonic() >= say_at:
            say_at = time.monotonic() + _SAY_EVERY_SECONDS
            cause = "it is starting or stopping" if answer == Ping.REJECT else "nothing answers there"
            log.warning("Waiting for Postgres", extra={"database": str(url), "cause": cause})
        time.sleep(_ASK_EVERY_SECONDS)
