"""The club's cookies: hidden from scripts, kept to the club's own path, and Secure under https."""

from dataclasses import dataclass
from typing import Literal

from fastapi import Request, Response
from starlette.requests import HTTPConnection

from klaverjas.players.tokens import is_token


@dataclass(frozen=True)
class TokenCookie:
    stem: str
    seconds: int | None = None  # None: until the browser closes
    same_site: Literal["lax", "strict"] = "lax"

    def read(self, connection: HTTPConnection) -> str | None:
        token = connection.cookies.get(self._name(connection), "")
        return token if is_token(token) else None

    def write(self, request: Request, response: Response, token: str) -> None:
        self._set(request, response, token, self.seconds)

    def clear(self, request: Request, response: Response) -> None:
        self._set(request, response, "", 0)

    def _set(self, request: Request, response: Response, value: str, seconds: int | None) -> None:
        response.set_cookie(
            self._name(request),
            value,
            max_age=seconds,
            path=f"{_base_path(request)}/",
            secure=request.scope["scheme"] == "https",
            httponly=True,
            samesite=self.same_site,
        )

    def _name(self, connection: HTTPConnection) -> str:
        """A club under a sub-path also receives the cookies of one at the root, so the names differ."""
        return self.stem + _base_path(connection).replace("/", "_")


def _base_path(connection: HTTPConnection) -> str:
    return str(connection.app.state.site.settings.base_path)


GUEST = TokenCookie("klaverjas_guest", seconds=365 * 24 * 3600)
SESSION = TokenCookie("klaverjas_session")
OPERATOR = TokenCookie("klaverjas_admin", same_site="strict")
