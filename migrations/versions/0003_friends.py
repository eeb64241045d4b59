"""Tables of friends, practice tables, and the secret behind a game's next deal."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("games", sa.Column("occasion", sa.String(12), nullable=False, server_default="solo"))
    op.add_column("games", sa.Column("secret", sa.String(64)))
    op.drop_index("ix_games_status", "games")
    op.create_index("ix_games_age", "games", ["status", "touched_at"])
    op.add_column("seats", sa.Column("name", sa.Text))
    op.add_column("seats", sa.Column("visit", sa.String(32)))
    op.add_column("seats", sa.Column("since", sa.DateTime(timezone=True)))
    op.add_column("seats", sa.Column("replaced", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("seats", sa.Column("salt", sa.String(32)))
    op.create_table(
        "invitations",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column(
            "game_id",
            sa.String(32),
            sa.ForeignKey("games.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        sa.Column("host_seat", sa.Integer, nullable=False),
    )
