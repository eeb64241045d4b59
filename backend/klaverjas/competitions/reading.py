"""Competitions and evenings from the database."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import fields
from datetime import date
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Row, Table, select

from klaverjas.competitions.model import Boom, Competition, Entrant, Evening, Minute, Placing
from klaverjas.competitions.refusals import MissingError
from klaverjas.competitions.regulations import Regulations
from klaverjas.results.booms import touch
from klaverjas.rules.house import HouseRules
from klaverjas.store import schema

RULES = TypeAdapter(HouseRules)
_MINUTE = TypeAdapter(Minute)


def competition(connection: Connection, competition_id: str) -> Competition:
    row = connection.execute(select(schema.competitions).filter_by(id=competition_id)).first()
    if row is None:
        raise MissingError
    listed = select(*(schema.entrants.c[each.name] for each in fields(Entrant))).filter_by(competition=row.id)
    columns = row._asdict()
    columns.update(rules=RULES.validate_python(row.rules), regulations=Regulations(**row.regulations))
    return Competition(**columns, entrants={each.id: Entrant(*each) for each in connection.execute(listed)})


def edition(connection: Connection, competition_id: str) -> str:
    found: str | None = connection.scalar(select(schema.competitions.c.edition).filter_by(id=competition_id))
    if found is None:
        raise MissingError
    return found


def held(connection: Connection, competition_id: str, evening_id: str | None = None) -> Competition:
    """For a change, to that evening alone if one is named. Other changes wait until the transaction ends."""
    touch(connection, competition_id, evening_id)
    return competition(connection, competition_id)


def held_quietly(connection: Connection, competition_id: str) -> Competition:
    """For a change that no other page shows, which needs no new edition."""
    row = select(schema.competitions.c.id).filter_by(id=competition_id)
    connection.execute(row.with_for_update(key_share=True))
    return competition(connection, competition_id)


def evening(connection: Connection, competition_id: str, evening_id: str) -> Evening:
    for found in evenings(connection, competition_id, id=evening_id):
        return found
    raise MissingError


def evenings(
    connection: Connection, competition_id: str, known: Iterable[Evening] = (), **columns: str
) -> list[Evening]:
    """The oldest first. Those that are `known` and unchanged are not read again."""
    asked = select(schema.evenings).filter_by(competition=competition_id, **columns)
    rows = connection.execute(asked.order_by(*schema.evenings.c["day", "made_at", "id"])).all()
    kept = {(each.id, each.edition): each for each in known}
    changed = [row.id for row in rows if (row.id, row.edition) not in kept]

    def by_evening(table: Table, *order: str) -> dict[str, list[Row[Any]]]:
        found = defaultdict(list)
        theirs = select(table).where(table.c.evening.in_(changed))
        for each in connection.execute(theirs.order_by(*(table.c[name] for name in order))):
            found[each.evening].append(each)
        return found

    attendance = by_evening(schema.attendance, "entrant")
    placings = by_evening(schema.placings, "round", "seat", "entrant")
    booms, minutes = by_evening(schema.booms, "round", "number"), by_evening(schema.minutes, "serial")
    return [
        kept.get((row.id, row.edition))
        or _evening(row, attendance[row.id], placings[row.id], booms[row.id], minutes[row.id])
        for row in rows
    ]


def _evening(row: Row[Any], *parts: list[Row[Any]]) -> Evening:
    attendance, placing_rows, boom_rows, minute_rows = parts
    placings = tuple(Placing(it.entrant, it.round, *it[3:]) for it in placing_rows)
    minutes = tuple(_MINUTE.validate_python(each._asdict()) for each in minute_rows)
    results = {(it.round, it.number): it for it in minutes if it.totals and not it.is_undone}
    fours = defaultdict(list)
    for placing in placings:
        fours[placing.round, placing.number].append(placing.entrant)
    booms = tuple(
        Boom(
            id=it.id,
            round=it.round,
            number=it.number,
            four=tuple(fours[it.round, it.number]),
            rules=RULES.validate_python(it.rules),
            has_sheet=bool(it.sheet and any(it.sheet["hands"])),
            table_id=it.table_id,
            game_id=it.game_id,
            result=results.get((it.round, it.number)),
        )
        for it in boom_rows
    )
    states = {each.entrant: each.state for each in attendance}
    return Evening(
        row.id, row.edition, date.fromisoformat(row.day), row.rounds, states, placings, booms, minutes
    )
