"""Typing in a table's result, giving a penalty, and undoing either."""

from typing import Annotated

from fastapi import APIRouter, Form, Response
from pydantic import BaseModel

from klaverjas.competitions import online, scores
from klaverjas.competitions.model import Minute
from klaverjas.competitions.refusals import NotDoneError
from klaverjas.competitions.regulations import MOST_POINTS
from klaverjas.rules.house import HANDS_IN_BOOM
from klaverjas.scoresheet import Totals
from klaverjas.web.competitions import fields
from klaverjas.web.competitions.access import TheOrganiser, TheScorer
from klaverjas.web.competitions.evenings import to_step

router = APIRouter(prefix="/competitions/{competition}/evenings/{evening}/rounds/{round_}")


class Typed(BaseModel):
    """A paper sheet's last line, for seats 1 and 3 and for seats 2 and 4."""

    number: int
    points_0: str = ""
    roem_0: str = ""
    marsen_0: str = ""
    points_1: str = ""
    roem_1: str = ""
    marsen_1: str = ""
    note: str = ""
    four: str = ""  # whom the page showed at that table
    seen: str = ""
    once: str = ""
    is_sure: bool = False

    def totals(self) -> Totals:
        points = fields.number(self.points_0, 0, MOST_POINTS), fields.number(self.points_1, 0, MOST_POINTS)
        return Totals(
            points=points,
            roem=(
                fields.number(self.roem_0, 0, points[0], blank=0),
                fields.number(self.roem_1, 0, points[1], blank=0),
            ),
            marsen=(
                fields.number(self.marsen_0, 0, HANDS_IN_BOOM, blank=0),
                fields.number(self.marsen_1, 0, HANDS_IN_BOOM, blank=0),
            ),
        )


@router.post("/result")
def type_in(
    caller: TheScorer, evening: str, round_: fields.Round, typed: Annotated[Typed, Form()]
) -> Response:
    totals, note, taken_off = typed.totals(), fields.words(typed.note, fields.LONGEST_NOTE), None
    with caller.changing_evening(evening) as (connection, _, tonight):
        boom = tonight.boom(round_, typed.number)
        if typed.four not in ("", " ".join(boom.four)):
            raise NotDoneError("reseated")
        is_there = boom.result and boom.result.totals == totals and note in ("", boom.result.note)
        # A copy that was held up must not bring back a result that has been undone since.
        minute = fields.id_from(typed.once, boom.id, totals, note)
        if not is_there and all(each.id != minute for each in tonight.minutes):
            if not typed.is_sure:
                scores.check_sum(totals, boom.rules)
            scores.check_unchanged(boom, typed.seen)
            kind = "paper" if caller.is_organiser else "scorer"
            how = {"id": minute, "kind": kind, "note": note, "at": caller.site.now()}
            scores.type_in(connection, tonight, boom, totals, **how)
            taken_off = online.take_off(connection, boom)
    if taken_off:
        with caller.site.database.begin() as connection:
            online.close(connection, taken_off, caller.site.now())
    return to_step(caller, evening, round_, done="entered", number=typed.number)


@router.post("/penalty")
def penalise(
    caller: TheOrganiser,
    evening: str,
    round_: fields.Round,
    who: fields.Text = "",
    points: fields.Text = "",
    note: fields.Text = "",
    once: fields.Text = "",
) -> Response:
    """`who` is a person, or a pair with a space between them."""
    if not (people := who.split()[:2]):
        raise NotDoneError("blank")
    penalty, note = fields.number(points, 1, MOST_POINTS), fields.words(note, fields.LONGEST_NOTE)
    with caller.changing_evening(evening) as (connection, _, tonight):
        for entrant in set(people):
            minute_id = fields.id_from(once, evening, round_, entrant, penalty, note)
            minute = Minute(
                minute_id, caller.site.now(), "penalty", round_, None, None, entrant, penalty, note
            )
            scores.penalise(connection, tonight, minute)
    return to_step(caller, evening, round_, done="penalised")


@router.post("/undo")
def undo(caller: TheOrganiser, evening: str, round_: fields.Round, minute: fields.Text = "") -> Response:
    with caller.changing_evening(evening) as (connection, _, tonight):
        scores.undo(connection, tonight, minute)
    return to_step(caller, evening, round_, done="undone")
