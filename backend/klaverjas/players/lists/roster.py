"""Reading names from a CSV file as a spreadsheet saves it, in whichever country."""

import codecs
import csv
import io
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from klaverjas.players.credentials.vips import vip_name
from klaverjas.players.errors import AccountError
from klaverjas.players.lists.listings import as_typed
from klaverjas.players.names import key_of

LARGEST_FILE = 1024 * 1024
MOST_NAMES = 2000

_DELIMITERS = ";,\t|"
_NO_DELIMITER = "\x1f"
_MOST_PROBLEMS = 10
_WHOLE_NAME = (
    "name names fullname displayname vipname naam namen volledigenaam vipnaam nom nomcomplet nombre "
    "nombrecompleto player speler spieler joueur jugador"
)
# These head a lone column, but elsewhere they are as likely a title or a cell in a column of states.
_LIST_TITLES = ("vip", "vips", "member", "members", "lid", "leden", "players", "spelers")
_NAME_PARTS = (
    "firstname givenname voornaam roepnaam vorname prénom nombre",
    "tussenvoegsel tussenvoegsels",
    "lastname surname familyname achternaam nachname name naam nom apellido apellidos",
)
# Nothing, a ruled line, or the label of a total.
_NO_NAME = re.compile(r"[-=_*`.]*|(grand |sub|eind)?(totaa?ls?|summe|gesamt)\b[\s:\d]*", re.IGNORECASE)
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]?")

_Row = tuple[int, list[str]]  # with its line number


@dataclass
class Roster:
    names: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read_roster(content: bytes, column: str | None = None) -> Roster:
    """`column` is the heading above the names. One bad name refuses the whole file."""
    roster = Roster()
    rows, columns, heading = _locate_names(_decode(content, roster), column, roster)
    seen: set[str] = set()
    problems = []
    for line, cells in rows:
        text = as_typed(" ".join(cells[index] for index in columns if index < len(cells)).strip())
        if cells == heading:
            continue
        if _NO_NAME.fullmatch(text) or key_of(text) in seen:
            reason = "repeats a name" if key_of(text) in seen else "has no name"
            roster.notes.append(f"Skipped: line {line} {reason}.")
            continue
        seen.add(key_of(text))
        try:
            roster.names.append(_name_in(text, overflows=any(cells[len(heading or cells) :])))
        except AccountError as error:
            problems.append(f"Line {line}: {error}")
    if problems:
        raise AccountError("\n".join([*problems[:_MOST_PROBLEMS], "Nobody was added."]))
    if not 0 < len(roster.names) <= MOST_NAMES:
        raise AccountError(f"Expected 1 to {MOST_NAMES} names, but the file has {len(roster.names)}.")
    return roster


def _name_in(text: str, overflows: bool) -> str:
    if overflows:
        raise AccountError("It has more cells than there are headings. Is a quotation mark missing?")
    if "\n" in text:
        raise AccountError("A name runs over several lines. Is a quotation mark missing?")
    if _SPREADSHEET_ERROR.fullmatch(text) or "\N{REPLACEMENT CHARACTER}" in text or "??" in text:
        raise AccountError(f"The spreadsheet has spoilt {text!r}. Mend it, and save as CSV UTF-8.")
    return vip_name(text)


def _decode(content: bytes, roster: Roster) -> str:
    if len(content) > LARGEST_FILE:
        raise AccountError(f"The file is larger than {LARGEST_FILE // 1024} kB.")
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise AccountError("This is a workbook, not a CSV file. In the spreadsheet, save it as CSV UTF-8.")
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = content.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        text = content.decode("cp1252", errors="replace")
        roster.notes.append("The file is not UTF-8 and was read as Windows-1252: check the accents.")
    if "\0" in text:
        raise AccountError("This is not a text file. In the spreadsheet, save it as CSV UTF-8.")
    return text.rstrip("\x1a")  # the end-of-file mark of old Windows programs


def _locate_names(text: str, column: str | None, roster: Roster) -> tuple[list[_Row], list[int], list[str]]:
    """The rows below the heading, the columns that make up a name, and the heading itself."""
    delimiters = _DELIMITERS
    if hint := re.match(r'"?sep=(.)"?(?=[\r\n])', text):
        delimiters, text = hint[1], text[hint.end() :]
    readings = [_rows(text, delimiter) for delimiter in delimiters]
    name_columns = _column_called(column) if column else _usual_columns
    headings = [
        (sum(map(bool, cells)) > 1, -place, len(cells), rows, columns)
        for rows in readings
        for place, (_, cells) in enumerate(rows)
        if (columns := name_columns([_word(cell) for cell in cells]))
    ]
    if not headings:
        if column or any(any(cells[1:]) for rows in readings for _, cells in rows):
            wanted = column or "name"
            raise AccountError(f"No column is headed {wanted!r}. Add that heading, or say which one to use.")
        return _lone_column(readings, roster), [0], []
    # The first wins, but a word alone on its line may be a title above the real heading.
    _, place, width, rows, columns = max(headings, key=lambda found: found[:3])
    line, heading = rows[-place]
    if width == 1:
        # With one column, a comma is part of the name: "Jansen, Anna".
        rows = _rows(text, _NO_DELIMITER)
    return [row for row in rows if row[0] > line], columns, heading


def _lone_column(readings: list[list[_Row]], roster: Roster) -> list[_Row]:
    rows = max(readings, key=lambda rows: sum(len(cells) for _, cells in rows))
    if rows and _word(rows[0][1][0]) in _LIST_TITLES:
        return rows[1:]
    roster.notes.append("The file has no heading, so every line was taken as a name.")
    return rows


def _rows(text: str, delimiter: str) -> list[_Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise AccountError(f"Line {reader.line_num} cannot be read: {error}.") from None
    return [(line, cells) for line, cells in rows if any(cells) and not cells[0].startswith("# ")]


def _word(heading: str) -> str:
    return re.sub(r"[\W_]", "", key_of(heading))


def _column_called(heading: str) -> Callable[[list[str]], list[int]]:
    return lambda words: _first_of([_word(heading)], words)


def _usual_columns(words: list[str]) -> list[int]:
    first, middle, last = (_first_of(part.split(), words) for part in _NAME_PARTS)
    if first and last:
        return first + middle + last
    return _first_of(_WHOLE_NAME.split(), words) or first


def _first_of(wanted: list[str], words: list[str]) -> list[int]:
    return [words.index(word) for word in wanted if word in words][:1]
