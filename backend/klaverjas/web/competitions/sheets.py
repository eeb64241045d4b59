"""A table's score sheet on a phone. Whoever has its link may write in it, until the table has a result."""

from fastapi import APIRouter, HTTPException, Request, Response
from sqlalchemy import Connection, select

from klaverjas import scoresheet
from klaverjas.catalogue import translate
from klaverjas.competitions import reading, scores
from klaverjas.competitions.model import Boom, Competition, Evening
from klaverjas.competitions.refusals import MissingError
from klaverjas.players.tokens import is_token
from klaverjas.results.booms import touch
from klaverjas.scoresheet import Sheet, SheetChange, SheetError, SheetView
from klaverjas.store.connecting.database import long_read
from klaverjas.store.schema import booms, evenings
from klaverjas.web.competitions.access import TheCaller, check_key
from klaverjas.web.competitions.answers import page
from klaverjas.web.shared.context import TheSite
from klaverjas.web.shared.language import language_of
from klaverjas.web.shared.rendering import redirect, render

router = APIRouter()


@router.get("/competitions/{competition}/tables/{number}/{key}")
def table_card(caller: TheCaller, number: int, key: str) -> Response:
    """The card that lies on a table all season. A sheet that is half written comes before a later round's."""
    check_key(key, caller.competition.key_for(f"table {number}"))
    tonight = caller.season.tonight(caller.today)
    awaited = [boom for boom in (tonight.awaited if tonight else ()) if boom.number == number]
    if not awaited:
        return page(caller, "no-sheet", number=number)
    boom = next((boom for boom in awaited if boom.has_sheet), awaited[-1])
    return redirect(caller.request, f"sheets/{boom.id}")


@router.get("/sheets/{token}")
def sheet_page(request: Request, site: TheSite, token: str) -> Response:
    with long_read(site.database) as connection:
        onward = "competitions/{}/evenings/{}".format(*_place_of(connection, token))
    return render(request, site, "scoresheet.html", address=f"api/sheets/{token}", onward=onward)


@router.get("/api/sheets/{token}")
def read_sheet(request: Request, site: TheSite, token: str) -> SheetView:
    with long_read(site.database) as connection:
        competition_id, evening_id = _place_of(connection, token)
        sheet = scores.sheet_of(connection, token)
    season = site.seasons.of(competition_id)
    return _view(request, season.competition, _boom(season.evening(evening_id), token), sheet)


@router.post("/api/sheets/{token}")
def change_sheet(request: Request, site: TheSite, token: str, change: SheetChange) -> SheetView:
    with site.database.begin() as connection:
        competition_id, evening_id = _place_of(connection, token)
        competition = reading.held_quietly(connection, competition_id)
        evening = reading.evening(connection, competition_id, evening_id)
        boom = _boom(evening, token)
        if boom.result or boom.is_online:
            raise HTTPException(409, "This table's result has been entered, or it plays online.")
        try:
            sheet = scoresheet.changed(scores.sheet_of(connection, token), change, boom.rules)
        except SheetError as error:
            raise HTTPException(422, str(error)) from None
        if sheet.is_confirmed or any(sheet.hands) != boom.has_sheet:
            touch(connection, competition_id, evening_id)
        scores.keep_sheet(connection, evening, boom, sheet, site.now())
    return _view(request, competition, boom, sheet)


def _place_of(connection: Connection, token: str) -> tuple[str, str]:
    asked = select(evenings.c.competition, evenings.c.id).join(booms).where(booms.c.id == token)
    if not is_token(token) or not (found := connection.execute(asked).first()):
        raise MissingError
    return found.competition, found.id


def _boom(evening: Evening, token: str) -> Boom:
    for boom in evening.booms:
        if boom.id == token:
            return boom
    raise MissingError


def _view(request: Request, competition: Competition, boom: Boom, sheet: Sheet) -> SheetView:
    first, second, third, fourth = map(competition.name_of, boom.four)
    return SheetView(
        title=translate(language_of(request), "bar.roundAndTable", round=boom.round, number=boom.number),
        names=(first, second, third, fourth),
        rules=boom.rules,
        sheet=sheet,
        is_locked=bool(boom.result or boom.is_online or sheet.is_confirmed),
    )
