"""What the socket's requests do that are about company: a pair's search, and talk."""

from dataclasses import replace

from klaverjas.tables import talk
from klaverjas.tables.live import company
from klaverjas.tables.live.club import Club
from klaverjas.tables.live.visit import Visit
from klaverjas.tables.notices import DeclinedError
from klaverjas.tables.state import Chair
from klaverjas.web.company.finding import seat_party
from klaverjas.web.table.chair_names import chair_name
from klaverjas.web.table.messages import ChatRequest, SayRequest, SitRequest


async def match_pair(request: SitRequest, club: Club, visit: Visit) -> None:
    """Partners who share a connection could see each other's cards, so their game is not rated."""
    name, table = await chair_name(request.name, club, visit.visitor), club.table_of(visit)
    await table.refresh()
    gathered, now = table.state, club.services.now()
    if len(gathered.chairs) != 1:
        raise DeclinedError("stale", "your partner has left")
    [host] = gathered.chairs.values()
    pair = (
        replace(host, since=now),
        Chair(visit.player, now, name, figure=request.figure, network=visit.network_hash),
    )
    rated = gathered.terms.pair_for == "rated" and host.network != visit.network_hash
    await seat_party(club, pair, gathered.game.settings, rated, visit.visitor, visit.network, gathered)


async def say(request: SayRequest | ChatRequest, club: Club, visit: Visit) -> None:
    table = club.table_of(visit)
    if not (club.services.has_talk and table.state.terms.is_shared):
        raise DeclinedError("no-talk", "there is no talk at this table")
    if table.state.chair_of(visit.player) is None and not visit.watches:
        raise DeclinedError("no-talk", "take a chair or watch first")
    await table.refresh()  # the hand may have ended on another process
    phrase, text = (
        (request.phrase, None) if isinstance(request, SayRequest) else (None, talk.tidied(request.text))
    )
    await company.say(table, talk.said_by(table.state, visit.player, phrase, text), club.services)
