"""A TCP proxy on the loopback address, whose connections can be cut or stalled."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

_HOST = "127.0.0.1"


class Link:
    """One connection through the proxy."""

    def __init__(self, *ends: asyncio.StreamWriter) -> None:
        self.ends = list(ends)
        self.flows = asyncio.Event()
        self.flows.set()
        self.is_listener = False
        self.is_cut = False
        self.on_answer: Callable[[], None] | None = None

    @property
    def is_harmed(self) -> bool:
        return self.is_cut or not self.flows.is_set() or self.on_answer is not None

    def cut(self) -> None:
        self.is_cut = True
        for end in self.ends:
            end.transport.abort()
        self.flows.set()


class Proxy:
    def __init__(self, target_port: int) -> None:
        self.links: list[Link] = []
        self.port = 0
        # They see what the caller is about to send, and may do something to its link.
        self.taps: list[Callable[[Link, bytes], None]] = []
        self._target_port = target_port
        self._is_stalled = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        server = await asyncio.start_server(self._serve, _HOST, 0)
        self.port = server.sockets[0].getsockname()[1]
        try:
            yield
        finally:
            server.close()
            self.cut()
            while self.links:
                await asyncio.sleep(0.01)

    def cut(self) -> None:
        for link in self.links:
            link.cut()

    def stall(self) -> None:
        """New connections too. Nothing is lost: it arrives after `resume`."""
        self._is_stalled = True
        for link in self.links:
            link.flows.clear()

    def resume(self) -> None:
        self._is_stalled = False
        for link in self.links:
            link.flows.set()

    async def _serve(self, asks: asyncio.StreamReader, caller: asyncio.StreamWriter) -> None:
        link = Link(caller)
        if self._is_stalled:
            link.flows.clear()
        self.links.append(link)
        try:
            with suppress(OSError):
                answers, target = await asyncio.open_connection(_HOST, self._target_port)
                link.ends.append(target)
                await asyncio.gather(
                    self._pass_on(link, asks, target, self._note_question),
                    self._pass_on(link, answers, caller, _note_answer),
                )
        finally:
            link.cut()
            self.links.remove(link)

    def _note_question(self, link: Link, data: bytes) -> None:
        link.is_listener |= b"LISTEN " in data
        for tap in self.taps:
            tap(link, data)

    async def _pass_on(
        self,
        link: Link,
        source: asyncio.StreamReader,
        sink: asyncio.StreamWriter,
        note: Callable[[Link, bytes], None],
    ) -> None:
        with suppress(OSError):
            while data := await source.read(65536):
                note(link, data)
                await link.flows.wait()
                if link.is_cut:
                    break
                sink.write(data)
                await sink.drain()
        await link.flows.wait()  # a stall holds up the goodbye as well
        sink.close()


def _note_answer(link: Link, _: bytes) -> None:
    action, link.on_answer = link.on_answer, None
    if action:
        action()
