"""Taking a guest's chairs and games to another device."""

from dataclasses import dataclass

from fastapi import APIRouter, Depends, HTTPException
from pydantic import BaseModel, Field

from klaverjas.players.credentials import transfers
from klaverjas.store.connecting.transactions import transact
from klaverjas.web.shared.context import TheSite
from klaverjas.web.shared.identity import TheVisitor
from klaverjas.web.shared.qr import Address, qr_code
from klaverjas.web.shared.security import refuse_other_sites

router = APIRouter(
    prefix="/_room/transfer", include_in_schema=False, dependencies=[Depends(refuse_other_sites)]
)


class Arrival(BaseModel):
    token: str = Field(max_length=100)


@dataclass(frozen=True)
class TransferLink:
    link: str
    qr: list[str]  # rows of 0 and 1
    minutes: int


@router.post("")
async def offer(given: Address, visitor: TheVisitor, site: TheSite) -> TransferLink:
    if visitor.kind != "guest":
        raise HTTPException(422, "Log in on the other device instead.")
    # The token goes at its end.
    link = given.address + await transact(site.database, transfers.offer, visitor, site.now())
    return TransferLink(link, qr_code(link), transfers.LIFETIME.seconds // 60)


@router.post("/arrival")
async def complete(given: Arrival, visitor: TheVisitor, site: TheSite) -> bool:
    await transact(site.database, transfers.complete, given.token, visitor, site.now())
    return True
