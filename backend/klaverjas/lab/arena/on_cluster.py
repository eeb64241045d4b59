"""Playing a match's pairs on a Dask cluster, in the time that its live tables leave."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Iterator
from uuid import uuid4

from klaverjas.lab.arena.contestants import Contestant
from klaverjas.lab.arena.duplicate import Result
from klaverjas.lab.arena.match import Match
from klaverjas.thinking.cluster import Cluster
from klaverjas.thinking.jobs import WorkerLostError

_SECONDS_TO_PART = 10.0

# On a worker, by run: starting an engine for each pair would cost more than playing it.
_seated: dict[str, tuple[Contestant, Contestant]] = {}


def play_on_cluster(
    scheduler: str, remark: Callable[[str], None], match: Match, numbers: list[int]
) -> Iterator[Result]:
    """Stops early if the cluster is lost or a pair fails there."""
    results = _results(Cluster(scheduler), match, numbers)
    with asyncio.Runner() as runner:

        async def next_result() -> Result | None:
            return await anext(results, None)

        try:
            while result := runner.run(next_result()):
                yield result
        except WorkerLostError as error:
            remark(f"The cluster at {scheduler} gives no results ({error}), so this machine plays the rest.")


async def _results(cluster: Cluster, match: Match, numbers: list[int]) -> AsyncGenerator[Result]:
    run, left = uuid4().hex, list(reversed(numbers))
    playing: dict[str, asyncio.Task[Result]] = {}
    async with cluster.in_touch():
        try:
            while left or playing:
                for worker in cluster.workers:
                    if left and worker not in playing:
                        pair = cluster.run_aside(None, _play, run, match, left.pop(), worker=worker)
                        playing[worker] = asyncio.create_task(pair)
                if not playing:
                    raise WorkerLostError("absent")
                await asyncio.wait(playing.values(), return_when=asyncio.FIRST_COMPLETED)
                for worker in [worker for worker, task in playing.items() if task.done()]:
                    yield playing.pop(worker).result()
        finally:
            for task in playing.values():
                task.cancel()
            parting = [
                cluster.run_aside(_SECONDS_TO_PART, _part, run, worker=each) for each in cluster.workers
            ]
            await asyncio.gather(*playing.values(), *parting, return_exceptions=True)


def _play(run: str, match: Match, number: int) -> Result:
    if run not in _seated:
        _seated[run] = match.contestants()
    return match.play(*_seated[run], number)


def _part(run: str) -> None:
    for contestant in _seated.pop(run, ()):
        contestant.close()
