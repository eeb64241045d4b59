"""The club as a web app: its manifest, and the page that it shows while it is offline."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse

from klaverjas.catalogue import translate
from klaverjas.web.shared.context import TheSite
from klaverjas.web.shared.language import language_of
from klaverjas.web.shared.rendering import render

router = APIRouter(include_in_schema=False)

_NIGHT = "#120c08"


@router.get("/manifest.webmanifest")
async def manifest(request: Request, site: TheSite) -> JSONResponse:
    language = language_of(request)
    icons = [
        {
            "src": site.bundle.address(f"../assets/built/app/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return JSONResponse(
        {
            "name": f"{translate(language, 'title')} · {site.settings.brand}",
            "short_name": "Klaverjas",
            "description": translate(language, "preview.club"),
            "lang": language,
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": _NIGHT,
            "theme_color": _NIGHT,
            "icons": icons,
        },
        media_type="application/manifest+json",
    )


@router.get("/offline")
async def offline(request: Request, site: TheSite) -> HTMLResponse:
    return render(request, site, "offline.html")


@router.get("/offline.js")
async def offline_worker(request: Request, site: TheSite) -> Response:
    """At the root, since a service worker looks after nothing above its own address."""
    script = render(
        request, site, "offline.js", files=site.bundle.files_of("src/app/styles/offline.css")
    ).body
    return Response(script, media_type="text/javascript")
