"""A player's record and reviews, ratings, and the deals of the day.

The figures of earlier games need the rules, so the server counts them once it runs.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_TIME = sa.DateTime(timezone=True)
_FIGURES = ("own", "others", "hands", "made", "nat", "pits", "roem", "kraaks", "kraaks_won")


def _refers(name: str, table: str, ondelete: str = "CASCADE", **options: Any) -> sa.Column[str]:
    return sa.Column(name, sa.String(32), sa.ForeignKey(f"{table}.id", ondelete=ondelete), **options)


def upgrade() -> None:
    _extend_seats()
    op.add_column("games", sa.Column("pars", sa.JSON))
    _create_reviews()
    _create_ratings()
    _create_daily()


def _extend_seats() -> None:
    op.add_column("seats", sa.Column("ended_at", _TIME))
    op.add_column("seats", sa.Column("kind", sa.String(16)))
    op.add_column("seats", sa.Column("partner", sa.String(12)))
    op.add_column("seats", sa.Column("won", sa.Boolean))
    for name in _FIGURES:
        op.add_column("seats", sa.Column(name, sa.Integer))
    op.drop_index("ix_seats_player", "seats")
    op.create_index("ix_seats_record", "seats", ["player", "ended_at"])
    uncounted = sa.text("kind IS NULL")
    op.create_index(
        "ix_seats_uncounted", "seats", ["game_id"], sqlite_where=uncounted, postgresql_where=uncounted
    )


def _create_reviews() -> None:
    op.create_table(
        "reviews",
        _refers("player", "players", primary_key=True),
        _refers("game_id", "games", primary_key=True, index=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("hand", sa.Integer, primary_key=True),
        sa.Column("judgements", sa.JSON, nullable=False),
        sa.Column("lost", sa.Float, nullable=False),
    )
    op.create_table(
        "mistakes",
        _refers("player", "players", primary_key=True),
        _refers("game_id", "games", primary_key=True, index=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("hand", sa.Integer, nullable=False),
        sa.Column("theme", sa.String(16)),
        sa.Column("cost", sa.Float, nullable=False),
        sa.Column("good_cards", sa.JSON),
    )


def _create_ratings() -> None:
    op.create_table(
        "ratings",
        _refers("player", "players", primary_key=True),
        sa.Column("kind", sa.String(16), primary_key=True),
        sa.Column("mu", sa.Float, nullable=False),
        sa.Column("sigma", sa.Float, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("is_listed", sa.Boolean, nullable=False),
        sa.Index("ix_ratings_ladder", "kind", "is_listed", "mu"),
    )
    op.create_table(
        "rated_games",
        sa.Column("game_id", sa.String(32), primary_key=True),
        _refers("player", "players", primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("ended_at", _TIME, nullable=False),
        sa.Column("forfeited", sa.Integer),
        sa.Column("is_settled", sa.Boolean, nullable=False),
        sa.Column("before", sa.Float),
        sa.Column("after", sa.Float),
        sa.Index("ix_rated_games_course", "player", "ended_at"),
        sa.Index("ix_rated_games_waiting", "is_settled", "ended_at"),
    )


def _create_daily() -> None:
    op.create_table(
        "daily_boards",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("secret", sa.String(64), nullable=False),
        sa.Column("closes_at", _TIME, nullable=False),
        sa.Column("entries", sa.Integer, nullable=False),
    )
    op.create_table(
        "daily_entries",
        _refers("board", "daily_boards", primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        _refers("player", "players", "SET NULL"),
        sa.Column("level", sa.String(12)),
        sa.Column("leads", sa.JSON, nullable=False),
        sa.Column("lines", sa.JSON, nullable=False),
        sa.UniqueConstraint("player", "board"),
        sa.UniqueConstraint("level", "board"),
    )
