"""Headers for every response, and the check that a request comes from our own pages."""

import re
from urllib.parse import urlsplit

from fastapi import HTTPException, Request
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from klaverjas.settings import Settings
from klaverjas.web.shared.context import TheSite

_POLICY = (
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",  # the mesh decoder is WebAssembly
    "style-src 'self'",
    "img-src 'self'",
    "font-src 'self'",
    "media-src 'self'",
    "manifest-src 'self'",
    "worker-src 'self'",
    "base-uri 'self'",
    "form-action 'self'",
    "frame-ancestors 'none'",
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")


class SecurityHeaders:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._other_hosts = [urlsplit(str(origin)).netloc for origin in settings.allowed_origins]

    def _policy(self, scope: Scope) -> str:
        """Safari 15 does not count a WebSocket as 'self', so it is told our hosts by name."""
        hosts = filter(_HOST.fullmatch, [Headers(scope=scope).get("host", ""), *self._other_hosts])
        sockets = "".join(f" ws://{host} wss://{host}" for host in hosts)
        return "; ".join([*_POLICY, f"connect-src 'self'{sockets}"])

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.setdefault("Content-Security-Policy", self._policy(scope))
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        await self._app(scope, receive, send_with_headers)


def has_own_origin(connection: HTTPConnection, settings: Settings) -> bool:
    """Browsers send cookies with another site's WebSocket too, but they do say which site that is."""
    origin = connection.headers.get("origin", "").lower()
    if any(origin == str(allowed).rstrip("/") for allowed in settings.allowed_origins):
        return True
    try:
        return bool(origin) and urlsplit(origin).netloc == connection.headers.get("host", "").lower()
    except ValueError:
        return False


def refuse_other_sites(request: Request, site: TheSite) -> None:
    """A browser names the origin of every POST. A script names none, and has nobody's cookies to misuse."""
    if "origin" in request.headers and not has_own_origin(request, site.settings):
        raise HTTPException(403, "This request comes from another site.")
