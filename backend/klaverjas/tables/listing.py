"""The open tables, as anyone may see them: no names and no cards."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Final

from sqlalchemy import Connection, exists, or_, select, true

from klaverjas.rules.game import GameSettings
from klaverjas.rules.variants import variant_of
from klaverjas.store.games import settings_from
from klaverjas.store.schema import chairs, games, tables

MOST_LISTED: Final = 100
# Time to come from the page that found the table, or back after a reload.
_ON_THEIR_WAY: Final = timedelta(seconds=30)
# A server that is killed says no goodbyes, so its people may still seem to be there.
_SURELY_GONE: Final = timedelta(hours=1)


@dataclass(frozen=True)
class OpenTable:
    id: str
    settings: GameSettings
    people: int
    free: int  # the chairs that a newcomer could take
    is_matched: bool
    is_rated: bool
    takes_watchers: bool


def open_tables(connection: Connection, now: datetime) -> list[OpenTable]:
    """Those where somebody is, the latest to move first."""
    is_there = or_(chairs.c.visit.is_not(None), chairs.c.since > now - _ON_THEIR_WAY)
    listed = select(tables, games.c.settings).join(games).where(tables.c.is_listed == true())
    lively = (
        tables.c.waiting_since > now - _SURELY_GONE,
        exists().where(chairs.c.table_id == tables.c.id, is_there),
    )
    rows = connection.execute(
        listed.where(*lively).order_by(tables.c.waiting_since.desc()).limit(MOST_LISTED)
    ).all()
    taken = select(chairs.c.table_id).where(chairs.c.table_id.in_([row.id for row in rows]))
    people = Counter(connection.scalars(taken))
    found = []
    for row in rows:
        settings, is_rated = settings_from(row.settings), "rating" in row.terms["counts_for"]
        free = 0 if row.is_closed else variant_of(settings.game).seats - people[row.id]
        is_matched = row.terms.get("matched", False)
        found.append(
            OpenTable(row.id, settings, people[row.id], free, is_matched, is_rated, not row.refuses_watchers)
        )
    return found
