"""Closes the WebSockets whose session has ended, whichever process ended it, and keeps the others in use."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from klaverjas.players.credentials.sessions import NOTE_USE_EVERY
from klaverjas.players.tokens import hash_of
from klaverjas.store.connecting.database import StoreError
from klaverjas.store.connecting.transactions import transact
from klaverjas.store.players import sessions
from klaverjas.store.players.sessions import Ending
from klaverjas.tables.live.services import Services

_EVERY_SECONDS = 1.0


class SessionWatch:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._watched: dict[Callable[[Ending], None], str] = {}
        self._use_noted_at = services.now()

    @contextmanager
    def watching(self, token: str | None, on_end: Callable[[Ending], None]) -> Iterator[None]:
        """A guest has no token, and nothing to watch."""
        if token:
            self._watched[on_end] = hash_of(token)
        try:
            yield
        finally:
            self._watched.pop(on_end, None)

    async def ending_of(self, token: str | None) -> Ending | None:
        """None while the session holds, and for a guest."""
        return (await self._endings([hash_of(token)])).get(hash_of(token)) if token else None

    async def run(self) -> None:
        """One query a round for all connections."""
        while True:
            await asyncio.sleep(_EVERY_SECONDS)
            if not (asked := dict(self._watched)):
                continue
            # Without the database nobody can move either, so the next round is soon enough.
            with suppress(StoreError):
                endings = await self._endings(list(asked.values()))
                for on_end, token_hash in asked.items():
                    if token_hash in endings and on_end in self._watched:
                        del self._watched[on_end]
                        on_end(endings[token_hash])
                await self._note_use()

    async def _endings(self, token_hashes: list[str]) -> dict[str, Ending]:
        services = self._services
        return await transact(services.database, sessions.endings_among, token_hashes, services.now())

    async def _note_use(self) -> None:
        now = self._services.now()
        if now - self._use_noted_at >= NOTE_USE_EVERY:
            self._use_noted_at = now
            await transact(self._services.database, sessions.note_use, list(self._watched.values()), now)
