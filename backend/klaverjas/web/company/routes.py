"""The list of open tables, Find a table, and an invitation's QR code."""

from dataclasses import dataclass

from fastapi import APIRouter, Depends, HTTPException, Request
from pydantic import BaseModel, ConfigDict, Field

from klaverjas import presets
from klaverjas.players.lookalikes import Namesakes
from klaverjas.players.tokens import hash_of
from klaverjas.rules.game import settings_for
from klaverjas.rules.house import HouseRules, Kind
from klaverjas.rules.variants import variant_of
from klaverjas.store.connecting.transactions import transact
from klaverjas.tables import opening
from klaverjas.tables.figures import Guest, free_figure
from klaverjas.tables.listing import OpenTable, open_tables
from klaverjas.tables.notices import Character, DeclinedError
from klaverjas.tables.state import Chair
from klaverjas.web.company.finding import seat_party
from klaverjas.web.shared.context import TheSite
from klaverjas.web.shared.identity import TheVisitor, device_of, limited_network_of
from klaverjas.web.shared.qr import Address, qr_code
from klaverjas.web.shared.security import refuse_other_sites
from klaverjas.web.table.chair_names import chair_name, reserved_names
from klaverjas.web.table.own_tables import Link, open_by_link

router = APIRouter()


@dataclass(frozen=True)
class ListedTable:
    game: Kind
    rules: HouseRules
    rated: bool
    people: int
    free: int
    join: str | None
    watch: str | None


@dataclass(frozen=True)
class ListedTables:
    tables: list[ListedTable]


class Search(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    name: str = Field(max_length=200)
    game: Kind = "klaverjassen"
    figure: Guest | None = None
    rated: bool = False
    with_partner: bool = False  # who is still to be invited


@router.get("/api/tables")
async def listed_tables(site: TheSite) -> ListedTables:
    found = await transact(site.database, open_tables, site.now()) if site.settings.open_tables else []
    return ListedTables([_listed(each, site.settings.base_path) for each in found])


@router.get("/_room/cast", include_in_schema=False)
async def cast(site: TheSite) -> tuple[Character, ...]:
    return site.club.services.cast


@router.post("/_room/qr", include_in_schema=False, dependencies=[Depends(refuse_other_sites)])
async def qr(given: Address, _: TheVisitor) -> list[str]:
    return qr_code(given.address)


@router.post("/_room/tables/find", include_in_schema=False, dependencies=[Depends(refuse_other_sites)])
async def find_table(search: Search, request: Request, visitor: TheVisitor, site: TheSite) -> Link:
    if not site.settings.open_tables:
        raise HTTPException(404, "This club has no open tables.")
    if search.with_partner and variant_of(search.game).seats == 2:
        raise HTTPException(422, "with_partner: that game has no partners")
    try:
        name = await chair_name(search.name, site.club, visitor)
    except DeclinedError as error:
        raise HTTPException(422, f"name: {error}") from None
    settings, now = settings_for(search.game, visitor.target, "club"), site.now()
    network = hash_of(device_of(request).network)
    if search.with_partner:
        name = Namesakes(reserved_names(site.club)).set_apart(name)
        chair = Chair(visitor.player, now, name, figure=free_figure(0, (), search.figure), network=network)
        return await open_by_link(
            opening.lay(presets.pair(rated=search.rated), settings, {0: chair}, now), visitor, request, site
        )
    chair = Chair(visitor.player, now, name, figure=search.figure, network=network)
    try:
        return Link(
            await seat_party(site.club, [chair], settings, search.rated, visitor, limited_network_of(request))
        )
    except DeclinedError as error:
        raise HTTPException(429, f"You may open {error}.") from None


def _listed(table: OpenTable, base_path: str) -> ListedTable:
    address = f"{base_path}/{variant_of(table.settings.game).page}?table={table.id}"
    # Only the club seats people at a rated table.
    join = address if table.free and not table.is_rated else None
    watch = f"{address}&watch=1" if table.takes_watchers else None
    return ListedTable(
        table.settings.game, table.settings.rules, table.is_rated, table.people, table.free, join, watch
    )
