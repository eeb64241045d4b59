"""What each request from a browser does."""

from klaverjas.players.errors import AccountError
from klaverjas.players.lookalikes import Namesakes
from klaverjas.players.names import shown_name
from klaverjas.store import people
from klaverjas.store.transactions import transact
from klaverjas.tables.club import Club
from klaverjas.tables.notices import DeclinedError, Invited
from klaverjas.tables.tips import tip_for
from klaverjas.tables.visit import Visit
from klaverjas.web.table.messages import (
    ChairRequest,
    ClientMessage,
    DealRequest,
    InviteRequest,
    MoveRequest,
    NewGameRequest,
    Ping,
    Pong,
    RematchRequest,
    ServerMessage,
    SitRequest,
    TipRequest,
)


async def carry_out(request: ClientMessage, club: Club, visit: Visit) -> ServerMessage | None:
    """Returns the reply, if any: a change at a table is answered by the table instead."""
    match request:
        case Ping():
            return Pong()
        case TipRequest():
            return await tip_for(visit, request.game, request.seq, club.services.bots)
        case NewGameRequest():
            await club.new_game(visit, request.replacing, visit.settings_for(request.level, request.rules))
        case InviteRequest():
            settings = visit.settings_for(request.level, request.rules)
            return Invited(await club.invite(visit, await _chair_name(request.name, club, visit), settings))
        case SitRequest():
            name = await _chair_name(request.name, club, visit)
            await visit.among_friends().sit(visit.player, visit.id, request.seat, name)
        case ChairRequest(type="stand"):
            await visit.among_friends().stand(visit.player)
        case ChairRequest(type="start"):
            await visit.among_friends().start(visit.player)
        case ChairRequest():
            await visit.among_friends().arrive(visit.player, visit.id)
        case DealRequest():
            table, seat = visit.seated_at(request.game)
            await table.deal(seat, request.seq, request.salt)
        case RematchRequest():
            _, seat = visit.seated_at(request.game)
            await visit.among_friends().rematch(seat, request.seq)
        case MoveRequest():
            table, seat = visit.seated_at(request.game)
            if request.move.seat != seat:
                raise DeclinedError("not-your-seat", f"you play seat {seat}")
            await table.move(request.seq, request.move)
    return None


async def _chair_name(text: str, club: Club, visit: Visit) -> str:
    try:
        name = shown_name(text)
    except AccountError as error:
        raise DeclinedError("bad-name", str(error)) from None
    if visit.visitor.kind != "member":
        return name
    # Not the plain names: each is a login, which could be tried out here without limit.
    vips = await transact(club.services.database, people.vip_names, plain=False)
    return Namesakes(vips).set_apart(name)
