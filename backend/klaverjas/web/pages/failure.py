"""A failure as a page for a person, whichever layer refused. Programs get `{"detail": "the cause"}`."""

import json
from urllib.parse import quote

from fastapi import Request, Response
from fastapi.responses import JSONResponse, RedirectResponse
from starlette.datastructures import Headers
from starlette.routing import Match
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from klaverjas.web.shared.failures import FOR_PROGRAMS, is_for_a_person
from klaverjas.web.shared.rendering import render

_KINDS = {403: "refused", 404: "missing", 405: "missing", 413: "tooLarge", 429: "busy", 503: "away"}
_HEADERS_KEPT = ("allow", "retry-after")


class FailurePages:
    def __init__(self, app: ASGIApp, largest_request: int) -> None:
        self._app = app
        self._too_large = f"A request has at most {largest_request / 1e6:.0f} MB."

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        start: Message = {}
        is_held, body = False, b""

        async def hold_failures(message: Message) -> None:
            nonlocal start, is_held, body
            if message["type"] == "http.response.start":
                start, is_held = message, _is_bare_failure(message)
            if not is_held:
                await send(message)
            elif message is not start:
                body += message.get("body", b"")
                if not message.get("more_body"):
                    await self._answer(Request(scope), start, body)(scope, receive, send)

        try:
            await self._app(scope, receive, hold_failures)
        except Exception:
            if not start and is_for_a_person(request := Request(scope)):
                await _page(request, 500, None)(scope, receive, send)
            raise

    def _answer(self, request: Request, start: Message, body: bytes) -> Response:
        status, headers = start["status"], Headers(raw=start["headers"])
        if status == 404 and (page := _without_its_slash(request)):
            return RedirectResponse(page, 308)
        if is_for_a_person(request):
            cause = json.loads(body).get("detail") if "json" in headers["content-type"] else None
            response = _page(request, status, cause, headers.get("content-language", "en"))
            response.headers.update({name: headers[name] for name in _HEADERS_KEPT if name in headers})
            return response
        if status == 413:  # Starlette's own answer is plain text
            return JSONResponse({"detail": self._too_large}, status)
        return Response(body, status, headers)


def _is_bare_failure(start: Message) -> bool:
    kind = Headers(raw=start.get("headers", [])).get("content-type", "")
    return start["status"] >= 400 and kind.startswith(("application/json", "text/plain"))


def _without_its_slash(request: Request) -> str | None:
    """Relative, because a whole address would lose a proxy's sub-path."""
    path: str = request.scope["path"]
    if path == "/" or not path.endswith("/") or path.startswith(FOR_PROGRAMS):
        return None
    shorter = {**request.scope, "path": path[:-1]}
    if not any(route.matches(shorter)[0] == Match.FULL for route in request.app.routes):
        return None
    query = request.scope["query_string"].decode("latin-1")
    return "../" + quote(path[:-1].rpartition("/")[2]) + (f"?{query}" if query else "")


def _page(request: Request, status: int, cause: str | None, cause_language: str = "en") -> Response:
    area = request.scope["path"].split("/")[1:2]
    kind = _KINDS.get(status, "broken" if status >= 500 else "unclear")
    if kind == "unclear" and area == ["scoreboard"]:
        kind = "month"
    site = request.app.state.site
    is_admin = area == ["admin"] and site.settings.admin_password is not None
    cause = cause if kind in ("refused", "unclear") else None
    return render(
        request,
        site,
        "failure.html",
        status,
        kind=kind,
        cause=cause,
        cause_language=cause_language,
        is_admin=is_admin,
    )
