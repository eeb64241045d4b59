"""How server processes that share a Postgres hear of each other's writes, and of its absence.

Each table and each player has a channel, and a process listens to those that it serves.
SQLite serves one process, so there nothing is announced or heard.
"""

import asyncio
import json
import selectors
import socket
import threading
import time
from collections import Counter, deque
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from hashlib import sha256
from typing import Any, Literal, TypeAlias

import psycopg
from psycopg import sql
from sqlalchemy import BigInteger, Connection, Engine, bindparam, func, literal, make_url, select

from klaverjas.store.connecting.database import CannotOpenError
from klaverjas.store.connecting.pooler import is_pooled

_BEAT_SECONDS = 1.0
_SILENCE_SECONDS = 5.0
_RETRY_SECONDS = 0.3
_TRIAL_SECONDS = 3.0
_NOTIFY = select(func.pg_notify(bindparam("channel"), bindparam("text")))

Announcement: TypeAlias = dict[str, str]
# After "back", announcements may have been missed.
News: TypeAlias = Announcement | Literal["away", "back"]


def announce(connection: Connection, **announcement: str) -> None:
    """For every process that follows its `table`, or else its `player`: this one too.

    They hear it if the transaction commits, and in the order of the commits.
    """
    if connection.dialect.name == "postgresql":
        channel = announcement.get("table") or announcement["player"]
        connection.execute(_NOTIFY, {"channel": channel, "text": json.dumps(announcement)})


def is_listening(connection: Connection, process: str) -> bool:
    """Whether that other process is alive, going by a lock that its listening connection holds."""
    if connection.dialect.name != "postgresql":
        return False
    return not connection.scalar(
        select(func.pg_try_advisory_xact_lock(literal(_lock_of(process), BigInteger)))
    )


class DeafError(CannotOpenError):
    pass


def check_hearing(engine: Engine, url: str | None) -> None:
    """Nothing is heard through a pooler that lends connections by the transaction, or in another database."""
    if engine.dialect.name != "postgresql":
        if url:
            raise DeafError("it is only for Postgres")
        return
    with engine.connect() as connection:
        if not (url or is_pooled(connection)):
            return
    try:
        is_heard = _hears_a_trial(engine, url)
    except psycopg.Error as error:
        raise DeafError(f"cannot listen: {error}") from error
    if not is_heard:
        raise DeafError(
            "LISTEN hears nothing. Give this a URL of the same database that keeps its session, "
            "past the pooler."
        )


def _hears_a_trial(engine: Engine, url: str | None) -> bool:
    with _connect(engine, url) as listening:
        listening.execute("LISTEN trial")
        with engine.begin() as connection:
            announce(connection, player="trial")
        is_heard = bool(list(listening.notifies(timeout=_TRIAL_SECONDS, stop_after=1)))
        listening.execute("UNLISTEN trial")
    return is_heard


def _lock_of(process: str) -> int:
    return int.from_bytes(sha256(process.encode()).digest()[:8], signed=True)


def _connect(engine: Engine, url: str | None) -> psycopg.Connection[Any]:
    arguments: tuple[Any, Any] = engine.dialect.create_connect_args(make_url(url) if url else engine.url)
    options = {"connect_timeout": 5, **arguments[1], "autocommit": True, "prepare_threshold": None}
    return psycopg.connect(*arguments[0], **options)


class Listener:
    def __init__(self, engine: Engine, process: str, url: str | None = None) -> None:
        """`url` is a way past a pooler, since listening takes a session."""
        self._engine, self._process, self._url = engine, process, url
        self._followed: Counter[str] = Counter()
        self._thread: _Thread | None = None

    def follow(self, *subjects: str) -> asyncio.Future[None]:
        """Tables or players, by id. Done once they are heard, or once it is clear that nothing is."""
        self._followed.update(subjects)
        in_force: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        if self._thread:
            self._thread.take_up(in_force)
        else:
            in_force.set_result(None)
        return in_force

    def unfollow(self, *subjects: str) -> None:
        """Once for each `follow`."""
        for subject in subjects:
            self._followed[subject] -= 1
            if not self._followed[subject]:
                del self._followed[subject]

    @property
    def is_running(self) -> bool:
        return self._thread is not None

    async def news(self) -> AsyncIterator[News]:
        if self._engine.dialect.name != "postgresql":
            return
        heard: asyncio.Queue[News | None] = asyncio.Queue()
        thread = self._thread = _Thread(
            lambda: _connect(self._engine, self._url), _lock_of(self._process), self._followed, heard
        )
        thread.start()
        try:
            while True:
                try:
                    async with asyncio.timeout(_SILENCE_SECONDS):
                        item = await heard.get()
                except TimeoutError:
                    # It may be this process that was held up, with the beats waiting in the queue.
                    item = "away" if heard.empty() else None
                    if item:
                        thread.hang_up()
                if item is not None:
                    yield item
        finally:
            self._thread = None
            thread.stop()


class _Thread(threading.Thread):
    """Passes on what it hears, and None for each sign of life."""

    def __init__(
        self,
        connect: Callable[[], psycopg.Connection[Any]],
        lock: int,
        followed: Counter[str],
        heard: asyncio.Queue[News | None],
    ) -> None:
        super().__init__(name="klaverjas-listener", daemon=True)
        self._connect, self._lock, self._followed, self._heard = connect, lock, followed, heard
        self._loop = asyncio.get_running_loop()
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._bell, self._button = socket.socketpair()
        self._button.setblocking(False)
        self._stopping = threading.Event()
        self._line: socket.socket | None = None

    def run(self) -> None:
        with suppress(RuntimeError), self._bell, self._button:  # the event loop has closed
            while not self._stopping.is_set():
                with suppress(psycopg.Error, OSError):
                    self._listen()
                self._deliver("away")
                self._release(len(self._waiting))
                self._stopping.wait(_RETRY_SECONDS)

    def take_up(self, in_force: asyncio.Future[None]) -> None:
        self._waiting.append(in_force)
        with suppress(OSError):  # it has rung often enough
            self._button.send(b".")

    def hang_up(self) -> None:
        """Ends a connection that has stalled, which makes the thread try a new one."""
        if line := self._line:
            with suppress(OSError):
                line.shutdown(socket.SHUT_RDWR)

    def stop(self) -> None:
        self._stopping.set()
        self.hang_up()

    def _listen(self) -> None:
        with (
            self._connect() as connection,
            socket.socket(fileno=socket.dup(connection.fileno())) as self._line,
            selectors.DefaultSelector() as selector,
        ):
            for source in (self._line, self._bell):
                selector.register(source, selectors.EVENT_READ)
            connection.execute("SELECT pg_advisory_lock_shared(%s::bigint)", [self._lock])
            channels, beat_at = self._tune(connection, set(), "back"), time.monotonic()
            while not self._stopping.is_set():
                if self._waiting or time.monotonic() - beat_at >= _BEAT_SECONDS:
                    channels, beat_at = self._tune(connection, channels, None), time.monotonic()
                for notification in connection.notifies(timeout=0):
                    with suppress(ValueError, TypeError):
                        self._deliver(dict(json.loads(notification.payload)))
                if any(key.fileobj is self._bell for key, _ in selector.select(_BEAT_SECONDS)):
                    self._bell.recv(4096)

    def _tune(self, connection: psycopg.Connection[Any], channels: set[str], sign: News | None) -> set[str]:
        """Returns the channels that it now listens to."""
        waiting, wanted = len(self._waiting), set(self._followed)
        orders = [sql.SQL("LISTEN {}").format(sql.Identifier(each)) for each in wanted - channels]
        orders += [sql.SQL("UNLISTEN {}").format(sql.Identifier(each)) for each in channels - wanted]
        connection.execute(sql.SQL(";").join(orders) if orders else "SELECT 1")
        self._deliver(sign)
        self._release(waiting)
        return wanted

    def _deliver(self, item: News | None) -> None:
        self._loop.call_soon_threadsafe(self._heard.put_nowait, item)

    def _release(self, count: int) -> None:
        for _ in range(count):
            self._loop.call_soon_threadsafe(_finish, self._waiting.popleft())


def _finish(future: asyncio.Future[None]) -> None:
    if not future.cancelled():
        future.set_result(None)
