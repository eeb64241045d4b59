"""Who gets into the admin page: a password, then a session, and a token in every form."""

import hmac
from typing import Annotated

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response
from fastapi.responses import RedirectResponse
from sqlalchemy import Connection

from klaverjas.catalogue import translate, worded
from klaverjas.players.credentials import sessions
from klaverjas.players.credentials.throttle import Throttle, ThrottledError
from klaverjas.players.tokens import hash_of, signature
from klaverjas.web.shared.context import TheSite
from klaverjas.web.shared.cookies import OPERATOR
from klaverjas.web.shared.identity import device_of
from klaverjas.web.shared.language import language_of
from klaverjas.web.shared.rendering import render
from klaverjas.web.shared.security import refuse_other_sites

Field = Annotated[str, Form()]


def _password(site: TheSite) -> str:
    if site.settings.admin_password is None:
        raise HTTPException(404)
    return site.settings.admin_password.get_secret_value()


_Password = Annotated[str, Depends(_password)]


def _session(request: Request, site: TheSite, password: _Password) -> str | None:
    if token := OPERATOR.read(request):
        with site.database.begin() as connection:
            if sessions.is_operator(connection, token, password, device_of(request), site.now()):
                return token
    return None


OperatorSession = Annotated[str | None, Depends(_session)]


def form_token(request: Request) -> str:
    """Another site can neither read nor work this out, so it cannot submit our forms."""
    return signature(OPERATOR.read(request) or "", "form")


def require_operator(request: Request, site: TheSite, session: OperatorSession, csrf: Field = "") -> None:
    refuse_other_sites(request, site)
    if session is None:
        raise HTTPException(303, "Log in first.", {"Location": "../admin"})
    if not _same(csrf, form_token(request)):
        language = language_of(request)
        raise HTTPException(
            403, translate(language, "admin.problem.foreignForm"), {"Content-Language": language}
        )


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(hash_of(given), hash_of(expected))


router = APIRouter(prefix="/admin", include_in_schema=False)


@router.post("/login", dependencies=[Depends(_password), Depends(refuse_other_sites)])
def log_in(request: Request, site: TheSite, expected: _Password, password: Field = "") -> Response:
    device, now = device_of(request), site.now()

    def guess(connection: Connection) -> str | None:
        is_right = _same(password, expected)
        return sessions.start_for_operator(connection, expected, device, now) if is_right else None

    try:
        token = Throttle(site.database, "admin", device.network, now).attempt(guess)
    except ThrottledError as error:
        return render(request, site, "admin/login.html", 429, problem=error)
    if token is None:
        return render(request, site, "admin/login.html", 401, problem=worded("admin.problem.password"))
    response = RedirectResponse("../admin", 303)
    OPERATOR.write(request, response, token)
    return response


@router.post("/logout", dependencies=[Depends(require_operator)])
def log_out(request: Request, site: TheSite, session: OperatorSession) -> Response:
    with site.database.begin() as connection:
        sessions.end(connection, session or "")
    response = RedirectResponse("../admin", 303)
    OPERATOR.clear(request, response)
    return response
