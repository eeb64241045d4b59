"""For anyone with a competition's link: standings, the hall's screen, and lists to print or save."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from klaverjas.catalogue import translate
from klaverjas.competitions import listings, reading, standings
from klaverjas.competitions.refusals import MissingError
from klaverjas.competitions.regulations import MOST_ROUNDS
from klaverjas.store.connecting.transactions import transact
from klaverjas.web.competitions.access import Caller, TheCaller, TheOrganiser, checked_id
from klaverjas.web.competitions.answers import page, spreadsheet
from klaverjas.web.shared.context import TheSite
from klaverjas.web.shared.language import language_of

router = APIRouter(prefix="/competitions/{competition}")


@router.get("")
def season_page(caller: TheCaller) -> Response:
    return page(caller, "season", by_marsen=standings.by_marsen(caller.season.lines))


@router.get("/edition")
async def edition(competition: str, site: TheSite) -> str:
    """Every open page asks this every few seconds, and loads again when it has changed."""
    return await transact(site.database, reading.edition, checked_id(competition))


@router.get("/people/{entrant}")
def person_page(caller: TheCaller, entrant: str) -> Response:
    return page(caller, "person", person=caller.competition.person(entrant), is_own=False, boom=None)


@router.get("/hall")
def hall(caller: TheCaller, show: Literal["now", "draw", "standings", "season"] = "now") -> Response:
    """The draw until the round's first result is in, and then the standings."""
    tonight, shown = caller.season.tonight(caller.today), show
    if show == "now" and tonight:
        shown = "standings" if any(boom.result for boom in tonight.booms_of(tonight.drawn)) else "draw"
    if not (tonight and tonight.drawn) and show != "season":
        shown = "season" if caller.season.lines and not tonight else "now"
    return page(caller, "hall", evening=tonight, show=show, shown=shown)


@router.get("/print")
def print_season(caller: TheCaller) -> Response:
    return page(caller, "paper/season")


@router.get("/standings.csv")
def season_csv(caller: TheCaller) -> Response:
    season = caller.season
    rows = listings.season_rows(
        season.competition, season.evenings, season.lines, language_of(caller.request)
    )
    return spreadsheet(caller.request, _file(caller, "season"), rows)


@router.get("/tables")
def print_table_cards(caller: TheOrganiser) -> Response:
    return page(caller, "paper/tables")


@router.get("/evenings/{evening}/print/{paper}")
def print_evening(
    caller: TheCaller,
    evening: str,
    paper: Literal["draw", "sheets", "standings"],
    round_: Annotated[int, Query(alias="round", ge=1, le=MOST_ROUNDS)] = 1,
) -> Response:
    tonight = caller.season.evening(evening)
    if paper != "standings" and round_ > tonight.drawn:
        raise MissingError
    return page(caller, f"paper/{paper}", evening=tonight, round=round_)


@router.get("/evenings/{evening}/draw.csv")
def draw_csv(caller: TheCaller, evening: str) -> Response:
    tonight = caller.season.evening(evening)
    rows = listings.draw_rows(listings.rounds_of(tonight), caller.competition.name_of)
    return spreadsheet(caller.request, f"{_file(caller, 'draw')}-{tonight.day}", rows)


@router.get("/evenings/{evening}/standings.csv")
def evening_csv(caller: TheCaller, evening: str) -> Response:
    tonight, language = caller.season.evening(evening), language_of(caller.request)
    rows = listings.evening_rows(caller.competition, tonight, caller.season.lines_of(tonight), language)
    return spreadsheet(caller.request, f"{_file(caller, 'standings')}-{tonight.day}", rows)


def _file(caller: Caller, name: str) -> str:
    return translate(language_of(caller.request), f"contest.file.{name}")
