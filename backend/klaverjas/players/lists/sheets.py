"""A CSV file or a workbook, as rows of text."""

import csv
import io
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, PasswordError, SheetVisibleEnum

from klaverjas.catalogue import worded
from klaverjas.files.text import decode
from klaverjas.players.errors import AccountError

LARGEST_FILE = 1024 * 1024
DELIMITERS = ";,\t|"

_LARGEST_UNPACKED = 100 * LARGEST_FILE
_MOST_ROWS, _MOST_CELLS = 100_000, 2_000_000
_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SAMPLE_LINES, _SAMPLE_SIGNS = 50, 8000
_NO_DELIMITER = "\x1f"
_LAST_LINE = "the end"
_FORMATS = worded("lists.file.formats")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]  # without the empty ones
    name: str = ""
    delimiter: str = ""
    notes: tuple[str, ...] = ()


def read_sheets(content: bytes) -> list[Sheet]:
    """Those that are not hidden or empty."""
    if len(content) > LARGEST_FILE:
        raise AccountError(worded("lists.file.large", most=LARGEST_FILE // 1024))
    sheets = _workbook(content) if content.startswith((_ZIP, _OLE)) else [_text(content)]
    if not (filled := [sheet for sheet in sheets if sheet.rows]):
        raise AccountError(worded("lists.file.empty"))
    return filled


def _rows(lines: Iterable[tuple[int, list[str]]]) -> list[Row]:
    rows = []
    for line, cells in lines:
        if any(cells := list(map(str.strip, cells))) and not cells[0].startswith("# "):
            rows.append(Row(line, cells))
            if len(rows) > _MOST_ROWS:
                raise AccountError(worded("lists.file.rows", most=_MOST_ROWS))
    return rows


def _workbook(content: bytes) -> list[Sheet]:
    try:
        if content.startswith(_ZIP):
            with ZipFile(io.BytesIO(content)) as parts:
                if sum(part.file_size for part in parts.infolist()) > _LARGEST_UNPACKED:
                    raise AccountError(worded("lists.file.unpacks", most=_LARGEST_UNPACKED >> 20))
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            shown = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
            return [_worksheet(book.get_sheet_by_name(name)) for name in shown]
    except PasswordError:
        raise AccountError(worded("lists.file.password")) from None
    except (CalamineError, BadZipFile, NotImplementedError, ValueError, OSError) as error:
        raise AccountError(worded("lists.file.noWorkbook", cause=str(error), formats=_FORMATS)) from None


def _worksheet(sheet: CalamineSheet) -> Sheet:
    height, width = (last + 1 for last in sheet.end or (0, 0))
    if height * width > _MOST_CELLS:
        raise AccountError(worded("lists.file.tooFar", sheet=repr(sheet.name), row=height, column=width))
    rows = ([_shown(cell) for cell in cells] for cells in sheet.to_python(skip_empty_area=False))
    return Sheet(_rows(enumerate(rows, start=1)), sheet.name)


def _shown(cell: object) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def _text(content: bytes) -> Sheet:
    try:
        text, encoding = decode(content)
    except UnicodeError:
        raise AccountError(worded("lists.file.noText", formats=_FORMATS)) from None
    if "\0" in text or text.lstrip().startswith(("<", "%PDF", "{\\rtf")):
        raise AccountError(worded("lists.file.otherKind", formats=_FORMATS))
    text = io.StringIO(text.rstrip("\x1a"), newline=None).read()  # old Windows programs end a file so
    if hint := re.match(r'"?sep=(.)"?[;,]*(?=\n)', text):
        delimiter, text = hint[1], text[hint.end() :]
    else:
        delimiter = _delimiter_of(text)
    try:
        reader = csv.reader(io.StringIO(f"{text}\n{_LAST_LINE}"), delimiter=delimiter, skipinitialspace=True)
        *rows, last = _rows((reader.line_num, cells) for cells in reader)
    except (csv.Error, ValueError) as error:
        raise AccountError(worded("lists.file.noCsv", cause=str(error))) from None
    if last.cells != [_LAST_LINE]:
        line = last.line - sum(cell.count("\n") for cell in last.cells)
        raise AccountError(worded("lists.atLine", line=line, problem=worded("lists.row.openQuote")))
    remark = worded("lists.note.encoding")
    return Sheet(rows, delimiter=delimiter, notes=(remark,) if encoding == "cp1252" else ())


def _delimiter_of(text: str) -> str:
    from clevercsv import Detector  # here, since importing it takes longer than reading any list

    lines = [line for line in text.lstrip()[:_SAMPLE_SIGNS].split("\n") if line and not line.startswith("# ")]
    dialect = Detector().detect("\n".join(lines[:_SAMPLE_LINES]), delimiters=DELIMITERS)
    return (dialect and dialect.delimiter) or _NO_DELIMITER
