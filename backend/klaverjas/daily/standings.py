"""What a visitor may see of a day: the standings, and how others did in the deals that are behind them."""

from dataclasses import dataclass
from statistics import fmean
from typing import Final

import numpy as np
from sqlalchemy import Connection, select

from klaverjas.bots.levels import MINDS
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


@dataclass(frozen=True)
class SeenDay:
    """A day's field, with the numbers of the viewer's entry and the computer players' in it."""

    day: Day
    field: Field
    player: str
    own_number: int | None
    own_run: Run | None
    levels: dict[Level, int]

    @property
    def has_all_levels(self) -> bool:
        return MINDS.keys() <= self.levels.keys()


def seen_by(connection: Connection, day: Day, field: Field, player: str) -> SeenDay:
    """An entry that has come in since the field was read has no number yet."""
    own = connection.execute(select(daily_entries).filter_by(player=player, board=day.board.name)).first()
    return SeenDay(
        day,
        field,
        player,
        own.number if own and own.number < len(field) else None,
        Run(own.leads, own.lines) if own else None,
        {level: at for level, at in levels_in(connection, day.board).items() if at < len(field)},
    )


def standings(connection: Connection, seen: SeenDay) -> list[Standing]:
    """The leaders, the computer players and the viewer."""
    day, field = seen.day, seen.field
    wanted = {*field.best(PLACES), *seen.levels.values(), seen.own_number} - {None}
    named = select(*daily_entries.c["number", "player", "level"], *players.c["name", "kind"]).outerjoin(
        players
    )
    shown = daily_entries.c.number.in_(wanted)
    rows = connection.execute(named.where(daily_entries.c.board == day.board.name, shown)).all()
    vips = Namesakes(people.vip_names(connection) if any(row.kind == "member" for row in rows) else ())
    return [
        Standing(
            field.place_of(row.number),
            vips.set_apart(row.name) if row.kind == "member" else row.name,
            row.level,
            round(field.percent_of(row.number), 1),
            row.player == seen.player,
        )
        for row in sorted(rows, key=lambda row: (field.place_of(row.number), row.number))
    ]


def own_result(connection: Connection, seen: SeenDay, table: TableState | None) -> OwnResult | None:
    """Of the play at the viewer's table for that day or, once that is cleared, of their entry."""
    run = run_of(table.game, table.log) if table else seen.own_run
    if run is None or not run.leads:
        return None
    is_replay = table is not None and "daily" not in table.terms.counts_for
    field, number = seen.field, None if is_replay else seen.own_number
    best_lines = _best_lines(connection, seen.day, field) if len(run.leads) == DEALS else []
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
                {level: int(leads[at]) for level, at in seen.levels.items()},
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
