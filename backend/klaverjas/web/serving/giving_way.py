"""On a busy server, pages and new connections go in one by one, so that a rush of them holds no move up."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from klaverjas import metrics

BUSY_FROM_TABLES: Final = 100
# Then it goes in regardless, before a browser gives up on it. A form and its redirect wait twice in 20 s.
LONGEST_WAIT_SECONDS: Final = {"http": 9.0, "websocket": 7.0}
# Prices and files cost less than a turn, and come in their thousands. Reviews pace themselves.
_NEVER_WAITING: Final = "/healthz", "/_room/prices", "/assets/", "/_room/review/"
# The door opens again once the process has used at most this share of a core since it was last open.
_MOST_BUSY: Final = 0.65
# A full server never does. There it opens after so many times as long as the answer took, or at the latest.
_TIMES_THE_ANSWER: Final = 4
_LONGEST_SHUT_SECONDS: Final = 0.1
_LOOK_AFTER_SECONDS: Final = 0.004


class GivingWay:
    def __init__(self, app: ASGIApp, tables: Callable[[], int]) -> None:
        self._app, self._tables = app, tables
        self._door = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        must_wait = self._tables() >= BUSY_FROM_TABLES and not scope["path"].startswith(_NEVER_WAITING)
        if not (must_wait and await self._gets_in(LONGEST_WAIT_SECONDS[scope["type"]])):
            return await self._app(scope, receive, send)
        turn = _Turn(self._door.release)

        async def answering(message: Message) -> None:
            if message["type"] != "websocket.accept":  # its table is still to be read
                turn.note_answer()
            await send(message)

        return await self._app(scope, receive, answering)

    async def _gets_in(self, seconds: float) -> bool:
        with metrics.DOOR_SECONDS.time(), suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                return await self._door.acquire()
        return False


class _Turn:
    def __init__(self, end: Callable[[], None]) -> None:
        self._end, self._longest = end, _LONGEST_SHUT_SECONDS
        self._began, self._used = time.monotonic(), time.process_time()
        asyncio.get_running_loop().call_later(_LOOK_AFTER_SECONDS, self._look)

    def note_answer(self) -> None:
        self._longest = min(self._longest, _TIMES_THE_ANSWER * (time.monotonic() - self._began))

    def _look(self) -> None:
        due = self._began + min(self._longest, (time.process_time() - self._used) / _MOST_BUSY)
        if (left := due - time.monotonic()) > 0:
            asyncio.get_running_loop().call_later(max(left, _LOOK_AFTER_SECONDS), self._look)
        else:
            self._end()
