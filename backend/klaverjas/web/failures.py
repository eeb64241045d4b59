"""What a request is told when it cannot be served: `{"detail": "the cause"}`."""

import logging

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from klaverjas.accounts.errors import AccountError
from klaverjas.accounts.throttle import ThrottledError
from klaverjas.store.database import StoreError

log = logging.getLogger(__name__)


def explain_failures(app: FastAPI) -> None:
    @app.exception_handler(RequestValidationError)
    def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        """FastAPI's own answer repeats the input, which may be a login."""
        problem = error.errors()[0]
        where = ".".join(str(part) for part in problem["loc"])
        return JSONResponse({"detail": f"{where}: {problem['msg']}"}, 422)

    @app.exception_handler(AccountError)
    def refused(_: Request, error: AccountError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 422)

    @app.exception_handler(ThrottledError)
    def throttled(_: Request, error: ThrottledError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 429, {"Retry-After": str(error.seconds)})

    @app.exception_handler(StoreError)
    def unavailable(_: Request, error: StoreError) -> JSONResponse:
        log.warning("The database is away (%s)", type(error).__name__)
        return JSONResponse({"detail": "The database is away; try again shortly."}, 503)
