"""Running queries from asynchronous code."""

import asyncio
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine

P = ParamSpec("P")
T = TypeVar("T")


async def transact(
    engine: Engine, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
) -> T:
    """Calls `work` on a thread, in one transaction that is committed before this returns."""

    def run() -> T:
        with engine.begin() as connection:
            return work(connection, *args, **kwargs)

    return await asyncio.to_thread(run)
