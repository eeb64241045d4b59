"""Answers a pupil's move: right or wrong, why, and what then happens at the table."""

from dataclasses import dataclass
from typing import Annotated, TypeAlias

from cachetools import LRUCache
from pydantic import WithJsonSchema

from klaverjas.bots.reasons import Explanation
from klaverjas.rules.actions import Move
from klaverjas.school.exercise import Exercise
from klaverjas.tables.notices import Character, Update
from klaverjas.thinking.pool import BotPool

_MOST_KEPT = 5000

# The client has their type from the socket's messages.
Updates: TypeAlias = Annotated[list[Update], WithJsonSchema({"type": "array"})]


@dataclass(frozen=True)
class Answer:
    is_right: bool
    why: Explanation | None  # None if no worker was free
    updates: Updates


class Teacher:
    def __init__(self, bots: BotPool, cast: tuple[Character, ...]) -> None:
        self.cast = cast
        self._bots = bots
        self._reasons: LRUCache[tuple[str, Move], Explanation] = LRUCache(_MOST_KEPT)

    async def answer(self, exercise: Exercise, move: Move) -> Answer:
        is_right = move in exercise.right
        moves = (move,) if is_right else (exercise.right[0], move)
        why = self._reasons.get((exercise.id, move)) or await self._bots.explain(exercise.view, *moves)
        if why:
            self._reasons[exercise.id, move] = why
        return Answer(is_right, why, exercise.ending(move, self.cast) if is_right else [])
