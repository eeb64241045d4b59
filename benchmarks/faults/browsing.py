"""Someone at a page. As if it had not loaded, they send the same request again until there is an answer."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Any

import httpx

from benchmarks.faults.ledger import Ledger
from benchmarks.faults.people import Person, Tempo
from benchmarks.faults.player import GIVE_UP_SECONDS, RETRY_SECONDS
from benchmarks.faults.proxy import Proxy


@dataclass(frozen=True)
class Browser:
    http: httpx.AsyncClient
    doors: Sequence[Proxy]
    ledger: Ledger


class Caller(Person):
    def __init__(self, name: str, cookies: str, browser: Browser, tempo: Tempo, seed: int) -> None:
        super().__init__(name, tempo, seed)
        self.is_leaving = False  # once what is under way has been answered
        self._cookies, self._browser, self._ledger = cookies, browser, browser.ledger
        self._is_repeated = False  # the last request

    async def _may_go_on(self) -> bool:
        began = time.monotonic()
        while time.monotonic() < began + self._seconds_to_think() and not self.is_leaving:
            await asyncio.sleep(self._tempo.seconds)
        return not self.is_leaving

    async def _insist(self, method: str, path: str, *statuses: int, **options: Any) -> httpx.Response:
        options.setdefault("headers", {"Cookie": self._cookies})
        for attempt in count():
            url = f"http://127.0.0.1:{self._random.choice(self._browser.doors).port}{path}"
            self._is_repeated = attempt > 0
            with suppress(httpx.TransportError):
                answer = await self._browser.http.request(method, url, timeout=GIVE_UP_SECONDS, **options)
                if answer.status_code != 503:
                    break
            self._ledger.counts["requests that were repeated"] += attempt == 0
            await asyncio.sleep(RETRY_SECONDS)
        if answer.status_code not in statuses:
            self._ledger.findings.append(f"{self} got {answer.status_code} at {path}: {answer.text[:300]}")
        return answer
