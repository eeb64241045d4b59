"""A whole club in one file that either database can read back: gzipped lines of JSON.

The first line names the schema's revision; each further line is `[table, row]`. Both directions go
by the schema's own list of tables, so a new table needs nothing here. A cut-off or damaged file
fails gzip's checksum, and nothing of it is kept.
"""

import gzip
import json
import zlib
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from itertools import groupby, islice
from pathlib import Path
from typing import IO, Any

from sqlalchemy import Connection, Engine, Table, insert, select, text
from sqlalchemy.exc import DataError, IntegrityError

from klaverjas.store.database import long_read
from klaverjas.store.schema import UtcTime, metadata

_MARK = "klaverjas-backup"
_ROWS_AT_ONCE = 2000


class BackupError(Exception):
    pass


def back_up(engine: Engine, target: IO[bytes]) -> Counter[str]:
    """Writes one moment of the database while the club plays on. Returns each table's number of rows."""
    rows: Counter[str] = Counter()
    with long_read(engine) as connection, gzip.open(target, "wt", compresslevel=6, encoding="utf-8") as file:
        print(json.dumps({_MARK: 1, "revision": _revision(connection)}), file=file)
        for table in metadata.sorted_tables:
            for row in connection.execute(select(table)):
                print(json.dumps([table.name, row._asdict()], default=datetime.isoformat), file=file)
                rows[table.name] += 1
    return rows


def restore(engine: Engine, source: IO[bytes]) -> Counter[str]:
    """Fills an empty database, wholly or not at all."""
    try:
        with engine.begin() as connection, gzip.open(source, "rt", encoding="utf-8") as file:
            lines = map(json.loads, file)
            _check_heading(next(lines, None), _revision(connection))
            _check_empty(connection)
            return _insert(connection, lines)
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


def _revision(connection: Connection) -> str:
    return str(connection.scalar(text("SELECT version_num FROM alembic_version")))


def _check_heading(heading: object, revision: str) -> None:
    if not isinstance(heading, dict) or _MARK not in heading:
        raise BackupError("it is not a klaverjas backup")
    if heading[_MARK] != 1 or heading["revision"] > revision:
        raise BackupError("it was made by a newer klaverjas; upgrade first")


def _check_empty(connection: Connection) -> None:
    for table in metadata.sorted_tables:
        if connection.execute(select(table).limit(1)).first():
            raise BackupError(
                f"the database is not empty (it has {table.name}); point KLAVERJAS_DATABASE_URL at a new one"
            )


def _insert(connection: Connection, lines: Iterator[Any]) -> Counter[str]:
    rows: Counter[str] = Counter()
    for name, of_one_table in groupby(lines, key=lambda line: line[0]):
        table = metadata.tables[name]
        remaining = (_with_times(table, row) for _, row in of_one_table)
        while batch := list(islice(remaining, _ROWS_AT_ONCE)):
            connection.execute(insert(table), batch)
            rows[name] += len(batch)
    return rows


def _with_times(table: Table, row: dict[str, Any]) -> dict[str, Any]:
    return {
        name: datetime.fromisoformat(value) if value and isinstance(table.c[name].type, UtcTime) else value
        for name, value in row.items()
    }
