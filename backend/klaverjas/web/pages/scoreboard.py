"""The monthly scoreboard: as JSON, as a page, and for the room's window."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.responses import HTMLResponse

from klaverjas.results.board import Board, board_of
from klaverjas.store.connecting.transactions import transact
from klaverjas.web.shared.context import TheSite
from klaverjas.web.shared.identity import person_of
from klaverjas.web.shared.rendering import render

router = APIRouter()


@dataclass(frozen=True)
class Entry:
    name: str
    vip: bool
    score: int
    difference: int


@dataclass(frozen=True)
class Scoreboard:
    month: str
    entries: list[Entry]


@dataclass(frozen=True)
class RoomScoreboard(Scoreboard):
    earlier: str | None
    later: str | None
    partner: str
    own: int | None  # which entry is the viewer's


async def _board(site: TheSite, month: str | None = None) -> Board:
    return await transact(site.database, board_of, month, site.now(), site.settings.timezone)


TheBoard = Annotated[Board, Depends(_board)]


def _entries(board: Board) -> list[Entry]:
    return [Entry(each.name, each.kind == "vip", each.score, each.difference) for each in board.entries]


@router.get("/api/scoreboard")
async def scoreboard(board: TheBoard) -> Scoreboard:
    return Scoreboard(board.month, _entries(board))


@router.get("/scoreboard", include_in_schema=False)
async def scoreboard_page(request: Request, site: TheSite, board: TheBoard) -> HTMLResponse:
    return render(request, site, "pages/scoreboard.html", board=board, entries=_entries(board))


@router.get("/_room/scoreboard", include_in_schema=False)
async def room_scoreboard(request: Request, site: TheSite, board: TheBoard) -> RoomScoreboard:
    person = await person_of(request, site)
    players = [entry.player for entry in board.entries]
    own = players.index(person.player) if person and person.player in players else None
    partner = site.settings.partner_name
    return RoomScoreboard(board.month, _entries(board), board.earlier, board.later, partner, own)
