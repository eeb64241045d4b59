"""Who was erased or revoked, noted beside a club's own backups so that a restore does not bring them back.

A note is an empty file, named by the time and an id. It needs no lock, and next to no room.
"""

import logging
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from sqlalchemy import Connection

from klaverjas.store.connecting.health import backups_folder_of

log = logging.getLogger(__name__)

Extent = Literal["person", "record", "login", "competition", "evening", "entrant"]

_TIME = "%Y%m%dT%H%M%S"
# A note is written before its transaction commits, so a backup that began just after it may hold the person.
_COMMITS_WITHIN = timedelta(minutes=1)


class Erasure(NamedTuple):
    at: datetime
    subject: str  # the id of a player, or of that part of a competition
    extent: Extent


def note(connection: Connection, erasure: Erasure) -> None:
    folder = backups_folder_of(connection)
    if folder is None or not folder.is_dir():
        return
    try:
        (folder / f"{erasure.at.astimezone(UTC):{_TIME}}.{erasure.subject}.{erasure.extent}.erased").touch(
            0o600
        )
    except OSError as error:  # no reason to keep someone who wants to go
        log.warning("An erasure could not be noted beside the backups", extra={"cause": error.strerror})


def since(folder: Path, moment: datetime) -> set[Erasure]:
    return {erasure for _, erasure in _notes(folder) if erasure.at >= moment - _COMMITS_WITHIN}


def forget_before(folder: Path, moment: datetime) -> None:
    for file, erasure in list(_notes(folder)):
        if erasure.at < moment - _COMMITS_WITHIN:
            file.unlink(missing_ok=True)


def _notes(folder: Path) -> Iterator[tuple[Path, Erasure]]:
    for extent in get_args(Extent):
        for file in folder.glob(f"*.*.{extent}.erased"):
            with suppress(ValueError):
                time, subject, _, _ = file.name.split(".")
                yield file, Erasure(datetime.strptime(time, _TIME).replace(tzinfo=UTC), subject, extent)
