"""Background work of which there is at most one task for each key."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeAlias

Work: TypeAlias = Callable[[], Awaitable[None]]


class KeyedTasks:
    def __init__(self, start: Callable[[Work], asyncio.Task[None]]) -> None:
        self._start = start
        self._running: dict[str, asyncio.Task[None]] = {}

    def has_room_for(self, key: str, most: int) -> bool:
        return key in self._running or len(self._running) < most

    def running(self, key: str, work: Work) -> asyncio.Task[None]:
        """The task that is under way for this key, or else a new one."""
        if key not in self._running:
            self._running[key] = self._start(work)
            self._running[key].add_done_callback(lambda _: self._running.pop(key))
        return self._running[key]
