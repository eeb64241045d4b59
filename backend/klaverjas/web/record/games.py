"""A player's finished games: the list for programs, and one game for its sheet, review and last window."""

import asyncio
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, HTTPException, Request
from pydantic import StringConstraints
from sqlalchemy import Connection

from klaverjas.players.visitor import Visitor
from klaverjas.results import ratings, record
from klaverjas.results.ratings import Change
from klaverjas.results.record import PastGame
from klaverjas.results.skill import winners_of
from klaverjas.rules.game import replay
from klaverjas.rules.house import Kind
from klaverjas.rules.play.scoring import HandScore
from klaverjas.rules.seats import Seat, team_of
from klaverjas.store import games
from klaverjas.store.connecting.transactions import transact
from klaverjas.tables.notices import Character, cast_for
from klaverjas.web.shared.context import Site, TheSite
from klaverjas.web.shared.identity import TheVisitor, visitor_of
from klaverjas.web.table.review import own_seat

router = APIRouter()

GameId = Annotated[str, StringConstraints(pattern="^[0-9a-f]{32}$")]

_SECONDS_FOR_A_WINDOW = 10
_NO_SUCH_GAME = "You have not played such a game, or it is no longer kept."


@dataclass(frozen=True)
class OwnGame:
    id: str
    game: Kind
    ended: datetime
    totals: tuple[int, int]
    won: bool


@dataclass(frozen=True)
class OwnGames:
    games: list[OwnGame]
    next: str | None


@dataclass(frozen=True)
class PastTable:
    kind: Kind
    seat: Seat
    cast: tuple[Character, ...]
    sheet: tuple[HandScore, ...]  # empty if its moves are no longer kept


@dataclass(frozen=True)
class Luck:
    """The viewer's side's score less the other's, over the whole game."""

    lead: int
    par: int | None  # None while it is being worked out, and for a game that was given up
    better: int  # in how many deals the viewer's side did better than par, by more than a draw
    worse: int
    rating: Change | None


@router.get("/api/me/games")
async def own_games(request: Request, site: TheSite, after: GameId | None = None) -> OwnGames:
    """Someone whom the club does not know has none."""
    visitor = await visitor_of(request, site)
    found, older = (
        await transact(site.database, record.games_of, visitor.player, after) if visitor else ([], None)
    )
    return OwnGames(
        [OwnGame(it.id, it.kind, it.ended_at, (it.own, it.others), it.won) for it in found], older
    )


@router.get("/_room/games/{game}", include_in_schema=False)
async def past_table(game: GameId, visitor: TheVisitor, site: TheSite) -> PastTable:
    """Of any game that the visitor may review."""
    seat = await transact(site.database, own_seat, game, visitor.player, site.now())
    kind = await transact(site.database, games.kind_of, game)
    if seat is None or kind is None:
        raise HTTPException(404, _NO_SUCH_GAME)
    return await table_of(site, game, kind, seat, await transact(site.database, games.load, game))


@router.get("/_room/games/{game}/luck", include_in_schema=False)
async def luck(game: GameId, visitor: TheVisitor, site: TheSite) -> Luck:
    return await luck_of(
        site, visitor, await transact(site.database, own_game, visitor, game), _SECONDS_FOR_A_WINDOW
    )


async def table_of(
    site: Site, game_id: str, kind: Kind, seat: Seat, stored: games.StoredGame | None
) -> PastTable:
    actions = [entry.action for entry in stored.log] if stored else []
    sheet = (await asyncio.to_thread(replay, stored.settings, actions)).sheet if stored else ()
    people = await transact(site.database, record.people_in, game_id) or {seat: None}
    computers = enumerate(cast_for(kind, site.club.services.cast, min(people)))
    cast = tuple(Character("guest", people[at]) if at in people else it for at, it in computers)
    return PastTable(kind, seat, cast, sheet)


async def luck_of(site: Site, visitor: Visitor, game: PastGame, wait_seconds: float) -> Luck:
    pars = await site.appraisals.of(game.id, wait_seconds) or []
    team, winners = team_of(game.seat), winners_of(pars)
    gain = (-1 if team else 1) * sum(lead - par for lead, par in pars)
    changes = await transact(site.database, ratings.changes_by, visitor.player, [game.id])
    lead, better, worse = game.own - game.others, winners.count(team), winners.count(1 - team)
    return Luck(lead, lead - gain if pars else None, better, worse, changes.get(game.id))


def own_game(connection: Connection, visitor: Visitor, game_id: str) -> PastGame:
    if (game := record.game_of(connection, visitor.player, game_id)) is None:
        raise HTTPException(404, _NO_SUCH_GAME)
    return game
