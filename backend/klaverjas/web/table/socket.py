"""The room's WebSocket: one connection's limits, and the way its messages go in and out."""

import asyncio
import logging
from contextlib import suppress
from datetime import date
from functools import cache
from typing import Annotated

from cachetools import FIFOCache
from fastapi import APIRouter, Query, WebSocket, WebSocketDisconnect, status
from pydantic import TypeAdapter, ValidationError

from klaverjas import metrics
from klaverjas.players.tokens import hash_of
from klaverjas.problems import describe
from klaverjas.rules.house import Kind
from klaverjas.store.connecting.database import StoreError
from klaverjas.store.connecting.health import cause_of
from klaverjas.tables.live.visit import Visit
from klaverjas.tables.notices import DeclinedError, Dismissed, DismissedError, Paused
from klaverjas.web.serving.rates import Allowance
from klaverjas.web.shared.context import Site, TheSite
from klaverjas.web.shared.cookies import SESSION
from klaverjas.web.shared.identity import device_of, guest_of, limited_network_of, person_of
from klaverjas.web.shared.security import has_own_origin
from klaverjas.web.table.dispatch import carry_out
from klaverjas.web.table.messages import (
    CLIENT_MESSAGE,
    ClientMessage,
    MoveRequest,
    Ping,
    Pong,
    Refused,
    ServerMessage,
)

log = logging.getLogger(__name__)
router = APIRouter()

LONGEST_MESSAGE = 1024
# Past this the connection is closed with code 1009 before the message is read.
LONGEST_FRAME = 256 * 1024
MESSAGES_A_SECOND = 30
MESSAGES_IN_A_BURST = 120
MOST_UNSENT = 256

_Attempt = Annotated[str, Query(pattern="^([0-9a-z]{1,32}-[0-9]{1,9})?$")]
# Each with its message, which keeps that id from being used again.
_WRITTEN: FIFOCache[int, tuple[ServerMessage, str]] = FIFOCache(256)
_PONG = Pong()
_UNAVAILABLE = Refused("unavailable", "the database is away; try again shortly")


@router.websocket("/_room/socket")
async def room_socket(
    socket: WebSocket,
    site: TheSite,
    game: Kind = "klaverjassen",
    table: str | None = None,
    attempt: _Attempt = "",
    day: date | None = None,
    watch: bool = False,
) -> None:
    if not has_own_origin(socket, site.settings):
        log.warning("Refused a WebSocket from origin %.80r", socket.headers.get("origin"))
        await socket.close(status.WS_1008_POLICY_VIOLATION)
        return None
    await socket.accept()
    session = SESSION.read(socket)
    line = _Line(socket, site, session)
    # A RuntimeError is how Starlette reports a send to a peer that has gone.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            if site.club.is_paused:
                return await _put_off(socket)
            # Someone whose session has ended is told so, and not quietly seated as a guest.
            visitor = await (person_of if session else guest_of)(socket, site)
            if visitor is None:
                raise DismissedError(await site.session_watch.ending_of(session) or "no-cookie")
            network, day = limited_network_of(socket), None if table else day
            network_hash = hash_of(device_of(socket).network)
            visit = Visit(visitor, line.tell, game, table, network, attempt, day, watch, network_hash)
            visit.session_hash = hash_of(session) if session else None
            await line.serve(visit)
        except DismissedError as error:
            line.tell(Dismissed(error.reason))
            await line.write()
        except StoreError as error:
            log.warning("The database is away (%s)", cause_of(error))
            await _put_off(socket)


async def _put_off(socket: WebSocket) -> None:
    await socket.send_text(_as_text(Paused(True)))
    await socket.close(status.WS_1013_TRY_AGAIN_LATER, "the database is away")


@cache
def _writer_of(kind: type) -> TypeAdapter[ServerMessage]:
    """Twice as quick as that of all messages together."""
    return TypeAdapter(kind)


def _as_text(message: ServerMessage) -> str:
    """A table's watchers all get the same one, which is written only once."""
    if id(message) not in _WRITTEN:
        kind: type = type(message)
        _WRITTEN[id(message)] = message, _writer_of(kind).dump_json(message).decode()
    return _WRITTEN[id(message)][1]


class _Line:
    def __init__(self, socket: WebSocket, site: Site, session: str | None) -> None:
        self._socket = socket
        self._club = site.club
        self._zone = site.settings.timezone
        self._watch = site.session_watch
        self._session = session
        self._unsent: asyncio.Queue[ServerMessage] = asyncio.Queue(MOST_UNSENT)
        self._overflowed = asyncio.Event()
        self._allowance = Allowance(MESSAGES_A_SECOND, MESSAGES_IN_A_BURST)

    def tell(self, message: ServerMessage) -> None:
        try:
            self._unsent.put_nowait(message)
        except asyncio.QueueFull:
            self._overflowed.set()

    async def serve(self, visit: Visit) -> None:
        """Until the peer leaves, is dismissed, or has stopped reading."""
        tasks: list[asyncio.Task[object]] = []
        try:
            await self._club.enter(visit)
            tasks = [
                asyncio.create_task(job) for job in (self._read(visit), self.write(), self._overflowed.wait())
            ]
            with self._watch.watching(self._session, lambda ending: self.tell(Dismissed(ending))):
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            self._club.leave(visit)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def write(self) -> None:
        while True:
            message = await self._unsent.get()
            if message == Dismissed("taken-over"):
                # The newer connection may be a login on another device, which the watch has yet to see.
                with suppress(StoreError):
                    message = Dismissed(await self._watch.ending_of(self._session) or "taken-over")
            await self._socket.send_text(_as_text(message))
            if isinstance(message, Dismissed):
                metrics.DISMISSALS.labels(message.reason).inc()
                return await self._socket.close(reason=message.reason)

    async def _read(self, visit: Visit) -> None:
        while (frame := await self._socket.receive())["type"] == "websocket.receive":
            request = self._request_in(frame.get("text"))
            if isinstance(request, Refused):
                self.tell(request)
            elif isinstance(request, Ping):
                self.tell(_PONG)
            # Shielded: once begun, a move is finished and told even if this connection ends.
            elif reply := await asyncio.shield(self._answer(visit, request)):
                self.tell(reply)
            await asyncio.sleep(0)  # or a flood that has already arrived would keep all others waiting

    def _request_in(self, text: str | None) -> ClientMessage | Refused:
        if not self._allowance.take():
            return Refused("too-fast", f"at most {MESSAGES_A_SECOND} messages a second")
        if text is None:
            return Refused("malformed", "expected JSON text, not binary data")
        if len(text) > LONGEST_MESSAGE:
            return Refused("too-large", f"a message has at most {LONGEST_MESSAGE} characters")
        try:
            return CLIENT_MESSAGE.validate_json(text)
        except ValidationError as error:
            return Refused("malformed", describe(error, skip_tag=True))

    async def _answer(self, visit: Visit, request: ClientMessage) -> ServerMessage | None:
        if self._club.is_paused:
            return _UNAVAILABLE
        try:
            # For a move, the transaction that stores it looks at the session.
            if not isinstance(request, MoveRequest) and (
                ending := await self._watch.ending_of(self._session)
            ):
                return Dismissed(ending)
            return await carry_out(request, self._club, visit, self._zone)
        except DeclinedError as error:
            return Refused(error.code, str(error))
        except DismissedError as error:
            return Dismissed(error.reason)
        except StoreError as error:
            log.warning("The database is away (%s)", cause_of(error))
            return _UNAVAILABLE
