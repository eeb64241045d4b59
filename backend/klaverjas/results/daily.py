"""The entries for the deals of a day."""

from typing import NamedTuple, TypeAlias

from sqlalchemy import Connection, exists, insert, select, update

from klaverjas.rules.actions import Deal, Draw, answer_of
from klaverjas.rules.game import Game, Level
from klaverjas.store.games import Entry, by_deal
from klaverjas.store.schema import daily_boards, daily_entries
from klaverjas.tables.deal_sources import SharedBoard
from klaverjas.tables.finished import Finished

# Seat 0's moves in a deal. The computer players' follow from them.
Line: TypeAlias = list[str | bool | None]


class Run(NamedTuple):
    """For each deal that has been played: our score less theirs, and how it came about."""

    leads: list[int]
    lines: list[Line]


def run_of(game: Game, log: tuple[Entry, ...]) -> Run:
    deals = [[entry.action for entry in deal] for deal in by_deal(log)[: len(game.sheet)]]
    return Run(
        [line.score[0] - line.score[1] for line in game.sheet],
        [
            [answer_of(it) for it in deal if not isinstance(it, Deal | Draw) and it.seat == 0]
            for deal in deals
        ],
    )


def enter(connection: Connection, finished: Finished) -> None:
    """Once the day has closed its cards are public, and a result no longer joins the others."""
    board = finished.terms.deals
    assert isinstance(board, SharedBoard)
    if finished.game.winner is not None and finished.at < board.sealed_until:
        add(connection, board.name, run_of(finished.game, finished.log), player=finished.chairs[0].player)


def add(
    connection: Connection, board: str, run: Run, player: str | None = None, level: Level | None = None
) -> None:
    """For a player or a computer level, unless that has an entry."""
    of_board = select(daily_boards.c.entries).filter_by(id=board)
    number = connection.execute(of_board.with_for_update(key_share=True)).scalar_one()
    whose = daily_entries.c.player == player if player else daily_entries.c.level == level
    if not connection.scalar(select(exists().where(daily_entries.c.board == board, whose))):
        entry = {"board": board, "number": number, "player": player, "level": level, **run._asdict()}
        connection.execute(insert(daily_entries).values(entry))
        connection.execute(update(daily_boards).filter_by(id=board).values(entries=number + 1))
