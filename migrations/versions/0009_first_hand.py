"""From which hand of a game a chair was its player's. Earlier games count as theirs from the start."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    for table in ("chairs", "seats"):
        op.add_column(table, sa.Column("first_hand", sa.Integer, nullable=False, server_default="1"))
    op.add_column("tables", sa.Column("left_chairs", sa.JSON, nullable=False, server_default="{}"))
