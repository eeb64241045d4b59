"""Rated games and the ratings that come of them. A game waits here until its pars are known."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Final

from sqlalchemy import Connection, false, insert, select, true, update

from klaverjas.players.lookalikes import Namesakes
from klaverjas.results.skill import NEWCOMER, Skill, after_deals, winners_of
from klaverjas.rules.house import Kind
from klaverjas.rules.seats import team_of
from klaverjas.rules.variants import variant_of
from klaverjas.store.connecting.upsert import upsert_into
from klaverjas.store.games import by_deal
from klaverjas.store.players import people
from klaverjas.store.schema import players, rated_games, ratings
from klaverjas.tables.finished import Finished

GAMES_FOR_THE_LADDER: Final = 20
RUNGS: Final = 50
_PLOTTED: Final = 100


@dataclass(frozen=True)
class Rating:
    rating: int
    doubt: int  # one standard deviation
    games: int


@dataclass(frozen=True)
class Change:
    before: int
    after: int


@dataclass(frozen=True)
class Rung:
    player: str
    name: str
    is_vip: bool
    rating: int
    games: int


def enter(connection: Connection, finished: Finished) -> None:
    """Whoever gives a game up, or leaves it to a stand-in, loses all its deals. The draw is none."""
    deals = len(by_deal(finished.log))
    if deals and finished.chairs:
        game = {"game_id": finished.game_id, "kind": finished.game.settings.game, "ended_at": finished.at}
        rows = [
            {
                "seat": seat,
                "player": chair.player,
                "forfeited": deals if finished.is_given_up_by(seat) else None,
            }
            for seat, chair in finished.chairs.items()
        ]
        connection.execute(insert(rated_games).values(**game, is_settled=False), rows)


def waiting(connection: Connection, most: int) -> list[str]:
    unsettled = select(rated_games.c.game_id).where(rated_games.c.is_settled == false())
    return list(dict.fromkeys(connection.scalars(unsettled.order_by(rated_games.c.ended_at).limit(most))))


def settle(connection: Connection, game_id: str, pars: Sequence[tuple[int, int]]) -> None:
    """Once, however many processes come to do it."""
    of_game = update(rated_games).filter_by(game_id=game_id)
    claimed = of_game.filter_by(is_settled=False).values(is_settled=True).returning(rated_games)
    rows = sorted(connection.execute(claimed), key=lambda row: str(row.player))
    if not rows:
        return
    kind = rows[0].kind
    held = {row.seat: _hold(connection, row.player, kind) for row in rows}
    before = {seat: skill for seat, (skill, _) in held.items()}
    seats = variant_of(kind).seats
    as_played = after_deals(before, seats, winners_of(pars))
    for row in rows:
        after = (
            after_deals(before, seats, [1 - team_of(row.seat)] * row.forfeited)
            if row.forfeited
            else as_played
        )
        skill, played = after[row.seat], held[row.seat][1] + 1
        is_guest = connection.scalar(select(players.c.kind).filter_by(id=row.player)) == "guest"
        standing = {"games": played, "is_listed": played >= GAMES_FOR_THE_LADDER and not is_guest}
        theirs = update(ratings).filter_by(player=row.player, kind=kind)
        connection.execute(theirs.values(**skill._asdict(), **standing))
        connection.execute(
            of_game.filter_by(player=row.player).values(before=before[row.seat].mu, after=skill.mu)
        )


def rating_of(connection: Connection, player: str, kind: Kind) -> Rating | None:
    row = connection.execute(select(ratings).filter_by(player=player, kind=kind)).first()
    return None if row is None else Rating(round(row.mu), round(row.sigma), row.games)


def changes_by(connection: Connection, player: str, game_ids: Sequence[str]) -> dict[str, Change]:
    settled = select(rated_games).filter_by(player=player, is_settled=True)
    rows = connection.execute(settled.where(rated_games.c.game_id.in_(game_ids)))
    return {row.game_id: Change(round(row.before), round(row.after)) for row in rows}


def course_of(connection: Connection, player: str, kind: Kind) -> list[tuple[datetime, float]]:
    """The rating before and after each of the latest games, the oldest first."""
    settled = select(rated_games).filter_by(player=player, kind=kind, is_settled=True)
    rows = connection.execute(settled.order_by(rated_games.c.ended_at.desc()).limit(_PLOTTED)).all()[::-1]
    return [(row.ended_at, row.before) for row in rows[:1]] + [(row.ended_at, row.after) for row in rows]


def ladder(connection: Connection, kind: Kind) -> list[Rung]:
    listed = select(ratings, players.c.name, (players.c.kind == "vip").label("is_vip")).join(players)
    listed = listed.where(ratings.c.kind == kind, ratings.c.is_listed == true())
    rows = connection.execute(listed.order_by(ratings.c.mu.desc()).limit(RUNGS)).all()
    vips = Namesakes(people.vip_names(connection))
    return [
        Rung(
            row.player,
            row.name if row.is_vip else vips.set_apart(row.name),
            row.is_vip,
            round(row.mu),
            row.games,
        )
        for row in rows
    ]


def _hold(connection: Connection, player: str, kind: Kind) -> tuple[Skill, int]:
    """The player's skill and number of games, which nobody else can change until the transaction ends."""
    first = {"player": player, "kind": kind, **NEWCOMER._asdict(), "games": 0, "is_listed": False}
    connection.execute(upsert_into(connection, ratings).values(first).on_conflict_do_nothing())
    row = connection.execute(select(ratings).filter_by(player=player, kind=kind).with_for_update()).one()
    return Skill(row.mu, row.sigma), row.games
