"""What a table tells the people at it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from klaverjas.rules.course import Kind
from klaverjas.rules.events import Event
from klaverjas.rules.refusals import Refusal
from klaverjas.rules.view import SeatView

Figure: TypeAlias = Literal["guest", "tesla-mars", "cheng-yi", "tesla-volt"]

TableRefusal: TypeAlias = Literal[
    "stale", "no-game", "not-your-seat", "unavailable", "tip-for-members", "no-tip"
]


@dataclass(frozen=True)
class Character:
    figure: Figure
    name: str | None  # None for a person, who knows their own


def default_cast(west: str, north: str, east: str) -> tuple[Character, ...]:
    others = Character("tesla-mars", west), Character("cheng-yi", north), Character("tesla-volt", east)
    return Character("guest", None), *others


def cast_for(kind: Kind, four: tuple[Character, ...]) -> tuple[Character, ...]:
    """Klaberjass is played against whoever sits opposite."""
    return four[::2] if kind == "klaberjass" else four


@dataclass(frozen=True)
class Update:
    """A seat's view after action number `seq` - 1. Without events it is a snapshot, to be shown at once."""

    game: str
    seq: int
    cast: tuple[Character, ...]
    view: SeatView
    events: tuple[Event, ...] = ()
    type: Literal["update"] = "update"


@dataclass(frozen=True)
class Vacant:
    """The visitor has no game to come back to."""

    cast: tuple[Character, ...]
    type: Literal["vacant"] = "vacant"


@dataclass(frozen=True)
class Dismissed:
    """This connection is over, and should not be made again without asking."""

    reason: Literal["taken-over", "logged-out", "no-cookie"]
    type: Literal["dismissed"] = "dismissed"


class DeclinedError(Exception):
    """A request that changed nothing."""

    def __init__(self, code: Refusal | TableRefusal, detail: str) -> None:
        super().__init__(detail)
        self.code: Refusal | TableRefusal = code
