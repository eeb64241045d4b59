"""The names in a members' list, with what was skipped, what is in doubt and what is wrong."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from klaverjas.catalogue import worded
from klaverjas.players.credentials.vips import vip_name
from klaverjas.players.errors import AccountError
from klaverjas.players.lists import words
from klaverjas.players.lists.layout import Layout, find_layout, is_a_heading
from klaverjas.players.lists.listings import as_typed
from klaverjas.players.lists.sheets import DELIMITERS, Row, Sheet, read_sheets
from klaverjas.players.lookalikes import Namesakes
from klaverjas.players.names import LONGEST_NAME, key_of

MOST_NAMES = 2000

_MOST_TOLD = 10
_NUMBER = re.compile(r"[-+€$(]?\s*\d[\d\s.,:/%€)-]*")
# A date, an address, markup or a label.
_UNLIKE_A_NAME = re.compile(r"\d[-/.]\d\d?[-/.]\d|\w@\w+\.\w|://|</\w|&nbsp|:$")
# What is left of an accent that went through the wrong encoding.
_SPOILT = re.compile(r"\ufffd|\?\?|\w\?\w|[ÃÂÅÄ][\xa0-\xbf]|â€|ï»¿|\w[‰\u201a†‡\u2039]|[a-z][ŽŠ]\b")


@dataclass(frozen=True)
class Choice:
    """What the operator has said about a file. The rest is found out."""

    sheet: str | None = None
    columns: Sequence[str | int] = ()
    first_line: int | None = None


@dataclass
class Roster:
    sheets: list[str]
    sheet: Sheet
    layout: Layout
    names: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # which the operator can settle by looking
    problems: list[str] = field(default_factory=list)  # which need another file or other columns


def first_few(many: Sequence[object]) -> str:
    some, more = ", ".join(map(str, many[:_MOST_TOLD])), len(many) - _MOST_TOLD
    return worded("lists.andMore", some=some, count=more) if more > 0 else some


def read_roster(content: bytes, choice: Choice | None = None) -> Roster:
    choice = choice or Choice()
    sheets = read_sheets(content)
    sheet, *rivals = _sheets_with_names(sheets, choice.sheet)
    layout = find_layout(sheet.rows, choice.columns, choice.first_line)
    roster = Roster(
        [each.name for each in sheets], sheet, layout, notes=[*sheet.notes], doubts=[*layout.doubts]
    )
    if rivals:
        roster.doubts.append(worded("lists.doubt.sheets", sheet=repr(sheet.name), other=repr(rivals[0].name)))
    elif len(sheets) > 1:
        roster.notes.append(worded("lists.note.oneSheet", sheet=repr(sheet.name)))
    if layout.columns:
        # Whoever chooses the columns has seen the list, so a row that only looks odd gets a remark.
        _read_names(roster, odd=roster.notes if choice.columns else roster.doubts)
    return roster


def _sheets_with_names(sheets: list[Sheet], name: str | None) -> list[Sheet]:
    if not name:
        return [sheet for sheet in sheets if len(sheets) > 1 and _may_hold_names(sheet)] or sheets
    if found := [sheet for sheet in sheets if key_of(sheet.name) == key_of(name)]:
        return found[:1]
    there = ", ".join(repr(sheet.name) for sheet in sheets if sheet.name) or worded("lists.file.none")
    raise AccountError(worded("lists.file.noSheet", sheet=repr(name[:40]), there=there))


def _may_hold_names(sheet: Sheet) -> bool:
    """A cover sheet has only lines that are skipped, such as a title and the date of the export."""
    layout = find_layout(sheet.rows)
    texts = ((row.at(column), row) for row in layout.body for column in layout.columns)
    return any(not _reason_to_skip(text, row, layout, state=[]) for text, row in texts)


def _read_names(roster: Roster, odd: list[str]) -> None:
    layout, rows = roster.layout, dict[str, Row]()
    skipped: dict[str, list[int]] = defaultdict(list)
    verdicts: dict[tuple[str, ...], str] = {}  # so that the same row is judged once
    taken, state = Namesakes(), layout.headed(words.STATE)
    for row in layout.body:
        if reason := verdicts.get(cells := tuple(row.cells)):
            skipped[reason].append(row.line)
            continue
        try:
            text = _text_in(row, layout, roster.sheet)
            if not (reason := _reason_to_skip(text, row, layout, state)):
                name = _checked(text)
                if (earlier := taken.of(name)) is None:
                    taken.add(name)
                    rows[name] = row
                elif _keys(rows[earlier]) != _keys(row):
                    raise AccountError(worded("lists.row.namesake", name=repr(name), line=rows[earlier].line))
                else:
                    reason = "repeated"
            verdicts[cells] = reason or "repeated"
            if reason:
                skipped[reason].append(row.line)
        except AccountError as error:
            roster.problems.append(worded("lists.atLine", line=row.line, problem=error))
        if len(rows) > MOST_NAMES:
            raise AccountError(worded("lists.file.names", most=MOST_NAMES))
        if len(roster.problems) == _MOST_TOLD:
            break
    roster.names = list(rows)
    if layout.heading is None:
        roster.notes.append(worded("lists.note.noHeading"))
    roster.notes += [
        worded(f"lists.skipped.{reason}", lines=_lines(lines)) for reason, lines in skipped.items()
    ]
    if halves := [
        row.line for row in rows.values() if not (row.at(layout.columns[0]) and row.at(layout.columns[-1]))
    ]:
        roster.notes.append(worded("lists.note.halves", lines=_lines(halves)))
    odd += _oddities(rows, layout)[:_MOST_TOLD]
    if not rows and not roster.problems:
        roster.problems.append(worded("lists.file.noNames"))


def _text_in(row: Row, layout: Layout, sheet: Sheet) -> str:
    heading = layout.heading
    if heading and any(row.cells[len(heading.cells) :]):
        if len(heading.cells) == 1 and sheet.delimiter == ",":  # "Jansen, Anna", in a list of one column
            return ", ".join(filter(None, row.cells))
        if not words.TOTAL.fullmatch(row.cells[0]):
            raise AccountError(worded("lists.row.cells"))
    first, *others = ("" if words.NOTHING.fullmatch(part) else part for part in map(row.at, layout.columns))
    if any("\n" in part for part in (first, *others)) and sheet.delimiter:
        raise AccountError(worded("lists.row.severalLines"))
    name = first.split()
    for part in others:
        name += _after(name, part)
    return " ".join(name).replace(" d' ", " d'")


def _after(before: list[str], part: str) -> list[str]:
    """The words of a surname as they are said: `Vlier, ten` gives `ten Vlier`, and no `ten` comes twice."""
    found = part.split()
    for cut in range(1, min(len(found), 6)):
        tail = found[cut:]
        if words.PARTICLES.issuperset(map(str.lower, tail) if found[cut - 1].endswith(",") else tail):
            if not words.PARTICLES.issuperset(found[:cut]):
                found = tail + " ".join(found[:cut]).rstrip(",").split()
            break
    for count in (3, 2, 1):
        start = [word.lower() for word in found[:count]]
        if words.PARTICLES.issuperset(start) and start == [word.lower() for word in before[1:][-count:]]:
            return found[count:]
    return found


def _reason_to_skip(text: str, row: Row, layout: Layout, state: list[int]) -> str:
    if not text:
        return "nameless"
    label = next(filter(None, row.cells))
    if words.TOTAL.fullmatch(label) or words.TOTAL.fullmatch(text):
        return "total"
    if _NUMBER.fullmatch(text) and row is layout.body[-1] and len(layout.body) > 1:
        return "total"
    if layout.heading and (row.cells == layout.heading.cells or is_a_heading(row, text)):
        if _keys(row) != _keys(layout.heading):
            raise AccountError(worded("lists.row.otherTable"))
        return "heading"
    if row.filled == 1 and words.TITLE.search(text[: 4 * LONGEST_NAME]):
        return "title"
    return "revoked" if state and row.at(state[0]).lower() == "revoked" else ""


def _checked(text: str) -> str:
    if _NUMBER.fullmatch(text):
        raise AccountError(worded("lists.row.number", text=repr(text[:LONGEST_NAME])))
    if any(_SPOILT.search(word) or words.ERROR_VALUE.fullmatch(word) for word in text.split()):
        raise AccountError(worded("lists.row.spoilt", text=repr(text[:LONGEST_NAME])))
    return vip_name(as_typed(text))


def _keys(row: Row) -> list[str]:
    return [key_of(cell) for cell in row.cells if cell]


def _oddities(rows: dict[str, Row], layout: Layout) -> list[str]:
    """Rows that would make a VIP, but stand out as a title, a heading or a footnote does."""
    names, lines = list(rows), [row.line for row in rows.values()]
    odd = {name for name in names if _UNLIKE_A_NAME.search(name)}
    odd.update(name for name in names if name.partition(", ")[2] in words.PARTICLES)  # a last name alone
    if layout.heading is None:
        odd.update(name for name in names if any(sign in name for sign in DELIMITERS.replace(",", "")))
    if layout.heading is None and _has_a_title(names, lines):
        odd.add(names[0])
    is_set_off = len(names) > 2 and lines[-1] - lines[-2] > 1 and lines[-2] - lines[-3] == 1
    if is_set_off and rows[names[-1]].filled == 1 and len(names[-1].split()) > 2:
        odd.add(names[-1])
    alone = [name for name in names if rows[name].filled == 1]
    if 2 * len(alone) < len(names):
        is_usual_to_be_one_word = sum(" " not in name for name in names) > len(alone)
        odd.update(
            name
            for name in alone
            if len(layout.columns) > 1 or _has_digits(name) or not (" " in name or is_usual_to_be_one_word)
        )
    return [
        worded("lists.atLine", line=rows[name].line, problem=worded("lists.row.odd", name=repr(name)))
        for name in names
        if name in odd
    ]


def _has_a_title(names: list[str], lines: list[int]) -> bool:
    if len(names) < 2:
        return False
    first, *rest = names
    return (
        words.heading_word(first) in words.NO_NAME
        or (lines[1] - lines[0] > 1 and (len(rest) == 1 or lines[2] - lines[1] == 1))
        or (_has_digits(first) and not any(map(_has_digits, rest)))
        or (" " not in first and len(rest) > 1 and all(" " in name for name in rest))
    )


def _has_digits(name: str) -> bool:
    return any(map(str.isdigit, name))


def _lines(lines: list[int]) -> str:
    return worded("lists.lines" if len(lines) > 1 else "lists.line", numbers=first_few(lines))
