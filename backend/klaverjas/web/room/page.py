"""The room's page and what it fetches. Routes under /_room/ are private to our own client."""

from typing import Annotated

from fastapi import APIRouter, Header, HTTPException, Request
from fastapi.responses import FileResponse, HTMLResponse

from klaverjas.catalogue import translate
from klaverjas.prices.feed import Quote
from klaverjas.web.shared.context import TheSite
from klaverjas.web.shared.identity import remember_guest
from klaverjas.web.shared.language import language_of
from klaverjas.web.shared.rendering import render

router = APIRouter(include_in_schema=False)

_TITLES = {
    "": "title",
    "klaberjass": "klaberjass.title",
    "learn": "school.title",
    "puzzles": "puzzles.title",
    "daily": "daily.title",
    "tables": "open.title",
}


@router.get("/")
@router.get("/klaberjass")
@router.get("/learn")
@router.get("/puzzles")
@router.get("/daily")
@router.get("/tables")
async def room(request: Request, site: TheSite) -> HTMLResponse:
    page = request.scope["route"].path.removeprefix("/")
    if page == "tables" and not site.settings.open_tables:
        raise HTTPException(404)
    response = render(
        request,
        site,
        "room.html",
        title=translate(language_of(request), _TITLES[page]),
        is_invitation="table" in request.query_params,
    )
    remember_guest(request, response)
    return response


@router.get("/assets/{name}")
async def asset(name: str, site: TheSite, accept_encoding: Annotated[str, Header()] = "") -> FileResponse:
    return site.bundle.response(name, accept_encoding)


@router.get("/_room/prices")
async def prices(site: TheSite) -> dict[str, Quote] | None:
    return site.prices.quotes() if site.prices else None
