"""The room's page and what it fetches. Routes under /_room/ are private to our own client."""

from typing import Annotated

from fastapi import APIRouter, Header, Request
from fastapi.responses import FileResponse, HTMLResponse

from klaverjas.prices.feed import Quote
from klaverjas.web.shared.context import TheSite
from klaverjas.web.shared.identity import remember_guest
from klaverjas.web.shared.rendering import render

router = APIRouter(include_in_schema=False)


@router.get("/")
@router.get("/klaberjass")
async def room(request: Request, site: TheSite) -> HTMLResponse:
    response = render(request, site, "room.html")
    remember_guest(request, response)
    return response


@router.get("/assets/{name}")
async def asset(name: str, site: TheSite, accept_encoding: Annotated[str, Header()] = "") -> FileResponse:
    return site.bundle.response(name, accept_encoding)


@router.get("/_room/prices")
async def prices(site: TheSite) -> dict[str, Quote] | None:
    return site.prices.quotes() if site.prices else None
