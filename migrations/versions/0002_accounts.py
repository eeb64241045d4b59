"""VIPs and members, their sessions and scores, and the tallies that throttle guessing."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _person() -> sa.ForeignKey:
    return sa.ForeignKey("people.player", ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "people",
        sa.Column("player", sa.String(160), primary_key=True),
        sa.Column("kind", sa.String(12), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("joined_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("name_key", sa.Text, unique=True),
        sa.Column("login_hash", sa.String(64), unique=True),
        sa.Column("plain", sa.Boolean, nullable=False),
    )
    op.create_table(
        "sessions",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("player", sa.String(160), _person(), unique=True),
        sa.Column("binding", sa.String(64), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "tallies",
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("times", sa.Integer, nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "scores",
        sa.Column("game_id", sa.String(32), primary_key=True),
        sa.Column("player", sa.String(160), _person(), nullable=False, index=True),
        sa.Column("month", sa.String(7), nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("difference", sa.Integer, nullable=False),
        sa.Column("finished_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_index("ix_scores_rank", "scores", ["month", "score", "difference"])
