"""The usual change at a table: one more action, and nothing else. Many tables store theirs together."""

import json
from dataclasses import dataclass, fields, replace
from datetime import datetime
from operator import attrgetter
from typing import Any, Final

from sqlalchemy import Connection, text

from klaverjas.rules.actions import Deal, Draw
from klaverjas.store import games
from klaverjas.store.connecting.broadcast import Announcement
from klaverjas.store.players import sessions
from klaverjas.tables import storage
from klaverjas.tables.state import TableState

_MOVING: Final = {"log", "game", "secret", "waiting_since", "due_at", "version"}
_standing = attrgetter(*(field.name for field in fields(TableState) if field.name not in _MOVING))

# It waits for no table's lock, so that one table cannot hold up the others, nor two processes each other.
_ALL_AT_ONCE: Final = text("""
    WITH taken AS (
        SELECT step.* FROM json_to_recordset(CAST(:steps AS json)) AS step (
            id text, known int, secret text, waiting_since timestamptz, due_at timestamptz,
            game_id text, seq int, action json, author text, note json, news text, session text
        ), LATERAL (
            SELECT FROM tables WHERE id = step.id AND version = step.known FOR NO KEY UPDATE SKIP LOCKED
        ) AS held
        WHERE step.session IS NULL OR EXISTS (
            SELECT FROM sessions WHERE token_hash = step.session AND expires_at > step.waiting_since
        )
    ), moved AS (
        UPDATE tables
        SET version = known + 1, secret = taken.secret, waiting_since = taken.waiting_since,
            due_at = taken.due_at
        FROM taken WHERE tables.id = taken.id AND tables.id = ANY (ARRAY (SELECT id FROM taken))
    ), added AS (
        INSERT INTO actions (game_id, seq, action, author, note)
        SELECT game_id, seq, action, author, note FROM taken
    )
    SELECT id, CASE WHEN news IS NOT NULL THEN pg_notify(id, news) END FROM taken
""")


@dataclass(frozen=True, eq=False)
class Step:
    before: TableState
    after: TableState
    process: str  # that makes it
    session: str | None = None  # by its hash, if the step may be made only while that holds


def is_step(before: TableState, after: TableState) -> bool:
    return after.seq == before.seq + 1 and _standing(after) == _standing(before) and after.game.winner is None


def save_all(connection: Connection, steps: list[Step]) -> list[bool]:
    """Whether each was stored. One that was not must go the long way, which waits or says why."""
    if connection.dialect.name != "postgresql":
        return [_save(connection, step) for step in steps]
    by_table = {step.after.id: step for step in steps}
    rows = json.dumps([_row(step) for step in by_table.values()])
    stored = {by_table[table_id] for table_id in connection.scalars(_ALL_AT_ONCE, {"steps": rows}).all()}
    return [step in stored for step in steps]


def after_hearing(table: TableState, news: Announcement) -> TableState | None:
    """The table with an announced move, if that is all that it lacks. Otherwise it has to be read."""
    if "move" not in news or (move := json.loads(news["move"]))["known"] != table.version:
        return None
    entry = games.entry_from(move["action"], move["author"], move["note"])
    return replace(
        table,
        log=(*table.log, entry),
        game=table.game.after(entry.action),
        waiting_since=datetime.fromisoformat(move["waiting_since"]),
        due_at=move["due_at"] and datetime.fromisoformat(move["due_at"]),
        version=table.version + 1,
    )


def _save(connection: Connection, step: Step) -> bool:
    if step.session and sessions.endings_among(connection, [step.session], step.after.waiting_since):
        return False
    try:
        storage.save(connection, step.before, step.after, handlers={})
    except storage.ConflictError:
        return False
    return True


def _row(step: Step) -> dict[str, Any]:
    after, entry = step.after, step.after.log[-1]
    row = games.as_row(after.game_id, step.before.seq, entry) | {
        "known": step.before.version,
        "waiting_since": after.waiting_since.isoformat(),
        "due_at": after.due_at and after.due_at.isoformat(),
    }
    if after.terms.is_shared:
        news = {"table": after.id, "process": step.process}
        # Listening takes no privilege, so only what all at the table see goes along.
        is_public = not isinstance(entry.action, Deal | Draw) and after.secret == step.before.secret
        row["news"] = json.dumps(news | {"move": json.dumps(row)} if is_public else news)
    return row | {"id": after.id, "secret": after.secret, "session": step.session}
