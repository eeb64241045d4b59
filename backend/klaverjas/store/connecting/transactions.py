"""Running queries from asynchronous code."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, Final, Generic, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine

P = ParamSpec("P")
T = TypeVar("T")
Item = TypeVar("Item")

# More would only take turns at Python's one lock. Each needs a connection.
THREADS: Final = 4
_THREADS: Final = ThreadPoolExecutor(THREADS, "klaverjas-transaction")


async def transact(
    engine: Engine, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
) -> T:
    """Calls `work` on a thread, in one transaction that is committed before this returns."""

    def run() -> T:
        with engine.begin() as connection:
            return work(connection, *args, **kwargs)

    return await asyncio.get_running_loop().run_in_executor(_THREADS, run)


class SharedTransactions(Generic[Item, T]):
    """For many small pieces of work of one kind. Those that come at about the same time share a transaction.

    It has a thread of its own and keeps its connection while busy, so that it queues behind no longer work.
    """

    def __init__(
        self, engine: Engine, work: Callable[[Connection, list[Item]], list[T]], gather_seconds: float
    ) -> None:
        """`work` gives a result for each item. One that comes alone to a quiet club waits for no others."""
        self._engine, self._work, self._gather_seconds = engine, work, gather_seconds
        self._thread = ThreadPoolExecutor(1, "klaverjas-shared-transaction")
        self._waiting: list[tuple[Item, asyncio.Future[T]]] = []
        self._connection: Connection | None = None  # used on that thread alone
        self._running: asyncio.Task[None] | None = None

    def add(self, item: Item) -> asyncio.Future[T]:
        """Done once its transaction is committed. If that fails, it does so for all that shared it."""
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, outcome))
        if self._running is None or self._running.done():
            self._running = asyncio.create_task(self._run_while_asked())
        return outcome

    async def _run_while_asked(self) -> None:
        try:
            while taken := self._waiting:
                self._waiting, began = [], time.monotonic()
                await self._settle(taken)
                if len(taken) + len(self._waiting) > 1:
                    await asyncio.sleep(began + self._gather_seconds - time.monotonic())
        finally:
            self._thread.submit(self._let_go)

    async def _settle(self, taken: list[tuple[Item, asyncio.Future[T]]]) -> None:
        loop, items = asyncio.get_running_loop(), [item for item, _ in taken]
        try:
            results = await loop.run_in_executor(self._thread, self._run, items)
        except Exception as error:
            for _, outcome in taken:
                if not outcome.cancelled():
                    outcome.set_exception(error)
        else:
            for (_, outcome), result in zip(taken, results, strict=True):
                if not outcome.cancelled():
                    outcome.set_result(result)

    def _run(self, items: list[Item]) -> list[T]:
        self._connection = self._connection or self._engine.connect()
        try:
            with self._connection.begin():
                return self._work(self._connection, items)
        except BaseException:
            self._let_go()
            raise

    def _let_go(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            connection.close()
