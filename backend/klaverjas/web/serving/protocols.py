"""Where our limits join uvicorn's two protocols.

Beyond asyncio's own callbacks this relies on two things of uvicorn's: it calls `shutdown` on each connection,
and it keeps a WebSocket's parser in `conn`. tests/web/test_slow_peers.py fails if either changes.
"""

import asyncio
from collections.abc import Callable
from typing import Any, cast

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from klaverjas.web.serving import connections
from klaverjas.web.serving.connections import HttpConnections
from klaverjas.web.serving.frames import LimitedFrames
from klaverjas.web.table.socket import LONGEST_FRAME

MOST_UNSENT_BYTES = 256 * 1024
_SECONDS_TO_FINISH = 3.0  # when the server stops


def guarded_protocols(http: HttpConnections, is_stopping: Callable[[], bool]) -> dict[str, Any]:
    """Options for uvicorn."""

    class Http(_Fused, H11Protocol):
        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            super().connection_made(transport)
            http.admit(self._wire)
            if is_stopping():  # it may come too late for uvicorn's round of goodbyes
                transport.close()

        def connection_lost(self, exc: Exception | None) -> None:
            http.forget(self._wire)
            super().connection_lost(exc)

        def shutdown(self) -> None:
            self._cut_off_after(_SECONDS_TO_FINISH)
            if not self._wire.is_closing():
                super().shutdown()

    class Socket(_Fused, WebSocketsSansIOProtocol):
        _has_asked = False

        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            super().connection_made(transport)
            http.forget(self._wire)
            # Without compression, under which one read of 256 kB could unpack into a thousand times as much.
            self.conn = self._frames = LimitedFrames(max_size=LONGEST_FRAME)

        def data_received(self, data: bytes) -> None:
            is_too_early = self._has_asked and self._frames.state is State.CONNECTING
            self._has_asked = True
            if not is_too_early:
                super().data_received(data)
            # Every ping is answered, whether or not the peer reads.
            if is_too_early or self._wire.get_write_buffer_size() > MOST_UNSENT_BYTES:
                self._wire.abort()
            elif self._frames.has_refused:
                self._wire.write(b"".join(self._frames.data_to_send()))
                self._wire.close()

        def shutdown(self) -> None:
            self._cut_off_after(_SECONDS_TO_FINISH)
            if self._frames.state is State.OPEN:  # no second goodbye, and none before the greeting
                super().shutdown()
            self._wire.close()

    return {"http": Http, "ws": Socket}


class _Fused(asyncio.Protocol):
    """Cuts off a peer that does not read. Merely closing would wait for it for ever."""

    _fuse: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._wire = cast(asyncio.Transport, transport)
        # Then the first byte that the system will not take lights the fuse.
        self._wire.set_write_buffer_limits(0)

    def connection_lost(self, exc: Exception | None) -> None:
        self._put_out_fuse()
        super().connection_lost(exc)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._fuse = self._cut_off_after(connections.PATIENCE_SECONDS)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._put_out_fuse()

    def _put_out_fuse(self) -> None:
        if self._fuse:
            self._fuse.cancel()

    def _cut_off_after(self, seconds: float) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(seconds, self._wire.abort)
