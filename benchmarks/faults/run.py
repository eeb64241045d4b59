"""One run: rounds of faults that overlap, and after each round everybody must be able to play on."""

import asyncio
import time
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from random import Random

from sqlalchemy import Engine, Table, select

from benchmarks.faults.company import busy
from benchmarks.faults.disk import Disk
from benchmarks.faults.faults import Fault
from benchmarks.faults.ledger import Ledger
from benchmarks.faults.people import EVERYONE, Person, Tempo
from benchmarks.faults.stage import NoVictimError, Setup, Stage, database_on, staged
from benchmarks.faults.strikes.commits import spoil_every_booms_end
from klaverjas.store import schema
from klaverjas.store.connecting.database import StoreError, open_database

_AT_ONCE = 5, 12
_ONSET_SECONDS = 0.5  # within which a round's faults begin
_THREADS = 32
# Each must have a row before the run ends, so that the audit has one to check. With who hurries for it.
_RESULTS = {
    schema.scores: "VIP 0",
    schema.rated_games: "Guest",
    schema.daily_entries: "Daily",
    schema.ratings: None,
}


def drawn_rounds(kinds: list[Fault], faults: int, chance: Random) -> Iterator[list[Fault]]:
    """Every kind once and the rest by weight, in any order."""
    extra = chance.choices(kinds, [fault.weight for fault in kinds], k=max(faults - len(kinds), 0))
    waiting = chance.sample(kinds + extra, faults)
    while waiting:
        together: list[Fault] = []
        size = chance.randint(*_AT_ONCE)
        for fault in list(waiting):
            if len(together) < size and not any(set(fault.needs) & set(other.needs) for other in together):
                together.append(fault)
                waiting.remove(fault)
        yield together


@contextmanager
def after_run(
    disk: Disk,
    setup: Setup,
    rounds: Iterable[list[Fault]],
    *,
    seed: int,
    pace: float,
    to_results: bool = True,
) -> Iterator[tuple[Ledger, Engine]]:
    """What was seen, and the database as the run left it. The run ends early if it gets stuck."""
    ledger = Ledger()

    async def run() -> None:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_THREADS))
        async with staged(setup, disk, url, postgres, ledger, Tempo(pace)) as stage:
            await _play(stage, rounds, seed, to_results)

    with database_on(disk, setup) as (url, postgres):
        asyncio.run(run())
        database = open_database(url)
        yield ledger, database
        database.dispose()


async def _play(stage: Stage, rounds: Iterable[list[Fault]], seed: int, to_results: bool) -> None:
    ledger, chance = stage.ledger, Random(seed)
    async with busy(stage, seed) as people:
        ambush = asyncio.create_task(spoil_every_booms_end(stage, Random(seed)))
        await expect_play(ledger, people)
        empty = list(_RESULTS) if to_results else []
        hurrying = asyncio.create_task(_hurry_for_results(stage, empty))
        await _expect_cluster(stage)
        for faults in rounds:
            if ledger.is_stuck:
                break
            names = " + ".join(fault.name for fault in faults)
            print(f"{time.strftime('%X')} {ledger.faults.total():4}  {names}", flush=True)
            known = len(ledger.findings)
            await _round(stage, people, faults, chance)
            for finding in ledger.findings[known:]:
                print(finding, flush=True)
        if not ledger.is_stuck:
            await ledger.expect(lambda: [table.name for table in empty], "no row in")
            await _expect_cluster(stage)
        ambush.cancel()
        hurrying.cancel()


async def _round(stage: Stage, people: list[Person], faults: list[Fault], chance: Random) -> None:
    async def strike(fault: Fault, own_chance: Random) -> None:
        with stage.tempo.hurried(EVERYONE):
            await asyncio.sleep(own_chance.uniform(0.1, _ONSET_SECONDS))
        with suppress(NoVictimError):
            await fault.strike(stage, own_chance)
            stage.ledger.faults[fault.name] += 1

    async def unhealthy() -> list[int]:
        return [number for number, host in enumerate(stage.hosts) if not await host.is_healthy()]

    await _spread_friends(stage, chance)
    await asyncio.gather(*(strike(fault, Random(chance.random())) for fault in faults))
    await expect_play(stage.ledger, people)
    stage.ledger.counts["rounds"] += 1
    if stage.cluster:
        stage.cluster.revive_workers()
    for host in stage.hosts:
        # What was stalled for good arrives after all, long after it was given up.
        host.door.resume()
        host.wire.resume()
        if (status := host.server.process.poll()) is not None:
            stage.ledger.findings.append(f"a server ended by itself, with status {status}")
        stage.ledger.findings += [f"a server logged: {error}" for error in host.errors_logged()]
    await stage.ledger.expect(unhealthy, "servers stay unhealthy")


async def _spread_friends(stage: Stage, chance: Random) -> None:
    """After a server's death they all sit on the other one."""
    friends = [player for player in stage.players if player.name.startswith("Friend")]
    for host in stage.hosts:
        if all(friend.door is not host.door for friend in friends):
            chance.choice(friends).next_door = host.door
    await stage.ledger.expect(
        lambda: [each for each in friends if each.next_door or not each.door], "shut out"
    )
    stage.ledger.counts["rounds with friends on both servers"] += len({each.door for each in friends}) > 1


async def expect_play(ledger: Ledger, people: Sequence[Person]) -> None:
    """Two moves each, since the first may have been under way before the fault."""
    for person in people:
        person.moves_due = person.moves + 2
    await ledger.expect(lambda: [each for each in people if each.moves < each.moves_due], "cannot play on")


async def _expect_cluster(stage: Stage) -> None:
    """The first server has its computer players think on the cluster, or has gone back to it."""

    async def is_at_home() -> bool:
        stage.cluster.revive_workers()
        return not await stage.hosts[0].metric("klaverjas_bot_workers", place="cluster")

    if stage.cluster:
        await stage.ledger.expect(is_at_home, "a server does not find the cluster")


async def _hurry_for_results(stage: Stage, empty: list[Table]) -> None:
    """From the start, so that a short run need not wait for them at its end."""

    def has_row(table: Table) -> bool:
        with suppress(StoreError), stage.database.connect() as connection:
            return connection.execute(select(table).limit(1)).first() is not None
        return False

    while empty:
        with stage.tempo.hurried(*filter(None, map(_RESULTS.get, empty))):
            await asyncio.sleep(0.5)
        empty[:] = [table for table in empty if not await asyncio.to_thread(has_row, table)]
