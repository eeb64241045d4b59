"""The tables as the newest migration leaves them. Times are UTC."""

from datetime import UTC, datetime

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
    false,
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
    Column("status", String(12), nullable=False),
    Column("result", JSON(none_as_null=True)),
    Column("occasion", String(12), nullable=False, server_default="solo"),
    # Behind the next deal. A game of format 1 gets one when it is next opened.
    Column("secret", String(64)),
    Index("ix_games_age", "status", "touched_at"),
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
    # Only among friends: see store/parties.py.
    Column("name", Text),
    Column("visit", String(32)),
    Column("since", UtcTime),
    Column("replaced", Boolean, nullable=False, server_default=false()),
    Column("salt", String(32)),
)

# The game that a link leads to. A rematch points it at the next one.
invitations = Table(
    "invitations",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("host_seat", Integer, nullable=False),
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

# VIPs and members. A guest has no row: a guest is a cookie.
people = Table(
    "people",
    metadata,
    Column("player", String(160), primary_key=True),
    Column("kind", String(12), nullable=False),
    Column("name", Text, nullable=False),
    Column("joined_at", UtcTime, nullable=False),
    # For VIPs only. A revoked VIP keeps the name and loses the login.
    Column("name_key", Text, unique=True),
    Column("login_hash", String(64), unique=True),
    Column("plain", Boolean, nullable=False),
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    # Empty for the operator's sessions.
    Column("player", ForeignKey("people.player", ondelete="CASCADE"), unique=True),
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
    Column("player", ForeignKey("people.player", ondelete="CASCADE"), nullable=False, index=True),
    Column("month", String(7), nullable=False),
    Column("score", Integer, nullable=False),
    Column("difference", Integer, nullable=False),
    Column("finished_at", UtcTime, nullable=False),
    Index("ix_scores_rank", "month", "score", "difference"),
)
