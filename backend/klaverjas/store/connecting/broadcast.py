"""How server processes that share a Postgres hear of each other's writes, and of its absence.

SQLite serves one process, so there nothing is announced or heard.
"""

import asyncio
import json
import socket
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from hashlib import sha256
from typing import Any, Literal, TypeAlias

import psycopg
from sqlalchemy import BigInteger, Connection, Engine, func, literal, select

_CHANNEL = "klaverjas"
_BEAT_SECONDS = 1.0
_SILENCE_SECONDS = 5.0
_RETRY_SECONDS = 0.3

Announcement: TypeAlias = dict[str, str]
# After "back", announcements may have been missed.
News: TypeAlias = Announcement | Literal["away", "back"]


def announce(connection: Connection, **announcement: str) -> None:
    """Every process hears it, this one too, if the transaction commits and in the order of the commits."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_notify(_CHANNEL, json.dumps(announcement))))


def is_listening(connection: Connection, process: str) -> bool:
    """Whether that other process is alive, going by a lock that its listening connection holds."""
    if connection.dialect.name != "postgresql":
        return False
    return not connection.scalar(
        select(func.pg_try_advisory_xact_lock(literal(_lock_of(process), BigInteger)))
    )


def _lock_of(process: str) -> int:
    return int.from_bytes(sha256(process.encode()).digest()[:8], signed=True)


async def news(engine: Engine, process: str) -> AsyncIterator[News]:
    if engine.dialect.name != "postgresql":
        return
    loop = asyncio.get_running_loop()
    heard: asyncio.Queue[News | None] = asyncio.Queue()
    listener = _Listener(engine, process, lambda item: loop.call_soon_threadsafe(heard.put_nowait, item))
    listener.start()
    try:
        while True:
            try:
                async with asyncio.timeout(_SILENCE_SECONDS):
                    item = await heard.get()
            except TimeoutError:
                # It may be this process that was held up, with the beats waiting in the queue.
                item = "away" if heard.empty() else None
                if item:
                    listener.hang_up()
            if item is not None:
                yield item
    finally:
        listener.stop()


class _Listener(threading.Thread):
    """Passes on what it hears, and None for each sign of life."""

    def __init__(self, engine: Engine, process: str, deliver: Callable[[News | None], object]) -> None:
        super().__init__(name="klaverjas-listener", daemon=True)
        self._engine = engine
        self._process = process
        self._deliver = deliver
        self._stopping = threading.Event()
        self._line: socket.socket | None = None

    def run(self) -> None:
        with suppress(RuntimeError):  # the event loop has closed
            while not self._stopping.is_set():
                with suppress(psycopg.Error, OSError):
                    self._listen()
                self._deliver("away")
                self._stopping.wait(_RETRY_SECONDS)

    def hang_up(self) -> None:
        """Ends a connection that has stalled, which makes the thread try a new one."""
        if line := self._line:
            with suppress(OSError):
                line.shutdown(socket.SHUT_RDWR)

    def stop(self) -> None:
        self._stopping.set()
        self.hang_up()

    def _listen(self) -> None:
        arguments: tuple[Any, Any] = self._engine.dialect.create_connect_args(self._engine.url)
        options = {"connect_timeout": 5, **arguments[1], "autocommit": True}
        with (
            psycopg.connect(*arguments[0], **options) as connection,
            socket.socket(fileno=socket.dup(connection.fileno())) as self._line,
        ):
            connection.execute("SELECT pg_advisory_lock_shared(%s::bigint)", [_lock_of(self._process)])
            connection.execute(f"LISTEN {_CHANNEL}")
            self._deliver("back")
            while not self._stopping.is_set():
                for notification in connection.notifies(timeout=_BEAT_SECONDS):
                    with suppress(ValueError):
                        self._deliver(dict(json.loads(notification.payload)))
                connection.execute("SELECT 1")
                self._deliver(None)
