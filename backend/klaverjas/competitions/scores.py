"""Results that are typed or come from a phone, and penalties. Each is a minute, which can be undone."""

from collections.abc import Iterable
from datetime import datetime
from typing import Final

from sqlalchemy import Connection, select, update

from klaverjas import scoresheet
from klaverjas.competitions.model import Boom, Evening, Minute
from klaverjas.competitions.refusals import DoubtError, MissingError, NotDoneError
from klaverjas.results.booms import record, share_out, take_minute
from klaverjas.rules.house import HANDS_IN_BOOM, HouseRules
from klaverjas.rules.play.scoring import PIT_POINTS
from klaverjas.scoresheet import CARD_POINTS, Sheet, Totals
from klaverjas.store.schema import booms, minutes

POINTS_IN_BOOM: Final = HANDS_IN_BOOM * CARD_POINTS
MOST_MINUTES: Final = 10_000


def surplus(totals: Totals, rules: HouseRules) -> int:
    """The card points beyond what a boom has. The 100 for a mars may have been written as roem, or not."""
    cards = sum(totals.points) - sum(totals.roem)
    for counted in (cards, cards - PIT_POINTS * sum(totals.marsen)):
        is_doubled = (rules.kraken or rules.schoppen_dubbel) and counted > POINTS_IN_BOOM
        if counted == POINTS_IN_BOOM or (is_doubled and counted % CARD_POINTS == 0):
            return 0
    return cards - POINTS_IN_BOOM


def check_sum(totals: Totals, rules: HouseRules) -> None:
    if not (off := surplus(totals, rules)):
        return
    code = "too-much" if off > 0 else "too-little"
    if sum(totals.points) == POINTS_IN_BOOM:
        code = "without-roem"
    elif off > 0 and off % 10 == 0 and not any(totals.roem):
        code = "no-roem"
    figures = {"cards": POINTS_IN_BOOM + off, "due": POINTS_IN_BOOM, "difference": abs(off)}
    raise DoubtError(code, {"is_sure": "yes"}, "save", **figures)


def check_unchanged(boom: Boom, seen: str) -> None:
    """`seen` is the minute that the page showed for this table."""
    if boom.result and boom.result.totals and boom.result.id != seen:
        one, other = boom.result.totals.points
        raise DoubtError("entered-meanwhile", {"seen": boom.result.id}, "mine", one=one, other=other)
    if boom.is_online and seen != "online":
        raise DoubtError("being-played", {"seen": "online"})


def type_in(connection: Connection, evening: Evening, boom: Boom, totals: Totals, **how: object) -> None:
    _check_room(evening)
    record(connection, evening.id, boom.round, boom.number, totals, **how)


def sheet_of(connection: Connection, boom_id: str) -> Sheet:
    return Sheet.model_validate(connection.scalar(select(booms.c.sheet).filter_by(id=boom_id)) or {})


def hands_written(connection: Connection, of: Iterable[Boom]) -> dict[int, int]:
    """By table."""
    sheets = select(booms.c.number, booms.c.sheet).where(booms.c.id.in_([boom.id for boom in of]))
    return {
        number: sum(map(bool, sheet["hands"])) if sheet else 0 for number, sheet in connection.execute(sheets)
    }


def keep_sheet(connection: Connection, evening: Evening, boom: Boom, sheet: Sheet, now: datetime) -> None:
    connection.execute(update(booms).filter_by(id=boom.id).values(sheet=sheet.model_dump()))
    if sheet.is_confirmed:
        totals = scoresheet.totals(sheet, boom.rules)
        record(connection, evening.id, boom.round, boom.number, totals, kind="phone", at=now)


def penalise(connection: Connection, evening: Evening, penalty: Minute) -> None:
    if any(minute.id == penalty.id for minute in evening.minutes):
        return
    if penalty.entrant not in evening.placed_in(penalty.round):
        raise NotDoneError("not-in-round")
    _check_room(evening)
    take_minute(connection, evening.id, **vars(penalty))


def undo(connection: Connection, evening: Evening, minute_id: str) -> None:
    """A table gets its earlier result back. If it had none, its phone sheet is open again."""
    minute = next((each for each in evening.minutes if each.id == minute_id), None)
    if minute is None:
        raise MissingError
    if minute.is_undone:
        return
    if minute.number is not None:
        boom = evening.boom(minute.round, minute.number)
        if boom.result != minute:
            raise NotDoneError("corrected-since")
        of_table = (it for it in evening.minutes if (it.round, it.number) == (boom.round, boom.number))
        earlier = [None, *(it.totals for it in of_table if not it.is_undone and it != minute)][-1]
        share_out(connection, evening.id, boom.round, boom.number, earlier)
        if minute.kind == "phone":
            reopened = Sheet(hands=sheet_of(connection, boom.id).hands)
            connection.execute(update(booms).filter_by(id=boom.id).values(sheet=reopened.model_dump()))
    connection.execute(update(minutes).filter_by(id=minute.id).values(is_undone=True))


def _check_room(evening: Evening) -> None:
    if len(evening.minutes) >= MOST_MINUTES:
        raise NotDoneError("too-many-minutes", most=MOST_MINUTES)
