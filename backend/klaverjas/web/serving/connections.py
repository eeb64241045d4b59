"""Limits on HTTP connections: how many one address has, and how long a request may take to arrive."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Iterable
from http import HTTPStatus
from ipaddress import IPv4Network, IPv6Network, ip_address
from typing import Any

from starlette.types import ASGIApp, Message, Receive, Scope, Send

PATIENCE_SECONDS = 60.0
CONNECTIONS_AN_ADDRESS = 2000


class HttpConnections:
    """All of one server's. It wraps the application, to see each request arrive and its answer end."""

    def __init__(self, app: ASGIApp, proxies: Iterable[IPv4Network | IPv6Network]) -> None:
        self._app = app
        self._proxies = tuple(proxies)
        self._by_address: dict[str, set[asyncio.Transport]] = defaultdict(set)
        self._by_ends: dict[Any, asyncio.Transport] = {}  # all that a request says of its connection
        self._deadlines: dict[asyncio.Transport, asyncio.TimerHandle] = {}

    def admit(self, transport: asyncio.Transport) -> None:
        (address, _), _ = ends = _ends_of(transport)
        self._by_address[address].add(transport)
        self._by_ends[ends] = transport
        self._expect_request(transport)
        if len(self._by_address[address]) > CONNECTIONS_AN_ADDRESS and not self._is_proxy(address):
            _refuse(transport, 429, f"At most {CONNECTIONS_AN_ADDRESS} connections from one address.")

    def forget(self, transport: asyncio.Transport) -> None:
        """It has closed, or has become a WebSocket, which the club counts."""
        (address, _), _ = ends = _ends_of(transport)
        if deadline := self._deadlines.pop(transport, None):
            deadline.cancel()
        if self._by_ends.get(ends) is transport:
            del self._by_ends[ends]
        self._by_address[address].discard(transport)
        if not self._by_address[address]:
            del self._by_address[address]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        transport = self._by_ends.get((scope.get("client"), scope.get("server")))
        if transport is None:
            return await self._app(scope, receive, send)
        deadline = self._deadlines[transport]

        async def arriving() -> Message:
            message = await receive()
            if not message.get("more_body"):
                deadline.cancel()
            return message

        async def answering(message: Message) -> None:
            deadline.cancel()
            await send(message)
            has_ended = message["type"] == "http.response.body" and not message.get("more_body")
            if has_ended and transport in self._deadlines:
                self._expect_request(transport)

        return await self._app(scope, arriving, answering)

    def _expect_request(self, transport: asyncio.Transport) -> None:
        cause = f"A request must arrive within {PATIENCE_SECONDS:g} seconds."
        loop = asyncio.get_running_loop()
        self._deadlines[transport] = loop.call_later(PATIENCE_SECONDS, _refuse, transport, 408, cause)

    def _is_proxy(self, address: str) -> bool:
        return any(ip_address(address) in network for network in self._proxies)


def _ends_of(transport: asyncio.Transport) -> tuple[Any, ...]:
    """A peer that has already gone has no address."""
    return tuple((transport.get_extra_info(end) or ("0.0.0.0", 0))[:2] for end in ("peername", "sockname"))


def _refuse(transport: asyncio.Transport, status: int, cause: str) -> None:
    if not transport.is_closing():
        body = json.dumps({"detail": cause})
        transport.write(
            f"HTTP/1.1 {status} {HTTPStatus(status).phrase}\r\ncontent-type: application/json\r\n"
            f"content-length: {len(body)}\r\nconnection: close\r\n\r\n{body}".encode()
        )
        transport.close()
