"""The pages of a player's own record, and the ladder."""

import math
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from sqlalchemy import Connection

from klaverjas.catalogue import translate
from klaverjas.daily import days
from klaverjas.players.visitor import Visitor
from klaverjas.results import ratings, record
from klaverjas.results.skill import LEVELS
from klaverjas.review import kept
from klaverjas.review.holders import held_by_others
from klaverjas.rules.house import Kind
from klaverjas.store import games as stored_games
from klaverjas.store.connecting.transactions import transact
from klaverjas.store.players import guests
from klaverjas.web.record.games import GameId, luck_of, own_game, table_of
from klaverjas.web.record.plots import plot_of
from klaverjas.web.shared.context import Site, TheSite
from klaverjas.web.shared.identity import person_of, remember_guest, visitor_of
from klaverjas.web.shared.language import language_of
from klaverjas.web.shared.rendering import render
from klaverjas.web.table.review import own_seat

router = APIRouter(include_in_schema=False)

_NOBODY = Visitor("", "guest")
_GAMES_IN_A_TREND = 5
_SECONDS_FOR_PARS = 4


@router.get("/me")
async def own_record(
    request: Request, site: TheSite, game: Kind | None = None, after: GameId | None = None
) -> HTMLResponse:
    return await record_page(request, site, game, after)


async def record_page(
    request: Request,
    site: Site,
    game: Kind | None = None,
    after: str | None = None,
    status: int = 200,
    **answer: str,
) -> HTMLResponse:
    """`answer` is what a form on the page has led to: a new `code`, something `done`, or a `problem`."""
    visitor = await visitor_of(request, site) or _NOBODY
    unreviewed = await site.reviews.catch_up(visitor.player)
    values = await transact(site.database, _record, site, visitor, game, after, language_of(request))
    response = render(request, site, "record/me.html", status, **values, unreviewed=unreviewed, answer=answer)
    remember_guest(request, response)
    return response


@router.get("/me/games/{game}")
async def sheet(game: GameId, request: Request, site: TheSite) -> HTMLResponse:
    visitor = await visitor_of(request, site) or _NOBODY
    past = await transact(site.database, own_game, visitor, game)
    await transact(site.database, own_seat, game, visitor.player, site.now())  # a replay counts as a review
    stored = await transact(site.database, stored_games.load, game)
    table = await table_of(site, game, past.kind, past.seat, stored)
    luck = await luck_of(site, visitor, past, _SECONDS_FOR_PARS)
    others = await transact(site.database, held_by_others, stored) if stored else []
    return render(request, site, "record/game.html", game=past, table=table, luck=luck, held_by_others=others)


@router.get("/ladder")
async def ladder(request: Request, site: TheSite, game: Kind = "klaverjassen") -> HTMLResponse:
    person = await person_of(request, site) or _NOBODY
    rungs = await transact(site.database, ratings.ladder, game)
    needed = ratings.GAMES_FOR_THE_LADDER
    return render(
        request, site, "record/ladder.html", kind=game, rungs=rungs, viewer=person.player, needed=needed
    )


def _record(
    connection: Connection,
    site: Site,
    visitor: Visitor,
    wanted: Kind | None,
    after: str | None,
    language: str,
) -> dict[str, Any]:
    player = visitor.player
    kind = wanted or record.latest_kind(connection, player) or "klaverjassen"
    games, older = record.games_of(connection, player, after, kind)
    course, losses = ratings.course_of(connection, player, kind), kept.losses_of(connection, player, kind)
    levels = {translate(language, f"settings.level.{level}"): rating for level, rating in LEVELS.items()}
    most_lost = 10 * math.ceil(max([1, *(lost for _, lost in losses)]) / 10)
    scale = {str(points): points for points in (0, most_lost // 2, most_lost)}
    return {
        "visitor": visitor,
        "name": visitor.name or guests.name_of(connection, player),
        "has_code": guests.has_recovery(connection, player),
        "kind": kind,
        "games": games,
        "after": after,
        "older": older,
        "changes": ratings.changes_by(connection, player, [game.id for game in games]),
        "totals": record.totals_of(connection, player, kind),
        "partners": record.partners_of(connection, player, kind),
        "rating": ratings.rating_of(connection, player, kind),
        "rating_plot": plot_of(course, levels) if course else None,
        "loss_plot": plot_of(losses, scale, _GAMES_IN_A_TREND) if losses else None,
        "weakness": kept.weakness_of(connection, player, kind),
        "has_puzzles": bool(kept.wrong_cards_of(connection, player)),
        "streak": days.streak_of(connection, player, days.today(site.now(), site.settings.timezone)),
    }
