"""A person's own link: where they sit tonight, the way to their chair, and their evenings."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from klaverjas.competitions import online
from klaverjas.competitions.model import Boom, Entrant
from klaverjas.competitions.refusals import MissingError
from klaverjas.players.credentials import guests
from klaverjas.players.tokens import is_token
from klaverjas.store import competitions as stored
from klaverjas.store.connecting.database import long_read
from klaverjas.web.competitions.access import Caller
from klaverjas.web.competitions.answers import download, page
from klaverjas.web.shared.context import TheSite
from klaverjas.web.shared.cookies import TokenCookie
from klaverjas.web.shared.identity import TheVisitor, remember_guest
from klaverjas.web.shared.rendering import redirect

router = APIRouter(prefix="/competitions/own")

# The link that this browser opened last, for the way back from a table.
OWN = TokenCookie("klaverjas_entrant", seconds=365 * 24 * 3600)


def _holder(token: str, request: Request, site: TheSite) -> tuple[Caller, Entrant]:
    if not is_token(token):
        raise MissingError
    season, person = site.seasons.of_own_link(token)
    return Caller(request, site, season, is_organiser=False), person


_TheHolder = Annotated[tuple[Caller, Entrant], Depends(_holder)]


@router.get("")
def last_opened(request: Request) -> Response:
    token = OWN.read(request)
    return redirect(request, f"competitions/own/{token}" if token else "competitions")


@router.get("/{token}")
def own_page(holder: _TheHolder, token: str) -> Response:
    caller, person = holder
    response = page(caller, "person", person=person, is_own=True, boom=_boom_now(caller, person))
    remember_guest(caller.request, response)
    OWN.write(caller.request, response, token)
    return response


@router.post("/{token}/chair")
def take_chair(holder: _TheHolder, visitor: TheVisitor, token: str) -> Response:
    """Not on opening the link, which a chat app does too, for its preview."""
    caller, person = holder
    boom, site = _boom_now(caller, person), caller.site
    if boom is None or not boom.is_online:
        return redirect(caller.request, f"competitions/own/{token}")
    with site.database.begin() as connection:
        guests.enrol(connection, visitor, site.now())
        seat, name = boom.four.index(person.id), person.name or ""
        online.take_chair(
            connection, boom, seat, name, visitor.player, site.now(), site.club.services.patience
        )
    return redirect(caller.request, "", table=boom.table_id)


@router.get("/{token}/download")
def download_own(holder: _TheHolder) -> Response:
    caller, person = holder
    with long_read(caller.site.database) as connection:
        data = stored.of_entrant(connection, person.id)
    return download("my-evenings.json", stored.as_json(data))


def _boom_now(caller: Caller, person: Entrant) -> Boom | None:
    """One that is under way comes before a later round's."""
    if (tonight := caller.season.tonight(caller.today)) is None:
        return None
    theirs = [boom for boom in tonight.awaited if person.id in boom.four]
    latest = next((boom for boom in theirs if boom.round == tonight.drawn), None)
    under_way = [boom for boom in theirs if boom.is_online] + [boom for boom in theirs if boom.has_sheet]
    return next(iter(under_way), latest)
