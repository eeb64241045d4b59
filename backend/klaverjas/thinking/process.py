"""One worker process, which can be replaced without disturbing the others.

The event loop speaks to it over a socket. An executor's two threads cost the server more than a short search.
"""

import asyncio
import atexit
import multiprocessing
import os
import pickle
import signal
import socket
import threading
import traceback
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from klaverjas.thinking import jobs
from klaverjas.thinking.jobs import WorkerLostError

T = TypeVar("T")

_LENGTH_BYTES = 4


class RemoteTraceback(Exception):  # noqa: N818
    """Where in the worker an exception came from, as text."""


class WorkerProcess:
    def __init__(self) -> None:
        self._socket, theirs = socket.socketpair()
        with theirs:
            self._process = multiprocessing.get_context("spawn").Process(target=_serve, args=(theirs,))
            self._process.start()
        atexit.register(self._process.kill)  # or Python would wait for it at its own end
        self._answers = _Answers()
        self._line: asyncio.Transport | None = None

    @property
    def pid(self) -> int:
        assert self._process.pid
        return self._process.pid

    @property
    def is_alive(self) -> bool:
        return self._line is not None and not self._line.is_closing()

    async def prepare(self, niceness: int) -> None:
        """Loads the compiled code, and only then steps back, so that a busy machine cannot stall a start."""
        loop = asyncio.get_running_loop()
        self._line, _ = await loop.create_connection(lambda: self._answers, sock=self._socket)
        await self.run(None, jobs.warm_up)
        await self.run(None, _step_back, niceness)

    async def run(self, seconds: float | None, function: Callable[..., T], *args: object) -> T:
        if self._line is None or self._line.is_closing():
            raise WorkerLostError("dead")
        self._line.write(pickle.dumps((function, args), pickle.HIGHEST_PROTOCOL))
        try:
            async with asyncio.timeout(seconds):
                answer = await self._answers.next()
        except TimeoutError:
            raise WorkerLostError("late") from None
        if answer is None:
            raise WorkerLostError("dead")
        outcome, trace = pickle.loads(answer)
        if trace:
            raise outcome from RemoteTraceback(trace)
        result: T = outcome
        return result

    def kill(self) -> None:
        self._process.kill()
        atexit.unregister(self._process.kill)
        if self._line:
            self._line.close()
        # On a thread, since a process of low priority is slow to die.
        threading.Thread(target=self._process.join).start()


class _Answers(asyncio.Protocol):
    """They come in the order of the jobs, each after its length. None says that the worker has gone."""

    def __init__(self) -> None:
        self._awaited: deque[asyncio.Future[bytes | None]] = deque()
        self._unread = bytearray()

    def next(self) -> asyncio.Future[bytes | None]:
        self._awaited.append(asyncio.get_running_loop().create_future())
        return self._awaited[-1]

    def data_received(self, data: bytes) -> None:
        self._unread += data
        while len(self._unread) >= (end := _LENGTH_BYTES + int.from_bytes(self._unread[:_LENGTH_BYTES])):
            self._give(bytes(self._unread[_LENGTH_BYTES:end]))
            del self._unread[:end]

    def connection_lost(self, exc: Exception | None) -> None:
        while self._awaited:
            self._give(None)

    def _give(self, answer: bytes | None) -> None:
        if not (awaited := self._awaited.popleft()).cancelled():
            awaited.set_result(answer)


def _step_back(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)


def _serve(line: socket.socket) -> None:
    _follow_parent()
    line.setblocking(True)
    with suppress(EOFError, OSError), line, line.makefile("rb") as asked:
        while True:
            answer = _answer(*pickle.load(asked))
            line.sendall(len(answer).to_bytes(_LENGTH_BYTES) + answer)


def _answer(function: Callable[..., Any], args: tuple[object, ...]) -> bytes:
    try:
        return pickle.dumps((function(*args), None), pickle.HIGHEST_PROTOCOL)
    except Exception as error:
        return pickle.dumps((error, traceback.format_exc()))


def _follow_parent() -> None:
    """Leaves Ctrl-C and SIGTERM to the server, and ends this worker with it, even after `kill -9`."""
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def follow() -> None:
        parent.join()
        os._exit(0)

    threading.Thread(target=follow, daemon=True).start()
