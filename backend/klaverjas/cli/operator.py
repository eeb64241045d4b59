"""What every operator's command starts with: the settings and the database, or a clear stop."""

import errno
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, TYPE_CHECKING, NoReturn

import typer

from klaverjas.files.writing import FileKind, replacing

if TYPE_CHECKING:
    from sqlalchemy import Engine

    from klaverjas.players.lists.listings import Rows
    from klaverjas.settings import Settings

STREAM = Path("-")


@dataclass(frozen=True)
class Desk:
    settings: "Settings"
    database: "Engine"
    now: datetime


def note(*lines: str) -> None:
    """For the person at the keyboard. Standard output is kept for the result."""
    for line in lines:
        typer.echo(line, err=True)


def stop(message: str) -> NoReturn:
    note(message)
    raise typer.Exit(2)


def read_settings() -> "Settings":
    from klaverjas.settings import BadSettingError, load_settings, unknown_settings

    note(*unknown_settings())
    try:
        return load_settings()
    except BadSettingError as error:
        stop(str(error))


def has_a_club(settings: "Settings") -> bool:
    from klaverjas.store.connecting.database import holds_a_club

    with refusing():
        return holds_a_club(settings.database_url)


@contextmanager
def refusing() -> Iterator[None]:
    """Turns what can go wrong through no fault of ours into a sentence and exit status 2."""
    from klaverjas.players.errors import AccountError
    from klaverjas.store.connecting.database import CannotOpenError, StoreError

    try:
        yield
    except AccountError as error:
        stop(str(error))
    except CannotOpenError as error:
        stop(f"KLAVERJAS_DATABASE_URL: {error}")
    except OSError as error:
        stop(f"{error.filename or 'Cannot go on'}: {error.strerror}.")
    except StoreError as error:
        stop(f"The database failed: {getattr(error, 'orig', error)}")


def open_club(settings: "Settings") -> "Engine":
    from klaverjas.store.connecting.database import open_database
    from klaverjas.store.own_backups import back_up_before_migrating

    return open_database(settings.database_url, back_up_before_migrating if settings.backup_days else None)


@contextmanager
def at_the_desk(*, create: bool = False) -> Iterator[Desk]:
    """Only a command that adds something may `create` the club: to any other, its absence is a slip."""
    from sqlalchemy import make_url

    settings = read_settings()
    is_new, place = not has_a_club(settings), make_url(settings.database_url)
    if is_new and not create:
        stop(
            f"KLAVERJAS_DATABASE_URL: there is no club in {place}. "
            "Check the setting, or start a club there with `klaverjas serve`."
        )
    with refusing():
        database = open_club(settings)
        if is_new:
            note(f"Started a new club in {place}.")
        try:
            yield Desk(settings, database, datetime.now(UTC))
        finally:
            database.dispose()


def opened(file: Path) -> AbstractContextManager[IO[bytes]]:
    return nullcontext(sys.stdin.buffer) if file == STREAM else file.open("rb")


@contextmanager
def standard_output() -> Iterator[IO[bytes]]:
    """Ends in an OSError unless all that was written has been taken."""
    if sys.stdout is None:
        raise OSError(errno.EBADF, "Standard output is closed")
    try:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    except OSError:
        with suppress(OSError):
            sys.stdout.close()  # or Python would try again as it exits, and change the exit status
        raise


@contextmanager
def writing(file: Path, kind: FileKind, *, private: bool = False) -> Iterator[IO[bytes]]:
    """Enter it before the database is opened: see `FileKind.check`."""
    with refusing():
        if file != STREAM:
            kind.check(file)
        with standard_output() if file == STREAM else replacing(file, private=private) as target:
            yield target


def print_rows(rows: "Rows") -> None:
    from rich.console import Console
    from rich.table import Column, Table

    from klaverjas.players.lists.listings import as_csv

    with refusing(), standard_output() as output:
        if not sys.stdout.isatty():
            output.write(as_csv(rows))
            return
        table = Table(*(Column(str(heading), overflow="fold") for heading in rows[0]), box=None)
        for row in rows[1:]:
            table.add_row(*map(str, row))
        Console(markup=False, emoji=False, highlight=False).print(table)
