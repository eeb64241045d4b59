"""Giving up on a Postgres that has gone silent. Left alone, a query would wait for it for ever."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen
from sqlalchemy import Connection, Engine, event
from sqlalchemy.pool import ConnectionPoolEntry

from klaverjas.store.connecting.pooler import is_pooled

T = TypeVar("T")

# Well within the ten seconds after which a browser gives up on the server.
ANSWER_SECONDS = 4.0
_LONG_WORK_SECONDS = 1800.0


class ImpatientConnection(psycopg.Connection[Any]):
    seconds = ANSWER_SECONDS

    def wait(self, gen: PQGen[T], interval: float = 0.1, timeout: float | None = None) -> T:
        if timeout is not None:
            return super().wait(gen, interval, timeout)
        try:
            return super().wait(gen, interval, self.seconds)
        except psycopg.OperationalError:
            # Still busy means unanswered. Whether that query took effect is not known.
            if self.pgconn.transaction_status == psycopg.pq.TransactionStatus.ACTIVE:
                self.pgconn.finish()
            raise


def set_deadlines(engine: Engine) -> None:
    """For a server. Migrations and the operator's commands take as long as they take."""
    if engine.dialect.name != "postgresql":
        return

    @event.listens_for(engine, "do_connect")
    def connect(_dialect: object, _record: object, args: Any, options: Any) -> ImpatientConnection:
        return ImpatientConnection.connect(*args, **options)

    @event.listens_for(engine, "connect")
    def limit_session(connection: ImpatientConnection, entry: ConnectionPoolEntry) -> None:
        if not is_pooled(entry):
            connection.execute(_limits("SESSION").encode())
            connection.commit()

    @event.listens_for(engine, "begin")
    def limit_transaction(connection: Connection) -> None:
        if is_pooled(connection):
            connection.exec_driver_sql(_limits("LOCAL"), execution_options={"stream_results": False})

    engine.dispose()


def _limits(scope: str) -> str:
    """Postgres in turn gives up on us, or a server that is cut off would keep its games locked for all."""
    settings = "idle_in_transaction_session_timeout", "lock_timeout"
    return ";".join(f"SET {scope} {setting} = {round(1000 * ANSWER_SECONDS)}" for setting in settings)


@contextmanager
def taking_long(connection: Connection) -> Iterator[None]:
    """For queries that may need minutes on a large database."""
    driver = connection.connection.driver_connection
    if not isinstance(driver, ImpatientConnection):
        yield
        return
    driver.seconds = _LONG_WORK_SECONDS
    try:
        yield
    finally:
        del driver.seconds
