"""What connections cost that do nothing but the room's own ping."""

import asyncio
import random

from benchmarks.load.club import Club
from benchmarks.load.gauges import Report, read
from benchmarks.load.player import PING_AFTER_SECONDS, open_socket


async def idle(club: Club, count: int, seconds: float) -> None:
    """Each has an unfinished game open, and every other one a session to watch: the dearest idle there is."""
    report = Report()
    sitting: list[asyncio.Task[None]] = []
    empty = await asyncio.to_thread(read, club)
    try:
        for size in (0, count // 2, count):
            for number in range(len(sitting), size):
                seated = asyncio.Event()
                sitting.append(asyncio.create_task(_sit(club, number, seated)))
                await asyncio.wait_for(seated.wait(), 60)
            await asyncio.sleep(min(seconds, PING_AFTER_SECONDS))
            before = await asyncio.to_thread(read, club)
            await asyncio.sleep(seconds)
            after = await asyncio.to_thread(read, club)
            growth = after.megabytes["server"] - empty.megabytes["server"]
            report.add(
                {
                    "connections": f"{after.metric('klaverjas_connections'):.0f}",
                    "server MB": f"{after.megabytes['server']:.0f}",
                    "kB each": f"{1000 * growth / size:.0f}" if size else "",
                    **{
                        f"{part} cores": f"{after.cores(part, before):.3f}" for part in ("server", "postgres")
                    },
                }
            )
    finally:
        for task in sitting:
            task.cancel()
        await asyncio.gather(*sitting, return_exceptions=True)


async def _sit(club: Club, number: int, seated: asyncio.Event) -> None:
    async with open_socket(club.origin, await club.regular(number, is_member=number % 2 == 1)) as socket:
        await socket.recv()
        seated.set()
        await asyncio.sleep(random.uniform(0, PING_AFTER_SECONDS))
        while True:
            await socket.send('{"type":"ping"}')
            await socket.recv()
            await asyncio.sleep(PING_AFTER_SECONDS)
