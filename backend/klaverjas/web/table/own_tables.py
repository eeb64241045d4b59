"""The tables at which a visitor has a chair, the way back to one, and how a game of theirs ended."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Path, Request
from sqlalchemy import Connection

from klaverjas.players.credentials import guests
from klaverjas.players.visitor import Visitor
from klaverjas.results import history
from klaverjas.results.history import Outcome
from klaverjas.store.connecting.transactions import transact
from klaverjas.tables import links, opening
from klaverjas.tables.links import KnownTable
from klaverjas.tables.notices import DeclinedError
from klaverjas.tables.state import TableState
from klaverjas.web.shared.context import Site, TheSite
from klaverjas.web.shared.identity import TheVisitor, limited_network_of
from klaverjas.web.shared.security import refuse_other_sites

router = APIRouter(prefix="/_room", include_in_schema=False)

_Id = Annotated[str, Path(pattern="^[0-9a-f]{32}$")]


@dataclass(frozen=True)
class Link:
    table: str


async def open_by_link(table: TableState, visitor: Visitor, request: Request, site: Site) -> Link:
    def open_it(connection: Connection) -> str:
        opening.count_new_table(connection, visitor.player, limited_network_of(request), site.now())
        guests.enrol(connection, visitor, site.now())
        return opening.open_by_link(connection, table)

    try:
        return Link(await transact(site.database, open_it))
    except DeclinedError as error:
        raise HTTPException(429, f"You may open {error}.") from None


@router.get("/tables")
async def own_tables(visitor: TheVisitor, site: TheSite) -> list[KnownTable]:
    return await transact(site.database, links.tables_of, visitor.player)


@router.post("/tables/{table}/link", dependencies=[Depends(refuse_other_sites)])
async def link_to(table: _Id, request: Request, visitor: TheVisitor, site: TheSite) -> Link:
    """A new one, since only the hashes of the others are kept."""

    def make(connection: Connection) -> str:
        if all(known.id != table for known in links.tables_of(connection, visitor.player)):
            raise HTTPException(404, "You have no chair at such a table.")
        opening.count_new_table(connection, visitor.player, limited_network_of(request), site.now())
        return links.add(connection, table)

    try:
        return Link(await transact(site.database, make))
    except DeclinedError as error:
        raise HTTPException(429, f"You may open {error}.") from None


@router.get("/outcome/{game}")
async def outcome(game: _Id, visitor: TheVisitor, site: TheSite) -> Outcome | None:
    return await transact(site.database, history.outcome_for, visitor.player, game)
