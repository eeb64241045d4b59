"""The queue for the workers, and how long a decision may take given that queue."""

import asyncio
from collections import deque
from collections.abc import Callable

from klaverjas import metrics

# What a decision should take by the clock on the wall, waiting included. The promise is twice this.
AIM_MS = 500.0
# An operator who asks for more thinking than a master's own moves the aim along.
_AIM_OVER_WANTED = 2.5
# However long the queue, a game that counts gets this much: docs/develop/bots.md has its strength.
FLOOR_MS = 5.0
# Any other game gets at least one round of imagined deals.
_LEAST_MS = 1.0
_MEMORY = 0.95  # of the stretch, from one decision to the next


class Line:
    """First come, first served, for a number of places that changes as a cluster comes and goes."""

    def __init__(self, places: Callable[[], int]) -> None:
        self._places = places
        self._taken = 0
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._wall_seconds = self._processor_seconds = 0.1

    @property
    def length(self) -> int:
        return len(self._waiting)

    async def enter(self) -> None:
        """Waits for a place, which must be given back with `leave`."""
        turn: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        self._admit()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.leave()
            elif turn in self._waiting:
                self._waiting.remove(turn)
                self._admit()
            raise

    def leave(self) -> None:
        self._taken -= 1
        self._admit()

    def note(self, wall_seconds: float, processor_seconds: float) -> None:
        """Thinking is counted in processor time, which on shared cores takes longer by the clock."""
        self._wall_seconds = _MEMORY * self._wall_seconds + wall_seconds
        self._processor_seconds = _MEMORY * self._processor_seconds + processor_seconds

    def allowance(self, wanted_ms: float, waited_ms: float, counts: bool) -> float:
        """The processor time that lets this decision, and as much for each behind it, end within the aim."""
        stretch = max(self._wall_seconds / self._processor_seconds, 1)
        aim_ms = max(AIM_MS, _AIM_OVER_WANTED * wanted_ms)
        share = (aim_ms - waited_ms) / (1 + len(self._waiting) / self._places()) / stretch
        return min(wanted_ms, max(share, FLOOR_MS if counts else _LEAST_MS))

    def _admit(self) -> None:
        while self._waiting and self._taken < self._places():
            turn = self._waiting.popleft()
            if not turn.cancelled():
                self._taken += 1
                turn.set_result(None)
        metrics.BOT_QUEUE.set(len(self._waiting))
