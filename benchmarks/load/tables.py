"""Tables in play: the curve over their number, and the soak."""

import asyncio
import gc
import itertools
import math
import random
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from benchmarks.load.club import Club
from benchmarks.load.gauges import Reading, Report, percentile_ms, read
from benchmarks.load.player import Message, Notes, Player, guest_cookies, review

_CARDS_A_TRICK = 4
_SECONDS_TO_CATCH_UP = 0.015  # for each person
_SOAK_COLUMNS = "tables", "cards/s", "move p99 ms", "bot p99 ms", "fallbacks", "other events"


class Crowd:
    """Every other visitor is a member, whose game counts for the board."""

    def __init__(self, club: Club, card_seconds: float) -> None:
        self.notes = Notes()
        self.playing: list[asyncio.Task[str]] = []
        self.reviews_every_hand = False
        self.reviewing: list[asyncio.Task[None]] = []
        self._club, self._card_seconds = club, card_seconds
        self._seeds = itertools.count()

    async def grow_to(self, size: int) -> None:
        for number in range(len(self.playing), size):
            self.playing.append(self.start(await self._regular(number), self.some_delay()))
        await self.settle()

    def some_delay(self) -> float:
        """People arrive over the time of one trick, so that they do not all move at once."""
        return random.uniform(0, _CARDS_A_TRICK * self._card_seconds)

    async def settle(self) -> None:
        """Until all have come, and a crowd has made up for the cards that its own coming held up."""
        catching_up = len(self.playing) * _SECONDS_TO_CATCH_UP
        await asyncio.sleep((_CARDS_A_TRICK + 1) * self._card_seconds + catching_up)

    async def replace(self, number: int) -> None:
        cookies = await self._regular(number)
        self.playing[number].cancel()
        self.playing[number] = self.start(cookies)

    async def knock(self, count: int, seconds: float) -> None:
        """New visitors, who load the page and ask for a game."""
        began = time.monotonic()
        for number in range(1, count + 1):
            await asyncio.sleep(began + seconds * number / count - time.monotonic())
            self.playing.append(self.start(await guest_cookies(self._club.http)))

    async def _regular(self, number: int) -> str:
        return await self._club.regular(next(self._seeds), is_member=number % 2 == 1)

    def start(self, cookies: str, delay: float = 0, query: str = "") -> asyncio.Task[str]:
        async def look_back(update: Message) -> None:
            outcome = await review(self._club.http, cookies, update)
            self.notes.counts[outcome] += 1

        def after_a_hand(update: Message) -> None:
            if self.reviews_every_hand:
                self.reviewing.append(asyncio.create_task(look_back(update)))

        async def play() -> str:
            await asyncio.sleep(delay)
            origins, seed = self._club.origins, next(self._seeds)
            player = Player(origins, cookies, self.notes, self._card_seconds, seed, query)
            player.after_a_hand = after_a_hand
            return await player.play()

        return asyncio.create_task(play())

    async def watch(self, seconds: float) -> tuple[Reading, Reading]:
        """On a thread, the readings do not hold up the players' clocks."""
        before = await asyncio.to_thread(read, self._club)
        self.notes.clear()
        await asyncio.sleep(seconds)
        after = await asyncio.to_thread(read, self._club)
        for task in (*self.playing, *self.reviewing):
            if task.done():
                task.result()  # a player that crashed must not pass for a quiet one
        return before, after


@asynccontextmanager
async def crowd_in(club: Club, card_seconds: float) -> AsyncIterator[Crowd]:
    crowd = Crowd(club, card_seconds)
    try:
        yield crowd
    finally:
        tasks = *crowd.playing, *crowd.reviewing
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def curve(
    club: Club, sizes: list[int], seconds: float, card_seconds: float, knocking: int, reviewing: bool
) -> None:
    """`reviewing` and `knocking` each add a row at the largest size."""
    report = Report()
    async with crowd_in(club, card_seconds) as crowd:
        for size in sorted(sizes):
            await crowd.grow_to(size)
            report.add(row_of(crowd.notes, *await crowd.watch(seconds)))
        if reviewing:
            crowd.reviews_every_hand = True
            report.add(row_of(crowd.notes, *await crowd.watch(seconds)))
            crowd.reviews_every_hand = False
        if knocking:
            readings, _ = await asyncio.gather(crowd.watch(seconds), crowd.knock(knocking, 0.95 * seconds))
            report.add(row_of(crowd.notes, *readings))


async def soak(club: Club, size: int, minutes: float, card_seconds: float) -> None:
    """One table in ten is left each round for a new one, so that whatever a visitor leaves behind shows."""
    report, rounds = Report(), 15
    async with crowd_in(club, card_seconds) as crowd:
        await crowd.grow_to(size)
        began = time.monotonic()
        for lap in range(rounds):
            gc.collect()
            await asyncio.sleep(1)  # for the moves that this has held up
            watching = asyncio.create_task(crowd.watch(60 * minutes / rounds))
            for number in range(lap % 10, size, 10):
                await asyncio.sleep(0.9 * 60 * minutes / rounds / math.ceil(size / 10))
                await crowd.replace(number)
            before, after = await watching
            row = row_of(crowd.notes, before, after)
            report.add(
                {
                    "minute": f"{(after.at - began) / 60:.0f}",
                    **{name: row[name] for name in _SOAK_COLUMNS},
                    "games ended": str(crowd.notes.counts["games"]),
                    **{f"{part} MB": f"{after.megabytes[part]:.1f}" for part in ("server", "workers")},
                }
            )


def row_of(notes: Notes, before: Reading, after: Reading) -> dict[str, str]:
    seconds = after.at - before.at
    fallbacks, searched = (after.gain(before, "moves_total", author=who) for who in ("fallback", "bot"))
    events = [f"{count} {name}" for name, count in notes.counts.items() if name not in ("cards", "games")]
    return {
        "tables": f"{after.metric('klaverjas_tables'):.0f}",
        "cards/s": f"{notes.counts['cards'] / seconds:.1f}",
        "bot moves/s": f"{(fallbacks + searched) / seconds:.1f}",
        **{f"move p{at} ms": f"{percentile_ms(notes.move_seconds, at):.0f}" for at in (50, 99)},
        **{f"bot p{at} ms": f"{percentile_ms(notes.bot_seconds, at):.0f}" for at in (50, 99)},
        "fallbacks": f"{fallbacks / max(fallbacks + searched, 1):.1%}",
        "door ms": f"{after.mean_ms(before, 'door_seconds'):.0f}",
        "allowed ms": f"{after.mean_ms(before, 'bot_allowed_seconds'):.0f}",
        "thought ms": f"{after.mean_ms(before, 'bot_thought_seconds'):.1f}",
        **{f"{part} cores": f"{after.cores(part, before):.2f}" for part in after.processor_seconds},
        "server MB": f"{after.megabytes['server']:.0f}",
        "other events": ", ".join(events) or "none",
    }
