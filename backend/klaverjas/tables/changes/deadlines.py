"""What happens at a table without anyone asking, and when. The nearest of these moments is stored."""

from dataclasses import replace
from datetime import datetime, timedelta

from klaverjas.rules.seats import Seat
from klaverjas.tables.changes import chairs, play
from klaverjas.tables.state import TableState

# The process that made the latest change plays the computer players. Any other steps in after this long.
TAKE_OVER_AFTER = timedelta(seconds=3)
# Someone whose connection is gone is waited for a third as long as someone who is thinking.
_SHARE_FOR_THE_GONE = 1 / 3
# Matched people wait this long for others, and then play with computer players.
WAIT_FOR_COMPANY = timedelta(seconds=15)
# For a move at a listed table, also for the only person there, since others may come.
AMONG_STRANGERS = timedelta(seconds=30)


def goes_on(table: TableState) -> bool:
    """Whether the computer players of a shared table play, whichever process its people are on."""
    return table.terms.runs_unattended or any(chair.visit for chair in table.chairs.values())


def stand_ins(table: TableState, patience: timedelta) -> dict[Seat, datetime]:
    """When a computer player takes each seat that holds the table up."""
    if table.terms.clock is None or not table.log:
        return {}
    allowed = _allowed(table, patience)
    is_strict = table.terms.runs_unattended and table.game.winner is None
    here = {seat: chair for seat, chair in table.chairs.items() if chair.visit and not chair.replaced}
    wants_next = any(chair.salt is not None for chair in here.values())
    wants_next |= is_strict and table.game.turn is None
    found = {}
    for seat, chair in table.chairs.items():
        others_came = [other.since for other_seat, other in here.items() if other_seat != seat]
        is_hurried = is_strict or (table.is_listed and seat in here)
        if not table.has_person(seat) or not (others_came or is_hurried):
            continue
        began = chair.since if is_hurried else max(chair.since, min(others_came))
        if seat not in here:
            found[seat] = began + allowed * _SHARE_FOR_THE_GONE
        elif seat == table.game.turn or (wants_next and chair.salt is None):
            found[seat] = max(began, table.waiting_since) + allowed
    return found


def computer_turn(table: TableState) -> datetime | None:
    """When a computer player's move is so late that its process may have died."""
    is_awaited = goes_on(table) and play.computer_to_move(table) is not None
    return table.waiting_since + TAKE_OVER_AFTER if is_awaited else None


def matched_start(table: TableState) -> datetime | None:
    """At once if every chair is taken and every browser has cut. Never without somebody there."""
    if not table.terms.matched or table.log or not any(chair.visit for chair in table.chairs.values()):
        return None
    is_full = sum(chair.salt is not None for chair in table.chairs.values()) == table.game.seats
    return table.waiting_since + (timedelta() if is_full else WAIT_FOR_COMPANY)


def nearest(table: TableState, patience: timedelta) -> datetime | None:
    moments = *stand_ins(table, patience).values(), computer_turn(table), _unasked_deal(table, patience)
    return min(filter(None, (*moments, matched_start(table))), default=None)


def settled(table: TableState, patience: timedelta, now: datetime) -> TableState:
    """After any change: the one that the others were waiting for may have left, or been erased."""
    if chairs.all_ready(table):
        table = play.go_on(table, now)
    due_at = nearest(table, patience)
    return table if due_at == table.due_at else replace(table, due_at=due_at)


def meet(table: TableState, patience: timedelta, now: datetime) -> TableState:
    """One stand-in at a time: with that seat filled, the others may hold nobody up."""
    if (start := matched_start(table)) and start <= now:
        return play.begin(table, now)
    late = {seat: due for seat, due in stand_ins(table, patience).items() if due <= now}
    if late:
        return chairs.stand_in(table, min(late, key=late.__getitem__))
    deal_at = _unasked_deal(table, patience)
    return play.go_on(table, now) if deal_at and deal_at <= now else table


def _unasked_deal(table: TableState, patience: timedelta) -> datetime | None:
    """With nobody left to ask for it, the next deal comes after a look at the last hand's sum."""
    if not table.terms.runs_unattended or table.game.phase not in play.BEFORE_A_DEAL:
        return None
    is_deserted = all(chair.replaced for chair in table.chairs.values())
    return table.waiting_since + _allowed(table, patience) * _SHARE_FOR_THE_GONE if is_deserted else None


def _allowed(table: TableState, patience: timedelta) -> timedelta:
    seconds = table.terms.clock and table.terms.clock.seconds
    return (
        timedelta(seconds=seconds)
        if seconds
        else min(patience, AMONG_STRANGERS)
        if table.is_listed
        else patience
    )
