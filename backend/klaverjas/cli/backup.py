"""`klaverjas backup` and `klaverjas restore`."""

import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Annotated

import typer

from klaverjas.cli.operator import STREAM, at_the_desk, note, opened, stop


def backup(file: Annotated[Path, typer.Argument(help="Where to write, or - for standard output.")]) -> None:
    """Write the whole database to one file, while the club plays on."""
    from klaverjas.store.backup import back_up, is_backup

    with at_the_desk() as desk:
        if file != STREAM and file.exists():
            with file.open("rb") as existing:
                if not is_backup(existing):
                    stop(f"{file} exists and is not a klaverjas backup, so it is left alone.")
        with _writing(file) as target:
            rows = back_up(desk.database, target)
    note(f"Backed up {_summary(rows)}.")


def restore(file: Annotated[Path, typer.Argument(help="A backup, or - for standard input.")]) -> None:
    """Fill an empty database, SQLite or Postgres, from a backup of either."""
    from klaverjas.store import backup

    with at_the_desk() as desk, opened(file) as source:
        try:
            rows = backup.restore(desk.database, source)
        except backup.BackupError as error:
            stop(f"Cannot restore {file}: {error}.")
    note(f"Restored {_summary(rows)}.")


@contextmanager
def _writing(file: Path) -> Iterator[IO[bytes]]:
    """Readable by its owner only, and put in place when complete, so that a failure spoils no older one."""
    if file == STREAM:
        yield sys.stdout.buffer
        return
    if not file.parent.is_dir():
        stop(f"There is no folder {file.parent}.")
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder) / file.name
        draft.touch(mode=0o600)
        with draft.open("wb") as target:
            yield target
        draft.replace(file)


def _summary(rows: Counter[str]) -> str:
    return ", ".join(f"{table}: {count}" for table, count in rows.items()) or "an empty club"
