"""Workers on other machines, through a Dask scheduler that may come and go. Needs the `cluster` extra."""

import asyncio
import itertools
import logging
import multiprocessing
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar
from uuid import uuid4

from distributed import Client, get_worker, secede

from klaverjas import metrics
from klaverjas.rules.game import Level
from klaverjas.rules.view import SeatView
from klaverjas.thinking import jobs
from klaverjas.thinking.analyst import Analyst
from klaverjas.thinking.jobs import Thought, WorkerLostError

log = logging.getLogger(__name__)

T = TypeVar("T")

_ASK_EVERY_SECONDS = 1.0
_ANSWER_SECONDS = 3.0
_GRACE_SECONDS = 1.5
# A cluster that answers but does not think is left alone for a while, or until a worker joins it.
_MISSES_BEFORE_REST = 3
_REST_SECONDS = 10.0

_ANALYST = Analyst()  # used on the workers only


class Cluster:
    """Whatever goes wrong with a job here is a WorkerLostError, so that the caller does it at home."""

    def __init__(self, address: str) -> None:
        self._address = address
        self._client: Any = None
        self.workers: list[str] = []
        self._gone = asyncio.Event()
        self._asked = asyncio.Event()
        self._misses = 0
        self._rests_until = 0.0
        self._turns = itertools.count()

    @property
    def size(self) -> int:
        """How many workers can be given a job now."""
        return len(self.workers) if time.monotonic() >= self._rests_until else 0

    @asynccontextmanager
    async def in_touch(self) -> AsyncIterator[None]:
        """Enters after a first attempt to reach the scheduler, and keeps trying for as long as it lasts."""
        watch = asyncio.create_task(self._watch())
        try:
            await self._asked.wait()
            yield
        finally:
            # A cancellation is swallowed if it arrives just as the client has finished closing.
            while not watch.done():
                watch.cancel()
                await asyncio.wait([watch], timeout=_ASK_EVERY_SECONDS)

    async def think(self, view: SeatView, level: Level, ms: float, deals: int | None = None) -> Thought:
        try:
            thought: Thought = await self._submit(
                _GRACE_SECONDS + ms / 1000, jobs.think, view, level, ms, deals
            )
        except WorkerLostError as error:
            self._misses += 1
            if self._misses >= _MISSES_BEFORE_REST and self.size:
                log.warning("The cluster gives no decisions; thinking here", extra={"cause": str(error)})
                self._rests_until = time.monotonic() + _REST_SECONDS
            raise
        self._misses = 0
        return thought

    async def run_aside(
        self, seconds: float | None, function: Callable[..., T], *args: object, worker: str = ""
    ) -> T:
        """On one worker or on each in turn, at the lowest priority and never in a live table's way."""
        if not self.workers:
            raise WorkerLostError("absent")
        # Dask takes a worker with such a job for idle, and would give it all the others too.
        worker = worker or self.workers[next(self._turns) % len(self.workers)]
        where = {"workers": [worker], "allow_other_workers": True}
        result: T = await self._submit(seconds, _run_aside, seconds, function, *args, **where)
        return result

    async def _submit(self, seconds: float | None, function: Any, *args: object, **where: object) -> Any:
        if not self.workers:
            raise WorkerLostError("absent")
        gone = asyncio.create_task(self._gone.wait())
        answer = asyncio.create_task(self._answer(function, _Sealed(args), where))
        try:
            await asyncio.wait((answer, gone), timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
            if not answer.done() or answer.cancelled():
                raise WorkerLostError("absent" if gone.done() else "late")
            if error := answer.exception():
                raise WorkerLostError(type(error).__name__) from error
            return answer.result()
        finally:
            gone.cancel()
            answer.cancel()

    async def _answer(self, function: Any, args: "_Sealed", where: dict[str, object]) -> Any:
        future = self._client.submit(
            args.given_to, function, key=f"{function.__name__}-{uuid4().hex}", **where
        )
        try:
            return await future
        finally:
            future.release()

    async def _watch(self) -> None:
        is_known_away = False
        while True:
            try:
                self._client = Client(  # type: ignore[no-untyped-call]
                    self._address, asynchronous=True, set_as_default=False, timeout=_ANSWER_SECONDS
                )
                await asyncio.wait_for(self._client, 2 * _ANSWER_SECONDS)
                while True:
                    self._found(sorted(await asyncio.wait_for(self._client.nthreads(), _ANSWER_SECONDS)))
                    is_known_away = False
                    await asyncio.sleep(_ASK_EVERY_SECONDS)
            except Exception as error:
                if not is_known_away:
                    log.warning("The scheduler is out of reach", extra={"cause": type(error).__name__})
                is_known_away = True
            finally:
                self._found([])
                with suppress(Exception):
                    await asyncio.wait_for(self._client.close(), _ANSWER_SECONDS)
            await asyncio.sleep(_ASK_EVERY_SECONDS)

    def _found(self, workers: list[str]) -> None:
        if len(workers) != len(self.workers):
            log.info("The cluster has changed", extra={"workers": len(workers)})
        if set(workers) - set(self.workers):  # a newcomer is not to blame for earlier misses
            self._misses, self._rests_until = 0, 0.0
        if not workers:
            self._gone.set()
            self._gone = asyncio.Event()
        self.workers = workers
        self._asked.set()
        metrics.BOT_WORKERS.labels("cluster").set(len(workers))


class _Sealed:
    """Dask searches lists, tuples and dataclasses for tasks of its own, and rebuilds them. Not this."""

    def __init__(self, args: tuple[object, ...]) -> None:
        self._args = args

    def given_to(self, function: Callable[..., T]) -> T:
        return function(*self._args)


def _run_aside(seconds: float | None, function: Callable[..., T], *args: object) -> T:
    if multiprocessing.current_process().daemon:  # under Dask's nanny a worker may have no process of its own
        return function(*args)
    secede()  # type: ignore[no-untyped-call]
    loop = get_worker().loop.asyncio_loop  # type: ignore[attr-defined]
    return asyncio.run_coroutine_threadsafe(_ANALYST.run(seconds, function, *args), loop).result()
