"""What the finished games should have led to in records, ratings, days and evenings, and what is kept."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any, TypeAlias

from sqlalchemy import Connection, select

from benchmarks.faults.ledger import Entered, Ledger
from klaverjas.results.skill import NEWCOMER
from klaverjas.rules.game import Game
from klaverjas.store import schema

_Comparison: TypeAlias = tuple[str, Counter[Any], Counter[Any]]


def results(connection: Connection, finished: list[tuple[Any, Game]]) -> Iterator[_Comparison]:
    """`finished` has each game's row and its replay."""
    seated = connection.execute(select(schema.seats).filter_by(seat=0)).all()
    players = {seat.game_id: seat.player for seat in seated}
    alone = [(row, game) for row, game in finished if row.occasion not in ("friends", "open", "evening")]
    yield (
        "a game in a record",
        Counter((row.id, game.totals[0], game.winner == 0) for row, game in alone),
        Counter((it.game_id, it.own, it.won) for it in seated if it.name is None),
    )

    rated = connection.execute(select(schema.rated_games)).all()
    yield (
        "a rated game",
        Counter(row.id for row, _ in finished if row.occasion == "rated"),
        Counter(it.game_id for it in rated),
    )
    settled = [it for it in rated if it.is_settled]
    steps = {
        it.player: [each.after - each.before for each in settled if each.player == it.player]
        for it in settled
    }
    yield (
        "a rating",
        Counter((player, len(own), round(NEWCOMER.mu + sum(own), 3)) for player, own in steps.items()),
        Counter((it.player, it.games, round(it.mu, 3)) for it in connection.execute(select(schema.ratings))),
    )

    entries = connection.execute(select(schema.daily_entries)).all()
    yield (
        "a daily result",
        Counter(
            (players.get(row.id), *(line.score[0] - line.score[1] for line in game.sheet))
            for row, game in finished
            if row.occasion == "daily"
        ),
        Counter((it.player, *it.leads) for it in entries if it.level is None),
    )
    boards = connection.execute(select(schema.daily_boards))
    yield (
        "a daily entry's number",
        Counter((board.id, number) for board in boards for number in range(board.entries)),
        Counter((it.board, it.number) for it in entries),
    )


def evenings(
    connection: Connection, finished: list[tuple[Any, Game]], ledger: Ledger
) -> Iterator[_Comparison]:
    booms = connection.execute(select(schema.booms)).all()
    game_at = {it.id: it.game_id for it in connection.execute(select(schema.tables))}
    totals = {row.id: game.totals for row, game in finished}
    online = {it.evening: totals.get(game_at.get(it.table_id)) for it in booms}
    expected = ledger.minutes | {it: [Entered("online", points)] for it, points in online.items() if points}
    yield (
        "an evening's score",
        Counter((it, serial, *each) for it in expected for serial, each in enumerate(expected[it], 1)),
        Counter(
            (
                it.evening,
                it.serial,
                it.kind,
                tuple(it.totals["points"] if it.totals else [it.penalty]),
                it.is_undone,
            )
            for it in connection.execute(select(schema.minutes))
        ),
    )
    holds = {
        evening: each.points
        for evening, minutes in expected.items()
        for each in minutes
        if each.kind != "penalty" and not each.is_undone
    }
    placings = connection.execute(select(schema.placings).where(schema.placings.c.points.is_not(None)))
    yield (
        "someone's points in an evening",
        Counter((evening, seat, points[seat % 2]) for evening, points in holds.items() for seat in range(4)),
        Counter((it.evening, it.seat, it.points) for it in placings),
    )
    yield (
        "a phone's sheet",
        Counter((evening, json.dumps(sheet, sort_keys=True)) for evening, sheet in ledger.sheets.items()),
        Counter((it.evening, json.dumps(it.sheet, sort_keys=True)) for it in booms if it.sheet),
    )


def school(connection: Connection, ledger: Ledger) -> Iterator[_Comparison]:
    tries = connection.execute(select(*schema.puzzle_tries.c["puzzle", "solved"]))
    yield "a try at a puzzle", Counter(ledger.puzzles.items()), Counter(map(tuple, tries))
    done = connection.scalars(select(schema.lessons_done.c.lesson))
    yield "a finished lesson", Counter(ledger.lessons), Counter(done)


def found_chairs(connection: Connection) -> Iterator[_Comparison]:
    """However often someone presses Find a table, they hold one chair."""
    listed = select(schema.chairs.c.player).join(schema.tables).where(schema.tables.c.is_listed)
    players = connection.scalars(listed).all()
    yield "a chair at an open table", Counter(set(players)), Counter(players)
