"""The tables as the newest migration leaves them. Times are UTC."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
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


def _refers(name: str, table: str, **options: Any) -> Column[str]:
    return Column(name, ForeignKey(f"{table}.id", ondelete="CASCADE"), **options)


# A guest gets a row when they first play.
players = Table(
    "players",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("kind", String(12), nullable=False),  # guest, vip or member
    Column("name", Text),
    Column("name_key", Text, unique=True),  # of a VIP
    Column("joined_at", UtcTime, nullable=False),
    Column("seen_at", UtcTime),  # of a guest, to within an hour
    Index("ix_players_unseen", "kind", "seen_at"),
)

# What leads to a player: the hash of a cookie or of a login, or a member's id. A revoked VIP has none.
credentials = Table(
    "credentials",
    metadata,
    Column("kind", String(12), primary_key=True),  # cookie, login or member
    Column("key", String(160), primary_key=True),
    _refers("player", "players", nullable=False, index=True),
    Column("plain", Boolean, nullable=False),  # a login that is only the name
)

# A guest's one-time link to another device.
transfers = Table(
    "transfers",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    _refers("player", "players", nullable=False, unique=True),
    Column("expires_at", UtcTime, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("format", Integer, nullable=False),
    Column("settings", JSON, nullable=False),
    Column("occasion", String(12), nullable=False, server_default="solo"),
    # open, finished, abandoned, or archived: finished, with its actions deleted.
    Column("status", String(12), nullable=False),
    Column("result", JSON(none_as_null=True)),
    Column("ended_at", UtcTime),
    Column("sealed_until", UtcTime),  # while other tables may still be dealt the same cards
    Column("log", LargeBinary),  # the actions of a game that has ended: see packing.py
    Index("ix_games_age", "status", "ended_at"),
)

# Of open games.
actions = Table(
    "actions",
    metadata,
    _refers("game_id", "games", primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("action", JSON, nullable=False),
    Column("author", String(12), nullable=False),
    Column("note", JSON(none_as_null=True)),
)

# Who sat where when a game ended.
seats = Table(
    "seats",
    metadata,
    _refers("game_id", "games", primary_key=True),
    Column("seat", Integer, primary_key=True),
    _refers("player", "players", nullable=False, index=True),
    Column("name", Text),
)

# See tables/state.py for these two.
tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("terms", JSON, nullable=False),
    # It is found by a link, or by its owner under the name of a slot.
    _refers("owner", "players"),
    Column("slot", String(40)),
    _refers("game_id", "games", nullable=False, index=True),
    Column("host_seat", Integer, nullable=False),
    Column("cast_seat", Integer, nullable=False),
    Column("is_closed", Boolean, nullable=False),
    Column("next_settings", JSON(none_as_null=True)),
    Column("last_finished", String(32)),
    Column("secret", String(64), nullable=False),
    Column("waiting_since", UtcTime, nullable=False),
    Column("due_at", UtcTime, index=True),
    Column("version", Integer, nullable=False),
    UniqueConstraint("owner", "slot"),
)

chairs = Table(
    "chairs",
    metadata,
    _refers("table_id", "tables", primary_key=True),
    Column("seat", Integer, primary_key=True),
    _refers("player", "players", nullable=False, index=True),
    Column("since", UtcTime, nullable=False),
    Column("name", Text),
    Column("visit", String(32)),
    Column("replaced", Boolean, nullable=False),
    Column("joining", Boolean, nullable=False),
    Column("salt", String(32)),
    Column("figure", String(32)),
)

links = Table(
    "links",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    _refers("table_id", "tables", nullable=False, index=True),
)

# The hands of games that are gone. Nothing here leads to a person, not even the order of the ids.
hand_records = Table(
    "hand_records",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("month", String(7), nullable=False),
    Column("record", JSON, nullable=False),
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    # Empty for the operator's sessions.
    _refers("player", "players", unique=True),
    Column("binding", String(64), nullable=False),
    Column("expires_at", UtcTime, nullable=False),
    # To the other address family, IPv4 or IPv6, until an address of that family has come; then to that.
    Column("second_binding", String(64)),
    Column("used_at", UtcTime),
    # For a member: which member secret let them in.
    Column("secret_mark", String(64)),
)

# Why a session ended, for its browser to hear. Nothing here leads to a person.
ended_sessions = Table(
    "ended_sessions",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    Column("reason", String(16), nullable=False),
    Column("expires_at", UtcTime, nullable=False),
)

# How often something has happened lately: wrong logins from an address, new tables, uses of a member's token.
tallies = Table(
    "tallies",
    metadata,
    Column("key", String(64), primary_key=True),
    Column("times", Integer, nullable=False),
    Column("expires_at", UtcTime, nullable=False),
)

# Every game that counts, not only the best, so that the next best shows when one is removed.
scores = Table(
    "scores",
    metadata,
    Column("game_id", String(32), primary_key=True),
    _refers("player", "players", nullable=False, index=True),
    Column("month", String(7), nullable=False),
    Column("score", Integer, nullable=False),
    Column("difference", Integer, nullable=False),
    Column("finished_at", UtcTime, nullable=False),
    Index("ix_scores_rank", "month", "score", "difference"),
)

lessons_done = Table(
    "lessons_done",
    metadata,
    _refers("player", "players", primary_key=True),
    Column("lesson", String(32), primary_key=True),
    Column("done_at", UtcTime, nullable=False),
)

# The first answer each time that a puzzle was set.
puzzle_tries = Table(
    "puzzle_tries",
    metadata,
    _refers("player", "players", primary_key=True),
    Column("puzzle", String(48), primary_key=True),
    Column("solved", Boolean, nullable=False),
    Column("tried_at", UtcTime, nullable=False),
)
