"""Limits on wrong guesses from one internet connection: a low one for each name, a high one for all."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import Connection, Engine

from klaverjas.catalogue import worded
from klaverjas.players.tokens import hash_of
from klaverjas.store import tallies

MOST_WRONG = 10
MOST_WRONG_FOR_ALL_NAMES = 300
PERIOD = timedelta(minutes=10)


class ThrottledError(Exception):
    def __init__(self, wait: timedelta) -> None:
        self.seconds = math.ceil(wait.total_seconds())
        super().__init__(worded("accounts.throttled", minutes=math.ceil(self.seconds / 60)))


@dataclass(frozen=True)
class Throttle:
    engine: Engine
    door: Literal["vip", "admin", "recovery"]
    network: str
    now: datetime
    name: str = ""  # whose secret is guessed at. Guesses that name nobody share one count

    @property
    def _limits(self) -> dict[str, int]:
        return {
            hash_of(f"{self.door} {self.network}"): MOST_WRONG_FOR_ALL_NAMES,
            hash_of(f"{self.door} {self.network} {self.name}"): MOST_WRONG,
        }

    def check(self) -> None:
        """A cheap look ahead of costly work; `attempt` is what holds."""
        with self.engine.begin() as connection:
            for key, limit in self._limits.items():
                self._refuse_at(connection, key, limit)

    def attempt(self, guess: Callable[[Connection], str | None]) -> str | None:
        """`guess` gives a session's token, or None if it was wrong.

        It is counted first, which makes simultaneous guesses take turns. A right one is taken back,
        so a club behind one address can all log in, but it wipes out no wrong ones.
        """
        with self.engine.begin() as connection:
            for key, limit in self._limits.items():
                if tallies.count(connection, key, self.now, self.now + PERIOD) > limit:
                    self._refuse_at(connection, key, limit + 1)
            token = guess(connection)
            if token is not None:
                for key in self._limits:
                    tallies.take_back(connection, key)
            return token

    def _refuse_at(self, connection: Connection, key: str, limit: int) -> None:
        if until := tallies.full_until(connection, key, limit, self.now):
            raise ThrottledError(until - self.now)
