"""Who sits where, who is there, and who is ready. Each change gives the table's next state."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from klaverjas.rules.seats import Seat
from klaverjas.tables.notices import DeclinedError, Presence
from klaverjas.tables.state import Chair, TableState


def presence_of(chair: Chair | None) -> Presence:
    if chair is None:
        return "computer"
    return "replaced" if chair.replaced else "here" if chair.visit else "gone"


def may_start(table: TableState, seat: Seat | None) -> bool:
    """The host starts the game, or anyone if the host is not there."""
    host_is_here = presence_of(table.chairs.get(table.host_seat)) == "here"
    return not table.log and seat is not None and (seat == table.host_seat or not host_is_here)


def all_ready(table: TableState) -> bool:
    playing = [chair for chair in table.chairs.values() if not chair.replaced]
    return bool(playing) and all(chair.salt is not None for chair in playing)


def arrive(table: TableState, player: str, visit: str, now: datetime) -> TableState:
    """Also takes the seat back from a computer player."""
    seat = table.seat_of(player)
    return table if seat is None else with_chair(table, seat, visit=visit, since=now, replaced=False)


def depart(table: TableState, visit: str, now: datetime) -> TableState:
    seat = next((seat for seat, chair in table.chairs.items() if chair.visit == visit), None)
    return table if seat is None else with_chair(table, seat, visit=None, since=now)


def stay(table: TableState, player: str, visit: str) -> TableState:
    """Gives a chair that was left back to a connection that is still there."""
    seat = table.seat_of(player)
    return table if seat is None or table.chairs[seat].visit else with_chair(table, seat, visit=visit)


def sit(table: TableState, seat: Seat, chair: Chair) -> TableState:
    _check_chairs_are_free_to_take(table)
    own = table.seat_of(chair.player)
    if seat >= table.game.variant.seats:
        raise DeclinedError("seat-taken", f"this table has no seat {seat}")
    if seat in table.chairs and seat != own:
        raise DeclinedError("seat-taken", "somebody sits there")
    if own is not None and table.log:
        raise DeclinedError("already-started", "nobody changes seats during a game")
    others = {other: kept for other, kept in table.chairs.items() if other != own}
    host_seat = seat if own == table.host_seat or not others else table.host_seat
    return replace(table, chairs={**others, seat: chair}, host_seat=host_seat)


def stand(table: TableState, player: str) -> TableState:
    """During a game the chair stays theirs, and a computer player stands in at once."""
    if table.log and table.terms.is_shared:
        own = table.seat_of(player)
        return table if own is None else stand_in(table, own)
    _check_chairs_are_free_to_take(table)
    others = {seat: chair for seat, chair in table.chairs.items() if chair.player != player}
    host_seat = table.host_seat if table.host_seat in others else min(others, default=0)
    return replace(table, chairs=others, host_seat=host_seat)


def get_ready(table: TableState, seat: Seat, salt: str, now: datetime) -> TableState:
    """The wait for the others begins with the first who is ready."""
    is_first = all(chair.salt is None for chair in table.chairs.values())
    table = with_chair(table, seat, salt=salt, replaced=False)
    return replace(table, waiting_since=now) if is_first else table


def stand_in(table: TableState, seat: Seat) -> TableState:
    return with_chair(table, seat, replaced=True)


def nobody_ready(table: TableState) -> TableState:
    return replace(table, chairs={seat: replace(chair, salt=None) for seat, chair in table.chairs.items()})


def with_chair(table: TableState, seat: Seat, **changes: Any) -> TableState:
    return replace(table, chairs={**table.chairs, seat: replace(table.chairs[seat], **changes)})


def _check_chairs_are_free_to_take(table: TableState) -> None:
    if table.terms.sitters != "anyone":
        raise DeclinedError("seat-taken", "the chairs at this table were given out when it was opened")
