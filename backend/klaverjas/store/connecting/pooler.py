"""Working through a pooler such as PgBouncer, which may give each transaction another session."""

from typing import Any

import psycopg
from sqlalchemy import Connection, Engine, event
from sqlalchemy.pool import ConnectionPoolEntry


def notice_poolers(engine: Engine) -> None:
    @event.listens_for(engine, "connect")
    def look(connection: psycopg.Connection[Any], entry: ConnectionPoolEntry) -> None:
        # A pooler greets its clients with a process id of its own making.
        answer = connection.execute("SELECT pg_backend_pid()").fetchone()
        connection.commit()
        entry.info["is_pooled"] = answer != (connection.info.backend_pid,)
        if entry.info["is_pooled"]:
            connection.prepare_threshold = None  # a prepared statement belongs to a session


def is_pooled(connection: Connection | ConnectionPoolEntry) -> bool:
    return bool(connection.info.get("is_pooled"))
