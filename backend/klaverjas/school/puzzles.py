"""The puzzles that come with the club, and which of them a player gets next."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from klaverjas.bots.reasons import Theme
from klaverjas.rules.actions import Play
from klaverjas.school.exercise import Exercise, position
from klaverjas.store.players.schooling import Try

SHIPPED = Path(__file__).with_name("puzzles.jsonl")
HARDEST = 5
# A level settles where two puzzles in three are solved.
_UP, _DOWN = 0.3, 0.6


@dataclass(frozen=True)
class Puzzle:
    id: str
    theme: Theme
    difficulty: int  # from 1
    best: str
    position: dict[str, Any]  # in the keys of the engine's `choose`

    @property
    def exercise(self) -> Exercise:
        return Exercise(self.id, position(self.position), (Play(0, self.best),))


@cache
def puzzles() -> Mapping[str, Puzzle]:
    lines = SHIPPED.read_text(encoding="utf-8").splitlines()
    return {puzzle.id: puzzle for puzzle in (Puzzle(**json.loads(line)) for line in lines)}


def level_after(tries: Sequence[Try]) -> int:
    level = 1.0
    for each in tries:
        level = min(max(level + (_UP if each.solved else -_DOWN), 1), HARDEST)
    return round(level)


def next_puzzle(player: str, tries: Sequence[Try], level: int, theme: Theme | None = None) -> Puzzle:
    """A new one near `level`, and after a miss on the same theme. The same until it is tried."""
    on_theme = [puzzle for puzzle in puzzles().values() if theme in (None, puzzle.theme)] or list(
        puzzles().values()
    )
    tried = {each.puzzle: each for each in tries}
    missed = puzzles().get(tries[-1].puzzle) if tries and not tries[-1].solved else None

    def unfitness(puzzle: Puzzle) -> tuple[float, int, bool, bytes]:
        return (
            tried[puzzle.id].tried_at.timestamp() if puzzle.id in tried else 0,
            abs(puzzle.difficulty - level),
            missed is not None and puzzle.theme != missed.theme,
            sha256(f"{player} {puzzle.id}".encode()).digest(),
        )

    return min(on_theme, key=unfitness)
