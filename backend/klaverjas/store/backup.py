"""A whole club in one file that either database can read back: gzipped lines of JSON.

The first line names the schema's revision and the date; each further line is `[table, row]`. Both directions
go by the database's own list of tables, so a new table needs nothing here. A cut-off or damaged file fails
gzip's checksum, and nothing of it is kept.
"""

import gzip
import json
import secrets
import zlib
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import groupby, islice
from pathlib import Path
from typing import IO, Any

from sqlalchemy import (
    JSON,
    Column,
    Connection,
    DateTime,
    Engine,
    LargeBinary,
    MetaData,
    delete,
    insert,
    select,
    update,
)
from sqlalchemy.exc import DataError, IntegrityError

from klaverjas.store import erasures
from klaverjas.store.connecting.database import long_read
from klaverjas.store.connecting.health import backups_folder_of
from klaverjas.store.connecting.migrating import known_revisions, migrate, newest_revision, revision_of
from klaverjas.store.players import player_data
from klaverjas.store.schema import actions, chairs, games, metadata, tables

_MARK = "klaverjas-backup"
_ROWS_AT_ONCE = 2000

_Erase = Callable[[Connection, erasures.Erasure], bool]


class BackupError(Exception):
    pass


@dataclass(frozen=True)
class Restored:
    rows: Counter[str]  # by table, as the backup had them
    made_at: datetime | None  # the oldest backups do not say
    erased_again: int


def back_up(engine: Engine, target: IO[bytes], now: datetime) -> Counter[str]:
    """Writes one moment of the database while the club plays on. Returns each table's number of rows."""
    with long_read(engine, streamed=True) as connection:
        return write_backup(connection, target, now)


def write_backup(connection: Connection, target: IO[bytes], now: datetime) -> Counter[str]:
    """In the schema that the database has, which before a migration is not ours."""
    rows: Counter[str] = Counter()
    revision, schema = revision_of(connection), metadata
    if revision != newest_revision():
        (schema := MetaData()).reflect(connection, only=lambda name, _: name != "alembic_version")
    with gzip.open(target, "wt", compresslevel=6, encoding="utf-8") as file:
        print(json.dumps({_MARK: 1, "revision": revision, "made_at": now}, default=_as_text), file=file)
        for table in schema.sorted_tables:
            for row in connection.execute(select(table)):
                print(json.dumps([table.name, row._asdict()], default=_as_text), file=file)
                rows[table.name] += 1
    return rows


def restore(
    engine: Engine, source: IO[bytes], folder: Path | None = None, erase: _Erase = player_data.carry_out
) -> Restored:
    """Fills an empty database, wholly or not at all. The rows go into the schema that they came from.

    Erasures that are noted in the backup's `folder`, or beside the database, are carried out again.
    """
    try:
        with engine.begin() as connection, gzip.open(source, "rt", encoding="utf-8") as file:
            lines = map(json.loads, file)
            revision, made_at = _heading(next(lines, None))
            _check_empty(connection)
            if revision != revision_of(connection):
                metadata.drop_all(connection)
                connection.exec_driver_sql("DROP TABLE alembic_version")
                migrate(connection, revision)
            rows = _insert(connection, lines)
            migrate(connection)
            _part_from_the_lost_future(connection)
            return Restored(rows, made_at, _erase_again(connection, folder, made_at, erase) if made_at else 0)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, LookupError, TypeError) as error:
        raise BackupError(f"it is not a klaverjas backup, or it is damaged ({error})") from None
    except (IntegrityError, DataError) as error:
        raise BackupError(f"its rows do not fit the database ({error.orig})") from None


def is_backup(source: IO[bytes]) -> bool:
    try:
        return _MARK.encode() in gzip.GzipFile(fileobj=source).readline(100)
    except (OSError, EOFError, zlib.error):
        return False


def has_rows(backup: Path) -> bool:
    try:
        with gzip.open(backup) as file:
            return len(list(islice(file, 2))) == 2
    except (OSError, EOFError, zlib.error):
        return False


def table_with_rows(connection: Connection) -> str | None:
    filled = (table for table in metadata.sorted_tables if connection.execute(select(table).limit(1)).first())
    return next((table.name for table in filled), None)


def _as_text(value: datetime | bytes) -> str:
    if isinstance(value, bytes):
        return b64encode(value).decode()
    return value.replace(tzinfo=value.tzinfo or UTC).isoformat()  # SQLite keeps no zone


def _from_text(column: Column[Any], value: Any) -> Any:
    if value is not None and isinstance(column.type, DateTime):
        return datetime.fromisoformat(value).astimezone(UTC)
    return b64decode(value) if value is not None and isinstance(column.type, LargeBinary) else value


def _heading(heading: object) -> tuple[str, datetime | None]:
    if not isinstance(heading, dict) or _MARK not in heading:
        raise BackupError("it is not a klaverjas backup")
    if heading[_MARK] != 1 or heading["revision"] not in known_revisions():
        raise BackupError("it was made by a newer klaverjas; upgrade first")
    return heading["revision"], datetime.fromisoformat(heading["made_at"]) if "made_at" in heading else None


def _check_empty(connection: Connection) -> None:
    if table := table_with_rows(connection):
        raise BackupError(
            f"the database is not empty (it has {table}); point KLAVERJAS_DATABASE_URL at a new one"
        )


def _insert(connection: Connection, lines: Iterator[Any]) -> Counter[str]:
    (schema := MetaData()).reflect(connection)
    rows: Counter[str] = Counter()
    for name, of_one_table in groupby(lines, key=lambda line: line[0]):
        table = schema.tables[name]
        for column in table.c:
            if isinstance(column.type, JSON):
                column.type = JSON(none_as_null=True)
        remaining = (
            {key: _from_text(table.c[key], it) for key, it in row.items()} for _, row in of_one_table
        )
        while batch := list(islice(remaining, _ROWS_AT_ONCE)):
            connection.execute(insert(table), batch)
            rows[name] += len(batch)
    return rows


def _part_from_the_lost_future(connection: Connection) -> None:
    """Play may have gone on after the backup, and have shown the secret behind each table's next deal.

    So every table gets a new one. Its game gets a new id, or a browser would hold it to the old promise.
    """
    connection.execute(update(chairs).values(salt=None, visit=None))
    for table_id in connection.scalars(select(tables.c.id)).all():
        connection.execute(update(tables).filter_by(id=table_id).values(secret=secrets.token_hex(32)))
    for game in connection.execute(select(games).filter_by(status="open")).all():
        new_id = secrets.token_hex(16)
        connection.execute(insert(games).values(game._asdict() | {"id": new_id}))
        for holder in (actions, tables):
            connection.execute(update(holder).filter_by(game_id=game.id).values(game_id=new_id))
        connection.execute(delete(games).filter_by(id=game.id))


def _erase_again(connection: Connection, folder: Path | None, made_at: datetime, erase: _Erase) -> int:
    folders = filter(None, (folder, backups_folder_of(connection)))
    noted = sorted({erasure for each in folders for erasure in erasures.since(each, made_at)})
    return len({erasure.subject for erasure in noted if erase(connection, erasure)})
