"""Sessions, by the hash of their token."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime

from sqlalchemy import Connection, delete, insert, select

from klaverjas.store.schema import sessions

_MOST_PARAMETERS = 10_000


@dataclass(frozen=True)
class Session:
    token_hash: str
    player: str | None  # None for the operator
    binding: str
    expires_at: datetime


def add(connection: Connection, session: Session) -> None:
    connection.execute(insert(sessions).values(asdict(session)))


def find(connection: Connection, token_hash: str) -> Session | None:
    row = connection.execute(select(sessions).filter_by(token_hash=token_hash)).first()
    return Session(*row) if row else None


def live_among(connection: Connection, token_hashes: Sequence[str], now: datetime) -> set[str]:
    live: set[str] = set()
    for start in range(0, len(token_hashes), _MOST_PARAMETERS):
        asked = sessions.c.token_hash.in_(token_hashes[start : start + _MOST_PARAMETERS])
        live.update(
            connection.scalars(select(sessions.c.token_hash).where(asked, sessions.c.expires_at > now))
        )
    return live


def end(connection: Connection, **columns: str) -> None:
    connection.execute(delete(sessions).filter_by(**columns))
