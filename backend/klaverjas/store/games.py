"""Stored games: settings and a numbered list of actions, from which the state is replayed."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Literal, TypeAlias

from pydantic import Field, TypeAdapter
from sqlalchemy import Connection, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from klaverjas.rules.actions import Action, Deal
from klaverjas.rules.game import GameSettings
from klaverjas.rules.seats import PerTeam, Seat, Team
from klaverjas.store.schema import actions, current_games, games, invitations, seats

FORMAT = 2
_ARCHIVED_AT_ONCE = 100

Author: TypeAlias = Literal["chance", "person", "bot", "fallback"]
Occasion: TypeAlias = Literal["solo", "friends", "practice"]

_ACTION: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="type")])
_SETTINGS = TypeAdapter(GameSettings)


class ConflictError(Exception):
    """Someone else got there first; nothing was written."""


@dataclass(frozen=True)
class Entry:
    action: Action
    author: Author


@dataclass(frozen=True)
class StoredGame:
    id: str
    settings: GameSettings
    players: Mapping[Seat, str]  # the other seats are computer players
    log: tuple[Entry, ...]
    occasion: Occasion = "solo"
    secret: str | None = field(default=None, repr=False)  # behind the next deal
    # As they were when it was loaded.
    is_open: bool = field(default=True, compare=False)
    touched_at: datetime | None = field(default=None, compare=False)

    @property
    def moment(self) -> tuple[str, int]:
        """Which game, and how far it has got."""
        return self.id, len(self.log)

    def seat_of(self, player: str) -> Seat | None:
        return next((seat for seat, owner in self.players.items() if owner == player), None)


def new_secret() -> str:
    return secrets.token_hex(32)


def current_game_id(connection: Connection, player: str, kind: str) -> str | None:
    query = select(current_games.c.game_id).filter_by(player=player, kind=kind)
    game_id: str | None = connection.scalar(query)
    return game_id


def seat_in(connection: Connection, game_id: str, player: str) -> Seat | None:
    """None too for a game whose actions are no longer kept."""
    theirs = seats.c.game_id == game_id, seats.c.player == player, games.c.status != "archived"
    seat: Seat | None = connection.scalar(select(seats.c.seat).join_from(seats, games).where(*theirs))
    return seat


def load(connection: Connection, game_id: str, known: StoredGame | None = None) -> StoredGame | None:
    """Actions never change, so those of an earlier copy of this game are not read again."""
    game = connection.execute(select(games).filter_by(id=game_id)).first()
    if game is None or game.status == "archived":
        return None
    log = known.log if known and known.id == game_id else ()
    newer = select(actions).where(actions.c.game_id == game_id, actions.c.seq >= len(log))
    rows = connection.execute(newer.order_by(actions.c.seq))
    log += tuple(Entry(_ACTION.validate_python(row.action), row.author) for row in rows)
    if game.secret and any(
        isinstance(each.action, Deal) and each.action.secret == game.secret for each in log
    ):
        return load(connection, game_id, known)  # a deal was committed between the two queries
    players = {row.seat: row.player for row in connection.execute(select(seats).filter_by(game_id=game_id))}
    settings = _SETTINGS.validate_python(game.settings)
    is_open = game.status == "open"
    return StoredGame(game_id, settings, players, log, game.occasion, game.secret, is_open, game.touched_at)


def upgrade(connection: Connection, game_id: str) -> None:
    """Makes a game of format 1 ready for deals that can be checked."""
    older = update(games).filter_by(id=game_id, secret=None)
    connection.execute(older.values(secret=new_secret(), format=FORMAT))


def create(
    connection: Connection,
    settings: GameSettings,
    players: Mapping[Seat, str],
    now: datetime,
    occasion: Occasion = "solo",
) -> StoredGame:
    """A solo game becomes the one that its player comes back to; the others are reached by a link."""
    game_id, secret = secrets.token_hex(16), new_secret()
    values = {"id": game_id, "format": FORMAT, "status": "open", "touched_at": now}
    values |= {"occasion": occasion, "secret": secret}
    connection.execute(insert(games).values(**values, settings=_SETTINGS.dump_python(settings, mode="json")))
    try:
        for seat, player in players.items():
            connection.execute(insert(seats).values(game_id=game_id, seat=seat, player=player))
            if occasion == "solo":
                connection.execute(
                    insert(current_games).values(player=player, kind=settings.game, game_id=game_id)
                )
    except IntegrityError:
        raise ConflictError from None
    return StoredGame(game_id, settings, players, (), occasion, secret)


def leave(connection: Connection, player: str, game_id: str, now: datetime) -> None:
    """The player stops coming back to this game; if it is unfinished, it is abandoned."""
    if not connection.execute(delete(current_games).filter_by(player=player, game_id=game_id)).rowcount:
        raise ConflictError
    unfinished = update(games).filter_by(id=game_id, status="open")
    connection.execute(unfinished.values(status="abandoned", touched_at=now))


def append(connection: Connection, game_id: str, seq: int, entry: Entry, now: datetime) -> None:
    """Adds action number `seq`, counted from 0, unless the game has it already or is no longer open."""
    still_open = update(games).filter_by(id=game_id, status="open").values(touched_at=now)
    if not connection.execute(still_open).rowcount:
        raise ConflictError
    action = _ACTION.dump_python(entry.action, mode="json")
    try:
        connection.execute(
            insert(actions).values(game_id=game_id, seq=seq, action=action, author=entry.author)
        )
    except IntegrityError:
        raise ConflictError from None


def copy_log(connection: Connection, game_id: str, log: Sequence[Entry]) -> None:
    """Gives a game that has just been created its first actions."""
    rows = [
        {"seq": seq, "action": _ACTION.dump_python(entry.action, mode="json"), "author": entry.author}
        for seq, entry in enumerate(log)
    ]
    connection.execute(insert(actions).values(game_id=game_id), rows)


def spend_secret(connection: Connection, game_id: str, spent: str) -> str:
    """Returns the next secret. Each serves for one deal."""
    secret = new_secret()
    if not connection.execute(
        update(games).filter_by(id=game_id, secret=spent).values(secret=secret)
    ).rowcount:
        raise ConflictError
    return secret


def finish(connection: Connection, game_id: str, totals: PerTeam, winner: Team) -> None:
    result = {"totals": list(totals), "winner": winner}
    connection.execute(update(games).filter_by(id=game_id).values(status="finished", result=result))


def forget_actions(connection: Connection, before: datetime) -> None:
    """Deletes the action lists of games that ended before then. A finished game keeps its result."""
    old = games.c.touched_at < before
    # By their ids: asked in one query, Postgres expects far too many of them, and reads every action.
    oldest = select(games.c.id).where(old, games.c.status == "finished").order_by(games.c.touched_at)
    while finished := connection.scalars(oldest.limit(_ARCHIVED_AT_ONCE)).all():
        connection.execute(delete(actions).where(actions.c.game_id.in_(finished)))
        connection.execute(delete(current_games).where(current_games.c.game_id.in_(finished)))
        connection.execute(delete(invitations).where(invitations.c.game_id.in_(finished)))
        connection.execute(
            update(seats).where(seats.c.game_id.in_(finished), seats.c.name.is_not(None)).values(name=None)
        )
        connection.execute(update(games).where(games.c.id.in_(finished)).values(status="archived"))
    connection.execute(delete(games).where(old, games.c.status == "abandoned"))
