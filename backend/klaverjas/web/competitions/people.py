"""The organiser's list of people."""

from typing import Annotated

from fastapi import APIRouter, Form, Response, UploadFile

from klaverjas.competitions import erasing, evenings, online, people
from klaverjas.competitions.draw import SEATS
from klaverjas.competitions.refusals import NotDoneError
from klaverjas.players.lists.roster import Choice, read_roster
from klaverjas.web.competitions import fields
from klaverjas.web.competitions.access import TheOrganiser
from klaverjas.web.competitions.answers import page, spreadsheet
from klaverjas.web.shared.list_forms import TheListForm, pieces_of
from klaverjas.web.shared.rendering import origin_of, redirect

router = APIRouter(prefix="/competitions/{competition}")

_LONGEST_LIST = 100_000


@router.get("/people")
def people_page(caller: TheOrganiser) -> Response:
    return page(caller, "people")


@router.post("/people")
def add(caller: TheOrganiser, names: Annotated[str, Form(max_length=_LONGEST_LIST)] = "") -> Response:
    """A name to a line. Cells that are pasted from a spreadsheet are joined."""
    if not (typed := [line for line in names.splitlines() if line.strip()]):
        raise NotDoneError("blank")
    with caller.changing() as (connection, competition):
        added, known = people.add(connection, competition, typed)
    return redirect(caller.request, f"{caller.home}/people", done="added", added=len(added), known=len(known))


@router.post("/evenings/{evening}/newcomer")
def add_newcomer(caller: TheOrganiser, evening: str, name: fields.Text = "") -> Response:
    with caller.changing_evening(evening) as (connection, competition, tonight):
        added, known = people.add(connection, competition, [name])
        if known:
            raise NotDoneError("name-taken", name=known[0])
        evenings.mark(connection, tonight, added, "here")
    return redirect(caller.request, f"{caller.home}/evenings/{evening}", step="here", done="saved")


@router.post("/people/preview")
def preview(caller: TheOrganiser, file: UploadFile) -> Response:
    return _names_in(caller, file.file.read(), Choice())


@router.post("/people/reread")
def reread(caller: TheOrganiser, form: TheListForm) -> Response:
    return _names_in(caller, *form.read())


@router.get("/people/cards")
def cards(caller: TheOrganiser) -> Response:
    return page(caller, "paper/cards")


@router.get("/people/links.csv")
def links(caller: TheOrganiser) -> Response:
    own = f"{origin_of(caller.request)}competitions/own/"
    rows = [(each.name or "", f"{own}{each.token}") for each in caller.competition.people]
    return spreadsheet(caller.request, "links", [("name", "link"), *rows])


@router.get("/people/{entrant}/edit")
def edit_page(caller: TheOrganiser, entrant: str) -> Response:
    return page(caller, "edit", person=caller.competition.person(entrant))


@router.post("/people/{entrant}/edit")
def edit(
    caller: TheOrganiser,
    entrant: str,
    name: fields.Text = "",
    table: fields.Text = "",
    partner: fields.Text = "",
) -> Response:
    number = fields.number(table, 1, people.MOST_PEOPLE // SEATS, blank=0) or None
    with caller.changing() as (connection, competition):
        person = competition.person(entrant)
        name = people.rename(connection, competition, person, name)
        people.pin(connection, competition, person, number)
        if competition.regulations.partners == "fixed":
            people.pair(connection, competition, person, partner or None)
    if name != person.name:
        with caller.site.database.begin() as connection:
            online.rename(connection, competition.id, person.name or "", name, caller.site.now())
    return redirect(caller.request, f"{caller.home}/people", done="saved")


@router.post("/people/{entrant}/link")
def renew_link(caller: TheOrganiser, entrant: str) -> Response:
    with caller.changing() as (connection, competition):
        people.renew_link(connection, competition.person(entrant))
    return redirect(caller.request, f"{caller.home}/people/{entrant}/edit", done="renewed")


@router.post("/people/{entrant}/erase")
def erase(caller: TheOrganiser, entrant: str) -> Response:
    erasing.erase(caller.site.database, "entrant", caller.competition.person(entrant).id, caller.site.now())
    return redirect(caller.request, f"{caller.home}/people", done="erased")


def _names_in(caller: TheOrganiser, content: bytes, choice: Choice) -> Response:
    """They are shown as if typed, so the organiser can mend them before anyone is added."""
    return page(caller, "preview", roster=read_roster(content, choice), pieces=pieces_of(content))
