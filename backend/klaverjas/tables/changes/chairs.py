"""Who sits where, who is there, and who is ready. Each change gives the table's next state."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

from klaverjas.players.lookalikes import Namesakes
from klaverjas.players.tokens import hash_of
from klaverjas.rules.seats import Seat
from klaverjas.tables.figures import free_figure
from klaverjas.tables.notices import DeclinedError, Presence
from klaverjas.tables.state import Chair, TableState


def presence_of(chair: Chair | None) -> Presence:
    if chair is None:
        return "computer"
    if chair.joining:
        return "joining"
    return "replaced" if chair.replaced else "here" if chair.visit else "gone"


def leads(table: TableState, seat: Seat | None) -> bool:
    """The host has the say, or anyone with a chair while the host is not there."""
    if table.terms.matched or table.terms.pair_for:
        return False
    host = table.chairs.get(table.host_seat)
    return seat is not None and (seat == table.host_seat or not (host and host.visit))


def all_ready(table: TableState) -> bool:
    playing = [chair for seat, chair in table.chairs.items() if table.has_person(seat)]
    return bool(table.log and playing) and all(chair.salt is not None for chair in playing)


def arrive(table: TableState, player: str, visit: str, now: datetime) -> TableState:
    """Also takes the seat back from a computer player, and sets its clock back."""
    seat = table.chair_of(player)
    if seat is None:
        return table
    # Among strangers, whoever is there already cannot put their move off.
    is_there = table.is_listed and presence_of(table.chairs[seat]) == "here"
    return with_chair(
        table, seat, visit=visit, since=table.chairs[seat].since if is_there else now, replaced=False
    )


def depart(table: TableState, visit: str, now: datetime) -> TableState:
    seat = next((seat for seat, chair in table.chairs.items() if chair.visit == visit), None)
    return table if seat is None else with_chair(table, seat, visit=None, since=now)


def stay(table: TableState, player: str, visit: str) -> TableState:
    """Gives a chair that was left back to a connection that is still there."""
    seat = table.chair_of(player)
    return table if seat is None or table.chairs[seat].visit else with_chair(table, seat, visit=visit)


def sit(table: TableState, seat: Seat, chair: Chair, reserved_names: Iterable[str] = ()) -> TableState:
    if table.terms.is_rated or table.terms.pair_for:
        if table.chair_of(chair.player) != seat:
            raise DeclinedError("table-closed", "only the club seats people at this table")
        chair = replace(chair, network=table.chairs[seat].network)
    return seat_matched(table, seat, chair, reserved_names)


def seat_matched(
    table: TableState, seat: Seat, chair: Chair, reserved_names: Iterable[str] = ()
) -> TableState:
    """In mid-hand a newcomer waits for the next deal, or one person could look at every seat's cards."""
    check_chairs_are_open(table)
    own = table.chair_of(chair.player)
    if own is None and table.is_closed:
        raise DeclinedError("table-closed", "the host has closed this table to newcomers")
    if seat >= table.game.seats:
        raise DeclinedError("seat-taken", f"this table has no seat {seat}")
    if seat in table.chairs and seat != own:
        raise DeclinedError("seat-taken", "somebody sits there")
    if own is not None and table.log:
        raise DeclinedError("already-started", "nobody changes seats during a game")
    others = {other: kept for other, kept in table.chairs.items() if other != own}
    check_name(chair.name or "", (*reserved_names, *(each.name or "" for each in others.values())))
    had = None if own is None else table.chairs[own].figure
    figure = free_figure(seat, [each.figure for each in others.values()], chair.figure, had)
    joining = table.game.turn is not None
    first_hand = table.left_chairs.get(_mark(seat, chair), len(table.game.sheet) + 1 + joining)
    chair = replace(chair, joining=joining, first_hand=first_hand, figure=figure)
    return rearranged(table, {**others, seat: chair})


def _mark(seat: Seat, chair: Chair) -> str:
    """It outlasts an erasure, so it leads to nobody."""
    return f"{seat} {hash_of(chair.player)}"


def check_name(name: str, in_use: Iterable[str]) -> None:
    if Namesakes(in_use).of(name):
        raise DeclinedError("name-taken", "that name could be taken for another at this table")


def leave(table: TableState, player: str) -> TableState:
    """Whoever leaves a rated game keeps the chair, and loses the game unless they come back."""
    check_chairs_are_open(table)
    if table.is_rated_play:
        return step_away(table, player)
    return free(table, [seat for seat, chair in table.chairs.items() if chair.player == player])


def step_away(table: TableState, player: str) -> TableState:
    """The chair stays theirs, and a computer player stands in at once so that the others need not wait."""
    seat = table.seat_of(player)
    is_in_play = bool(table.log) and table.game.winner is None
    return stand_in(table, seat) if seat is not None and is_in_play else table


def free(table: TableState, seats: Iterable[Seat]) -> TableState:
    """Those who wanted a rematch with the one who goes are asked again."""
    gone = set(seats) & table.chairs.keys()
    if table.log:
        left = {mark: hand for mark, hand in table.left_chairs.items() if int(mark.split()[0]) not in gone}
        left |= {_mark(seat, table.chairs[seat]): table.chairs[seat].first_hand for seat in gone}
        table = replace(table, left_chairs=left)
    table = rearranged(table, {seat: chair for seat, chair in table.chairs.items() if seat not in gone})
    return nobody_ready(table) if gone and table.game.winner is not None else table


def free_deserted(table: TableState) -> TableState:
    return free(table, [seat for seat, chair in table.chairs.items() if chair.replaced and not chair.visit])


def rearranged(table: TableState, chairs: Mapping[Seat, Chair]) -> TableState:
    """The host stays the host in whichever chair. If they go, it falls to someone who is there."""
    host = table.chairs[table.host_seat].player if table.host_seat in table.chairs else None
    heirs = sorted(chairs, key=lambda seat: (chairs[seat].player != host, chairs[seat].visit is None, seat))
    host_seat = heirs[0] if heirs else table.host_seat
    cast_seat = table.cast_seat if table.log else host_seat
    is_closed = table.is_closed and bool(chairs)  # or nobody could ever open it again
    return replace(table, chairs=chairs, host_seat=host_seat, cast_seat=cast_seat, is_closed=is_closed)


def seat_newcomers(table: TableState, now: datetime) -> TableState:
    for seat in [seat for seat, chair in table.chairs.items() if chair.joining]:
        first_hand = min(table.chairs[seat].first_hand, len(table.game.sheet) + 1)  # if all have passed
        table = with_chair(table, seat, joining=False, since=now, first_hand=first_hand)
    return table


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


def check_chairs_are_open(table: TableState) -> None:
    if table.terms.sitters != "anyone":
        raise DeclinedError("wrong-phase", "the chairs at this table were given out when it was opened")
