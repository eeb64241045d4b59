"""Reading a members' list for a command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from klaverjas.cli.operator import opened, refusing, stop

if TYPE_CHECKING:
    from klaverjas.players.lists.roster import Roster

ListFile = Annotated[Path, typer.Argument(help="A CSV, .xlsx, .xls or .ods file, or - for standard input.")]
Columns = Annotated[
    list[str] | None,
    typer.Option(help="The heading or letter of the column with the names. Repeat it for each part."),
]
SheetName = Annotated[str | None, typer.Option(help="The name of the sheet, in a workbook.")]
FirstLine = Annotated[int | None, typer.Option(min=1, help="The line on which the names begin.")]


def names_in(
    file: Path, columns: list[str] | None, sheet: str | None, first_line: int | None, *, otherwise: str
) -> "Roster":
    """Stops at any doubt, and ends its message with `otherwise`."""
    from klaverjas.players.lists.roster import Choice, read_roster
    from klaverjas.players.lists.sheets import LARGEST_FILE

    with refusing(), opened(file) as source:
        roster = read_roster(source.read(LARGEST_FILE + 1), Choice(sheet, columns or (), first_line))
    layout = roster.layout
    if roster.doubts:
        labels = ", ".join(map(layout.label, layout.filled_columns()[:20]))
        advice = f"Say where the names are with --column, --first-line or --sheet. The columns are: {labels}."
        stop("\n".join([*roster.doubts, *roster.problems, advice, otherwise]))
    if roster.problems:
        stop("\n".join([*roster.problems, otherwise]))
    if layout.heading:
        roster.notes.insert(0, f"Names from column {' + '.join(map(layout.label, layout.columns))}.")
    return roster
