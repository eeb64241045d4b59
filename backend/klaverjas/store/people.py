"""VIPs and members."""

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, func, select, update

from klaverjas.store.schema import people
from klaverjas.store.upsert import upsert_into

_NAMES_LOCK = 0x4B4A564E  # any number will do, as long as every process uses the same


@dataclass(frozen=True)
class Person:
    player: str
    kind: Literal["vip", "member"]
    name: str
    joined_at: datetime
    name_key: str | None = None
    login_hash: str | None = None
    plain: bool = False


def find(connection: Connection, **columns: str) -> Person | None:
    row = connection.execute(select(people).filter_by(**columns)).first()
    return Person(*row) if row else None


def hold_by_login(connection: Connection, login_hash: str) -> Person | None:
    """Locks the row, so that a revocation comes wholly before or after this transaction."""
    row = connection.execute(select(people).filter_by(login_hash=login_hash).with_for_update()).first()
    return Person(*row) if row else None


def all_vips(connection: Connection) -> list[Person]:
    rows = connection.execute(select(people).filter_by(kind="vip"))
    # Sorted here, because the two databases collate differently.
    return sorted((Person(*row) for row in rows), key=lambda vip: vip.name_key or "")


def vip_names(connection: Connection, /, **columns: bool) -> list[str]:
    """The oldest first."""
    names = select(people.c.name).filter_by(kind="vip", **columns)
    return list(connection.scalars(names.order_by(people.c.joined_at, people.c.player)))


def hold_vip_names(connection: Connection) -> list[str]:
    """Whoever else asks for these waits until the transaction ends, as on SQLite every writer does."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_NAMES_LOCK)))
    return vip_names(connection)


def add_vip(connection: Connection, vip: Person, *, even_if_revoked: bool) -> bool:
    """False if the name is taken. A revoked VIP of that name can get the new login instead."""
    insert = upsert_into(connection, people).values(asdict(vip))
    if even_if_revoked:
        renewed = {"name": vip.name, "login_hash": vip.login_hash, "plain": vip.plain}
        insert = insert.on_conflict_do_update(
            index_elements=["name_key"], set_=renewed, where=people.c.login_hash.is_(None)
        )
    else:
        insert = insert.on_conflict_do_nothing()
    return connection.scalar(insert.returning(people.c.player)) is not None


def save_member(connection: Connection, member: Person) -> None:
    insert = upsert_into(connection, people).values(asdict(member))
    connection.execute(insert.on_conflict_do_update(index_elements=["player"], set_={"name": member.name}))


def remove_login(connection: Connection, player: str) -> None:
    connection.execute(update(people).filter_by(player=player).values(login_hash=None))
