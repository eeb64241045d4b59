"""A draw and standings as rows under a heading, for a spreadsheet."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction

from klaverjas.catalogue import translate, worded
from klaverjas.competitions.draw import DrawnRound
from klaverjas.competitions.model import Boom, Competition, Evening
from klaverjas.competitions.standings import Line
from klaverjas.players.lists.listings import Rows

_MOST_TABLES_NAMED = 12


def draw_rows(rounds: Iterable[DrawnRound], name_of: Callable[[str], str] = str) -> Rows:
    rows: Rows = [("round", "table", "seat", "name")]
    for round_, drawn in enumerate(rounds, start=1):
        for number, four in enumerate(drawn.tables, start=1):
            rows += [(round_, number, seat, name_of(each)) for seat, each in enumerate(four, start=1)]
        rows += [(round_, "", "", name_of(each)) for each in drawn.bench]
    return rows


def rounds_of(evening: Evening) -> list[DrawnRound]:
    return [
        DrawnRound([boom.four for boom in evening.booms_of(round_)], evening.bench_of(round_))
        for round_ in range(1, evening.drawn + 1)
    ]


def evening_rows(competition: Competition, evening: Evening, lines: Sequence[Line], language: str) -> Rows:
    rounds = (translate(language, "contest.round", round=number) for number in range(1, evening.drawn + 1))
    rows: Rows = [(*_heading(language, rounds, "penalty"), translate(language, "contest.column.satOut"))]
    for line in lines:
        own = line.evenings[0].rounds
        points = ("" if each.how in ("missed", "awaited") else each.points for each in own)
        penalty = sum(each.net - each.points for each in own)
        sat_out = " ".join(str(number) for number, each in enumerate(own, 1) if each.how.startswith("bench"))
        figures = penalty, line.marsen, int(line.total), sat_out
        rows.append((line.place or "", names_of(competition, line), *points, *figures))
    return rows


def season_rows(
    competition: Competition, evenings: Sequence[Evening], lines: Sequence[Line], language: str
) -> Rows:
    days = (evening.day.isoformat() for evening in evenings if evening.is_over)
    rows: Rows = [_heading(language, days, "played")]
    for line in lines:
        totals = ("" if each.how == "absent" else each.total for each in line.evenings)
        figures = line.played, line.marsen, figure(line.total, language)
        rows.append((line.place or "", names_of(competition, line), *totals, *figures))
    return rows


def names_of(competition: Competition, line: Line) -> str:
    return " & ".join(map(competition.name_of, line.people))


def figure(total: Fraction, language: str) -> int | str:
    if total.denominator == 1:
        return int(total)
    return f"{float(total):.2f}".replace(".", translate(language, "contest.decimalSign"))


def _heading(language: str, middle: Iterable[str], own: str) -> tuple[str, ...]:
    keys = ("place", "name", own, "marsen", "total")
    place, name, *last = (translate(language, f"contest.column.{key}") for key in keys)
    return place, name, *middle, *last


def tables_in_words(booms: Iterable[Boom]) -> str:
    """Their numbers, as far as they fit on a line."""
    *others, last = map(str, sorted({boom.number for boom in booms}))
    if len(others) >= _MOST_TABLES_NAMED:
        return ", ".join([*others[:_MOST_TABLES_NAMED], "\N{HORIZONTAL ELLIPSIS}"])
    return worded("contest.and", others=", ".join(others), last=last) if others else last
