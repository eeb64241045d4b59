"""Replaying a game for its review takes tens of milliseconds of the process that serves the tables."""

import asyncio
import time
from collections import OrderedDict
from typing import Final

from sqlalchemy import Engine

from klaverjas.review.analyses import BusyError, HandKey
from klaverjas.review.record import FinishedHand, finished_hand
from klaverjas.store import games
from klaverjas.store.transactions import transact

MOST_WAITING: Final = 32
MOST_KEPT: Final = 100
_REST_OVER_WORK: Final = 2
_LONGEST_REST_SECONDS: Final = 0.5  # a wait for the database is no work


class Replays:
    """One at a time, for at most a third of the time, and not again for a hand that was just asked for."""

    def __init__(self, database: Engine) -> None:
        self._database = database
        self._kept: OrderedDict[HandKey, FinishedHand] = OrderedDict()
        self._turn = asyncio.Lock()
        self._waiting = 0
        self._rested_at = 0.0

    async def of(self, key: HandKey) -> FinishedHand | None:
        """The hand, or None unless it has been scored. The caller has checked whose seat it is."""
        hand = self._kept.pop(key, None) or await self._replay_in_turn(key)
        if hand:
            self._kept[key] = hand
        if len(self._kept) > MOST_KEPT:
            self._kept.popitem(last=False)
        return hand

    async def _replay_in_turn(self, key: HandKey) -> FinishedHand | None:
        if self._waiting >= MOST_WAITING:
            raise BusyError(f"{MOST_WAITING} hands are waiting to be replayed; try again shortly.")
        self._waiting += 1
        try:
            async with self._turn:
                await asyncio.sleep(self._rested_at - time.monotonic())
                return await self._replay(key)
        finally:
            self._waiting -= 1

    async def _replay(self, key: HandKey) -> FinishedHand | None:
        began = time.monotonic()
        game_id, seat, number = key
        stored = await transact(self._database, games.load, game_id)
        hand = await finished_hand(stored, seat, number) if stored else None
        ended = time.monotonic()
        self._rested_at = ended + min(_REST_OVER_WORK * (ended - began), _LONGEST_REST_SECONDS)
        return hand
