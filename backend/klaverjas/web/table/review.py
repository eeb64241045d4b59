"""The review window's routes. They serve only someone who sat in the game, and only its finished hands."""

import asyncio
import math
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Path, Request
from pydantic import BaseModel, ConfigDict
from sqlalchemy import Connection

from klaverjas.players.tokens import hash_of
from klaverjas.players.visitor import Visitor
from klaverjas.review.analyses import Analysis, BusyError, HandKey
from klaverjas.review.holders import as_held
from klaverjas.review.practice import practice_table
from klaverjas.review.record import FinishedHand, HandRecord
from klaverjas.rules.seats import Seat
from klaverjas.store import games, tallies
from klaverjas.store.connecting.transactions import transact
from klaverjas.web.shared.context import TheSite
from klaverjas.web.shared.identity import visitor_of
from klaverjas.web.shared.security import refuse_other_sites
from klaverjas.web.table.own_tables import Link, open_by_link

router = APIRouter(prefix="/_room/review/{game}/{hand}", include_in_schema=False)

REQUESTS_A_MINUTE = 120
_MINUTE = timedelta(minutes=1)
_BUSY_SECONDS = 5
_NO_SUCH_GAME = "You have not played in such a game, or it is no longer kept."


@dataclass(frozen=True)
class _Asked:
    visitor: Visitor
    key: HandKey
    hand: FinishedHand


class PracticeRequest(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    seq: int  # the first action that is to be made anew


async def _asked(
    request: Request,
    site: TheSite,
    game: Annotated[str, Path(pattern="^[0-9a-f]{32}$")],
    hand: Annotated[int, Path(ge=1, le=10_000)],
) -> _Asked:
    visitor = await visitor_of(request, site)
    seat = await transact(site.database, own_seat, game, visitor.player, site.now()) if visitor else None
    if not visitor or seat is None:
        raise HTTPException(404, _NO_SUCH_GAME)
    key = game, seat, hand
    try:
        finished = await site.replays.of(key)
    except BusyError as error:
        raise _busy(error) from None
    if finished is None:
        raise HTTPException(404, f"Hand {hand} has not been played to its end.")
    return _Asked(visitor, key, await transact(site.database, as_held, visitor.player, game, finished))


def _busy(error: BusyError) -> HTTPException:
    return HTTPException(503, str(error), {"Retry-After": str(_BUSY_SECONDS)})


def own_seat(connection: Connection, game_id: str, player: str, now: datetime) -> Seat | None:
    """Counts the request too, but not a stranger's, who could fill the table with new cookies."""
    key = hash_of(f"review {player}")
    if until := tallies.full_until(connection, key, REQUESTS_A_MINUTE, now):
        wait = {"Retry-After": str(math.ceil((until - now).total_seconds()))}
        raise HTTPException(429, f"A review takes at most {REQUESTS_A_MINUTE} requests a minute.", wait)
    seat = games.seat_in(connection, game_id, player)
    if seat is not None:
        tallies.count(connection, key, now, now + _MINUTE)
    return seat


Asked = Annotated[_Asked, Depends(_asked)]


@router.get("")
async def record(asked: Asked) -> HandRecord:
    return asked.hand.record


@router.get("/analysis")
async def analysis(asked: Asked, site: TheSite) -> Analysis:
    try:
        return await site.reviews.of(asked.key, asked.visitor.player, asked.hand)
    except BusyError as error:
        raise _busy(error) from None


@router.get("/why/{seq}")
async def why(seq: int, asked: Asked, site: TheSite) -> Analysis:
    """Any seat's move, judged from what that seat knew."""
    turns = [replace(turn, in_person=True) for turn in asked.hand.all_turns if turn.seq == seq]
    if not turns:
        raise HTTPException(404, f"Action {seq} is no move of this hand.")
    try:
        return await site.analyses.of((asked.key[0], seq), asked.visitor.player, turns)
    except BusyError as error:
        raise _busy(error) from None


@router.post("/practice", dependencies=[Depends(refuse_other_sites)])
async def practice(request: Request, wanted: PracticeRequest, asked: Asked, site: TheSite) -> Link:
    hand = asked.hand.record
    first, last = hand.steps[0].seq + 1, hand.steps[-1].seq
    if not first <= wanted.seq <= last:
        raise HTTPException(422, f"seq: the moves of hand {hand.number} are {first} to {last}")
    stored = await transact(site.database, games.load, asked.key[0])
    if stored is None:
        raise HTTPException(404, _NO_SUCH_GAME)
    table = await asyncio.to_thread(
        practice_table, stored, wanted.seq, hand.seat, asked.visitor.player, site.now()
    )
    return await open_by_link(table, asked.visitor, request, site)
