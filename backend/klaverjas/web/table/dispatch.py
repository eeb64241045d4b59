"""What each request from a browser does."""

import time
from datetime import date, datetime, tzinfo
from functools import partial

from klaverjas import metrics, presets
from klaverjas.daily import days
from klaverjas.rules.game import settings_for
from klaverjas.store.connecting.transactions import transact
from klaverjas.tables.changes import chairs, hosting, play
from klaverjas.tables.live.club import Club
from klaverjas.tables.live.table import Table
from klaverjas.tables.live.tips import tip_for
from klaverjas.tables.live.visit import Visit
from klaverjas.tables.notices import DeclinedError, Invited
from klaverjas.tables.state import Chair, TableState
from klaverjas.web.company.requests import match_pair, say
from klaverjas.web.table.chair_names import chair_name, reserved_names
from klaverjas.web.table.messages import (
    ChairRequest,
    ChatRequest,
    ClientMessage,
    CutRequest,
    DealRequest,
    DoorRequest,
    HostRequest,
    InviteRequest,
    MoveRequest,
    NewGameRequest,
    NextGameRequest,
    OpennessRequest,
    ReleaseRequest,
    RematchRequest,
    SayRequest,
    ServerMessage,
    SitRequest,
    SwapRequest,
    TipRequest,
)


async def carry_out(request: ClientMessage, club: Club, visit: Visit, zone: tzinfo) -> ServerMessage | None:
    """Returns the reply, if any: a change at a table is answered by the table instead."""
    match request:
        case NewGameRequest() if visit.day:
            await _open_daily(request, club, visit, visit.day, zone)
        case NewGameRequest() | InviteRequest():
            return await _open(request, club, visit)
        case TipRequest():
            table = club.table_of(visit).state
            return await tip_for(visit.visitor, table, (request.game, request.seq), club.services.bots)
        case SitRequest() | ChairRequest():
            await _change_chair(request, club, visit)
        case SayRequest() | ChatRequest():
            await say(request, club, visit)
        case OpennessRequest(listed=True) if not club.services.has_open_tables:
            raise DeclinedError("no-open-tables", "this club has no open tables")
        case ReleaseRequest() | SwapRequest() | DoorRequest() | OpennessRequest() | NextGameRequest():
            await club.table_of(visit).change_afresh(lambda it, _: _as_host(request, it, visit.player))
        case CutRequest(salt=salt):
            await club.table_of(visit).change_afresh(lambda it, _: play.cut(it, visit.player, salt))
        case MoveRequest():
            began = time.monotonic()
            await _play(request, club.table_of(visit), visit.player, visit.session_hash)
            metrics.MOVE_SECONDS.observe(time.monotonic() - began)
        case DealRequest() | RematchRequest():
            await _play(request, club.table_of(visit), visit.player)
    return None


async def _open(request: NewGameRequest | InviteRequest, club: Club, visit: Visit) -> Invited | None:
    settings = settings_for(visit.kind, visit.visitor.target, request.level, request.rules)
    if isinstance(request, InviteRequest):
        name = await chair_name(request.name, club, visit.visitor)
        chairs.check_name(name, reserved_names(club))
        return Invited(await club.open_by_link(visit, presets.FRIENDS, settings, name, request.figure))
    terms = presets.solo(visit.visitor, settings, rated=request.rated)
    await club.open_own(visit, terms, settings, request.replacing, request.salt)
    return None


async def _open_daily(request: NewGameRequest, club: Club, visit: Visit, wanted: date, zone: tzinfo) -> None:
    now = club.services.now()
    day = await transact(club.services.database, days.day_of, visit.visitor, wanted, now, zone)
    terms = presets.daily(day.board, ranked=day.is_today)
    admit = partial(days.admit, player=visit.player, day=day, now=now)
    await club.open_own(visit, terms, days.SETTINGS, request.replacing, admit=admit)


async def _change_chair(request: SitRequest | ChairRequest, club: Club, visit: Visit) -> None:
    table, player = club.table_of(visit), visit.player
    if not table.state.terms.is_shared or visit.watches:
        raise DeclinedError("no-game", "you have not come for a chair at a table with others")
    match request:
        case SitRequest() if table.state.terms.pair_for and table.state.chair_of(player) is None:
            await match_pair(request, club, visit)
        case SitRequest(seat=seat):
            name = await chair_name(request.name, club, visit.visitor)
            await table.change_afresh(
                lambda it, now: chairs.sit(
                    it, seat, Chair(player, now, name, visit.id, figure=request.figure), reserved_names(club)
                ),
                newcomer=visit.visitor,
            )
        case ChairRequest(type="stand"):
            await table.change_afresh(lambda it, _: chairs.leave(it, player))
        case ChairRequest(type="away"):
            await table.change_afresh(lambda it, _: chairs.step_away(it, player))
        case ChairRequest(type="start"):
            await table.change_afresh(lambda it, now: play.start(it, player, now))
        case ChairRequest(type="back"):
            await table.arrive(visit)


def _as_host(request: HostRequest, table: TableState, player: str) -> TableState:
    match request:
        case ReleaseRequest():
            return hosting.release(table, player, request.seat, request.name)
        case SwapRequest():
            return hosting.swap(table, player, request.seat, request.to)
        case DoorRequest():
            return hosting.set_closed(table, player, request.closed)
        case OpennessRequest():
            return hosting.set_openness(
                table, player, is_listed=request.listed, takes_watchers=request.watchers
            )
        case NextGameRequest():
            return hosting.choose(table, player, request.level, request.rules)


async def _play(
    request: MoveRequest | DealRequest | RematchRequest, table: Table, player: str, session: str | None = None
) -> None:
    def change(state: TableState, now: datetime) -> TableState:
        play.own_seat(state, player)
        play.check_moment(state, (request.game, request.seq))
        match request:
            case MoveRequest():
                return play.move(state, player, request.move, now)
            case DealRequest():
                return play.ask_for_deal(state, player, request.salt or "", now)
            case RematchRequest():
                return play.ask_for_rematch(state, player, request.salt or "", now)

    await table.change(change, session=session)
