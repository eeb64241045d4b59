"""The admin page and its forms. They do what the commands do, through the same functions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response, UploadFile

from klaverjas.players import personal_data
from klaverjas.players.credentials import vips
from klaverjas.players.credentials.vips import Issued
from klaverjas.players.errors import AccountError
from klaverjas.players.lists import listings
from klaverjas.players.lists.roster import read_roster
from klaverjas.results import board
from klaverjas.web.admin.gate import Field, OperatorSession, form_token, require_operator
from klaverjas.web.shared.context import Site, TheSite
from klaverjas.web.shared.rendering import render

_MOST_SCORES_SHOWN = 100
_Ticked = Annotated[bool, Form()]

page = APIRouter(include_in_schema=False)
forms = APIRouter(prefix="/admin", include_in_schema=False, dependencies=[Depends(require_operator)])


@dataclass(frozen=True)
class Question:
    """Asked before what cannot be undone. A yes submits the same form again, with `sure` ticked."""

    text: str
    form: str
    fields: dict[str, str]


@dataclass(frozen=True)
class Outcome:
    """What the page says above the lists. Logins are shown this once: only their hashes are kept."""

    notes: Sequence[str] = ()
    logins: Sequence[Issued] = ()
    problem: str | None = None
    question: Question | None = None


@page.get("/admin")
def admin_page(request: Request, site: TheSite, session: OperatorSession, month: str = "") -> Response:
    if session is None:
        return render(request, site, "admin/login.html", problem=None)
    return _show(request, site, Outcome, month)


@forms.post("/add")
def add_vip(request: Request, site: TheSite, name: Field = "", plain: _Ticked = False) -> Response:
    def add() -> Outcome:
        issued = vips.add(site.database, name, site.now(), plain=plain)
        return Outcome(issued.notes, [issued])

    return _show(request, site, add)


@forms.post("/import")
def import_vips(
    request: Request, site: TheSite, file: UploadFile, column: Field = "", plain: _Ticked = False
) -> Response:
    def add_all() -> Outcome:
        roster = read_roster(file.file.read(), column)
        logins, notes = vips.add_all(site.database, roster.names, site.now(), plain=plain)
        return Outcome(roster.notes + notes, logins)

    return _show(request, site, add_all)


@forms.post("/revoke")
def revoke_vip(request: Request, site: TheSite, name: Field = "") -> Response:
    def revoke() -> Outcome:
        with site.database.begin() as connection:
            return Outcome([f"Revoked {vips.revoke(connection, name).name}."])

    return _show(request, site, revoke)


@forms.post("/remove-score")
def remove_score(
    request: Request, site: TheSite, score: Field = "", month: Field = "", sure: _Ticked = False
) -> Response:
    def remove() -> Outcome:
        with site.database.begin() as connection:
            if not sure:
                entry = board.find(connection, score)
                text = f"Remove the score of {entry.score} by {entry.name}?"
                return Outcome(question=Question(text, "remove-score", {"score": score, "month": month}))
            board.remove(connection, score)
        return Outcome(["Removed the score."])

    return _show(request, site, remove, month)


@forms.post("/erase")
def erase_person(request: Request, site: TheSite, person: Field = "", sure: _Ticked = False) -> Response:
    def erase() -> Outcome:
        with site.database.begin() as connection:
            if sure:
                return Outcome([f"Erased {personal_data.erase(connection, person).name}."])
            text = f"Erase {personal_data.find(connection, person).name}, with login, scores and games?"
        return Outcome(question=Question(text, "erase", {"person": person}))

    return _show(request, site, erase)


@forms.post("/export")
def export_person(request: Request, site: TheSite, person: Field = "") -> Response:
    try:
        with site.database.begin() as connection:
            data = personal_data.export(connection, person)
    except AccountError as error:
        return _render(request, site, Outcome(problem=str(error)))
    return _download("person.json", data.encode(), "application/json")


@forms.post("/logins.csv")
def logins_as_csv(logins: Field = "") -> Response:
    """The page sends back the logins that it has just been shown, since the club no longer has them."""
    rows = (line.split("\t") for line in logins.splitlines())
    return _download("logins.csv", listings.as_csv([("name", "login"), *rows]))


@forms.post("/vips.csv")
def vips_as_csv(site: TheSite) -> Response:
    with site.database.begin() as connection:
        return _download("vips.csv", listings.as_csv(listings.vip_rows(connection, site.settings.timezone)))


@forms.post("/scores.csv")
def scores_as_csv(site: TheSite, month: Field = "") -> Response:
    with site.database.begin() as connection:
        rows = listings.score_rows(connection, board.checked_month(month), site.settings.timezone)
    return _download(f"scores-{month}.csv", listings.as_csv(rows))


def _download(name: str, content: bytes, media_type: str = "text/csv") -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=media_type, headers=headers)


def _show(request: Request, site: Site, work: Callable[[], Outcome], month: str = "") -> Response:
    try:
        outcome = work()
    except AccountError as error:
        outcome = Outcome(problem=str(error))
    return _render(request, site, outcome, month)


def _render(request: Request, site: Site, outcome: Outcome, month: str = "") -> Response:
    zone = site.settings.timezone
    with site.database.begin() as connection:
        shown = board.board_of(connection, month, site.now(), zone)
        _, *vip_rows = listings.vip_rows(connection, zone)
        _, *score_rows = listings.score_rows(connection, shown.month, zone, _MOST_SCORES_SHOWN)
    return render(
        request,
        site,
        "admin/desk.html",
        422 if outcome.problem else 200,
        outcome=outcome,
        board=shown,
        vips=vip_rows,
        scores=score_rows,
        logins="\n".join(f"{issued.name}\t{issued.login}" for issued in outcome.logins),
        csrf=form_token(request),
        plain_warning=vips.PLAIN_WARNING,
    )
