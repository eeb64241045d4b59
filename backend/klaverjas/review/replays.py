"""Replaying a game for its review takes tens of milliseconds of the process that serves the tables."""

import asyncio
from typing import Final

from cachetools import LRUCache
from sqlalchemy import Engine

from klaverjas.review.analyses import BusyError, HandKey
from klaverjas.review.record import FinishedHand, finished_hand
from klaverjas.rules.seats import Seat
from klaverjas.store import games
from klaverjas.store.connecting.transactions import transact

MOST_WAITING: Final = 32
MOST_KEPT: Final = 100


class Replays:
    """One at a time, and not again for a hand that was just asked for."""

    def __init__(self, database: Engine) -> None:
        self._database = database
        self._kept: LRUCache[HandKey, FinishedHand] = LRUCache(MOST_KEPT)
        self._turn = asyncio.Lock()
        self._waiting = 0

    async def of(self, key: HandKey) -> FinishedHand | None:
        """The hand, or None unless it has been scored. The caller has checked whose seat it is."""
        hand = self._kept.get(key) or await self._replay(*key)
        if hand:
            self._kept[key] = hand
        return hand

    async def _replay(self, game_id: str, seat: Seat, number: int) -> FinishedHand | None:
        if self._waiting >= MOST_WAITING:
            raise BusyError(f"{MOST_WAITING} hands are waiting to be replayed; try again shortly.")
        self._waiting += 1
        try:
            async with self._turn:
                stored = await transact(self._database, games.load, game_id)
                return await finished_hand(stored, seat, number) if stored else None
        finally:
            self._waiting -= 1
