"""The operator's lists, as rows under a heading, and as CSV that a spreadsheet cannot take for formulas."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import tzinfo
from typing import TypeAlias

from sqlalchemy import Connection

from klaverjas.players.personal_data import reference_to
from klaverjas.store import scores
from klaverjas.store.players import people
from klaverjas.store.players.people import Person

Rows: TypeAlias = list[Sequence[str | int]]

_FORMULA_SIGNS = "=+\\-@\uff1d\uff0b\uff0d\uff20"
# By the file's separator. A spreadsheet may split lines at the other, so a cell may begin after that too.
_FORMULA_START = {
    separator: re.compile(rf"(^|{other})(?=[\s\"]*[{_FORMULA_SIGNS}])")
    for separator, other in ((",", ";"), (";", ","))
}
_DEFUSED = re.compile(rf"(^|;)'(?=[\s\"]*[{_FORMULA_SIGNS}])")


def vip_row(vip: Person, zone: tzinfo) -> tuple[str, str, str]:
    state = "revoked" if vip.is_revoked else "plain" if vip.plain else "active"
    return vip.name, state, f"{vip.joined_at.astimezone(zone):%Y-%m-%d}"


def vip_rows(connection: Connection, zone: tzinfo) -> Rows:
    return [("name", "state", "since"), *(vip_row(vip, zone) for vip in people.all_vips(connection))]


def login_rows(logins: Iterable[tuple[str, str]]) -> Rows:
    return [("name", "login"), *logins]


def score_rows(connection: Connection, month: str, zone: tzinfo, most: int | None = None) -> Rows:
    rows: Rows = [("id", "name", "person", "score", "difference", "finished")]
    for entry in scores.ranked(connection, most, month=month):
        finished = f"{entry.finished_at.astimezone(zone):%Y-%m-%d %H:%M}"
        rows.append((entry.game_id, entry.name, reference_to(entry), entry.score, entry.difference, finished))
    return rows


def as_csv(rows: Rows, separator: str = ",") -> bytes:
    """With a byte order mark, without which Excel misreads every accent."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [_FORMULA_START[separator].sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def as_typed(cell: str) -> str:
    """Undoes the apostrophe that `as_csv` puts before a formula."""
    return _DEFUSED.sub(r"\1", cell)
