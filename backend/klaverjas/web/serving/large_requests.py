"""Holding only a few large request bodies in memory at a time."""

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from klaverjas.web.serving.collecting import collect_by_count_for_a_while

LARGE_REQUEST = 64 * 1024
LARGE_REQUESTS_AT_ONCE = 16


class FewLargeRequests:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._under_way: set[Receive] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0

        async def counting() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > LARGE_REQUEST and counting not in self._under_way:
                collect_by_count_for_a_while()
                if len(self._under_way) >= LARGE_REQUESTS_AT_ONCE:
                    raise HTTPException(429, "Too many large requests are under way; try again shortly.")
                self._under_way.add(counting)
            return message

        try:
            await self._app(scope, counting, send)
        finally:
            self._under_way.discard(counting)
