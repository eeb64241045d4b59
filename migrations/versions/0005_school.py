"""Progress in the school."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _player() -> sa.Column[str]:
    return sa.Column(
        "player", sa.String(32), sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
    )


def upgrade() -> None:
    op.create_table(
        "lessons_done",
        _player(),
        sa.Column("lesson", sa.String(32), primary_key=True),
        sa.Column("done_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "puzzle_tries",
        _player(),
        sa.Column("puzzle", sa.String(48), primary_key=True),
        sa.Column("solved", sa.Boolean, nullable=False),
        sa.Column("tried_at", sa.DateTime(timezone=True), nullable=False),
    )
