"""Whether the database can store a move. One whose disk is full still answers every question."""

import logging
import math
import secrets
import shutil
import time
from pathlib import Path

from sqlalchemy import Connection, Engine, event
from sqlalchemy.engine import ExceptionContext

from klaverjas.store.connecting.database import StoreError, long_read

log = logging.getLogger(__name__)

_FULL, _READ_ONLY = "its disk is full", "it is read-only"
_FAILING = "its disk is failing, or a quota is used up"
# By SQLite's primary result code, or Postgres's SQLSTATE.
_CAUSES: dict[object, str] = {13: _FULL, 8: _READ_ONLY, 10: _FAILING}
_CAUSES |= {"53100": _FULL, "25006": _READ_ONLY, "58030": _FAILING}

_LEAST_FREE_BYTES = 2**20
_SAY_EVERY_SECONDS = 60
# Some hundred kilobytes: more than a move needs, so that a last scrap of room is no recovery.
_FILLING = {"sqlite": "SELECT zeroblob(262144)", "postgresql": "SELECT generate_series(1, 8000)"}


def cause_of(error: StoreError) -> str:
    """For the log, where the error's own words must not go: they may quote a row."""
    return _why_unwritable(getattr(error, "orig", None)) or type(error).__name__


def file_of(sqlite: Connection) -> Path:
    """The one true path, however the URL spells it."""
    return Path(sqlite.exec_driver_sql("PRAGMA database_list").all()[0].file).resolve()


def backups_folder_of(connection: Connection) -> Path | None:
    """Only a club on SQLite makes backups by itself."""
    return Path(f"{file_of(connection)}.backups") if connection.dialect.name == "sqlite" else None


class DatabaseHealth:
    """Hears of every write that fails for want of room or leave, whoever tried it."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._is_unwritable = False
        self._said_at = -math.inf
        event.listen(engine, "handle_error", self._hear)

    def is_ready(self) -> bool:
        try:
            if cause := self._warning_sign():
                self._note(cause)
                return False
            if self._is_unwritable:
                self._try_writing()
                self._is_unwritable, self._said_at = False, -math.inf
                log.info("The database can store again")
        except StoreError:
            return False
        return True

    def _hear(self, context: ExceptionContext) -> None:
        if cause := _why_unwritable(context.original_exception):
            self._note(cause)

    def _note(self, cause: str) -> None:
        self._is_unwritable = True
        if time.monotonic() - self._said_at >= _SAY_EVERY_SECONDS:
            self._said_at = time.monotonic()
            log.error("The database cannot store anything", extra={"cause": cause})

    def _warning_sign(self) -> str | None:
        """What shows without a write."""
        if self._engine.dialect.name == "sqlite":
            with long_read(self._engine) as connection:
                free = shutil.disk_usage(file_of(connection).parent).free
            return _FULL if free < _LEAST_FREE_BYTES else None
        with self._engine.connect() as connection:
            if connection.exec_driver_sql("SHOW transaction_read_only").scalar() == "off":
                return None
        # A connection keeps that setting for life, so only new ones will see it lifted.
        self._engine.dispose()
        return _READ_ONLY

    def _try_writing(self) -> None:
        """In a new table, because an old one may have space left within."""
        table = f"trial_{secrets.token_hex(8)}"
        with self._engine.begin() as connection:
            connection.exec_driver_sql(f"CREATE TABLE {table} AS {_FILLING[connection.dialect.name]}")
            connection.exec_driver_sql(f"DROP TABLE {table}")


def _why_unwritable(error: object) -> str | None:
    return _CAUSES.get(getattr(error, "sqlstate", None) or getattr(error, "sqlite_errorcode", 0) & 0xFF)
