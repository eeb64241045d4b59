"""What a request is told when it cannot be served: `{"detail": "the cause"}`."""

import logging

from fastapi import FastAPI, Request, Response
from fastapi.exception_handlers import http_exception_handler
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from klaverjas.catalogue import in_language
from klaverjas.players.credentials.throttle import ThrottledError
from klaverjas.players.errors import AccountError
from klaverjas.store.connecting.database import StoreError
from klaverjas.store.connecting.health import cause_of
from klaverjas.web.shared.language import language_of

log = logging.getLogger(__name__)

FOR_PROGRAMS = ("/api/", "/healthz")

# By what Python's JSON parser raised, most specific first.
_UNREADABLE = {
    RecursionError: "body: the JSON is nested too deeply",
    UnicodeDecodeError: "body: the JSON is not valid UTF-8",
    ValueError: "body: a number in the JSON has too many digits",
}


def is_for_a_person(request: Request) -> bool:
    """A browser asks for HTML when it opens an address, and not when a script fetches one."""
    wants_html = "text/html" in request.headers.get("accept", "")
    return wants_html and not request.scope["path"].startswith(FOR_PROGRAMS)


def explain_failures(app: FastAPI) -> None:
    @app.exception_handler(RequestValidationError)
    def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        """FastAPI's own answer repeats the input, which may be a login."""
        problem = error.errors()[0]
        where = ".".join(str(part) for part in problem["loc"])
        return JSONResponse({"detail": f"{where}: {problem['msg']}"}, 422)

    @app.exception_handler(400)
    async def unreadable(request: Request, error: HTTPException) -> Response:
        """FastAPI only says that there was an error."""
        is_json = "json" in request.headers.get("content-type", "").partition(";")[0].lower()
        for kind, cause in _UNREADABLE.items():
            if is_json and isinstance(error.__cause__, kind):
                return JSONResponse({"detail": cause}, 400)
        return await http_exception_handler(request, error)

    @app.exception_handler(AccountError)
    def refused(request: Request, error: AccountError) -> JSONResponse:
        language = language_of(request) if is_for_a_person(request) else "en"
        return JSONResponse({"detail": in_language(language, error)}, 422, {"Content-Language": language})

    @app.exception_handler(ThrottledError)
    def throttled(_: Request, error: ThrottledError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 429, {"Retry-After": str(error.seconds)})

    @app.exception_handler(StoreError)
    def unavailable(_: Request, error: StoreError) -> JSONResponse:
        log.warning("The database is away (%s)", cause_of(error))
        return JSONResponse({"detail": "The database is away; try again shortly."}, 503)
