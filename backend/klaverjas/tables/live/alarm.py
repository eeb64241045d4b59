"""The scheduler's sleep, which a table cuts short when it sets a nearer deadline."""

import asyncio


class Alarm:
    def __init__(self) -> None:
        self._sleep: asyncio.Timeout | None = None
        self._wanted = float("inf")

    def ring_within(self, seconds: float) -> None:
        moment = asyncio.get_running_loop().time() + seconds
        if moment < self._wanted:
            self._wanted = moment
            if self._sleep and not self._sleep.expired():
                self._sleep.reschedule(moment)

    async def sleep(self, at_most: float) -> None:
        self.ring_within(at_most)
        try:
            async with asyncio.timeout_at(self._wanted) as self._sleep:
                await asyncio.Future()
        except TimeoutError:
            pass
        finally:
            self._sleep, self._wanted = None, float("inf")
