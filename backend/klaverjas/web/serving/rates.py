"""How often something may be asked: a steady rate, with room for a burst."""

import time

from cachetools import LRUCache
from fastapi.responses import JSONResponse
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from klaverjas.web.shared.identity import limited_network_of

# For each room that an address may have open. One starts with some 100 files, then asks every 15 s.
REQUESTS_A_SECOND_A_ROOM = 0.5
REQUESTS_IN_A_BURST_A_ROOM = 150
MOST_ADDRESSES = 20_000


class Allowance:
    """A token bucket. The `limits` library has none, and its memory has no bound on addresses."""

    def __init__(self, a_second: float, in_a_burst: int) -> None:
        self._a_second, self._most = a_second, in_a_burst
        self._left = float(in_a_burst)
        self._counted_at = time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        self._left = min(self._left + (now - self._counted_at) * self._a_second, self._most)
        self._counted_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class RequestRates:
    """Limits the requests and new WebSockets from one address, before any of them reaches the database."""

    def __init__(self, app: ASGIApp, rooms_an_address: int) -> None:
        self._app = app
        self._a_second = REQUESTS_A_SECOND_A_ROOM * rooms_an_address
        self._in_a_burst = REQUESTS_IN_A_BURST_A_ROOM * rooms_an_address
        self._allowances: LRUCache[str, Allowance] = LRUCache(MOST_ADDRESSES)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        network = None if scope["type"] == "lifespan" else limited_network_of(HTTPConnection(scope))
        if network is None or self._allowance_of(network).take():
            return await self._app(scope, receive, send)
        cause = f"At most {self._a_second:g} requests a second from one address."
        return await JSONResponse({"detail": cause}, 429, {"Retry-After": "2"})(scope, receive, send)

    def _allowance_of(self, network: str) -> Allowance:
        if network not in self._allowances:
            self._allowances[network] = Allowance(self._a_second, self._in_a_burst)
        return self._allowances[network]
