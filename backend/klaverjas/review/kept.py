"""Reviews in the database, and what they say about a player over time."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Final

from pydantic import TypeAdapter
from sqlalchemy import Connection, Subquery, and_, exists, func, insert, select

from klaverjas.bots.reasons import Theme
from klaverjas.review.analyses import HandKey
from klaverjas.review.judgement import LEAST_POINTS, Judgement
from klaverjas.review.record import Turn
from klaverjas.rules.cards import Card
from klaverjas.rules.house import Kind
from klaverjas.rules.seats import Seat
from klaverjas.store import games
from klaverjas.store.connecting.upsert import upsert_into
from klaverjas.store.schema import games as games_table
from klaverjas.store.schema import mistakes, reviews, seats

# What the record says of mistakes is about so many of the latest games.
RECENT_GAMES: Final = 100

_JUDGEMENTS: Final = TypeAdapter(list[Judgement])


@dataclass(frozen=True)
class Weakness:
    theme: Theme
    times: int
    cost: int


@dataclass(frozen=True)
class Mistake:
    game_id: str
    seat: Seat
    hand: int
    seq: int
    theme: Theme
    good_cards: list[Card]
    ended_at: datetime


def load(connection: Connection, player: str, key: HandKey) -> list[Judgement] | None:
    kept = connection.scalar(select(reviews.c.judgements).filter_by(**_of_hand(player, key)))
    return None if kept is None else _JUDGEMENTS.validate_python(kept)


def save(connection: Connection, player: str, key: HandKey, judged: Sequence[tuple[Turn, Judgement]]) -> None:
    """Unless the game has left the player's record meanwhile."""
    if games.seat_in(connection, key[0], player) is None:
        return
    of_hand = _of_hand(player, key)
    wrong = [
        {
            "seq": turn.seq,
            "theme": it.why and it.why.theme,
            "cost": it.cost.mean / turn.view.multiplier,
            "good_cards": list(it.good_cards) or None,
        }
        for turn, it in judged
        # One that only risked the game has no price in points.
        if it.verdict == "mistake"
        and it.cost
        and it.cost.clearly_reaches(LEAST_POINTS * turn.view.multiplier)
    ]
    judgements = _JUDGEMENTS.dump_python([judgement for _, judgement in judged], mode="json")
    review = upsert_into(connection, reviews).values(
        **of_hand, judgements=judgements, lost=sum(row["cost"] for row in wrong)
    )
    if connection.scalar(review.on_conflict_do_nothing().returning(reviews.c.hand)) and wrong:
        connection.execute(insert(mistakes).values(of_hand), wrong)


def unreviewed(connection: Connection, player: str, most_games: int) -> list[HandKey]:
    """The hands of the player's latest games that have no review, the newest game first."""
    has_moves = exists().where(games_table.c.id == seats.c.game_id, games_table.c.status != "archived")
    theirs = select(*seats.c["game_id", "seat", "first_hand", "hands"]).where(
        seats.c.player == player, seats.c.won.is_not(None)
    )
    latest = connection.execute(
        theirs.where(has_moves).order_by(seats.c.ended_at.desc()).limit(most_games)
    ).all()
    reviewed = select(*reviews.c["game_id", "seat", "hand"]).filter_by(player=player)
    done = set(
        map(tuple, connection.execute(reviewed.where(reviews.c.game_id.in_([row.game_id for row in latest]))))
    )
    hands = (
        (row.game_id, row.seat, hand)
        for row in latest
        for hand in range(row.first_hand, row.first_hand + row.hands)
    )
    return [key for key in hands if key not in done]


def losses_of(connection: Connection, player: str, kind: Kind) -> list[tuple[datetime, float]]:
    """Points lost a hand in each recent game that is reviewed whole, the oldest first."""
    recent = _recent(player, kind)
    rows = connection.execute(
        select(recent.c.ended_at, func.avg(reviews.c.lost))
        .join(reviews, and_(*(reviews.c[it] == recent.c[it] for it in ("player", "game_id", "seat"))))
        .where(reviews.c.hand >= recent.c.first_hand)
        .group_by(recent.c.game_id, recent.c.ended_at, recent.c.hands)
        .having(func.count() == recent.c.hands)
        .order_by(recent.c.ended_at)
    )
    return [(ended_at, lost) for ended_at, lost in rows]


def weakness_of(connection: Connection, player: str, kind: Kind) -> Weakness | None:
    recent, cost = _recent(player, kind), func.sum(mistakes.c.cost)
    row = connection.execute(
        select(mistakes.c.theme, func.count(), cost)
        .join(recent, recent.c.game_id == mistakes.c.game_id)
        .where(mistakes.c.player == player, mistakes.c.theme.is_not(None))
        .group_by(mistakes.c.theme)
        .order_by(cost.desc())
    ).first()
    return None if row is None else Weakness(row[0], row[1], round(row[2]))


def wrong_cards_of(connection: Connection, player: str) -> list[Mistake]:
    """The recent ones that have a cause to learn from, the costliest first."""
    recent = _recent(player)
    rows = connection.execute(
        select(*mistakes.c["game_id", "seat", "hand", "seq", "theme", "good_cards"], recent.c.ended_at)
        .join(recent, recent.c.game_id == mistakes.c.game_id)
        .where(mistakes.c.player == player, mistakes.c.theme.is_not(None), mistakes.c.good_cards.is_not(None))
        .order_by(mistakes.c.cost.desc(), mistakes.c.seq)
    )
    return [Mistake(**row._asdict()) for row in rows]


def _of_hand(player: str, key: HandKey) -> dict[str, object]:
    return {"player": player, **dict(zip(("game_id", "seat", "hand"), key, strict=True))}


def _recent(player: str, kind: Kind | None = None) -> Subquery:
    theirs = select(seats).where(seats.c.player == player, seats.c.won.is_not(None))
    of_kind = theirs.filter_by(kind=kind) if kind else theirs
    return of_kind.order_by(seats.c.ended_at.desc()).limit(RECENT_GAMES).subquery()
