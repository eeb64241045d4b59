"""Tables that are listed, hosts who refuse watchers, and the connection from which a chair was found."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    for name in ("is_listed", "refuses_watchers"):
        op.add_column("tables", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("ix_tables_is_listed", "tables", ["is_listed"])
    op.add_column("chairs", sa.Column("network", sa.String(64)))
