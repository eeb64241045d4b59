"""A player's record, as their own page shows it."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, Integer, and_, cast, func, or_, select

from klaverjas.rules.house import Kind
from klaverjas.rules.seats import Seat
from klaverjas.store.schema import games, seats

GAMES_A_PAGE = 20
_MOST_PARTNERS = 10


@dataclass(frozen=True)
class PastGame:
    id: str
    kind: Kind
    ended_at: datetime
    own: int
    others: int
    won: bool
    seat: Seat
    occasion: str
    status: str


@dataclass(frozen=True)
class Totals:
    games: int
    won: int
    hands: int
    made: int
    nat: int
    pits: int
    roem: int
    kraaks: int
    kraaks_won: int


@dataclass(frozen=True)
class Partner:
    is_computer: bool
    name: str | None  # None too for people who have erased their record
    games: int
    won: int
    lead: int  # over all those games


_IS_DECIDED = seats.c.won.is_not(None)
_WON = func.sum(cast(seats.c.won, Integer))
_GAMES = (
    select(*seats.c["game_id", "kind", "ended_at", "own", "others", "won", "seat"])
    .add_columns(games.c.occasion, games.c.status)
    .join(games)
    .where(_IS_DECIDED)
)


def game_of(connection: Connection, player: str, game_id: str) -> PastGame | None:
    row = connection.execute(_GAMES.where(seats.c.player == player, seats.c.game_id == game_id)).first()
    return None if row is None else PastGame(*row)


def games_of(
    connection: Connection, player: str, after: str | None = None, kind: Kind | None = None
) -> tuple[list[PastGame], str | None]:
    """The newest first, going on `after` that game. Also gives the next page's `after`, if any."""
    theirs = _GAMES.where(seats.c.player == player, *([seats.c.kind == kind] if kind else []))
    if after is not None:
        if (last := game_of(connection, player, after)) is None:
            return [], None
        is_older = or_(seats.c.ended_at < last.ended_at, seats.c.game_id < last.id)
        theirs = theirs.where(seats.c.ended_at <= last.ended_at, is_older)
    newest = theirs.order_by(seats.c.ended_at.desc(), seats.c.game_id.desc()).limit(GAMES_A_PAGE + 1)
    found = [PastGame(*row) for row in connection.execute(newest)]
    return found[:GAMES_A_PAGE], found[-2].id if len(found) > GAMES_A_PAGE else None


def latest_kind(connection: Connection, player: str) -> Kind | None:
    theirs = select(seats.c.kind).filter_by(player=player).where(_IS_DECIDED)
    kind: Kind | None = connection.scalar(theirs.order_by(seats.c.ended_at.desc()).limit(1))
    return kind


def totals_of(connection: Connection, player: str, kind: Kind) -> Totals:
    sums = map(func.sum, seats.c["hands", "made", "nat", "pits", "roem", "kraaks", "kraaks_won"])
    theirs = select(func.count(), _WON, *sums).where(seats.c.player == player, seats.c.kind == kind)
    return Totals(*(figure or 0 for figure in connection.execute(theirs.where(_IS_DECIDED)).one()))


def partners_of(connection: Connection, player: str, kind: Kind) -> list[Partner]:
    """Those with the most games first. Of the names that someone has played under, one stands for all."""
    maat = seats.alias()
    opposite = and_(maat.c.game_id == seats.c.game_id, maat.c.seat == (seats.c.seat + 2) % 4)
    lead = func.sum(seats.c.own - seats.c.others)
    rows = connection.execute(
        select(seats.c.partner == "computer", func.max(maat.c.name), func.count(), _WON, lead)
        .select_from(seats.outerjoin(maat, opposite))
        .where(seats.c.player == player, seats.c.kind == kind, seats.c.partner.is_not(None), _IS_DECIDED)
        .group_by(seats.c.partner, maat.c.player)
        .order_by(func.count().desc(), lead.desc())
        .limit(_MOST_PARTNERS)
    )
    return [Partner(*row) for row in rows]


def people_in(connection: Connection, game_id: str) -> dict[Seat, str | None]:
    """Their names at that table, by seat."""
    return {row.seat: row.name for row in connection.execute(select(seats).filter_by(game_id=game_id))}
