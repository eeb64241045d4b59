"""Tables that are reached by a link: the game it leads to, and who sits there in what state."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from datetime import datetime

from sqlalchemy import Connection, delete, insert, select, update

from klaverjas.rules.seats import Seat
from klaverjas.store import games, schema
from klaverjas.store.games import StoredGame
from klaverjas.store.schema import invitations, seats


@dataclass(frozen=True)
class Chair:
    player: str
    name: str | None
    visit: str | None  # the connection that holds it, if any
    since: datetime  # when its player last came, went or took it back
    replaced: bool = False  # a computer player stands in
    salt: str | None = None  # once ready for the next deal; empty if the browser gave none


@dataclass(frozen=True)
class Party:
    key: str  # the hash of the link's token
    game: StoredGame
    host_seat: Seat
    chairs: Mapping[Seat, Chair]
    touched_at: datetime


def create(connection: Connection, party: Party) -> None:
    connection.execute(
        insert(invitations).values(token_hash=party.key, game_id=party.game.id, host_seat=party.host_seat)
    )
    save(connection, party)


def load(
    connection: Connection, key: str, known: StoredGame | None = None, *, lock: bool = False
) -> Party | None:
    """With `lock`, other changes and actions at this table wait until the transaction ends."""
    link_query = select(invitations).filter_by(token_hash=key)
    link = connection.execute(link_query.with_for_update() if lock else link_query).first()
    if link is None:
        return None
    game_query = select(schema.games.c.touched_at).filter_by(id=link.game_id)
    touched_at = connection.scalar(game_query.with_for_update() if lock else game_query)
    game = games.load(connection, link.game_id, known)
    if game is None or touched_at is None:
        return None
    columns = (seats.c[field.name] for field in fields(Chair))
    rows = connection.execute(select(seats.c.seat, *columns).filter_by(game_id=game.id))
    return Party(key, game, link.host_seat, {seat: Chair(*chair) for seat, *chair in rows}, touched_at)


def save(connection: Connection, party: Party) -> None:
    """Stores all but the game's actions. The party must have been loaded with its lock."""
    game_id = party.game.id
    link = update(invitations).filter_by(token_hash=party.key)
    connection.execute(link.values(game_id=game_id, host_seat=party.host_seat))
    connection.execute(update(schema.games).filter_by(id=game_id).values(touched_at=party.touched_at))
    connection.execute(delete(seats).filter_by(game_id=game_id))
    if rows := [{"game_id": game_id, "seat": seat, **asdict(chair)} for seat, chair in party.chairs.items()]:
        connection.execute(insert(seats), rows)
