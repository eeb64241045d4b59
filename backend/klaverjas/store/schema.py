"""The tables as the newest migration leaves them. Times are UTC."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    DateTime,
    Dialect,
    Float,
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
    false,
    text,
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


def _refers(name: str, table: str, ondelete: str = "CASCADE", **options: Any) -> Column[str]:
    return Column(name, ForeignKey(f"{table}.id", ondelete=ondelete), **options)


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
    Column("is_organiser", Boolean, nullable=False, server_default=false()),
    Index("ix_players_unseen", "kind", "seen_at"),
)

# What leads to a player: the hash of a cookie, a login or a recovery code, or a member's id.
# A revoked VIP has none.
credentials = Table(
    "credentials",
    metadata,
    Column("kind", String(12), primary_key=True),  # cookie, login, recovery or member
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
    Column("pars", JSON(none_as_null=True)),  # once worked out: see review/par.py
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

_UNCOUNTED = text("kind IS NULL")

# Who sat where when a game ended, and what it adds to their record: see results/history.py.
seats = Table(
    "seats",
    metadata,
    _refers("game_id", "games", primary_key=True),
    Column("seat", Integer, primary_key=True),
    _refers("player", "players", nullable=False),
    Column("name", Text),
    Column("first_hand", Integer, nullable=False, server_default="1"),  # `hands` and the like count from it
    # From here on empty for a game from before schema 0006, until the server has counted it.
    Column("ended_at", UtcTime),
    Column("kind", String(16)),
    Column("partner", String(12)),  # person or computer, in a game that has partners
    Column("won", Boolean),  # empty for an unrated game that was given up
    *(Column(name, Integer) for name in ("own", "others", "hands", "made", "nat", "pits", "roem")),
    *(Column(name, Integer) for name in ("kraaks", "kraaks_won")),
    Index("ix_seats_record", "player", "ended_at"),
    Index("ix_seats_uncounted", "game_id", sqlite_where=_UNCOUNTED, postgresql_where=_UNCOUNTED),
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
    Column("is_listed", Boolean, nullable=False, server_default=false(), index=True),
    Column("refuses_watchers", Boolean, nullable=False, server_default=false()),
    Column("next_settings", JSON(none_as_null=True)),
    Column("last_finished", String(32)),
    Column("left_chairs", JSON, nullable=False, server_default="{}"),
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
    Column("network", String(64)),
    Column("first_hand", Integer, nullable=False, server_default="1"),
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

# A player's moves in one hand, as judged.
reviews = Table(
    "reviews",
    metadata,
    _refers("player", "players", primary_key=True),
    _refers("game_id", "games", primary_key=True, index=True),
    Column("seat", Integer, primary_key=True),
    Column("hand", Integer, primary_key=True),
    Column("judgements", JSON, nullable=False),
    Column("lost", Float, nullable=False),  # undoubled points, by its mistakes
)

mistakes = Table(
    "mistakes",
    metadata,
    _refers("player", "players", primary_key=True),
    _refers("game_id", "games", primary_key=True, index=True),
    Column("seq", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("hand", Integer, nullable=False),
    Column("theme", String(16)),
    Column("cost", Float, nullable=False),  # undoubled points
    Column("good_cards", JSON(none_as_null=True)),  # the best first, if it makes a puzzle
)

ratings = Table(
    "ratings",
    metadata,
    _refers("player", "players", primary_key=True),
    Column("kind", String(16), primary_key=True),
    Column("mu", Float, nullable=False),
    Column("sigma", Float, nullable=False),
    Column("games", Integer, nullable=False),
    Column("is_listed", Boolean, nullable=False),
    Index("ix_ratings_ladder", "kind", "is_listed", "mu"),
)

# Entered with the game's last card, and settled once its pars are known. It outlasts the game.
rated_games = Table(
    "rated_games",
    metadata,
    Column("game_id", String(32), primary_key=True),
    _refers("player", "players", primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("kind", String(16), nullable=False),
    Column("ended_at", UtcTime, nullable=False),
    Column("forfeited", Integer),  # the deals of a game that was given up
    Column("is_settled", Boolean, nullable=False),
    Column("before", Float),
    Column("after", Float),
    Index("ix_rated_games_course", "player", "ended_at"),
    Index("ix_rated_games_waiting", "is_settled", "ended_at"),
)

daily_boards = Table(
    "daily_boards",
    metadata,
    Column("id", String(32), primary_key=True),  # guests/2026-12-31 or members/2026-12-31
    Column("secret", String(64), nullable=False),
    Column("closes_at", UtcTime, nullable=False),
    Column("entries", Integer, nullable=False),
)

# Only ever added to, and numbered without gaps, so that a process need only read what is new.
daily_entries = Table(
    "daily_entries",
    metadata,
    _refers("board", "daily_boards", primary_key=True),
    Column("number", Integer, primary_key=True),
    # An erased player's result stays without a name, or everyone else's percentage would change.
    _refers("player", "players", "SET NULL"),
    Column("level", String(12)),  # of a computer player
    Column("leads", JSON, nullable=False),
    Column("lines", JSON, nullable=False),
    UniqueConstraint("player", "board"),
    UniqueConstraint("level", "board"),
)

# See competitions/model.py for the rest.
competitions = Table(
    "competitions",
    metadata,
    Column("id", String(16), primary_key=True),  # and its link
    _refers("organiser", "players", "SET NULL", index=True),
    Column("name", Text, nullable=False),
    Column("rules", JSON, nullable=False),
    Column("regulations", JSON, nullable=False),
    Column("is_listed", Boolean, nullable=False),
    Column("secret", String(64), nullable=False),
    Column("edition", String(16), nullable=False),  # another with each change
)

entrants = Table(
    "entrants",
    metadata,
    Column("id", String(16), primary_key=True),
    _refers("competition", "competitions", nullable=False, index=True),
    Column("name", Text),  # empty once erased
    Column("token", String(43), unique=True),  # not hashed: the organiser must be able to hand it out again
    Column("partner", String(16)),
    Column("pinned_to", Integer),
)

evenings = Table(
    "evenings",
    metadata,
    Column("id", String(16), primary_key=True),
    _refers("competition", "competitions", nullable=False, index=True),
    Column("day", String(10), nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("made_at", UtcTime, nullable=False),
    Column("edition", String(16), nullable=False),
)

attendance = Table(
    "attendance",
    metadata,
    _refers("evening", "evenings", primary_key=True),
    _refers("entrant", "entrants", primary_key=True, index=True),
    Column("state", String(12), nullable=False),  # here or announced
)

placings = Table(
    "placings",
    metadata,
    _refers("evening", "evenings", primary_key=True),
    Column("round", Integer, primary_key=True),
    _refers("entrant", "entrants", primary_key=True, index=True),
    *(Column(name, Integer) for name in ("number", "seat", "points", "roem", "marsen")),
)

booms = Table(
    "booms",
    metadata,
    Column("id", String(43), primary_key=True),  # and the link to its sheet
    _refers("evening", "evenings", nullable=False),
    Column("round", Integer, nullable=False),
    Column("number", Integer, nullable=False),
    Column("rules", JSON, nullable=False),
    Column("sheet", JSON(none_as_null=True)),
    _refers("table_id", "tables", "SET NULL", index=True),
    Column("game_id", String(32)),  # once it has been played out online
    UniqueConstraint("evening", "round", "number"),
)

minutes = Table(
    "minutes",
    metadata,
    Column("id", String(16), primary_key=True),
    _refers("evening", "evenings", nullable=False, index=True),
    Column("serial", Integer, nullable=False),
    Column("at", UtcTime, nullable=False),
    Column("kind", String(12), nullable=False),  # paper, scorer, phone, online or penalty
    Column("round", Integer, nullable=False),
    Column("number", Integer),
    Column("totals", JSON(none_as_null=True)),
    Column("stand_ins", JSON(none_as_null=True)),
    _refers("entrant", "entrants", index=True),
    Column("penalty", Integer),
    Column("note", Text, nullable=False),
    Column("is_undone", Boolean, nullable=False),
)
