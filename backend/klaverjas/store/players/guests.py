"""Guests, by the hash of a cookie or of a recovery code."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, insert, select, update

from klaverjas.store.connecting.upsert import upsert_into
from klaverjas.store.schema import credentials, players, transfers

_SEEN_TO_WITHIN = timedelta(hours=1)


def see(connection: Connection, cookie_hash: str, now: datetime) -> str | None:
    """The player that this cookie leads to, who counts as seen."""
    cookie = credentials.c.kind == "cookie", credentials.c.key == cookie_hash
    guest = connection.execute(
        select(players.c.id, players.c.seen_at).join(credentials).where(*cookie)
    ).first()
    if guest and now - guest.seen_at > _SEEN_TO_WITHIN:
        connection.execute(update(players).filter_by(id=guest.id).values(seen_at=now))
    return guest.id if guest else None


def save(connection: Connection, player: str, cookie_hash: str, now: datetime) -> None:
    guest = upsert_into(connection, players).values(id=player, kind="guest", joined_at=now, seen_at=now)
    connection.execute(guest.on_conflict_do_update(index_elements=["id"], set_={"seen_at": now}))
    cookie = upsert_into(connection, credentials).values(kind="cookie", key=cookie_hash, plain=False)
    connection.execute(cookie.values(player=player).on_conflict_do_nothing())


def name_of(connection: Connection, player: str) -> str | None:
    name: str | None = connection.scalar(select(players.c.name).filter_by(id=player))
    return name


def rename(connection: Connection, player: str, name: str) -> None:
    connection.execute(update(players).filter_by(id=player, kind="guest").values(name=name))


def set_recovery(connection: Connection, player: str, code_hash: str) -> None:
    connection.execute(delete(credentials).filter_by(kind="recovery", player=player))
    connection.execute(insert(credentials).values(kind="recovery", key=code_hash, player=player, plain=False))


def has_recovery(connection: Connection, player: str) -> bool:
    return connection.scalar(select(credentials.c.key).filter_by(kind="recovery", player=player)) is not None


def recovered_by(connection: Connection, code_hash: str) -> str | None:
    player: str | None = connection.scalar(
        select(credentials.c.player).filter_by(kind="recovery", key=code_hash)
    )
    return player


def offer_transfer(connection: Connection, player: str, token_hash: str, expires_at: datetime) -> bool:
    """False if there is no such player."""
    if not connection.scalar(select(players.c.id).filter_by(id=player).with_for_update()):
        return False
    connection.execute(delete(transfers).filter_by(player=player))
    connection.execute(insert(transfers).values(player=player, token_hash=token_hash, expires_at=expires_at))
    return True


def take_transfer(connection: Connection, token_hash: str, now: datetime) -> str | None:
    valid = delete(transfers).where(transfers.c.token_hash == token_hash, transfers.c.expires_at > now)
    player: str | None = connection.scalar(valid.returning(transfers.c.player))
    return player
