"""Cutting and stalling the connections between browsers, servers and Postgres."""

import asyncio
from collections.abc import Callable, Iterable
from random import Random

from benchmarks.faults.ledger import Ledger
from benchmarks.faults.player import Player
from benchmarks.faults.proxy import Link, Proxy
from benchmarks.faults.stage import Stage


async def expect_pause(ledger: Ledger, players: Iterable[Player], doors: list[Proxy]) -> None:
    """Everyone who is connected by these doors must be told."""
    inside = [player for player in players if player.door in doors]
    if await ledger.expect(
        lambda: [player for player in inside if player.door in doors and not player.is_paused],
        "not told that the game is paused",
    ):
        ledger.counts["players told of a pause"] += sum(player.is_paused for player in inside)


async def cut_wire(stage: Stage, chance: Random) -> None:
    (await stage.host_in_use(chance)).wire.cut()


async def stall_wire(stage: Stage, chance: Random, *, until_paused: bool) -> None:
    host = await stage.host_in_use(chance)
    host.wire.stall()
    if until_paused:
        await expect_pause(stage.ledger, stage.players, [host.door])
    await asyncio.sleep(chance.uniform(0.3, 1.5))
    host.wire.resume()


async def break_listener(stage: Stage, chance: Random, *, silently: bool) -> None:
    """Only the connection on which a server hears of the other's writes."""

    def listeners() -> list[Link]:
        return [link for host in stage.hosts for link in host.wire.links if link.is_listener]

    await _break_one(stage, chance, listeners, silently)


async def break_browser(stage: Stage, chance: Random, *, silently: bool) -> None:
    await _break_one(
        stage, chance, lambda: [link for host in stage.hosts for link in host.door.links], silently
    )


async def _break_one(stage: Stage, chance: Random, links: Callable[[], list[Link]], silently: bool) -> None:
    """A stalled connection stays so to the end of the round, unless it is given up before."""
    if await stage.ledger.expect(lambda: not links(), "no connection to break"):
        link = chance.choice(links())
        if silently:
            link.flows.clear()
        else:
            link.cut()


async def stall_door(stage: Stage, chance: Random) -> None:
    host = await stage.host_in_use(chance)
    host.door.stall()
    await asyncio.sleep(chance.uniform(0.3, 3))
    host.door.resume()


async def cut_door(stage: Stage, chance: Random) -> None:
    (await stage.host_in_use(chance)).door.cut()
