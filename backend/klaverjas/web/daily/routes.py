"""The deals of the day: as JSON, and for the room's windows."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from fastapi import APIRouter, HTTPException, Request
from sqlalchemy import Connection

from klaverjas.catalogue import translate
from klaverjas.daily import days, standings
from klaverjas.daily.days import Day
from klaverjas.daily.standings import OwnResult, Standing
from klaverjas.players.visitor import Visitor
from klaverjas.store.connecting.transactions import transact
from klaverjas.tables import storage
from klaverjas.tables.notices import DeclinedError
from klaverjas.tables.opening import slot_of_day
from klaverjas.tables.state import TableState
from klaverjas.web.shared.context import Site, TheSite
from klaverjas.web.shared.identity import TheVisitor, visitor_of
from klaverjas.web.shared.language import language_of

router = APIRouter()

_DAY = timedelta(days=1)
# The first to ask for a day waits for the computer players' entries.
_SECONDS_FOR_A_PROGRAM, _SECONDS_FOR_A_WINDOW = 60, 8


@dataclass(frozen=True)
class DailyEntry:
    name: str
    percent: float
    computer: bool


@dataclass(frozen=True)
class Daily:
    date: date
    entries: list[DailyEntry]


@dataclass(frozen=True)
class RoomDaily:
    day: date
    is_today: bool
    may_begin: bool
    closes_at: datetime
    earlier: date | None
    later: date | None
    entries: int
    is_complete: bool  # whether the computer players have played
    standings: list[Standing]
    own: OwnResult | None
    streak: int
    promise: str
    secret: str | None  # once the day has closed


@router.get("/api/daily")
async def daily(request: Request, site: TheSite) -> Daily:
    visitor, language = await visitor_of(request, site) or Visitor("", "guest"), language_of(request)
    day = await transact(site.database, _day, site, visitor, days.today(site.now(), site.settings.timezone))
    await site.fields.have_computers_play(day.board, _SECONDS_FOR_A_PROGRAM)

    def entries(connection: Connection) -> list[DailyEntry]:
        seen = standings.seen_by(connection, day, site.fields.of(connection, day.board), visitor.player)
        shown = standings.standings(connection, seen)
        return [DailyEntry(_name_of(it, language), it.percent, it.level is not None) for it in shown]

    return Daily(day.date, await transact(site.database, entries))


@router.get("/_room/daily", include_in_schema=False)
async def room_daily(
    visitor: TheVisitor, site: TheSite, day: date | None = None, wait: bool = False
) -> RoomDaily:
    """Without a `day`, the one that the visitor is in the middle of, or else today."""
    shown, found = await transact(site.database, _as_seen_by, site, visitor, day)
    # Leafing through earlier days must not set the workers to play them all.
    if shown.is_complete or not (shown.is_today or shown.own):
        return shown
    await site.fields.have_computers_play(found.board, _SECONDS_FOR_A_WINDOW if wait else 0)
    return (await transact(site.database, _as_seen_by, site, visitor, shown.day))[0] if wait else shown


def _as_seen_by(
    connection: Connection, site: Site, visitor: Visitor, wanted: date | None
) -> tuple[RoomDaily, Day]:
    now, player = site.now(), visitor.player
    today = days.today(now, site.settings.timezone)
    if wanted is None:
        open_day = days.today(now - days.TIME_TO_FINISH, site.settings.timezone)
        begun = _table(connection, site, player, open_day) if open_day < today else None
        wanted = open_day if begun and begun.game.winner is None else today
    day = _day(connection, site, visitor, wanted)
    seen = standings.seen_by(connection, day, site.fields.of(connection, day.board), player)
    return RoomDaily(
        day=day.date,
        is_today=day.is_today,
        may_begin=days.may_begin(connection, player, day, now),
        closes_at=day.board.sealed_until,
        earlier=day.date - _DAY if (today - day.date).days < days.DAYS_BACK else None,
        later=day.date + _DAY if day.date < today else None,
        entries=len(seen.field),
        is_complete=seen.has_all_levels,
        standings=standings.standings(connection, seen),
        own=standings.own_result(connection, seen, _table(connection, site, player, day.date)),
        streak=days.streak_of(connection, player, today),
        promise=day.board.promise,
        secret=day.board.secret if day.is_closed else None,
    ), day


def _day(connection: Connection, site: Site, visitor: Visitor, wanted: date) -> Day:
    try:
        return days.day_of(connection, visitor, wanted, site.now(), site.settings.timezone)
    except DeclinedError as error:
        raise HTTPException(404, f"day: {error}") from None


def _table(connection: Connection, site: Site, player: str, day: date) -> TableState | None:
    table_id = storage.find(connection, owner=player, slot=slot_of_day(day))
    return site.club.load(connection, table_id) if table_id else None


def _name_of(standing: Standing, language: str) -> str:
    return standing.name or translate(
        language, f"settings.level.{standing.level}" if standing.level else "daily.nameless"
    )
