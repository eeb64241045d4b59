"""What everyone in the run has in common: a tempo, and a count of what they have got done."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random

EVERYONE = ""


@dataclass
class Tempo:
    """Play is what costs processor time, so people dawdle while no fault waits for a move."""

    seconds: float  # for a move in a hurry
    hurries: list[str] = field(default_factory=list)

    @contextmanager
    def hurried(self, *who: str) -> Iterator[None]:
        """Those whose name begins with one of these."""
        self.hurries += who
        try:
            yield
        finally:
            for each in who:
                self.hurries.remove(each)


class Person:
    def __init__(self, name: str, tempo: Tempo, seed: int) -> None:
        self.name = name
        self.moves = 0  # acknowledged, or for a watcher seen
        self.moves_due = 0  # they hurry until then
        self.dawdle_seconds = 5.0
        self._tempo = tempo
        self._random = Random(f"{seed} {name}")

    def __repr__(self) -> str:
        return self.name

    def _seconds_to_think(self) -> float:
        is_hurried = self.name.startswith(tuple(self._tempo.hurries)) or self.moves < self.moves_due
        return self._tempo.seconds * self._random.random() if is_hurried else self.dawdle_seconds
