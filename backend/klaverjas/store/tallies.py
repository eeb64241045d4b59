"""Counters that lapse. They are in the database so that every server process sees the same count."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection, delete, select, update

from klaverjas.store.connecting.upsert import upsert_into
from klaverjas.store.schema import tallies

_MOST_PARAMETERS = 10_000


def count(connection: Connection, key: str, now: datetime, expires_at: datetime) -> int:
    """Adds one and returns the sum. Others who count this key wait until the transaction ends."""
    connection.execute(delete(tallies).where(tallies.c.key == key, tallies.c.expires_at <= now))
    first = upsert_into(connection, tallies).values(key=key, times=1, expires_at=expires_at)
    counted = first.on_conflict_do_update(index_elements=["key"], set_={"times": tallies.c.times + 1})
    times: int = connection.execute(counted.returning(tallies.c.times)).scalar_one()
    return times


def take_back(connection: Connection, key: str) -> None:
    connection.execute(update(tallies).filter_by(key=key).values(times=tallies.c.times - 1))
    connection.execute(delete(tallies).filter_by(key=key, times=0))


def full_until(connection: Connection, key: str, limit: int, now: datetime) -> datetime | None:
    """When the tally lapses, if it has reached the limit."""
    full = tallies.c.key == key, tallies.c.times >= limit, tallies.c.expires_at > now
    lapses: datetime | None = connection.scalar(select(tallies.c.expires_at).where(*full))
    return lapses


def set_all(connection: Connection, keys: Sequence[str], times: int, expires_at: datetime) -> None:
    if keys:
        values = {"times": times, "expires_at": expires_at}
        put = upsert_into(connection, tallies).on_conflict_do_update(index_elements=["key"], set_=values)
        connection.execute(put, [{"key": key, **values} for key in keys])


def among(connection: Connection, keys: Sequence[str], now: datetime) -> dict[str, tuple[int, datetime]]:
    """The sum and the end of each that has not lapsed."""
    found = {}
    for start in range(0, len(keys), _MOST_PARAMETERS):
        asked = tallies.c.key.in_(keys[start : start + _MOST_PARAMETERS])
        for row in connection.execute(select(tallies).where(asked, tallies.c.expires_at > now)):
            found[row.key] = row.times, row.expires_at
    return found
