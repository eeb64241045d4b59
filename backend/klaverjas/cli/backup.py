"""`klaverjas backup` and `klaverjas restore`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from klaverjas.cli.operator import STREAM, at_the_desk, note, opened, refusing, stop, writing
from klaverjas.files.writing import FileKind


def backup(file: Annotated[Path, typer.Argument(help="Where to write, or - for standard output.")]) -> None:
    """Write the whole database to one file, while the club plays on."""
    from klaverjas.store.backup import back_up, has_rows, is_backup

    with writing(file, FileKind("a klaverjas backup", is_backup), private=True) as target:
        with at_the_desk() as desk:
            rows = back_up(desk.database, target, desk.now)
        if not rows and file != STREAM and file.is_file() and has_rows(file):
            stop(f"The club is empty and {file} is not, so it is left alone. Check KLAVERJAS_DATABASE_URL.")
    note(f"Backed up {_summary(rows)}.")


def restore(file: Annotated[Path, typer.Argument(help="A backup, or - for standard input.")]) -> None:
    """Fill an empty database, SQLite or Postgres, from a backup of either."""
    from klaverjas.competitions import erasing
    from klaverjas.store import backup

    with refusing(), opened(file) as source, at_the_desk(create=True) as desk:
        try:
            restored = backup.restore(
                desk.database, source, None if file == STREAM else file.parent, erasing.repeat
            )
        except backup.BackupError as error:
            stop(f"Cannot restore {file}: {error}.")
    when = "when the backup was made"
    if restored.made_at:
        when = f"on {restored.made_at.astimezone(desk.settings.timezone):%Y-%m-%d at %H:%M %Z}"
    note(
        f"Restored {_summary(restored.rows)}.",
        f"The club is as it was {when}. Erased or revoked again, by the notes beside the club's own backups: "
        f"{restored.erased_again}. Anyone else who was erased or revoked since is back, with the login that "
        "they had then: erase or revoke them again. Logins that were issued since no longer work.",
    )


def _summary(rows: Counter[str]) -> str:
    return ", ".join(f"{table}: {count}" for table, count in rows.items()) or "an empty club"
