"""Taking a guest's chairs and games to another device."""

from dataclasses import dataclass

import segno
from fastapi import APIRouter, Depends, HTTPException
from pydantic import BaseModel, Field

from klaverjas.players.credentials import transfers
from klaverjas.store.connecting.transactions import transact
from klaverjas.web.shared.context import TheSite
from klaverjas.web.shared.identity import TheVisitor
from klaverjas.web.shared.security import refuse_other_sites

router = APIRouter(
    prefix="/_room/transfer", include_in_schema=False, dependencies=[Depends(refuse_other_sites)]
)


class Departure(BaseModel):
    # The token goes at its end. Behind a proxy only the browser knows the club's whole address.
    address: str = Field(pattern=r"^https?://[!-~]{1,400}$")


class Arrival(BaseModel):
    token: str = Field(max_length=100)


@dataclass(frozen=True)
class TransferLink:
    link: str
    qr: list[str]  # rows of 0 and 1
    minutes: int


@router.post("")
async def offer(given: Departure, visitor: TheVisitor, site: TheSite) -> TransferLink:
    if visitor.kind != "guest":
        raise HTTPException(422, "Log in on the other device instead.")
    link = given.address + await transact(site.database, transfers.offer, visitor, site.now())
    rows = ["".join(map(str, row)) for row in segno.make_qr(link, error="l", mask=0).matrix]
    return TransferLink(link, rows, transfers.LIFETIME.seconds // 60)


@router.post("/arrival")
async def complete(given: Arrival, visitor: TheVisitor, site: TheSite) -> bool:
    await transact(site.database, transfers.complete, given.token, visitor, site.now())
    return True
