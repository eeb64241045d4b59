"""Keeps the three coins' prices, fetched once for all visitors."""

import asyncio
import itertools
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal

import httpx

from klaverjas.prices.kraken import Day, FeedError, fetch_day

log = logging.getLogger(__name__)

PAIRS = {"BTC": "XBTUSD", "ETH": "ETHUSD", "SOL": "SOLUSD"}

# Kraken allows public endpoints about one call a second.
PAUSE_SECONDS = 10.0
LONGEST_PAUSE_SECONDS = 600.0
STALE_AFTER_SECONDS = 180
_FIRST_ROUND_PAUSE_SECONDS = 2.0
_OLDEST_LIVE_CANDLE_SECONDS = 3600
_MISSING_AFTER_SECONDS = 6 * 3600


@dataclass(frozen=True)
class Quote:
    status: Literal["live", "stale", "missing"]
    price: float | None = None
    change: float | None = None  # over 24 hours, as a fraction
    history: tuple[float, ...] = ()


@dataclass
class PriceFeed:
    base_url: str
    timeout_seconds: float = 8.0
    clock: Callable[[], float] = time.time
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep

    def __post_init__(self) -> None:
        self._fetched: dict[str, tuple[float, Day]] = {}

    def quotes(self) -> dict[str, Quote]:
        return {coin: self._quote(coin) for coin in PAIRS}

    async def run(self) -> None:
        """Fetches one coin after another for ever, waiting twice as long after each failure in a row."""
        pause = PAUSE_SECONDS
        async with httpx.AsyncClient(base_url=self.base_url, timeout=None) as client:
            for call, coin in enumerate(itertools.cycle(PAIRS), start=1):
                try:
                    async with asyncio.timeout(self.timeout_seconds):
                        self._fetched[coin] = self.clock(), await fetch_day(client, PAIRS[coin], self.clock())
                except (FeedError, TimeoutError) as error:
                    pause = min(2 * max(pause, PAUSE_SECONDS), LONGEST_PAUSE_SECONDS)
                    log.warning(
                        "No %s price (%s); next try in %.0f s", coin, str(error) or "timed out", pause
                    )
                else:
                    pause = _FIRST_ROUND_PAUSE_SECONDS if call < len(PAIRS) else PAUSE_SECONDS
                await self.sleep(pause)

    def _quote(self, coin: str) -> Quote:
        now = self.clock()
        fetched_at, day = self._fetched.get(coin, (0.0, None))
        if day is None or now - fetched_at > _MISSING_AFTER_SECONDS:
            return Quote("missing")
        live = (
            now - fetched_at <= STALE_AFTER_SECONDS and now - day.newest_candle <= _OLDEST_LIVE_CANDLE_SECONDS
        )
        return Quote("live" if live else "stale", day.closes[-1], day.closes[-1] / day.opened - 1, day.closes)
