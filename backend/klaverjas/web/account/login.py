"""Logging in and out, as a VIP or as a member of the operator's site."""

import asyncio
from dataclasses import dataclass

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel

from klaverjas.players.credentials import members, sessions, vips
from klaverjas.players.errors import AccountError
from klaverjas.players.visitor import Kind, Visitor
from klaverjas.store.connecting.transactions import transact
from klaverjas.store.players.passing_on import pass_on
from klaverjas.web.shared.context import Site, TheSite
from klaverjas.web.shared.cookies import SESSION
from klaverjas.web.shared.identity import device_of, guest_of, person_of
from klaverjas.web.shared.rendering import render
from klaverjas.web.shared.security import refuse_other_sites

router = APIRouter()

_STRANGER = Visitor("", "guest")


class Login(BaseModel):
    login: str


@dataclass(frozen=True)
class Me:
    kind: Kind
    name: str | None
    target: int


def _me(person: Visitor | None) -> Me:
    visitor = person or _STRANGER
    return Me(visitor.kind, visitor.name, visitor.target)


@router.get("/api/me")
async def me(request: Request, response: Response, site: TheSite) -> Me:
    person = await person_of(request, site)
    if person is None and SESSION.read(request):
        SESSION.clear(request, response)
    return _me(person)


@router.post("/api/vip/login", dependencies=[Depends(refuse_other_sites)])
async def log_in_vip(given: Login, request: Request, response: Response, site: TheSite) -> Me:
    token = await asyncio.to_thread(vips.log_in, site.database, given.login, device_of(request), site.now())
    if token is None:
        raise HTTPException(401, "That login is not known.")
    return _me(await _admit(token, request, response, site))


@router.post("/api/vip/logout", dependencies=[Depends(refuse_other_sites)])
async def log_out(request: Request, response: Response, site: TheSite) -> Me:
    if token := SESSION.read(request):
        await transact(site.database, sessions.end, token)
    SESSION.clear(request, response)
    return _me(None)


@router.get("/member")
async def log_in_member(request: Request, site: TheSite, token: str = "") -> Response:
    if site.settings.member_secret is None:
        raise HTTPException(404)
    secret = site.settings.member_secret.get_secret_value()
    try:
        session = await transact(site.database, members.log_in, token, secret, device_of(request), site.now())
    except AccountError as error:
        return render(request, site, "member_refused.html", 401, cause=str(error), cause_language="en")
    response = RedirectResponse("./", 303)
    await _admit(session, request, response, site)
    return response


async def _admit(token: str, request: Request, response: Response, site: Site) -> Visitor | None:
    """Hands over the new session, which replaces whichever this browser had."""
    if earlier := SESSION.read(request):
        await transact(site.database, sessions.give_way, earlier)
    SESSION.write(request, response, token)
    person = await transact(site.database, sessions.visitor_with, token, device_of(request), site.now())
    if person and (guest := await guest_of(request, site)):
        await transact(site.database, pass_on, guest.player, person.player, site.now())
    return person
