"""The admin page itself, and what can be saved from it."""

from fastapi import APIRouter, Depends, Request, Response

from klaverjas.catalogue import worded
from klaverjas.players import organisers, personal_data
from klaverjas.players.credentials.handout import recent_logins
from klaverjas.players.errors import AccountError
from klaverjas.players.lists import listings
from klaverjas.results import board
from klaverjas.store.players import people
from klaverjas.web.admin import importing, organiser_forms, removals, vip_forms
from klaverjas.web.admin.forms import Done, Operator, TheOperator
from klaverjas.web.admin.gate import Field, OperatorSession, require_operator
from klaverjas.web.shared.context import TheSite
from klaverjas.web.shared.rendering import render

_MOST_SCORES_SHOWN = 100

router = APIRouter(include_in_schema=False)
downloads = APIRouter(dependencies=[Depends(require_operator)])


@router.get("/admin")
def admin_page(
    request: Request, site: TheSite, session: OperatorSession, month: str = "", done: Done | None = None
) -> Response:
    if session is None:
        return render(request, site, "admin/login.html", problem=None)
    zone = site.settings.timezone
    with site.database.begin() as connection:
        shown = board.board_of(connection, month, site.now(), zone)
        vips = people.all_vips(connection)
        logins = recent_logins(connection, session, vips, site.now())
        _, *score_rows = listings.score_rows(connection, shown.month, zone, _MOST_SCORES_SHOWN)
        appointed = organisers.organisers(connection)
    operator = Operator(request, site, session)
    return operator.page(
        "desk",
        done=done,
        logins=logins,
        vips=[(vip.player, *listings.vip_row(vip, zone)) for vip in vips],
        organisers=[
            (each, personal_data.reference_to(each), operator.stamp(each.player)) for each in appointed
        ],
        board=shown,
        scores=score_rows,
    )


@downloads.post("/export")
def export_person(operator: TheOperator, person: Field = "") -> Response:
    try:
        with operator.site.database.begin() as connection:
            data = personal_data.export(connection, person)
    except AccountError as error:
        return operator.page("refusal", 422, problem=error)
    return _download("person.json", data.encode(), "application/json")


@downloads.post("/logins.csv")
def logins_as_csv(site: TheSite, operator: TheOperator) -> Response:
    with site.database.begin() as connection:
        logins = recent_logins(connection, operator.token, people.all_vips(connection), site.now())
    if not logins:
        return operator.page("refusal", 422, problem=worded("admin.problem.loginsGone"))
    return _download("logins.csv", listings.as_csv(listings.login_rows(logins)))


@downloads.post("/vips.csv")
def vips_as_csv(site: TheSite) -> Response:
    with site.database.begin() as connection:
        return _download("vips.csv", listings.as_csv(listings.vip_rows(connection, site.settings.timezone)))


@downloads.post("/scores.csv")
def scores_as_csv(site: TheSite, month: Field = "") -> Response:
    with site.database.begin() as connection:
        rows = listings.score_rows(connection, board.checked_month(month), site.settings.timezone)
    return _download(f"scores-{month}.csv", listings.as_csv(rows))


def _download(name: str, content: bytes, media_type: str = "text/csv") -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=media_type, headers=headers)


PARTS = downloads, vip_forms.router, importing.router, organiser_forms.router, removals.router
for part in PARTS:
    router.include_router(part, prefix="/admin")
