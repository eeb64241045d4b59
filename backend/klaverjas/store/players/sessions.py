"""Sessions, by the hash of their token, and for a while why each ended."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from typing import Literal, TypeAlias

from sqlalchemy import (
    ARRAY,
    ColumnElement,
    Connection,
    String,
    any_,
    bindparam,
    delete,
    insert,
    select,
    update,
)

from klaverjas.store.schema import ended_sessions, players, sessions

Ending: TypeAlias = Literal[
    "logged-out",
    "expired",  # also when the member secret changed, or the reason is no longer known
    "other-login",
    "taken-over",  # by a later login in the same browser
    "moved",  # its cookie came from another browser or internet connection
    "revoked",
    "erased",
]

_REASON_KEPT = timedelta(days=7)
_MOST_PARAMETERS = 10_000
_UNEXPIRED = select(sessions.c.token_hash).where(sessions.c.expires_at > bindparam("now"))
# Asked every second for all connections. Postgres takes them as one array, which needs no new statement.
_LIVE = {
    "sqlite": _UNEXPIRED.where(sessions.c.token_hash.in_(bindparam("hashes", expanding=True))),
    "postgresql": _UNEXPIRED.where(sessions.c.token_hash == any_(bindparam("hashes", type_=ARRAY(String)))),
}


@dataclass(frozen=True)
class Session:
    token_hash: str
    player: str | None  # None for the operator
    binding: str
    expires_at: datetime
    second_binding: str | None
    used_at: datetime | None
    secret_mark: str | None


def add(connection: Connection, session: Session) -> None:
    connection.execute(insert(sessions).values(asdict(session)))


def find(connection: Connection, token_hash: str) -> Session | None:
    row = connection.execute(select(sessions).filter_by(token_hash=token_hash)).first()
    return Session(*row) if row else None


def bind_second(connection: Connection, token_hash: str, expected: str | None, binding: str) -> bool:
    """False if another request has meanwhile bound it to something else."""
    unchanged = (sessions.c.second_binding == expected) | (sessions.c.second_binding == binding)
    change = update(sessions).filter_by(token_hash=token_hash).where(unchanged)
    return connection.execute(change.values(second_binding=binding)).rowcount == 1


def note_use(connection: Connection, token_hashes: Sequence[str], now: datetime) -> None:
    for some in _in_batches(token_hashes):
        # Without waiting: whoever holds a row is using or ending that session.
        free = select(sessions.c.token_hash).where(sessions.c.token_hash.in_(some))
        theirs = sessions.c.token_hash.in_(free.with_for_update(skip_locked=True))
        connection.execute(update(sessions).where(theirs).values(used_at=now))


def endings_among(connection: Connection, token_hashes: Sequence[str], now: datetime) -> dict[str, Ending]:
    """Those that no longer hold, each with its reason."""
    endings: dict[str, Ending] = {}
    for some in _in_batches(token_hashes):
        live = connection.scalars(_LIVE[connection.dialect.name], {"hashes": list(some), "now": now})
        if over := set(some).difference(live.all()):
            known = connection.execute(select(ended_sessions).where(ended_sessions.c.token_hash.in_(over)))
            endings |= dict.fromkeys(over, "expired")
            endings |= {row.token_hash: row.reason for row in known}
    return endings


def end(connection: Connection, reason: Ending, **columns: str) -> None:
    _end(connection, reason, *(sessions.c[name] == value for name, value in columns.items()))


def correct_reason(connection: Connection, token_hash: str, noted: Ending, reason: Ending) -> None:
    wrong = update(ended_sessions).filter_by(token_hash=token_hash, reason=noted)
    connection.execute(wrong.values(reason=reason))


def keep_members_under(connection: Connection, secret_mark: str) -> None:
    """Ends the members' sessions with another mark. Those from before there were marks get this one."""
    of_members = sessions.c.player.in_(select(players.c.id).filter_by(kind="member"))
    unmarked = update(sessions).where(of_members).filter_by(secret_mark=None)
    connection.execute(unmarked.values(secret_mark=secret_mark))
    _end(connection, "expired", sessions.c.secret_mark != secret_mark)


def _end(connection: Connection, reason: Ending, *which: ColumnElement[bool]) -> None:
    gone = connection.execute(delete(sessions).where(*which).returning(*sessions.c))
    notes = [
        {"token_hash": row.token_hash, "reason": reason, "expires_at": row.expires_at + _REASON_KEPT}
        for row in gone
        if row.player is not None and reason != "expired"
    ]
    if notes:
        connection.execute(insert(ended_sessions), notes)


def _in_batches(token_hashes: Sequence[str]) -> Iterator[Sequence[str]]:
    for start in range(0, len(token_hashes), _MOST_PARAMETERS):
        yield token_hashes[start : start + _MOST_PARAMETERS]
