"""Making a quick decision take as long as one that used all its time, on this machine as it runs now."""

import random
from collections import defaultdict, deque
from dataclasses import dataclass

from klaverjas.rules.game import Level
from klaverjas.thinking.jobs import Thought

_REMEMBERED = 64
# More would hide better how one full search differs from another, and make every turn longer.
_DRAWS = 3
_LEAST_SECONDS = 0.001  # waking from a wait takes time too, so all wait


@dataclass(frozen=True)
class Search:
    thought: Thought
    allowed_seconds: float
    wall_seconds: float  # with the way to the worker and back
    is_steady: bool = False  # it ran to its count of deals, whatever it was allowed


class PokerFace:
    """A search is allowed processor time, and ends late by the clock on shared cores or by a long last round.

    So waiting out the allowance is not enough: only a real search would ever be late. Every decision is
    made as late as the latest of a few recent full searches, and a full search is itself one of those few.
    """

    def __init__(self) -> None:
        self._lateness: dict[tuple[Level, bool], deque[float]] = defaultdict(
            lambda: deque(maxlen=_REMEMBERED)
        )
        self._chance = random.Random()

    def knows(self, level: Level, is_steady: bool) -> bool:
        """Whether it has seen enough full searches of this kind to imitate one."""
        return len(self._lateness[level, is_steady]) == _REMEMBERED

    def seconds_to_hold(self, search: Search, level: Level) -> float:
        recent, late = self._lateness[level, search.is_steady], search.wall_seconds - search.allowed_seconds
        # The search's clock stops it when another round as long as the last would not fit.
        is_full = search.thought.processor_seconds > search.allowed_seconds / 2
        if is_full:
            recent.append(late)
        drawn = self._chance.choices(recent, k=_DRAWS - is_full) if recent else []
        return max([0, late, *drawn]) - late + _LEAST_SECONDS
