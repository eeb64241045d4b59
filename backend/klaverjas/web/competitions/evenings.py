"""Running an evening: its day, who is there, and the draw."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Response

from klaverjas.competitions import erasing, evenings, listings, online, rounds, scores
from klaverjas.competitions.model import Evening
from klaverjas.competitions.refusals import DoubtError, NotDoneError
from klaverjas.competitions.regulations import MOST_ROUNDS
from klaverjas.store.connecting.database import long_read
from klaverjas.web.competitions import fields
from klaverjas.web.competitions.access import SCORER, Caller, TheCaller, TheOrganiser, check_key
from klaverjas.web.competitions.answers import page
from klaverjas.web.shared.rendering import redirect

router = APIRouter(prefix="/competitions/{competition}/evenings")


def to_step(caller: Caller, evening: str, step: object, **query: object) -> Response:
    return redirect(caller.request, f"{caller.home}/evenings/{evening}", step=step, **query)


@router.post("")
def plan(caller: TheOrganiser, day: fields.Text = "", once: fields.Text = "") -> Response:
    evening = fields.id_from(once, caller.competition.id, day)
    with caller.changing() as (connection, competition):
        evenings.plan(connection, competition, evening, fields.day(day), caller.site.now())
    return to_step(caller, evening, "here")


@router.get("/{evening}")
def evening_page(caller: TheCaller, evening: str, step: str = "") -> Response:
    tonight = caller.season.evening(evening)
    numbers = range(1, (tonight.rounds if caller.is_organiser else tonight.drawn) + 1)
    steps = [*["here"] * caller.is_organiser, *map(str, numbers), "standings"]
    if step not in steps:
        return to_step(caller, evening, _step_now(tonight, steps))
    round_ = int(step) if step.isdigit() else None
    waiting = rounds.waiting_for(tonight, round_) if round_ else []
    shown = {"evening": tonight, "steps": steps, "step": step, "round": round_, "waiting": waiting}
    progress, written = {}, {}
    # No new edition comes of a hand, or every phone in the hall would load its page again.
    if round_ and caller.may_score(tonight):
        under_way = [boom for boom in tonight.booms_of(round_) if boom.is_begun and not boom.result]
        if under_way:
            with long_read(caller.site.database) as connection:
                progress = online.progress(connection, under_way) if caller.is_organiser else {}
                written = scores.hands_written(connection, under_way)
    return page(caller, f"evening/{'round' if round_ else step}", progress=progress, written=written, **shown)


@router.get("/{evening}/scorer/{key}")
def admit_scorer(caller: TheCaller, evening: str, key: str) -> Response:
    check_key(key, caller.scorers_key(caller.season.evening(evening)))
    response = to_step(caller, evening, "")
    SCORER.write(caller.request, response, key)
    return response


@router.post("/{evening}/revise")
def revise(caller: TheOrganiser, evening: str, day: fields.Text = "", rounds: fields.Text = "") -> Response:
    with caller.changing_evening(evening) as (connection, _, tonight):
        evenings.revise(connection, tonight, fields.day(day), fields.number(rounds, 1, MOST_ROUNDS))
    return to_step(caller, evening, "standings", done="saved")


@router.post("/{evening}/erase")
def erase(caller: TheOrganiser, evening: str) -> Response:
    erasing.erase(caller.site.database, "evening", caller.season.evening(evening).id, caller.site.now())
    return redirect(caller.request, caller.home, done="erased")


@router.post("/{evening}/attendance")
def mark(
    caller: TheOrganiser,
    evening: str,
    who: fields.Texts = None,
    state: Annotated[Literal["here", "announced"] | None, Form()] = None,
    only_unmarked: fields.Ticked = False,
) -> Response:
    with caller.changing_evening(evening) as (connection, competition, tonight):
        named = {each.id for each in competition.people} & set(who or ())
        evenings.mark(
            connection, tonight, named - tonight.attendance.keys() if only_unmarked else named, state
        )
    return to_step(caller, evening, "here")


@router.post("/{evening}/rounds/{round_}/draw")
def draw(
    caller: TheOrganiser, evening: str, round_: fields.Round, is_sure: fields.Ticked = False
) -> Response:
    """The draw is worked out before the competition is held, since it can take seconds."""
    seen = caller.season.evening(evening)
    if round_ > seen.drawn:
        if round_ > min(seen.drawn + 1, seen.rounds):
            raise NotDoneError("not-next")
        if seen.awaited and not is_sure:
            numbers = listings.tables_in_words(seen.awaited)
            raise DoubtError("still-awaited", {"is_sure": "yes"}, "draw", tables=numbers)
        drawn = rounds.next_round(caller.competition, caller.season.evenings, seen)
        with caller.changing_evening(evening) as (connection, competition, tonight):
            if round_ > tonight.drawn:
                if (tonight.here, tonight.drawn) != (seen.here, seen.drawn):
                    raise NotDoneError("changed")
                rounds.keep(connection, competition, tonight, drawn)
    return to_step(caller, evening, round_)


@router.post("/{evening}/rounds/{round_}/take-back")
def take_back(caller: TheOrganiser, evening: str, round_: fields.Round) -> Response:
    with caller.changing_evening(evening) as (connection, _, tonight):
        rounds.take_back(connection, tonight, round_)
    return to_step(caller, evening, round_)


@router.post("/{evening}/rounds/{round_}/swap")
def swap(
    caller: TheOrganiser,
    evening: str,
    round_: fields.Round,
    one: fields.Text = "",
    other: fields.Text = "",
    seating: fields.Text = "",
    is_sure: fields.Ticked = False,
) -> Response:
    with caller.changing_evening(evening) as (connection, competition, tonight):
        if seating not in ("", tonight.seating_of(round_)):
            raise NotDoneError("reseated")
        rounds.swap(connection, tonight, round_, one, other)
        if not is_sure:
            rounds.check_pins(competition, tonight, round_, one, other)
    return to_step(caller, evening, round_, done="swapped", one=one, other=other)


@router.post("/{evening}/rounds/{round_}/table")
def add_table(caller: TheOrganiser, evening: str, round_: fields.Round) -> Response:
    with caller.changing_evening(evening) as (connection, competition, tonight):
        rounds.add_table(connection, competition, tonight, round_)
    return to_step(caller, evening, round_)


@router.post("/{evening}/rounds/{round_}/online")
def play_online(
    caller: TheOrganiser, evening: str, round_: fields.Round, number: Annotated[int | None, Form()] = None
) -> Response:
    """Without a number, every table that has not begun in another way."""
    site = caller.site
    with caller.changing_evening(evening) as (connection, competition, tonight):
        free = [boom for boom in tonight.booms_of(round_) if not (boom.is_begun or boom.game_id)]
        for boom in free if number is None else [tonight.boom(round_, number)]:
            online.open_table(connection, competition, tonight, boom, site.now(), site.club.services.patience)
    return to_step(caller, evening, round_)


@router.post("/{evening}/rounds/{round_}/begin")
def stop_waiting(
    caller: TheOrganiser, evening: str, round_: fields.Round, number: Annotated[int, Form()]
) -> Response:
    site, boom = caller.site, caller.season.evening(evening).boom(round_, number)
    with site.database.begin() as connection:
        online.stop_waiting(connection, boom, site.now(), site.club.services.patience)
    return to_step(caller, evening, round_)


@router.post("/{evening}/rounds/{round_}/offline")
def stop_online(
    caller: TheOrganiser, evening: str, round_: fields.Round, number: Annotated[int, Form()]
) -> Response:
    with caller.changing_evening(evening) as (connection, _, tonight):
        taken_off = online.take_off(connection, tonight.boom(round_, number))
    with caller.site.database.begin() as connection:
        online.close(connection, taken_off, caller.site.now())
    return to_step(caller, evening, round_)


def _step_now(evening: Evening, steps: list[str]) -> str:
    if evening.is_over:
        return steps[-1]
    return str(evening.drawn) if evening.drawn else steps[0]
