"""Organisers, competitions and their evenings."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def _id(length: int = 16) -> sa.Column[str]:
    return sa.Column("id", sa.String(length), primary_key=True)


def _refers(name: str, table: str, **options: Any) -> sa.Column[str]:
    return sa.Column(name, sa.String(16), sa.ForeignKey(f"{table}.id", ondelete="CASCADE"), **options)


def _needed(**types: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in types.items()]


def _outlasts(name: str, table: str) -> sa.Column[str]:
    return sa.Column(name, sa.String(32), sa.ForeignKey(f"{table}.id", ondelete="SET NULL"), index=True)


def upgrade() -> None:
    time = sa.DateTime(timezone=True)
    op.add_column("players", sa.Column("is_organiser", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_table(
        "competitions",
        _id(),
        _outlasts("organiser", "players"),
        *_needed(name=sa.Text, rules=sa.JSON, regulations=sa.JSON, is_listed=sa.Boolean),
        *_needed(secret=sa.String(64), edition=sa.String(16)),
    )
    op.create_table(
        "entrants",
        _id(),
        _refers("competition", "competitions", nullable=False, index=True),
        sa.Column("name", sa.Text),
        sa.Column("token", sa.String(43), unique=True),
        sa.Column("partner", sa.String(16)),
        sa.Column("pinned_to", sa.Integer),
    )
    op.create_table(
        "evenings",
        _id(),
        _refers("competition", "competitions", nullable=False, index=True),
        *_needed(day=sa.String(10), rounds=sa.Integer, made_at=time, edition=sa.String(16)),
    )
    op.create_table(
        "attendance",
        _refers("evening", "evenings", primary_key=True),
        _refers("entrant", "entrants", primary_key=True, index=True),
        *_needed(state=sa.String(12)),
    )
    op.create_table(
        "placings",
        _refers("evening", "evenings", primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True),
        _refers("entrant", "entrants", primary_key=True, index=True),
        *(sa.Column(name, sa.Integer) for name in ("number", "seat", "points", "roem", "marsen")),
    )
    op.create_table(
        "booms",
        _id(43),
        _refers("evening", "evenings", nullable=False),
        *_needed(round=sa.Integer, number=sa.Integer, rules=sa.JSON),
        sa.Column("sheet", sa.JSON),
        _outlasts("table_id", "tables"),
        sa.Column("game_id", sa.String(32)),
        sa.UniqueConstraint("evening", "round", "number"),
    )
    op.create_table(
        "minutes",
        _id(),
        _refers("evening", "evenings", nullable=False, index=True),
        *_needed(serial=sa.Integer, at=time, kind=sa.String(12), round=sa.Integer),
        sa.Column("number", sa.Integer),
        sa.Column("totals", sa.JSON),
        sa.Column("stand_ins", sa.JSON),
        _refers("entrant", "entrants", index=True),
        sa.Column("penalty", sa.Integer),
        *_needed(note=sa.Text, is_undone=sa.Boolean),
    )
