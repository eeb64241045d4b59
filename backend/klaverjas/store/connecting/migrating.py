"""Bringing a database to a revision of the schema, with the Alembic scripts in migrations/."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, text

_PACKAGE = Path(__file__).parents[2]
# A wheel carries a copy; a checkout has them at its top.
_SCRIPTS = (
    _PACKAGE / "migrations" if (_PACKAGE / "migrations").is_dir() else _PACKAGE.parents[1] / "migrations"
)
_LOCK = 0x4B4A4153  # any number will do, as long as every server process uses the same


def migrate(connection: Connection, revision: str = "head") -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _LOCK})
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
    command.upgrade(config, revision)


def revision_of(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


@cache
def known_revisions() -> set[str]:
    return {script.revision for script in ScriptDirectory(_SCRIPTS).walk_revisions()}


@cache
def newest_revision() -> str | None:
    return ScriptDirectory(_SCRIPTS).get_current_head()


def older_revisions() -> set[str]:
    return {revision for revision in known_revisions() if revision != newest_revision()}
