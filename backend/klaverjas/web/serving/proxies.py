"""Believing a visitor's forwarded address and scheme, but only from the operator's own proxies."""

import logging
from collections.abc import Iterable
from ipaddress import IPv4Network, IPv6Network
from typing import Any

from starlette.types import Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

log = logging.getLogger(__name__)


class TrustedProxies:
    def __init__(self, app: Any, proxies: Iterable[IPv4Network | IPv6Network]) -> None:
        self._app: Any = ProxyHeadersMiddleware(app, [str(proxy) for proxy in proxies])
        self._has_warned = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not self._has_warned and scope.get("client") and b"x-forwarded-for" in dict(scope["headers"]):
            self._warn_if_untrusted(scope["client"][0])
        await self._app(scope, receive, send)

    def _warn_if_untrusted(self, peer: str) -> None:
        if peer not in self._app.trusted_hosts:
            self._has_warned = True
            log.warning(
                "Ignoring X-Forwarded-* from %s. If that is your proxy, add it to KLAVERJAS_TRUSTED_PROXIES: "
                "until then cookies are not Secure, and all visitors share one limit on wrong logins.",
                peer,
            )
