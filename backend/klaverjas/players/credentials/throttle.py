"""A limit on wrong guesses from one internet connection."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import Connection, Engine

from klaverjas.players.tokens import hash_of
from klaverjas.store import tallies

MOST_WRONG = 10
PERIOD = timedelta(minutes=10)


class ThrottledError(Exception):
    def __init__(self, wait: timedelta) -> None:
        self.seconds = math.ceil(wait.total_seconds())
        super().__init__(f"Too many wrong tries. Try again in {math.ceil(self.seconds / 60)} min.")


@dataclass(frozen=True)
class Throttle:
    engine: Engine
    door: Literal["vip", "admin"]
    network: str
    now: datetime

    @property
    def _key(self) -> str:
        return hash_of(f"{self.door} {self.network}")

    def check(self) -> None:
        """A cheap look ahead of costly work; `attempt` is what holds."""
        with self.engine.begin() as connection:
            self._refuse_at(connection, MOST_WRONG)

    def attempt(self, guess: Callable[[Connection], str | None]) -> str | None:
        """`guess` gives a session's token, or None if it was wrong.

        It is counted first, which makes simultaneous guesses take turns. A right one is taken back,
        so a club behind one address can all log in, but it wipes out no wrong ones.
        """
        with self.engine.begin() as connection:
            if tallies.count(connection, self._key, self.now, self.now + PERIOD) > MOST_WRONG:
                self._refuse_at(connection, MOST_WRONG + 1)
            token = guess(connection)
            if token is not None:
                tallies.take_back(connection, self._key)
            return token

    def _refuse_at(self, connection: Connection, limit: int) -> None:
        if until := tallies.full_until(connection, self._key, limit, self.now):
            raise ThrottledError(until - self.now)
