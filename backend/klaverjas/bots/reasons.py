"""Why a move is good, as sentences of the catalogue: each a code under `reason`, and its parameters.

`card` is the move and `instead` the one that it is compared with. `seat` is a seat, `suit` and `other` are
suits, `count`, `points` and `roem` are numbers, and the rest are cards. A guess is worded as one.
"""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from klaverjas.rules.actions import Move

# What a reason is about. Each is the name of a lesson in the school too.
Theme: TypeAlias = Literal[
    "tricks", "trumping", "points", "roem", "choosing", "drawing", "tens", "counting", "signals", "kraken"
]


@dataclass(frozen=True)
class Sentence:
    code: str
    params: dict[str, str | int] = field(default_factory=dict)


@dataclass(frozen=True)
class Figures:
    """A move against another, over the same imagined deals."""

    move: Move
    instead: Move
    deals: int
    gain: int  # in the hand's score difference, doubling included
    # That the own side wins the hand, in percent.
    chance: int
    other_chance: int


@dataclass(frozen=True)
class Explanation:
    sentences: tuple[Sentence, ...]
    theme: Theme | None = None  # None where nothing hangs on the choice, or no one thing does
    figures: Figures | None = None
    outdone_by: Move | None = None  # if another move is clearly better in these deals, or as good and plainer


def because(code: str, **params: str | int) -> Sentence:
    return Sentence(code, params)
