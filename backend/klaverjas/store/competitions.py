"""All that the database holds of a competition, or of one person in it. The keys to its links stay behind."""

import json
from datetime import datetime
from typing import Any, TypeAlias

from sqlalchemy import ColumnElement, Connection, Table, select

from klaverjas.store.schema import attendance, booms, competitions, entrants, evenings, minutes, placings

_Rows: TypeAlias = list[dict[str, Any]]

_KEPT_BACK = {competitions.c.secret, competitions.c.edition, competitions.c.organiser}
_KEPT_BACK |= {entrants.c.token, evenings.c.edition, booms.c.id, booms.c.table_id}


def organised_by(connection: Connection, player: str) -> _Rows:
    ids = connection.scalars(select(competitions.c.id).filter_by(organiser=player).order_by("id")).all()
    return [whole(connection, each) for each in ids]


def whole(connection: Connection, competition: str) -> dict[str, Any]:
    ids = select(evenings.c.id).filter_by(competition=competition)
    return (
        _rows(connection, competitions, competitions.c.id == competition)[0]
        | {it.name: _rows(connection, it, it.c.competition == competition) for it in (entrants, evenings)}
        | {
            it.name: _rows(connection, it, it.c.evening.in_(ids))
            for it in (attendance, placings, booms, minutes)
        }
    )


def of_entrant(connection: Connection, entrant: str) -> dict[str, Any]:
    person = _rows(connection, entrants, entrants.c.id == entrant)[0]
    return (
        person
        | {"evenings": _rows(connection, evenings, evenings.c.competition == person["competition"])}
        | {it.name: _rows(connection, it, it.c.entrant == entrant) for it in (attendance, placings, minutes)}
    )


def as_json(data: dict[str, Any]) -> str:
    return json.dumps(data, default=datetime.isoformat, ensure_ascii=False, indent=1)


def _rows(connection: Connection, table: Table, condition: ColumnElement[bool]) -> _Rows:
    given = select(*(column for column in table.c if column not in _KEPT_BACK)).where(condition)
    return [row._asdict() for row in connection.execute(given.order_by(*table.primary_key))]
