"""The lessons that a player has done, and the puzzles that they have tried."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, select

from klaverjas.store.connecting.upsert import upsert_into
from klaverjas.store.schema import lessons_done, puzzle_tries


class Try(NamedTuple):
    puzzle: str
    solved: bool
    tried_at: datetime


def finish_lesson(connection: Connection, player: str, lesson: str, now: datetime) -> None:
    done = upsert_into(connection, lessons_done).values(player=player, lesson=lesson, done_at=now)
    connection.execute(done.on_conflict_do_nothing())


def lessons_of(connection: Connection, player: str) -> dict[str, datetime]:
    rows = connection.execute(select(lessons_done).filter_by(player=player))
    return {row.lesson: row.done_at for row in rows}


def note_try(connection: Connection, player: str, tried: Try) -> None:
    noted = upsert_into(connection, puzzle_tries).values(player=player, **tried._asdict())
    connection.execute(noted.on_conflict_do_update(index_elements=["player", "puzzle"], set_=tried._asdict()))


def tries_of(connection: Connection, player: str) -> list[Try]:
    """The oldest first."""
    own = select(*puzzle_tries.c[Try._fields]).filter_by(player=player)
    return [Try(*row) for row in connection.execute(own.order_by("tried_at", "puzzle"))]
