"""Who sits where among friends, who is ready and who is waited for. Each change gives the next Party."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from klaverjas.rules.game import new_game
from klaverjas.rules.seats import Seat
from klaverjas.store.parties import Chair, Party
from klaverjas.tables.notices import DeclinedError, Presence

# Someone whose connection is gone is waited for a third as long as someone who is thinking.
_SHARE_FOR_THE_GONE = 1 / 3


def seat_of(party: Party, player: str) -> Seat | None:
    return next((seat for seat, chair in party.chairs.items() if chair.player == player), None)


def presence_of(chair: Chair | None) -> Presence:
    if chair is None:
        return "computer"
    return "replaced" if chair.replaced else "here" if chair.visit else "gone"


def may_start(party: Party, seat: Seat | None) -> bool:
    """The host starts the game, or anyone if the host is not there."""
    host_is_here = presence_of(party.chairs.get(party.host_seat)) == "here"
    return not party.game.log and seat is not None and (seat == party.host_seat or not host_is_here)


def all_ready(party: Party) -> bool:
    playing = [chair for chair in party.chairs.values() if not chair.replaced]
    return bool(playing) and all(chair.salt is not None for chair in playing)


def deadlines(party: Party, turn: Seat | None, patience: timedelta) -> dict[Seat, datetime]:
    """When a computer player takes each seat that holds somebody else up."""
    here = {seat: chair for seat, chair in party.chairs.items() if presence_of(chair) == "here"}
    anyone_ready = any(chair.salt is not None for chair in here.values())
    found = {}
    for seat, chair in party.chairs.items():
        others_came = [other.since for other_seat, other in here.items() if other_seat != seat]
        if chair.replaced or not others_came or not party.game.log:
            continue
        began = max(chair.since, min(others_came))
        if seat not in here:
            found[seat] = began + patience * _SHARE_FOR_THE_GONE
        elif seat == turn or (anyone_ready and chair.salt is None):
            found[seat] = max(began, party.touched_at) + patience
    return found


def arrive(party: Party, player: str, visit: str, now: datetime) -> Party:
    """Also takes the seat back from a computer player."""
    seat = seat_of(party, player)
    return party if seat is None else _with(party, seat, visit=visit, since=now, replaced=False)


def depart(party: Party, visit: str, now: datetime) -> Party:
    seat = next((seat for seat, chair in party.chairs.items() if chair.visit == visit), None)
    return party if seat is None else _with(party, seat, visit=None, since=now)


def stay(party: Party, player: str, visit: str) -> Party:
    """Gives a chair that was left back to a connection that is still there."""
    seat = seat_of(party, player)
    return party if seat is None or party.chairs[seat].visit else _with(party, seat, visit=visit)


def sit(party: Party, seat: Seat, chair: Chair) -> Party:
    own = seat_of(party, chair.player)
    if seat >= new_game(party.game.settings).seats:
        raise DeclinedError("seat-taken", f"this table has no seat {seat}")
    if seat in party.chairs and seat != own:
        raise DeclinedError("seat-taken", "somebody sits there")
    if own is not None and party.game.log:
        raise DeclinedError("already-started", "nobody changes seats during a game")
    chairs = {other: kept for other, kept in party.chairs.items() if other != own}
    host_seat = seat if own == party.host_seat or not chairs else party.host_seat
    return replace(party, chairs={**chairs, seat: chair}, host_seat=host_seat)


def stand(party: Party, player: str) -> Party:
    """During a game the chair stays theirs, and a computer player stands in at once."""
    if party.game.log:
        own = seat_of(party, player)
        return party if own is None else stand_in(party, own)
    chairs = {seat: chair for seat, chair in party.chairs.items() if chair.player != player}
    host_seat = party.host_seat if party.host_seat in chairs else min(chairs, default=0)
    return replace(party, chairs=chairs, host_seat=host_seat)


def get_ready(party: Party, seat: Seat, salt: str, now: datetime) -> Party:
    """The wait for the others begins with the first who is ready."""
    is_first = all(chair.salt is None for chair in party.chairs.values())
    party = _with(party, seat, salt=salt, replaced=False)
    return replace(party, touched_at=now) if is_first else party


def stand_in(party: Party, seat: Seat) -> Party:
    return _with(party, seat, replaced=True)


def nobody_ready(party: Party, now: datetime) -> Party:
    chairs = {seat: replace(chair, salt=None) for seat, chair in party.chairs.items()}
    return replace(party, chairs=chairs, touched_at=now)


def _with(party: Party, seat: Seat, **changes: Any) -> Party:
    return replace(party, chairs={**party.chairs, seat: replace(party.chairs[seat], **changes)})
