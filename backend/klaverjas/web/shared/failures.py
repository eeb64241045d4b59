"""What a request is told when it cannot be served: `{"detail": "the cause"}`."""

import logging

from fastapi import FastAPI, Request, Response
from fastapi.exception_handlers import http_exception_handler
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from klaverjas.players.credentials.throttle import ThrottledError
from klaverjas.players.errors import AccountError
from klaverjas.store.connecting.database import StoreError
from klaverjas.store.connecting.health import cause_of

log = logging.getLogger(__name__)

# By what Python's JSON parser raised, most specific first.
_UNREADABLE = {
    RecursionError: "body: the JSON is nested too deeply",
    UnicodeDecodeError: "body: the JSON is not valid UTF-8",
    ValueError: "body: a number in the JSON has too many digits",
}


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
    def refused(_: Request, error: AccountError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 422)

    @app.exception_handler(ThrottledError)
    def throttled(_: Request, error: ThrottledError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 429, {"Retry-After": str(error.seconds)})

    @app.exception_handler(StoreError)
    def unavailable(_: Request, error: StoreError) -> JSONResponse:
        log.warning("The database is away (%s)", cause_of(error))
        return JSONResponse({"detail": "The database is away; try again shortly."}, 503)
