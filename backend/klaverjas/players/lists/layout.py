"""Where in a sheet the names are: under which heading, and in which columns."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from string import ascii_uppercase

from klaverjas.catalogue import worded
from klaverjas.players.errors import AccountError
from klaverjas.players.lists import words
from klaverjas.players.lists.sheets import Row
from klaverjas.players.lists.words import heading_word
from klaverjas.players.names import key_of

LETTERS = ["".join(letters) for length in (1, 2) for letters in product(ascii_uppercase, repeat=length)]
_NAMING = frozenset(words.FULL_NAME + words.NAME + words.FIRST_NAME + words.LAST_NAME)

_KNOWN = _NAMING.union(words.INITIALS, words.INFIX, words.SECOND_LAST_NAME, words.PERSON, words.NO_NAME)
_SAMPLE = 100  # the rows in which a heading is sought, and by which a column is judged


@dataclass
class Layout:
    heading: Row | None
    body: list[Row]
    columns: list[int] = field(default_factory=list)  # the parts of a name, in order
    doubts: list[str] = field(default_factory=list)

    @property
    def headings(self) -> list[str]:
        return [heading_word(cell) for cell in self.heading.cells[: len(LETTERS)]] if self.heading else []

    def headed(self, wanted: Sequence[str]) -> list[int]:
        """The column under the first of these headings that has one, if any."""
        headings = self.headings
        return [headings.index(word) for word in wanted if word in headings][:1]

    def values(self, column: int) -> list[str]:
        return [value for row in self.body[:_SAMPLE] if (value := row.at(column))]

    def filled_columns(self) -> list[int]:
        rows = self.body[:_SAMPLE] + ([self.heading] if self.heading else [])
        return sorted(
            {column for row in rows for column, cell in enumerate(row.cells[: len(LETTERS)]) if cell}
        )

    def label(self, column: int) -> str:
        heading = self.heading.at(column) if self.heading else ""
        return f"{LETTERS[column]} ({heading[:30]})" if heading else LETTERS[column]


def find_layout(rows: list[Row], chosen: Sequence[str | int] = (), first_line: int | None = None) -> Layout:
    """A chosen column is a heading, a letter or an index."""
    sought = [row for row in rows[:_SAMPLE] if first_line is None or row.line < first_line]
    heading = _heading_with(chosen, sought) or _likeliest_heading(sought)
    start = first_line or (heading.line + 1 if heading else 0)
    layout = Layout(heading, [row for row in rows if row.line >= start])
    filled = layout.filled_columns()
    if chosen:
        layout.columns = [_column(layout, each) for each in chosen]
        if heading is None and first_line is None and len(filled) > 1:
            layout.doubts.append(worded("lists.doubt.heading", line=rows[0].line))
    elif heading:
        _choose_columns(layout)
        earlier = [row for row in sought[: max(sought.index(heading) - 1, 0)] if all(_rank(row)[:2])]
        layout.doubts += [
            worded("lists.doubt.headings", first=row.line, second=heading.line) for row in earlier[:1]
        ]
    elif len(filled) > 1:
        layout.doubts.append(worded("lists.doubt.noHeading"))
    else:
        layout.columns = filled
    return layout


def is_a_heading(row: Row, name: str) -> bool:
    """For a row among the names. One such word is not enough: Last is a surname too."""
    if heading_word(name) not in _KNOWN and _NAMING.isdisjoint(map(str.lower, row.cells)):
        return False
    return _rank(row)[1] and _mostly([heading_word(cell) in _KNOWN for cell in row.cells if cell])


def _heading_with(chosen: Sequence[str | int], rows: list[Row]) -> Row | None:
    wanted = {heading_word(each) for each in chosen if isinstance(each, str) and each not in LETTERS} - {""}
    found = [row for row in rows if wanted and wanted <= set(map(heading_word, row.cells[: len(LETTERS)]))]
    return max(found, key=lambda row: row.filled > 1, default=None)


def _likeliest_heading(rows: list[Row]) -> Row | None:
    return max((row for row in rows if _rank(row)[2]), key=_rank, default=None)


def _rank(row: Row) -> tuple[bool, bool, int]:
    """A word alone on its line may be a title above the real heading, and `Speler` may be someone's role."""
    found = {heading_word(cell) for cell in row.cells[: len(LETTERS)] if cell}
    names, people = bool(found & _NAMING), not found.isdisjoint(words.PERSON)
    return (
        names and row.filled > 1,
        names or (people and row.filled > 1),
        len(found & _KNOWN) * (names or people),
    )


def _column(layout: Layout, chosen: str | int) -> int:
    if isinstance(chosen, str) and layout.heading:
        spelt_so = [
            column for column, cell in enumerate(layout.heading.cells[: len(LETTERS)]) if cell == chosen
        ]
        if found := spelt_so or layout.headed([heading_word(chosen) or chosen]):
            return found[0]
    column = LETTERS.index(chosen) if isinstance(chosen, str) and chosen in LETTERS else chosen
    if isinstance(column, int) and column in layout.filled_columns():
        return column
    there = ", ".join(map(layout.label, layout.filled_columns()[:20]))
    raise AccountError(worded("lists.file.noColumn", column=repr(str(chosen)[:40]), there=there))


def _choose_columns(layout: Layout) -> None:
    def used(wanted: Sequence[str]) -> list[int]:
        return next(
            (found for word in wanted if (found := layout.headed([word])) and layout.values(found[0])), []
        )

    name, first, initials, infix = map(used, (words.NAME, words.FIRST_NAME, words.INITIALS, words.INFIX))
    last, full = used(words.LAST_NAME) + used(words.SECOND_LAST_NAME), used(words.FULL_NAME)
    person = [column for word in words.PERSON for column in layout.headed([word]) if _is_text(layout, column)]
    parts = (first or initials or last)[:1]
    if not full and parts:
        full = [column for column in name + person if _contains(layout, column, parts[0])][:1]
    if first and last:
        layout.columns = first + infix + last
    elif full:
        layout.columns = full
    elif name and last:
        layout.columns = name + infix + last
    elif (first or initials) and (name or last):
        layout.columns = (first or initials) + infix + (name or last)
    else:
        layout.columns = name or person[:1] or first or last
        layout.doubts += _doubts_about_one_column(layout, is_sure=bool(name))
        lacks_a_part = (
            name and layout.headed(words.FIRST_NAME + words.LAST_NAME) and not _has_spaces(layout, name[0])
        )
        if infix or lacks_a_part or (last and layout.columns == last):
            layout.doubts.append(worded("lists.doubt.part"))
    if len(layout.columns) > 1 and not infix:
        layout.doubts += [
            worded("lists.doubt.infix", column=layout.label(column))
            for column in _unknown_columns(layout)
            if _mostly([words.PARTICLES.issuperset(value.lower().split()) for value in layout.values(column)])
        ]
    layout.doubts += [
        worded("lists.doubt.twice", column=layout.label(column))
        for column in layout.columns
        if layout.headings.count(layout.headings[column]) > 1
    ]


def _doubts_about_one_column(layout: Layout, *, is_sure: bool) -> list[str]:
    """Single words, beside text under a heading that we do not know, may be half names or none."""
    if not layout.columns:
        return [worded("lists.doubt.emptyColumn")]
    (column,) = layout.columns
    is_first_name = layout.headings[column] in words.FIRST_NAME
    is_title = not is_sure and layout.heading is not None and layout.heading.filled == 1
    if _has_spaces(layout, column) and not (is_first_name or is_title):
        return []
    headings = dict(enumerate(layout.headings))
    doubts: list[str] = [
        worded("lists.doubt.halves", column=layout.label(column), other=layout.label(other))
        for other in _unknown_columns(layout)
        if _is_text(layout, other) and (not is_sure or words.NAME_LIKE.search(headings.get(other, "")))
    ]
    return doubts[:1]


def _unknown_columns(layout: Layout) -> list[int]:
    known = {column for column, word in enumerate(layout.headings) if word in _KNOWN}
    return [column for column in layout.filled_columns() if column not in known]


def _has_spaces(layout: Layout, column: int) -> bool:
    return _mostly([" " in value for value in layout.values(column)])


def _is_text(layout: Layout, column: int) -> bool:
    """Words, and not numbers, addresses or ticks."""
    values = layout.values(column)
    is_ticked = {value.lower() for value in values} <= words.TICKS
    return not is_ticked and _mostly([value[0].isalpha() and "@" not in value for value in values])


def _contains(layout: Layout, whole: int, part: int) -> bool:
    pairs = ((key_of(row.at(whole)[:80]), key_of(row.at(part)[:80])) for row in layout.body[:_SAMPLE])
    return _mostly([f" {some} " in f" {every} ".replace(",", " ") for every, some in pairs if some])


def _mostly(findings: list[bool]) -> bool:
    return 2 * sum(findings) > len(findings)
