"""The backups that a club on SQLite makes by itself: one a day, and one before each migration."""

import asyncio
import errno
import io
import logging
import os
import shutil
import threading
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import IO, Any

from sqlalchemy import Connection, Engine

from klaverjas import metrics
from klaverjas.files.writing import DRAFTS, replacing
from klaverjas.store import erasures
from klaverjas.store.backup import table_with_rows, write_backup
from klaverjas.store.connecting.database import CannotOpenError, StoreError, long_read
from klaverjas.store.connecting.health import backups_folder_of, cause_of
from klaverjas.store.connecting.migrating import newest_revision, older_revisions, revision_of

log = logging.getLogger(__name__)

_DAY = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]"
_EVERY_SECONDS = 3600
_RESERVE_BYTES = 16 * 2**20  # a backup must not take the room that the next moves need
_DRAFT_IS_LEFT_AFTER = timedelta(minutes=10)


def back_up_before_migrating(connection: Connection) -> None:
    """In the migration's own transaction, so that nothing is stored between the two."""
    folder, now = backups_folder_of(connection), datetime.now(UTC)
    if folder and revision_of(connection) in older_revisions():
        file = folder / f"{now.date()}-before-{newest_revision()}.backup"
        try:
            _write(connection, file, now, threading.Event())
        except OSError as error:
            raise CannotOpenError(
                f"the database needs a migration, and the backup before it failed: {file}: {error.strerror}. "
                "Nothing was changed. Mend that, or back up by hand with the earlier release and set "
                "KLAVERJAS_BACKUP_DAYS=0 for one start."
            ) from error
        log.info("Backed up before migrating", extra={"file": file})


async def back_up_daily(database: Engine, days: int, now: Callable[[], datetime]) -> None:
    stop = threading.Event()
    try:
        while days and database.dialect.name == "sqlite":
            await asyncio.to_thread(see_to_backups, database, days, now(), stop)
            await asyncio.sleep(_EVERY_SECONDS)
    finally:
        stop.set()


def see_to_backups(database: Engine, days: int, now: datetime, stop: threading.Event) -> None:
    """Older ones go only once today's is whole, so a damaged or empty database costs no backup."""
    try:
        with long_read(database) as connection:
            folder = backups_folder_of(connection)
            assert folder is not None
            _remove_drafts(folder, now)
            today = folder / f"{now.astimezone(UTC).date()}.backup"
            if not table_with_rows(connection):
                if _ours_in(folder):
                    log.warning("The club is empty, but has backups to restore", extra={"folder": folder})
                return
            if not today.exists():
                _write(connection, today, now, stop)
                log.info("Backed up", extra={"file": today})
        metrics.BACKED_UP.set(today.stat().st_mtime)
        _remove_older(today, days)
    except _StoppedError:
        pass
    except (OSError, StoreError) as error:
        cause = error.strerror if isinstance(error, OSError) else cause_of(error)
        log.warning("The daily backup failed; the earlier ones stay", extra={"cause": cause})


def _write(connection: Connection, file: Path, now: datetime, stop: threading.Event) -> None:
    file.parent.mkdir(0o700, exist_ok=True)
    _hand_to_owner(file.parent)
    with replacing(file, private=True) as draft, io.BufferedWriter(_Wary(draft, file.parent, stop)) as target:
        write_backup(connection, target, now)
    _hand_to_owner(file)


def _hand_to_owner(path: Path) -> None:
    """Or one command under sudo would leave the server a folder that it cannot enter."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        above = path.parent.stat()
        os.chown(path, above.st_uid, above.st_gid)


class _Wary(io.RawIOBase):
    """Gives up when the disk is nearly full or the server stops."""

    def __init__(self, file: IO[bytes], folder: Path, stop: threading.Event) -> None:
        self._file, self._folder, self._stop = file, folder, stop

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if self._stop.is_set():
            raise _StoppedError
        if shutil.disk_usage(self._folder).free < _RESERVE_BYTES:
            raise OSError(errno.ENOSPC, f"less than {_RESERVE_BYTES >> 20} MB is free on its disk")
        return self._file.write(data)


class _StoppedError(Exception):
    pass


def _remove_drafts(folder: Path, now: datetime) -> None:
    """Of a server that was killed as it wrote."""
    for draft in folder.glob(DRAFTS):
        if now - datetime.fromtimestamp(draft.stat().st_mtime, UTC) > _DRAFT_IS_LEFT_AFTER:
            draft.unlink(missing_ok=True)


def _ours_in(folder: Path) -> list[Path]:
    return [*folder.glob(f"{_DAY}.backup"), *folder.glob(f"{_DAY}-before-*.backup")]


def _remove_older(today: Path, days: int) -> None:
    day_of = {file: file.name[: len(today.stem)] for file in _ours_in(today.parent)}
    # Those of a later day, from a clock that was wrong, push none out.
    oldest = sorted({day for day in day_of.values() if day <= today.stem})[-days:][0]
    for file, day in day_of.items():
        if day < oldest:
            file.unlink(missing_ok=True)
    erasures.forget_before(today.parent, datetime.fromisoformat(oldest).replace(tzinfo=UTC))
