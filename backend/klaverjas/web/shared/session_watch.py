"""Closes the WebSockets whose session has ended, whichever process ended it."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from klaverjas.players.tokens import hash_of
from klaverjas.store import sessions
from klaverjas.store.database import StoreError
from klaverjas.store.transactions import transact
from klaverjas.tables.services import Services

_EVERY_SECONDS = 1.0


class SessionWatch:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._watched: dict[Callable[[], None], str] = {}

    @contextmanager
    def watching(self, token: str | None, on_end: Callable[[], None]) -> Iterator[None]:
        """A guest has no token, and nothing to watch."""
        if token:
            self._watched[on_end] = hash_of(token)
        try:
            yield
        finally:
            self._watched.pop(on_end, None)

    async def holds(self, token: str) -> bool:
        return bool(await self._live([hash_of(token)]))

    async def run(self) -> None:
        """One query a round for all connections."""
        while True:
            await asyncio.sleep(_EVERY_SECONDS)
            if not (asked := dict(self._watched)):
                continue
            # Without the database nobody can move either, so the next round is soon enough.
            with suppress(StoreError):
                live = await self._live(list(asked.values()))
                for on_end, token_hash in asked.items():
                    if token_hash not in live and on_end in self._watched:
                        del self._watched[on_end]
                        on_end()

    async def _live(self, token_hashes: list[str]) -> set[str]:
        services = self._services
        return await transact(services.database, sessions.live_among, token_hashes, services.now())
