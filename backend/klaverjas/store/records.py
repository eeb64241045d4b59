"""Finished hands, kept with nothing that leads to a person."""

import secrets
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, insert, select

from klaverjas.store.schema import hand_records


def add(connection: Connection, record: dict[str, Any], now: datetime) -> None:
    values = {"id": secrets.token_hex(16), "month": f"{now:%Y-%m}", "record": record}
    connection.execute(insert(hand_records).values(values))


def read_all(connection: Connection) -> Iterator[dict[str, Any]]:
    for row in connection.execute(select(hand_records).order_by(hand_records.c.month, hand_records.c.id)):
        yield {**row.record, "month": row.month}
