"""Stored games: settings and a list of actions, a row each while the game goes on and packed once it ends."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from functools import cache
from itertools import pairwise
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field, TypeAdapter
from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, update

from klaverjas.rules.actions import Action, Deal, Play
from klaverjas.rules.cards import Card
from klaverjas.rules.game import Game, GameSettings
from klaverjas.rules.house import Kind
from klaverjas.rules.seats import Seat
from klaverjas.store.packing import pack, unpack
from klaverjas.store.schema import actions, chairs, games, seats, tables

FORMAT = 3

Author: TypeAlias = Literal["chance", "person", "bot", "fallback"]

_ACTION: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="type")])
_SETTINGS = TypeAdapter(GameSettings)
_GAME = select(*games.c["settings", "status", "log"]).where(games.c.id == bindparam("game"))
_ACTIONS_FROM = (
    select(*actions.c["action", "author", "note"])
    .where(actions.c.game_id == bindparam("game"), actions.c.seq >= bindparam("first"))
    .order_by(actions.c.seq)
)


@dataclass(frozen=True)
class HandNote:
    """What a hand's record holds beyond its actions."""

    month: str
    players: tuple[str, ...]  # by seat: "person", or a computer player's level


@dataclass(frozen=True)
class Entry:
    action: Action
    author: Author
    note: HandNote | None = None  # on the last card of a hand that is recorded


@dataclass(frozen=True)
class StoredGame:
    id: str
    settings: GameSettings
    log: tuple[Entry, ...]


def load(connection: Connection, game_id: str, known: tuple[Entry, ...] = ()) -> StoredGame | None:
    """`known` are its first actions, if they were read before. None too if the actions are no longer kept."""
    # In this order, since the game may end in between, which moves its actions from the one to the other.
    rows = connection.execute(_ACTIONS_FROM, {"game": game_id, "first": len(known)}).all()
    game = connection.execute(_GAME, {"game": game_id}).first()
    if game is None or game.status == "archived":
        return None
    if game.log is None:
        found = (entry_from(*row) for row in rows)
    else:
        found = (entry_from(row, row["author"], row.get("note")) for row in unpack(game.log)[len(known) :])
    return StoredGame(game_id, settings_from(game.settings), (*known, *found))


def settings_from(stored: dict[str, Any]) -> GameSettings:
    return _SETTINGS.validate_python(stored)


def by_deal(log: tuple[Entry, ...]) -> list[tuple[Entry, ...]]:
    """Each deal with the moves that followed it."""
    starts = [seq for seq, entry in enumerate(log) if isinstance(entry.action, Deal)]
    return [log[start:end] for start, end in pairwise([*starts, len(log)])]


def played_deals(log: tuple[Entry, ...]) -> list[tuple[Entry, ...]]:
    """Its last card tells a deal from one that all have passed, or that was broken off."""
    return [deal for deal in by_deal(log) if deal[-1].action.type == "play"]


def kind_of(connection: Connection, game_id: str) -> Kind | None:
    settings = connection.scalar(select(games.c.settings).filter_by(id=game_id))
    return settings_from(settings).game if settings else None


def seat_in(connection: Connection, game_id: str, player: str) -> Seat | None:
    """None too for a game whose actions are no longer kept, and for a shared board before its last deal."""
    kept = select(seats.c.seat).filter_by(game_id=game_id, player=player).join(games)
    at_its_table = select(chairs.c.seat).filter_by(player=player).join(tables).filter_by(game_id=game_id)
    is_sealed = exists().where(
        games.c.id == game_id, games.c.status == "open", games.c.sealed_until.is_not(None)
    )
    at_its_table = at_its_table.where(~is_sealed)
    played_in = kept.where(games.c.status != "archived").limit(1)
    seat: Seat | None = connection.scalar(
        select(func.coalesce(played_in.scalar_subquery(), at_its_table.limit(1).scalar_subquery()))
    )
    return seat


def create(
    connection: Connection, game_id: str, settings: GameSettings, occasion: str, sealed_until: datetime | None
) -> None:
    values = {"id": game_id, "format": FORMAT, "status": "open", "occasion": occasion}
    stored_settings = _SETTINGS.dump_python(settings, mode="json")
    connection.execute(insert(games).values(**values, settings=stored_settings, sealed_until=sealed_until))


def append(connection: Connection, game_id: str, first_seq: int, entries: Sequence[Entry]) -> None:
    if rows := [as_row(game_id, seq, entry) for seq, entry in enumerate(entries, first_seq)]:
        connection.execute(insert(actions), rows)


def as_row(game_id: str, seq: int, entry: Entry) -> dict[str, Any]:
    action, note = as_json(entry), _note(entry)
    return {"game_id": game_id, "seq": seq, "action": action, "author": entry.author, "note": note}


def end(connection: Connection, game_id: str, log: Iterable[Entry], game: Game, now: datetime) -> None:
    """A game without a winner is given up."""
    result = None if game.winner is None else {"totals": list(game.totals), "winner": game.winner}
    ended = {"status": "finished" if result else "abandoned", "result": result, "ended_at": now}
    connection.execute(update(games).filter_by(id=game_id).values(**ended, log=packed(log)))
    connection.execute(delete(actions).filter_by(game_id=game_id))


def packed(log: Iterable[Entry]) -> bytes:
    return pack(
        as_json(entry) | {"author": entry.author} | ({"note": _note(entry)} if entry.note else {})
        for entry in log
    )


def as_json(entry: Entry) -> dict[str, Any]:
    action: dict[str, Any] = _ACTION.dump_python(entry.action, mode="json")
    return action


def _note(entry: Entry) -> dict[str, Any] | None:
    return asdict(entry.note) if entry.note else None


def entry_from(action: dict[str, Any], author: Author, note: dict[str, Any] | None) -> Entry:
    if action["type"] == "play" and not note:
        return _card_played(action["seat"], action["card"], author)
    hand = HandNote(note["month"], tuple(note["players"])) if note else None
    return Entry(_ACTION.validate_python(action), author, hand)


@cache
def _card_played(seat: Seat, card: Card, author: Author) -> Entry:
    """Nine in ten entries are one of these few hundred, which all games in memory can share."""
    return Entry(Play(seat, card), author)
