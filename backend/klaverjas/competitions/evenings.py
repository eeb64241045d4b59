"""Planning an evening, and who is there."""

from collections.abc import Collection
from datetime import date, datetime

from sqlalchemy import Connection, delete, insert, select, update

from klaverjas.competitions.model import Attendance, Competition, Evening
from klaverjas.competitions.refusals import NotDoneError
from klaverjas.competitions.regulations import MOST_EVENINGS, MOST_ROUNDS
from klaverjas.store.schema import attendance, evenings


def plan(connection: Connection, competition: Competition, evening_id: str, day: date, now: datetime) -> None:
    ids = connection.scalars(select(evenings.c.id).filter_by(competition=competition.id)).all()
    if evening_id in ids:
        return
    if len(ids) >= MOST_EVENINGS:
        raise NotDoneError("too-many-evenings", most=MOST_EVENINGS)
    evening = {"day": day.isoformat(), "rounds": competition.regulations.rounds, "made_at": now}
    held = {"id": evening_id, "competition": competition.id, "edition": competition.edition}
    connection.execute(insert(evenings).values(evening | held))


def revise(connection: Connection, evening: Evening, day: date, rounds: int) -> None:
    if not max(evening.drawn, 1) <= rounds <= MOST_ROUNDS:
        raise NotDoneError("rounds", least=max(evening.drawn, 1), most=MOST_ROUNDS)
    connection.execute(update(evenings).filter_by(id=evening.id).values(day=day.isoformat(), rounds=rounds))


def mark(connection: Connection, evening: Evening, people: Collection[str], state: Attendance | None) -> None:
    """Only these people, so that two who tick at once do not undo each other."""
    connection.execute(
        delete(attendance).filter_by(evening=evening.id).where(attendance.c.entrant.in_(people))
    )
    if state and people:
        connection.execute(
            insert(attendance).values(evening=evening.id, state=state), [{"entrant": it} for it in people]
        )
