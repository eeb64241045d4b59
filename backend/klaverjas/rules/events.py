"""What happened between two views. Made from the views alone, so an event can betray nothing more."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from klaverjas.rules.actions import Move, NameTrump, Play
from klaverjas.rules.play.tricks import Trick
from klaverjas.rules.seats import Seat
from klaverjas.rules.view import PublicView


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


Event: TypeAlias = Milestone | Move | StukCalled | TrickTaken


def events_between(before: PublicView, after: PublicView) -> tuple[Event, ...]:
    """The events of the one action that turned `before` into `after`."""
    old, new = before.course, after.course
    if new is None:
        return (Milestone("drawn"),)
    if old is None or before.turn is None:
        return (Milestone("dealt"),)
    if before.phase != "play":
        choice = _choice(before, after)
        return (choice,) if new.announcements is None else (choice, Milestone("announced"))

    laid = new.plays[-1]
    events: list[Event] = [Play(laid.seat, laid.card)]
    if new.stuk_seat != old.stuk_seat:
        events.append(StukCalled(laid.seat))
    if not new.trick:
        events.append(TrickTaken(new.tricks[-1]))
    if after.turn is None:
        events.append(Milestone("scored"))
    return tuple(events)


def _choice(before: PublicView, after: PublicView) -> Move:
    assert after.course is not None
    if after.stock is not None:
        return after.stock.bids[-1] if before.phase == "bid" else after.stock.swaps[-1]
    if before.phase == "bid":
        return after.course.bids[-1]
    assert after.course.trump is not None
    return (
        after.course.raises[-1]
        if before.phase == "kraak"
        else NameTrump(after.course.maker, after.course.trump)
    )
