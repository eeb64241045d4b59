"""The school's lessons, read from the files in `lessons/`. docs/develop/teaching.md has their format."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from klaverjas.rules.actions import answer_of
from klaverjas.school.exercise import Exercise, position

Texts: TypeAlias = dict[str, str]  # by language

_FOLDER = Path(__file__).with_name("lessons")
_NOT_OF_THE_POSITION = {"ask", "done", "right", "after", "shown_tricks", "shows_known"}
# Only what a lesson is about should happen in it.
_PLAIN_RULES = {"schoppen_dubbel": False, "roem_in_hand": False}


@dataclass(frozen=True)
class Step:
    ask: Texts
    done: Texts
    exercise: Exercise
    shows_known: bool  # what a seat that counts would know


@dataclass(frozen=True)
class Lesson:
    title: Texts
    steps: tuple[Step, ...]


@cache
def lessons() -> Mapping[str, Lesson]:
    """By name, in the school's order."""
    found = {}
    for path in sorted(_FOLDER.glob("*.toml")):
        name, written = path.stem.partition("-")[2], tomllib.loads(path.read_text(encoding="utf-8"))
        steps = (_step(f"{name}/{number}", each) for number, each in enumerate(written["step"]))
        found[name] = Lesson(written["title"], tuple(steps))
    return found


def _step(name: str, written: dict[str, Any]) -> Step:
    request = {key: value for key, value in written.items() if key not in _NOT_OF_THE_POSITION}
    request |= {key: written.get(key, "").split() for key in ("hand", "plays")}
    view = position(request | {"rules": _PLAIN_RULES | written.get("rules", {})})
    moves = {answer_of(move): move for move in view.legal}
    right = tuple(moves[answer] for answer in written["right"])
    after = tuple(written.get("after", "").split())
    exercise = Exercise(name, view, right, written.get("shown_tricks", 0), after)
    return Step(written["ask"], written["done"], exercise, written.get("shows_known", False))
