"""The links that lead to a table, of whose tokens only the hashes are kept."""

import re
from dataclasses import dataclass

from sqlalchemy import Connection, insert, select

from klaverjas.players.tokens import hash_of, new_token
from klaverjas.rules.house import Kind
from klaverjas.store.schema import chairs, games, links, tables

_MOST_LISTED = 10


@dataclass(frozen=True)
class KnownTable:
    id: str
    kind: Kind
    others: list[str]  # their names
    is_live: bool  # one of them is there now


def add(connection: Connection, table_id: str) -> str:
    token = new_token()
    connection.execute(insert(links).values(token_hash=hash_of(token), table_id=table_id))
    return token


def id_in(token: str) -> str | None:
    """A table's own id will do for a link too: see `Visit.is_let_in`."""
    return token if re.fullmatch("[0-9a-f]{32}", token) else None


def table_of(connection: Connection, token: str) -> str | None:
    if id_in(token):
        return token
    table_id: str | None = connection.scalar(select(links.c.table_id).filter_by(token_hash=hash_of(token)))
    return table_id


def tables_of(connection: Connection, player: str) -> list[KnownTable]:
    """Where the player has a chair under a name, and so among others. The last used come first."""
    theirs = select(tables.c.id, games.c.settings).select_from(chairs.join(tables).join(games))
    theirs = theirs.where(chairs.c.player == player, chairs.c.name.is_not(None))
    found = []
    for table in connection.execute(theirs.order_by(tables.c.waiting_since.desc()).limit(_MOST_LISTED)).all():
        at_table = select(chairs).where(chairs.c.table_id == table.id, chairs.c.player != player)
        others = connection.execute(at_table.order_by(chairs.c.seat)).all()
        is_live = any(other.visit for other in others)
        found.append(KnownTable(table.id, table.settings["game"], [other.name for other in others], is_live))
    return found
