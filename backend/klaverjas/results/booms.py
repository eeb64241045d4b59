"""The results of a club evening: the minutes, and each person's points that follow from them."""

import secrets
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, func, insert, select, update

from klaverjas.rules.game import Game
from klaverjas.rules.seats import team_of
from klaverjas.scoresheet import CARD_POINTS, Totals
from klaverjas.store.games import by_deal
from klaverjas.store.schema import booms, competitions, evenings, minutes, placings, tables
from klaverjas.tables.finished import Finished


def touch(connection: Connection, competition: str, evening: str | None = None) -> None:
    """Begins every change: takes the competition's lock, and has that evening, or all, read again."""
    edition = secrets.token_hex(8)
    connection.execute(update(competitions).filter_by(id=competition).values(edition=edition))
    changed = update(evenings).filter_by(competition=competition, **({"id": evening} if evening else {}))
    connection.execute(changed.values(edition=edition))


def enter(connection: Connection, finished: Finished) -> None:
    """Of a boom that was played online, unless the organiser has taken that table off meanwhile."""
    at_table = booms.join(evenings).join(tables, tables.c.id == booms.c.table_id)
    played = select(booms, evenings.c.competition).select_from(at_table)
    played = played.where(tables.c.game_id == finished.game_id)
    if finished.game.winner is None or not (boom := connection.execute(played).first()):
        return
    touch(connection, boom.competition, boom.evening)
    if boom := connection.execute(played).first():
        connection.execute(update(booms).filter_by(id=boom.id).values(game_id=finished.game_id))
        totals = _totals_of(finished.game)
        how = {"kind": "online", "at": finished.at, "stand_ins": _stand_ins(finished)}
        record(connection, boom.evening, boom.round, boom.number, totals, **how)


def record(
    connection: Connection, evening: str, round_: int, number: int, totals: Totals, **more: Any
) -> None:
    take_minute(connection, evening, round=round_, number=number, totals=totals.model_dump(), **more)
    share_out(connection, evening, round_, number, totals)


def take_minute(connection: Connection, evening: str, at: datetime, **columns: Any) -> None:
    serial = connection.scalar(select(func.max(minutes.c.serial)).filter_by(evening=evening)) or 0
    usual = {"id": secrets.token_hex(8), "note": "", "is_undone": False}
    connection.execute(insert(minutes).values(evening=evening, serial=serial + 1, at=at, **usual | columns))


def share_out(connection: Connection, evening: str, round_: int, number: int, totals: Totals | None) -> None:
    at_table = update(placings).filter_by(evening=evening, round=round_, number=number)
    for side in (0, 1):
        figures = {name: totals and getattr(totals, name)[side] for name in Totals.model_fields}
        connection.execute(at_table.where(placings.c.seat % 2 == side).values(figures))


def _totals_of(game: Game) -> Totals:
    roem, marsen = [0, 0], [0, 0]
    for line in game.sheet:
        for side in (0, 1):
            cards = CARD_POINTS * (side != team_of(line.maker)) if line.nat else line.tally.points[side]
            roem[side] += line.score[side] - cards * line.multiplier
            marsen[side] += line.pit == side
    return Totals(points=game.totals, roem=(roem[0], roem[1]), marsen=(marsen[0], marsen[1]))


def _stand_ins(finished: Finished) -> list[int]:
    by_hand = [
        {getattr(entry.action, "seat", None) for entry in deal if entry.author != "person"}
        for deal in by_deal(finished.log)
    ]
    return [sum(seat in seats for seats in by_hand) for seat in range(finished.game.seats)]
