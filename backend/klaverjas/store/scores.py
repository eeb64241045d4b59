"""The results of games that count for the scoreboard."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, delete, func, insert, select

from klaverjas.store.schema import credentials, players, scores


@dataclass(frozen=True)
class Score:
    game_id: str
    player: str
    month: str
    score: int
    difference: int
    finished_at: datetime
    name: str
    kind: str
    credential: str | None  # a member's id


_MEMBER_ID = select(credentials.c.key).filter_by(kind="member", player=scores.c.player).scalar_subquery()
_RANKED = (
    select(scores, players.c.name, players.c.kind, _MEMBER_ID)
    .join(players)
    .order_by(scores.c.score.desc(), scores.c.difference.desc(), scores.c.finished_at, scores.c.game_id)
)


def add(
    connection: Connection, game_id: str, player: str, month: str, totals: tuple[int, int], now: datetime
) -> None:
    """`totals` has the player's team first."""
    result = {"score": totals[0], "difference": totals[0] - totals[1], "finished_at": now}
    connection.execute(insert(scores).values(game_id=game_id, player=player, month=month, **result))


def best_of_month(connection: Connection, month: str, places: int) -> list[Score]:
    """One look at the top of the index for each place, so a busy month costs no more than a quiet one."""
    best: list[Score] = []
    while len(best) < places:
        placed = [entry.player for entry in best]
        others = _RANKED.where(scores.c.month == month, scores.c.player.not_in(placed))
        if (row := connection.execute(others.limit(1)).first()) is None:
            break
        best.append(Score(*row))
    return best


def ranked(connection: Connection, most: int | None = None, **columns: str) -> list[Score]:
    matching = (scores.c[name] == value for name, value in columns.items())
    return [Score(*row) for row in connection.execute(_RANKED.where(*matching).limit(most))]


def month_before(connection: Connection, month: str) -> str | None:
    """The nearest earlier month that has scores."""
    found: str | None = connection.scalar(select(func.max(scores.c.month)).where(scores.c.month < month))
    return found


def month_after(connection: Connection, month: str) -> str | None:
    found: str | None = connection.scalar(select(func.min(scores.c.month)).where(scores.c.month > month))
    return found


def remove(connection: Connection, game_id: str) -> None:
    connection.execute(delete(scores).filter_by(game_id=game_id))
