"""What every operator's command starts with: the settings and the database, or a clear stop."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, TYPE_CHECKING, NoReturn

import typer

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


def open_club() -> tuple["Settings", "Engine"]:
    from klaverjas.store.database import CannotOpenError, open_database

    settings = read_settings()
    try:
        return settings, open_database(settings.database_url)
    except CannotOpenError as error:
        stop(f"KLAVERJAS_DATABASE_URL: {error}")


@contextmanager
def at_the_desk() -> Iterator[Desk]:
    from klaverjas.players.errors import AccountError
    from klaverjas.store.database import StoreError

    settings, database = open_club()
    try:
        yield Desk(settings, database, datetime.now(UTC))
    except AccountError as error:
        stop(str(error))
    except OSError as error:
        stop(f"{error.filename or 'Cannot go on'}: {error.strerror}.")
    except StoreError as error:
        stop(f"The database failed: {getattr(error, 'orig', error)}")
    finally:
        database.dispose()


def opened(file: Path) -> AbstractContextManager[IO[bytes]]:
    return nullcontext(sys.stdin.buffer) if file == STREAM else file.open("rb")


def print_rows(rows: "Rows") -> None:
    from rich.console import Console
    from rich.table import Column, Table

    from klaverjas.players.lists.listings import as_csv

    if not sys.stdout.isatty():
        typer.echo(as_csv(rows), nl=False)
        return
    table = Table(*(Column(str(heading), overflow="fold") for heading in rows[0]), box=None)
    for row in rows[1:]:
        table.add_row(*map(str, row))
    Console(markup=False, emoji=False, highlight=False).print(table)
