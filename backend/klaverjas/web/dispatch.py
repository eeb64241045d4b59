"""What each request from a browser does. The seat always comes from the connection, never the message."""

from klaverjas.rules.actions import Kraak, Move, NameTrump, Play
from klaverjas.rules.seats import Seat
from klaverjas.store.games import Entry
from klaverjas.tables.club import Club, Visit
from klaverjas.tables.tips import tip_for
from klaverjas.web.messages import (
    ClientMessage,
    DealRequest,
    KraakRequest,
    NewGameRequest,
    Ping,
    PlayRequest,
    Pong,
    ServerMessage,
    TipRequest,
    TrumpRequest,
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
        case _:
            table, seat = visit.seated_at(request.game)
            await table.submit(request.seq, Entry(_move(request, seat), "person"))
    return None


def _move(request: TrumpRequest | KraakRequest | PlayRequest, seat: Seat) -> Move:
    match request:
        case TrumpRequest():
            return NameTrump(seat, request.suit)
        case KraakRequest():
            return Kraak(seat, request.raises)
        case PlayRequest():
            return Play(seat, request.card)
