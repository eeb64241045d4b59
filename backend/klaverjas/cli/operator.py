"""What every operator's command starts with: the settings and the database, or a clear stop."""

from typing import TYPE_CHECKING, NoReturn

import typer

if TYPE_CHECKING:
    from sqlalchemy import Engine

    from klaverjas.settings import Settings


def stop(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(2)


def open_club() -> tuple["Settings", "Engine"]:
    from klaverjas.settings import BadSettingError, load_settings
    from klaverjas.store.database import CannotOpenError, open_database

    try:
        settings = load_settings()
        return settings, open_database(settings.database_url)
    except BadSettingError as error:
        stop(str(error))
    except CannotOpenError as error:
        stop(f"KLAVERJAS_DATABASE_URL: {error}")
