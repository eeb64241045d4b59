"""The tables as the newest migration leaves them. Times are UTC."""

from datetime import UTC, datetime

from sqlalchemy import (
    JSON,
    Column,
    DateTime,
    Dialect,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    TypeDecorator,
)


class UtcTime(TypeDecorator[datetime]):
    """SQLite drops time zones, so times go in as UTC and get their zone back on the way out."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value.astimezone(UTC) if value else None

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value.replace(tzinfo=UTC) if value and not value.tzinfo else value


metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("format", Integer, nullable=False),
    Column("settings", JSON, nullable=False),
    Column("touched_at", UtcTime, nullable=False),
    # open, finished, abandoned, or archived: finished, with its actions deleted.
    Column("status", String(12), nullable=False, index=True),
    Column("result", JSON),
)

actions = Table(
    "actions",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("action", JSON, nullable=False),
    Column("author", String(12), nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player", String(160), nullable=False, index=True),
)

# The game that each player comes back to: one of each kind.
current_games = Table(
    "current_games",
    metadata,
    Column("player", String(160), primary_key=True),
    Column("kind", String(20), primary_key=True),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), nullable=False, index=True),
)

# Nothing here leads to a person or a game; the id is random so that not even the order does.
hand_records = Table(
    "hand_records",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("month", String(7), nullable=False),
    Column("record", JSON, nullable=False),
)
