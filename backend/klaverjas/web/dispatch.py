"""What each request from a browser does."""

from klaverjas.store.games import Entry
from klaverjas.tables.club import Club, Visit
from klaverjas.tables.notices import DeclinedError
from klaverjas.tables.tips import tip_for
from klaverjas.web.messages import (
    ClientMessage,
    DealRequest,
    MoveRequest,
    NewGameRequest,
    Ping,
    Pong,
    ServerMessage,
    TipRequest,
)


async def carry_out(request: ClientMessage, club: Club, visit: Visit) -> ServerMessage | None:
    """Returns the reply, if any: an action is answered by the table's update instead."""
    match request:
        case Ping():
            return Pong()
        case TipRequest():
            return await tip_for(visit, request.game, request.seq, club.services.bots)
        case NewGameRequest():
            await club.new_game(visit, request.replacing, request.level)
        case DealRequest():
            table, _ = visit.seated_at(request.game)
            await table.deal(request.seq)
        case MoveRequest():
            table, seat = visit.seated_at(request.game)
            if request.move.seat != seat:
                raise DeclinedError("not-your-seat", f"you play seat {seat}")
            await table.submit(request.seq, Entry(request.move, "person"))
    return None
