"""Who is asking, going by their cookies, browser and address."""

from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Annotated

from fastapi import Depends, HTTPException, Request, Response
from starlette.requests import HTTPConnection

from klaverjas.players.credentials import sessions
from klaverjas.players.credentials.guests import guest_with
from klaverjas.players.credentials.sessions import Device
from klaverjas.players.tokens import new_token
from klaverjas.players.visitor import Visitor
from klaverjas.store.connecting.transactions import transact
from klaverjas.web.shared.context import Site, TheSite
from klaverjas.web.shared.cookies import GUEST, SESSION

# One IPv6 connection has this whole network, and a device hops about within it.
_IPV6_PREFIX = 64


def device_of(connection: HTTPConnection) -> Device:
    network = connection.client.host if connection.client else ""
    with suppress(ValueError):
        address = IPv6Address(network)
        network = str(address.ipv4_mapped or IPv6Network((int(address), _IPV6_PREFIX), strict=False))
    return Device(connection.headers.get("user-agent", ""), network)


def limited_network_of(connection: HTTPConnection) -> str | None:
    """This machine's own address has no limit: it is the operator, or a proxy with everyone behind it."""
    network = device_of(connection).network
    with suppress(ValueError):
        if ip_address(connection.client.host if connection.client else "").is_loopback:
            return None
    return network or None


async def guest_of(connection: HTTPConnection, site: Site) -> Visitor | None:
    token = GUEST.read(connection)
    return await transact(site.database, guest_with, token, site.now()) if token else None


async def person_of(connection: HTTPConnection, site: Site) -> Visitor | None:
    """The VIP or member whose session this is, if it still holds."""
    token = SESSION.read(connection)
    if token is None:
        return None
    return await transact(site.database, sessions.visitor_with, token, device_of(connection), site.now())


async def visitor_of(connection: HTTPConnection, site: Site) -> Visitor | None:
    return await person_of(connection, site) or await guest_of(connection, site)


def remember_guest(request: Request, response: Response) -> None:
    GUEST.write(request, response, GUEST.read(request) or new_token())


async def _visitor(request: Request, site: TheSite) -> Visitor:
    if visitor := await visitor_of(request, site):
        return visitor
    raise HTTPException(401, "The club knows you by a cookie, and this request has none.")


TheVisitor = Annotated[Visitor, Depends(_visitor)]
