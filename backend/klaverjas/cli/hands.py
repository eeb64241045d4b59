"""`klaverjas hands`: the anonymous records of finished hands."""

import json
from pathlib import Path
from typing import Annotated

import typer

from klaverjas.cli.operator import STREAM, at_the_desk, writing
from klaverjas.files.writing import FileKind

app = typer.Typer(
    no_args_is_help=True, help="The anonymous records of finished hands (docs/integrate/records.md)."
)

# The month tells an export from an engine's requests, which have the other keys too.
_HANDS = FileKind.beginning_with("an export of hands", rb'\{.*"plays":.*"month":"')


@app.command()
def export(
    file: Annotated[Path | None, typer.Argument(help="Where to write; standard output if left out.")] = None,
) -> None:
    """Write every recorded hand as one line of JSON."""
    from klaverjas.store.connecting.database import long_read
    from klaverjas.store.hand_records import read_all

    with (
        writing(file or STREAM, _HANDS) as sink,
        at_the_desk() as desk,
        long_read(desk.database, streamed=True) as connection,
    ):
        for record in read_all(connection):
            sink.write(json.dumps(record, separators=(",", ":")).encode() + b"\n")


@app.command()
def report() -> None:
    """Show how people and computer players fare."""
    from rich.console import Console
    from rich.table import Table

    from klaverjas.results.report import fortunes
    from klaverjas.store.connecting.database import long_read
    from klaverjas.store.hand_records import read_all

    with at_the_desk() as desk, long_read(desk.database, streamed=True) as connection:
        counted = fortunes(read_all(connection))
    if not counted:
        typer.echo("No hand has been played to its end yet.")
    for game in sorted({game for game, _ in counted}):
        table = Table(
            "player", "seats", "lead a hand", "nat as maker", "pit", "kraken won", "fallbacks", title=game
        )
        for (_, player), row in (item for item in counted.items() if item[0][0] == game):
            shares = (row.went_nat, row.made_trump), (row.pits, row.seats), (row.raised_and_won, row.raised)
            figures = (f"{part / whole:.0%} of {whole}" if whole else "" for part, whole in shares)
            table.add_row(
                player, str(row.seats), f"{row.points / row.seats:+.1f}", *figures, str(row.fallbacks)
            )
        Console().print(table)
