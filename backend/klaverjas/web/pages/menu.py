"""The pages around the room."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from klaverjas.web.shared.context import TheSite
from klaverjas.web.shared.rendering import render

router = APIRouter(include_in_schema=False)


@router.get("/games")
async def games_menu(request: Request, site: TheSite) -> HTMLResponse:
    return render(request, site, "pages/games.html")


@router.get("/sheet")
async def score_sheet(request: Request, site: TheSite) -> HTMLResponse:
    return render(request, site, "scoresheet.html", address=None)


@router.get("/film")
async def film_page(request: Request, site: TheSite) -> HTMLResponse:
    return render(request, site, "pages/film.html")


@router.get("/credits")
async def credits_page(request: Request, site: TheSite) -> HTMLResponse:
    return render(request, site, "pages/credits.html", assets=_assets(site.bundle.folder))


@cache
def _assets(built_client: Path) -> Any:
    """The client's build takes the asset manifest along."""
    return tomllib.loads((built_client / "assets.toml").read_text(encoding="utf-8"))["asset"]
