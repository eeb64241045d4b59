"""Who is asking, going by their cookies."""

from fastapi import Request, Response
from starlette.requests import HTTPConnection

from klaverjas.accounts.guests import guest_with
from klaverjas.accounts.tokens import is_token, new_token
from klaverjas.accounts.visitor import Visitor

GUEST_COOKIE = "klaverjas_guest"
_GUEST_COOKIE_SECONDS = 365 * 24 * 3600


def visitor_of(connection: HTTPConnection) -> Visitor | None:
    return guest_with(connection.cookies.get(GUEST_COOKIE, ""))


def remember_guest(request: Request, response: Response) -> None:
    token = request.cookies.get(GUEST_COOKIE, "")
    response.set_cookie(
        GUEST_COOKIE,
        token if is_token(token) else new_token(),
        max_age=_GUEST_COOKIE_SECONDS,
        httponly=True,
        secure=request.url.scheme == "https",
    )
