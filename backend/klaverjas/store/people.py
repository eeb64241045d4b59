"""VIPs and members."""

import secrets
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, func, insert, select, update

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

    @property
    def is_revoked(self) -> bool:
        return self.login_hash is None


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


def hold_vips(connection: Connection) -> None:
    """Whoever else asks for this waits until the transaction ends, as on SQLite every writer does."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_NAMES_LOCK)))


def add_vip(connection: Connection, name: str, name_key: str, now: datetime) -> str:
    """Returns the new player, who has no login yet."""
    vip = Person(f"vip:{secrets.token_hex(16)}", "vip", name, now, name_key)
    connection.execute(insert(people).values(asdict(vip)))
    return vip.player


def rename_vip(connection: Connection, player: str, name: str, name_key: str) -> None:
    connection.execute(update(people).filter_by(player=player).values(name=name, name_key=name_key))


def give_login(connection: Connection, player: str, login_hash: str, *, plain: bool) -> None:
    connection.execute(update(people).filter_by(player=player).values(login_hash=login_hash, plain=plain))


def save_member(connection: Connection, member: Person) -> None:
    new = upsert_into(connection, people).values(asdict(member))
    connection.execute(new.on_conflict_do_update(index_elements=["player"], set_={"name": member.name}))


def remove_login(connection: Connection, player: str) -> None:
    connection.execute(update(people).filter_by(player=player).values(login_hash=None))
