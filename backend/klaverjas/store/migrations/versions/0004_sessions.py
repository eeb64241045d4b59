"""A session's second address, the member secret that it began under, and why sessions ended."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("sessions", sa.Column("second_binding", sa.String(64)))
    op.add_column("sessions", sa.Column("used_at", sa.DateTime(timezone=True)))
    op.add_column("sessions", sa.Column("secret_mark", sa.String(64)))
    op.create_table(
        "ended_sessions",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("reason", sa.String(16), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
    )
