"""The forms on a player's record: a guest's name and recovery code, and downloading or erasing it all."""

import asyncio
import math
from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response
from fastapi.responses import RedirectResponse
from sqlalchemy import Connection

from klaverjas.players import personal_data
from klaverjas.players.credentials import recovery
from klaverjas.players.credentials.throttle import Throttle, ThrottledError
from klaverjas.players.errors import AccountError
from klaverjas.players.tokens import hash_of
from klaverjas.players.visitor import Visitor
from klaverjas.store import tallies
from klaverjas.store.connecting.database import long_read
from klaverjas.store.connecting.timeouts import taking_long
from klaverjas.store.connecting.transactions import transact
from klaverjas.store.players import player_data
from klaverjas.web.record.pages import record_page
from klaverjas.web.shared.context import Site, TheSite
from klaverjas.web.shared.identity import TheVisitor, device_of, limited_network_of
from klaverjas.web.shared.rendering import render
from klaverjas.web.shared.security import refuse_other_sites

router = APIRouter(prefix="/me", include_in_schema=False)

PERIOD = timedelta(minutes=10)
MOST_FOR_A_VISITOR = 20
MOST_FOR_AN_ADDRESS = 600

_Field = Annotated[str, Form()]
_PAUSE_SECONDS = 0.02


async def _within_limits(request: Request, visitor: TheVisitor, site: TheSite) -> None:
    def count(connection: Connection) -> None:
        now = site.now()
        for who, most in (
            (visitor.player, MOST_FOR_A_VISITOR),
            (limited_network_of(request), MOST_FOR_AN_ADDRESS),
        ):
            if who and tallies.count(connection, hash_of(f"record {who}"), now, now + PERIOD) > most:
                wait = {"Retry-After": str(math.ceil(PERIOD.total_seconds()))}
                raise HTTPException(429, f"A record takes at most {most} such requests in ten minutes.", wait)

    await transact(site.database, count)


def _guest(visitor: TheVisitor) -> Visitor:
    if visitor.kind != "guest":
        raise HTTPException(422, "Your login holds your name and your record.")
    return visitor


_TheGuest = Annotated[Visitor, Depends(_guest)]
_CHANGES = [Depends(refuse_other_sites), Depends(_within_limits)]


@router.post("/name", dependencies=_CHANGES)
async def take_name(request: Request, guest: _TheGuest, site: TheSite, name: _Field = "") -> Response:
    try:
        await transact(site.database, recovery.take_name, guest, name, site.now())
    except AccountError:
        return await record_page(request, site, status=422, problem="name", typed=name)
    return RedirectResponse("../me#keeping", 303)


@router.post("/code", dependencies=_CHANGES)
async def make_code(request: Request, guest: _TheGuest, site: TheSite) -> Response:
    return await record_page(
        request, site, code=await transact(site.database, recovery.new_code, guest, site.now())
    )


@router.post("/recover", dependencies=_CHANGES)
async def recover(request: Request, guest: _TheGuest, site: TheSite, code: _Field = "") -> Response:
    def guess(connection: Connection) -> str | None:
        return guest.player if recovery.recover(connection, code, guest, site.now()) else None

    throttle = Throttle(site.database, "recovery", device_of(request).network, site.now())
    try:
        if await asyncio.to_thread(throttle.attempt, guess):
            return RedirectResponse("../me", 303)
    except ThrottledError:
        return await record_page(request, site, status=429, problem="throttled", typed=code)
    return await record_page(request, site, status=422, problem="code", typed=code)


@router.get("/download", dependencies=[Depends(_within_limits)])
async def download(visitor: TheVisitor, site: TheSite) -> Response:
    headers = {"Content-Disposition": 'attachment; filename="klaverjas-record.json"'}
    return Response(await asyncio.to_thread(_export, site, visitor), 200, headers, "application/json")


@router.get("/erase")
async def ask_to_erase(request: Request, visitor: TheVisitor, site: TheSite) -> Response:
    return render(request, site, "record/erase.html", visitor=visitor)


@router.post("/erase", dependencies=_CHANGES)
async def erase(visitor: TheVisitor, site: TheSite) -> Response:
    """A game at a time, since each is replayed for its hands and must not keep the tables waiting."""
    while await transact(site.database, player_data.forget_a_game, visitor.player):
        await asyncio.sleep(_PAUSE_SECONDS)
    await transact(
        site.database,
        player_data.erase if visitor.kind == "guest" else player_data.wipe,
        visitor.player,
        site.now(),
    )
    return RedirectResponse("../me", 303)


def _export(site: Site, visitor: Visitor) -> str:
    with long_read(site.database) as connection, taking_long(connection):
        return personal_data.export_own(connection, visitor, site.now())
