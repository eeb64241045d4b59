"""What a visitor may see of a day: the standings, and how others did in the deals that are behind them."""

from dataclasses import dataclass
from statistics import fmean
from typing import Final

import numpy as np
from sqlalchemy import Connection, select

from klaverjas.daily.days import DEALS, Day
from klaverjas.daily.fields import levels_in
from klaverjas.daily.matchpoints import Field
from klaverjas.players.lookalikes import Namesakes
from klaverjas.results.daily import Line, Run, run_of
from klaverjas.rules.cards import DECK
from klaverjas.rules.game import Level
from klaverjas.store.players import people
from klaverjas.store.schema import daily_entries, players
from klaverjas.tables.state import TableState

PLACES: Final = 10


@dataclass(frozen=True)
class Standing:
    place: int
    name: str | None  # None for a computer player, and for someone without one
    level: Level | None
    percent: float
    is_own: bool


@dataclass(frozen=True)
class Parting:
    """The first choice in which the best result differs from the viewer's."""

    trick: int  # 0 before the first card
    own: str | bool | None  # a card, a suit, or whether to kraak
    best: str | bool | None


@dataclass(frozen=True)
class DealResult:
    lead: int
    percent: float
    # Of the field. Without one, the viewer's own.
    best: int
    median: int
    levels: dict[Level, int]
    parting: Parting | None  # only after the last deal, and if someone did better


@dataclass(frozen=True)
class OwnResult:
    deals: list[DealResult]
    percent: float
    place: int | None  # None if it is not ranked, or not yet


def own_entry(connection: Connection, day: Day, player: str) -> tuple[int, Run] | None:
    row = connection.execute(select(daily_entries).filter_by(player=player, board=day.board.name)).first()
    return None if row is None else (row.number, Run(row.leads, row.lines))


def standings(connection: Connection, day: Day, field: Field, player: str) -> list[Standing]:
    """The leaders, the computer players and the viewer."""
    entry = own_entry(connection, day, player)
    wanted = {*field.best(PLACES), *levels_in(connection, day.board).values(), *(entry[:1] if entry else ())}
    named = select(*daily_entries.c["number", "player", "level"], *players.c["name", "kind"]).outerjoin(
        players
    )
    # An entry may have come in since the field was read.
    shown = daily_entries.c.number.in_([number for number in wanted if number < len(field)])
    rows = connection.execute(named.where(daily_entries.c.board == day.board.name, shown)).all()
    vips = Namesakes(people.vip_names(connection) if any(row.kind == "member" for row in rows) else ())
    return [
        Standing(
            field.place_of(row.number),
            vips.set_apart(row.name) if row.kind == "member" else row.name,
            row.level,
            round(field.percent_of(row.number), 1),
            row.player == player,
        )
        for row in sorted(rows, key=lambda row: (field.place_of(row.number), row.number))
    ]


def own_result(
    connection: Connection, day: Day, field: Field, player: str, table: TableState | None
) -> OwnResult | None:
    """Of the play at the viewer's table for that day or, once that is cleared, of their entry."""
    entry = own_entry(connection, day, player)
    run = run_of(table.game, table.log) if table else entry[1] if entry else None
    if run is None or not run.leads:
        return None
    is_replay = table is not None and "daily" not in table.terms.counts_for
    number = entry[0] if entry and entry[0] < len(field) and not is_replay else None
    levels = {level: at for level, at in levels_in(connection, day.board).items() if at < len(field)}
    best_lines = _best_lines(connection, day, field) if len(run.leads) == DEALS else []
    deals = []
    for deal, lead in enumerate(run.leads):
        leads = field.leads[deal] if len(field) else np.array([lead])
        is_outdone = bool(best_lines) and leads.max() > lead
        deals.append(
            DealResult(
                lead,
                field.percent_in(deal, lead, is_entered=number is not None),
                int(leads.max()),
                int(np.sort(leads)[len(leads) // 2]),
                {level: int(leads[at]) for level, at in levels.items()},
                _parting(run.lines[deal], best_lines[deal]) if is_outdone else None,
            )
        )
    percent = round(fmean(each.percent for each in deals), 1)
    if number is None:
        return OwnResult(deals, percent, None)
    return OwnResult(deals, round(field.percent_of(number), 1), field.place_of(number))


def _best_lines(connection: Connection, day: Day, field: Field) -> list[Line]:
    if not len(field):
        return []
    numbers = [int(number) for number in field.leads.argmax(axis=1)]
    best = select(*daily_entries.c["number", "lines"]).filter_by(board=day.board.name)
    lines = {
        row.number: row.lines for row in connection.execute(best.where(daily_entries.c.number.in_(numbers)))
    }
    return [lines[number][deal] for deal, number in enumerate(numbers)]


def _parting(own: Line, best: Line) -> Parting | None:
    for at, (mine, theirs) in enumerate(zip(own, best, strict=False)):
        if mine != theirs:
            return Parting(sum(move in DECK for move in own[: at + 1]), mine, theirs)
    return None
