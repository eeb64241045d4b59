"""Limits below the application, where uvicorn has none: on peers that stall, trickle or flood."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from http import HTTPStatus
from ipaddress import IPv4Network, IPv6Network, ip_address
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode

PATIENCE_SECONDS = 60.0
CONNECTIONS_AN_ADDRESS = 2000
LARGE_REQUEST = 64 * 1024
LARGE_REQUESTS_AT_ONCE = 16
FRAMES_A_SECOND = 1000
MOST_FRAGMENTS = 100
MOST_UNSENT_BYTES = 256 * 1024
_SECONDS_TO_FINISH = 3.0  # when the server stops


def guarded_protocols(proxies: Iterable[IPv4Network | IPv6Network]) -> dict[str, Any]:
    """Options for uvicorn."""

    class Http(_GuardedHttp):
        crowd = _Crowd(tuple(proxies))

    # With compression, one read of 256 kB could unpack into a thousand times as much.
    return {"http": Http, "ws": _GuardedSocket, "ws_per_message_deflate": False}


@dataclass
class _Crowd:
    """What one server's HTTP connections hold together."""

    proxies: tuple[IPv4Network | IPv6Network, ...]
    by_address: Counter[str] = field(default_factory=Counter)
    large: set[object] = field(default_factory=set)

    def admits(self, address: str) -> bool:
        self.by_address[address] += 1
        if self.by_address[address] <= CONNECTIONS_AN_ADDRESS:
            return True
        return any(ip_address(address) in network for network in self.proxies)

    def forget(self, address: str) -> None:
        self.by_address[address] -= 1
        if not self.by_address[address]:
            del self.by_address[address]


class _Fused(asyncio.Protocol):
    """Cuts off a peer that does not read. Merely closing would wait for it for ever."""

    transport: asyncio.Transport
    _fuse: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # Then the first byte that the system will not take lights the fuse.
        self.transport.set_write_buffer_limits(0)

    def connection_lost(self, exc: Exception | None) -> None:
        self._put_out_fuse()
        super().connection_lost(exc)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._fuse = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._put_out_fuse()

    def _put_out_fuse(self) -> None:
        if self._fuse:
            self._fuse.cancel()


class _GuardedHttp(_Fused, H11Protocol):
    crowd: _Crowd
    _arrival: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._address = self.client[0] if self.client else "0.0.0.0"
        self._expect_request()
        if not self.crowd.admits(self._address):
            self._refuse(429, f"At most {CONNECTIONS_AN_ADDRESS} connections from one address.")

    def data_received(self, data: bytes) -> None:
        self._received += len(data)
        if self._received > LARGE_REQUEST and self not in self.crowd.large:
            if len(self.crowd.large) >= LARGE_REQUESTS_AT_ONCE:
                return self._refuse(429, "Too many large requests are under way; try again shortly.")
            self.crowd.large.add(self)
        return super().data_received(data)

    def on_response_complete(self) -> None:
        if not self.transport.is_closing():
            self._expect_request()
        super().on_response_complete()

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        self._let_go()
        self._put_out_fuse()
        super().handle_websocket_upgrade(event)

    def connection_lost(self, exc: Exception | None) -> None:
        self._let_go()
        super().connection_lost(exc)

    def shutdown(self) -> None:
        self.loop.call_later(_SECONDS_TO_FINISH, self.transport.abort)
        if not self.transport.is_closing():
            super().shutdown()

    def _expect_request(self) -> None:
        self._forget_request()
        self._arrival = self.loop.call_later(PATIENCE_SECONDS, self._refuse_if_unfinished)

    def _forget_request(self) -> None:
        self._received = 0
        self.crowd.large.discard(self)
        if self._arrival:
            self._arrival.cancel()

    def _let_go(self) -> None:
        self._forget_request()
        self.crowd.forget(self._address)

    def _refuse_if_unfinished(self) -> None:
        if self.conn.their_state in (h11.IDLE, h11.SEND_BODY):
            self._refuse(408, f"A request must arrive within {PATIENCE_SECONDS:g} seconds.")

    def _refuse(self, status: int, cause: str) -> None:
        if self.conn.our_state in (h11.IDLE, h11.SEND_RESPONSE) and not self.transport.is_closing():
            body = json.dumps({"detail": cause})
            self.transport.write(
                f"HTTP/1.1 {status} {HTTPStatus(status).phrase}\r\ncontent-type: application/json\r\n"
                f"content-length: {len(body)}\r\nconnection: close\r\n\r\n{body}".encode()
            )
        self.transport.close()


class _GuardedSocket(_Fused, WebSocketsSansIOProtocol):
    _second = 0
    _frames_this_second = 0

    def data_received(self, data: bytes) -> None:
        is_too_early = self.handshake_initiated and not self.handshake_complete
        if not is_too_early:
            super().data_received(data)
        # uvicorn answers every ping, whether or not the peer reads.
        if is_too_early or self.transport.get_write_buffer_size() > MOST_UNSENT_BYTES:
            self.transport.abort()

    def handle_events(self) -> None:
        if (second := int(time.monotonic())) != self._second:
            self._second, self._frames_this_second = second, 0
        self._frames_this_second += len(self.conn.events)
        if self._frames_this_second > FRAMES_A_SECOND:
            self._refuse(CloseCode.POLICY_VIOLATION, f"at most {FRAMES_A_SECOND} frames a second")
            return
        super().handle_events()
        if len(self.frames) > MOST_FRAGMENTS:  # empty ones would never reach the limit on size
            self._refuse(CloseCode.MESSAGE_TOO_BIG, f"at most {MOST_FRAGMENTS} fragments a message")

    def send_receive_event_to_app(self) -> None:
        """uvicorn would log a traceback for each text that is not UTF-8."""
        try:
            if self.curr_msg_data_type == "text":
                b"".join(self.frames).decode()
        except UnicodeDecodeError:
            self._refuse(CloseCode.INVALID_DATA, "text must be UTF-8")
        else:
            super().send_receive_event_to_app()

    def shutdown(self) -> None:
        self.loop.call_later(_SECONDS_TO_FINISH, self.transport.abort)
        # A peer that has just said goodbye cannot be sent a second one.
        if self.handshake_complete and not self.transport.is_closing():
            super().shutdown()
        self.transport.close()

    def _refuse(self, code: CloseCode, cause: str) -> None:
        if not self.transport.is_closing():
            self.conn.fail(code, cause)
            self.handle_parser_exception()
