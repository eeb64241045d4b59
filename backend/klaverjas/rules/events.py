"""What happened between two views. Made from the views alone, so an event can betray nothing more."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from klaverjas.rules.actions import Kraak, NameTrump, Play
from klaverjas.rules.seats import Seat
from klaverjas.rules.tricks import Trick
from klaverjas.rules.view import SeatView


@dataclass(frozen=True)
class Milestone:
    """A moment whose details are all in the view."""

    type: Literal["drawn", "dealt", "announced", "scored"]


@dataclass(frozen=True)
class StukCalled:
    seat: Seat
    type: Literal["stuk"] = "stuk"


@dataclass(frozen=True)
class TrickTaken:
    trick: Trick
    type: Literal["trick"] = "trick"


Event: TypeAlias = Milestone | NameTrump | Kraak | Play | StukCalled | TrickTaken


def events_between(before: SeatView, after: SeatView) -> tuple[Event, ...]:
    """The events of the one action that turned `before` into `after`."""
    old, new = before.course, after.course
    if new is None:
        return (Milestone("drawn"),)
    if old is None or new.trump is None:
        return (Milestone("dealt"),)
    if old.trump is None:
        return (NameTrump(new.maker, new.trump),)
    if before.phase == "kraak":
        return (new.raises[-1], Milestone("announced")) if after.phase == "play" else (new.raises[-1],)

    laid = new.plays[-1]
    events: list[Event] = [Play(laid.seat, laid.card)]
    if new.stuk_seat != old.stuk_seat:
        events.append(StukCalled(laid.seat))
    if not new.trick:
        events.append(TrickTaken(new.tricks[-1]))
    if after.turn is None:
        events.append(Milestone("scored"))
    return tuple(events)
