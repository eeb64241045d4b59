"""One run: rounds of faults that overlap, and after each round everybody must be able to play on."""

import asyncio
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from random import Random

from sqlalchemy import Table, func, select

from benchmarks.faults.faults import FAULTS, Fault, NoVictimError
from benchmarks.faults.ledger import Ledger
from benchmarks.faults.player import Player
from benchmarks.faults.stage import Stage, staged
from klaverjas.store import schema
from tests.support.postgres import OwnPostgres

_AT_ONCE = 2, 4


def drawn_rounds(faults: int, chance: Random) -> Iterator[list[Fault]]:
    """Every kind once and the rest by weight, in any order."""
    extra = chance.choices(FAULTS, [fault.weight for fault in FAULTS], k=max(faults - len(FAULTS), 0))
    waiting = chance.sample(FAULTS + extra, faults)
    while waiting:
        together: list[Fault] = []
        for fault in waiting[: chance.randint(*_AT_ONCE)]:
            if not any(set(fault.needs) & set(other.needs) for other in together):
                together.append(fault)
                waiting.remove(fault)
        yield together


async def run(
    postgres: OwnPostgres,
    rounds: Iterable[list[Fault]],
    *,
    seed: int,
    pace: float,
    scores: int,
) -> Ledger:
    """Plays on after the faults until the board has `scores` games, and there is a rating and a daily result.

    It ends early if it gets stuck.
    """
    ledger, chance = Ledger(), Random(seed)
    async with staged(postgres, ledger) as stage, asyncio.TaskGroup() as tasks:
        await stage.seat_players(pace, seed)
        playing = [tasks.create_task(player.play()) for player in stage.players]
        await expect_play(ledger, stage.players)
        await _expect_cluster(stage)
        for faults in rounds:
            if ledger.is_stuck:
                break
            names = " + ".join(fault.name for fault in faults)
            print(f"{time.strftime('%X')} {ledger.faults.total():4}  {names}", flush=True)
            known = len(ledger.findings)
            await _round(stage, faults, chance)
            for finding in ledger.findings[known:]:
                print(finding, flush=True)
        if not ledger.is_stuck:
            for table, wanted in ((schema.scores, scores), (schema.ratings, 1), (schema.daily_entries, 1)):
                await ledger.expect(partial(_short_of, wanted, stage, table), f"rows short in {table.name}")
            await _expect_cluster(stage)
        for task in playing:
            task.cancel()
    return ledger


async def _round(stage: Stage, faults: list[Fault], chance: Random) -> None:
    async def strike(fault: Fault, own_chance: Random) -> None:
        await asyncio.sleep(own_chance.uniform(0, 0.7))
        with suppress(NoVictimError):
            await fault.strike(stage, own_chance)
            stage.ledger.faults[fault.name] += 1

    await _spread_friends(stage, chance)
    await asyncio.gather(*(strike(fault, Random(chance.random())) for fault in faults))
    await expect_play(stage.ledger, stage.players)
    stage.ledger.counts["rounds"] += 1
    stage.cluster.revive_workers()
    for host in stage.hosts:
        # What was stalled for good arrives after all, long after it was given up.
        host.door.resume()
        host.wire.resume()
        if (status := host.server.process.poll()) is not None:
            stage.ledger.findings.append(f"a server ended by itself, with status {status}")
        stage.ledger.findings += [f"a server logged: {error}" for error in host.errors_logged()]


async def _spread_friends(stage: Stage, chance: Random) -> None:
    """After a server's death they all sit on the other one."""
    friends = [player for player in stage.players if "table" in player.query]
    for host in stage.hosts:
        if all(friend.door is not host.door for friend in friends):
            chance.choice(friends).next_door = host.door
    await stage.ledger.expect(
        lambda: [each for each in friends if each.next_door or not each.door], "shut out"
    )
    stage.ledger.counts["rounds with friends on both servers"] += len({each.door for each in friends}) > 1


async def expect_play(ledger: Ledger, players: list[Player]) -> None:
    """Two moves each, since the first may have been under way before the fault."""
    due = {player: player.moves + 2 for player in players}
    await ledger.expect(lambda: [each for each in players if each.moves < due[each]], "cannot play on")


async def _expect_cluster(stage: Stage) -> None:
    """Both servers have their computer players think on the cluster, or have gone back to it."""
    for host in stage.hosts:
        for _ in range(round(stage.ledger.patience_seconds * 2)):
            stage.cluster.revive_workers()
            if await host.metric("klaverjas_bot_workers", place="cluster"):
                break
            await asyncio.sleep(0.5)
        else:
            stage.ledger.findings.append("a server does not find the cluster")


def _short_of(wanted: int, stage: Stage, table: Table) -> int:
    with stage.database.connect() as connection:
        return max(wanted - (connection.scalar(select(func.count()).select_from(table)) or 0), 0)
