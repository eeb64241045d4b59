"""VIPs and members: the players who have a name, each with at most one credential."""

import secrets
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, delete, false, func, insert, select, update

from klaverjas.store.connecting.upsert import upsert_into
from klaverjas.store.schema import credentials, players

_NAMES_LOCK = 0x4B4A564E  # any number will do, as long as every process uses the same


@dataclass(frozen=True)
class Person:
    player: str
    kind: Literal["vip", "member"]
    name: str
    joined_at: datetime
    name_key: str | None = None
    credential: str | None = None  # the hash of a VIP's login, or a member's id on the operator's site
    plain: bool = False

    @property
    def is_revoked(self) -> bool:
        return self.credential is None


_COLUMNS = select(
    players.c.id,
    players.c.kind,
    players.c.name,
    players.c.joined_at,
    players.c.name_key,
    credentials.c.key,
    func.coalesce(credentials.c.plain, false()),
)
_PEOPLE = _COLUMNS.select_from(players.outerjoin(credentials)).where(players.c.kind != "guest")
_BY_CREDENTIAL = _COLUMNS.select_from(players.join(credentials))


def find(connection: Connection, **columns: str) -> Person | None:
    row = connection.execute(_PEOPLE.where(*(players.c[name] == it for name, it in columns.items()))).first()
    return Person(*row) if row else None


def hold_by_credential(connection: Connection, kind: Literal["login", "member"], key: str) -> Person | None:
    """Locks the rows, so that a revocation comes wholly before or after this transaction."""
    theirs = _BY_CREDENTIAL.where(credentials.c.kind == kind, credentials.c.key == key)
    row = connection.execute(theirs.with_for_update()).first()
    return Person(*row) if row else None


def all_vips(connection: Connection) -> list[Person]:
    rows = connection.execute(_PEOPLE.where(players.c.kind == "vip"))
    # Sorted here, because the two databases collate differently.
    return sorted((Person(*row) for row in rows), key=lambda vip: vip.name_key or "")


def vip_names(connection: Connection, /, *, with_plain: bool = True) -> list[str]:
    """The oldest first."""
    names = select(players.c.name).filter_by(kind="vip").order_by(players.c.joined_at, players.c.id)
    if not with_plain:
        names = names.where(players.c.id.not_in(select(credentials.c.player).filter_by(plain=True)))
    return list(connection.scalars(names))


def hold_vips(connection: Connection) -> None:
    """Whoever else asks for this waits until the transaction ends, as on SQLite every writer does."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_NAMES_LOCK)))


def add_vip(connection: Connection, name: str, name_key: str, now: datetime) -> str:
    """Returns the new player, who has no login yet."""
    return _add(connection, kind="vip", name=name, name_key=name_key, joined_at=now)


def rename_vip(connection: Connection, player: str, name: str, name_key: str) -> None:
    connection.execute(update(players).filter_by(id=player).values(name=name, name_key=name_key))


def give_login(connection: Connection, player: str, login_hash: str, *, plain: bool) -> None:
    remove_login(connection, player)
    connection.execute(insert(credentials).values(kind="login", key=login_hash, player=player, plain=plain))


def remove_login(connection: Connection, player: str) -> None:
    connection.execute(delete(credentials).filter_by(kind="login", player=player))


def save_member(connection: Connection, member_id: str, name: str, now: datetime) -> str:
    """Returns the player that the member's id leads to, who is new if need be."""
    if member := hold_by_credential(connection, "member", member_id):
        connection.execute(update(players).filter_by(id=member.player).values(name=name))
        return member.player
    player = _add(connection, kind="member", name=name, joined_at=now)
    first = upsert_into(connection, credentials).values(
        kind="member", key=member_id, player=player, plain=False
    )
    if connection.scalar(first.on_conflict_do_nothing().returning(credentials.c.player)):
        return player
    connection.execute(delete(players).filter_by(id=player))  # another first login was quicker
    return save_member(connection, member_id, name, now)


def _add(connection: Connection, **columns: object) -> str:
    player = secrets.token_hex(16)
    connection.execute(insert(players).values(id=player, **columns))
    return player
