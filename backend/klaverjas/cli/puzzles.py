"""`klaverjas puzzles`: find puzzles in self-play."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from klaverjas.cli.operator import writing
from klaverjas.files.writing import FileKind

_PUZZLES = FileKind("a file of puzzles", lambda file: b'"theme":' in file.readline(200))


def puzzles(
    count: Annotated[int, typer.Option(min=5, max=100_000, help="How many to find.")] = 600,
    seed: int = 0,
    out: Annotated[
        Path | None,
        typer.Option(dir_okay=False, help="Write them here, instead of over those that the club sets."),
    ] = None,
) -> None:
    """Find puzzles in self-play, and confirm each in fresh deals (docs/develop/teaching.md)."""
    from rich.console import Console
    from rich.progress import track

    from klaverjas.school.mining import graded, mine
    from klaverjas.school.puzzles import SHIPPED

    with writing(out or SHIPPED, _PUZZLES) as file:
        mined = list(track(mine(count, seed), "Puzzles", total=count, console=Console(stderr=True)))
        for puzzle in graded(mined):
            file.write(json.dumps(asdict(puzzle), separators=(",", ":")).encode() + b"\n")
    typer.echo(f"Wrote {count} puzzles to {out or SHIPPED}")
