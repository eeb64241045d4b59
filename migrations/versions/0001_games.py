"""Games, their actions and seats, and anonymous hand records."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _game_id(*, primary_key: bool = True) -> sa.Column[str]:
    games = sa.ForeignKey("games.id", ondelete="CASCADE")
    return sa.Column("game_id", sa.String(32), games, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("settings", sa.JSON, nullable=False),
        sa.Column("touched_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("status", sa.String(12), nullable=False, index=True),
        sa.Column("result", sa.JSON),
    )
    op.create_table(
        "actions",
        _game_id(),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("action", sa.JSON, nullable=False),
        sa.Column("author", sa.String(12), nullable=False),
    )
    op.create_table(
        "seats",
        _game_id(),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("player", sa.String(160), nullable=False, index=True),
    )
    op.create_table(
        "current_games",
        sa.Column("player", sa.String(160), primary_key=True),
        sa.Column("kind", sa.String(20), primary_key=True),
        _game_id(primary_key=False),
    )
    op.create_index("ix_current_games_game_id", "current_games", ["game_id"])
    op.create_table(
        "hand_records",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("month", sa.String(7), nullable=False),
        sa.Column("record", sa.JSON, nullable=False),
    )
