"""`klaverjas train`: rebuild the computer players' learned models."""

import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import IO, Annotated
from zipfile import BadZipFile, ZipFile

import typer

from klaverjas.cli.operator import refusing
from klaverjas.files.writing import FileKind, replacing

SHIPPED_HANDS = 1_200_000


def train(
    records: Annotated[
        list[Path] | None,
        typer.Argument(help="Files from `hands export` to learn from as well.", exists=True, dir_okay=False),
    ] = None,
    hands: Annotated[int, typer.Option(min=1, help="Hands of self-play.")] = SHIPPED_HANDS,
    out: Annotated[
        Path | None,
        typer.Option(file_okay=False, help="Write the models here, instead of over those that the bots use."),
    ] = None,
) -> None:
    """Learn the card policy, the kraken model and the game odds by self-play (docs/develop/bots.md)."""
    from rich.console import Console
    from rich.progress import Progress
    from rich.table import Table

    from klaverjas.bots.models import shipped
    from klaverjas.lab.training.rebuild import rebuild
    from klaverjas.lab.training.records import RecordError, read_records

    folder = out or shipped.FOLDER
    try:
        recorded = [record for path in records or [] for record in read_records(path)]
        # A folder that cannot be written should fail now, not after the work.
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        for name in shipped.POLICY, shipped.KRAKEN, shipped.GAME_ODDS:
            FileKind("such a model", partial(_has_the_arrays_of, shipped.FOLDER / name)).check(folder / name)
    except (RecordError, OSError) as error:
        typer.echo(f"Cannot train. {error}", err=True)
        raise typer.Exit(2) from None

    # The models belong together, so none takes an older one's place before all are learned.
    with Progress(console=Console(stderr=True)) as progress, tempfile.TemporaryDirectory() as drafts:
        task = progress.add_task("Self-play", total=hands)
        bands = rebuild(Path(drafts), hands, recorded, lambda played: progress.advance(task, played))
        with refusing(), ExitStack() as all_written:
            for draft in Path(drafts).iterdir():
                all_written.enter_context(replacing(folder / draft.name)).write(draft.read_bytes())

    table = Table("calls", "predicted", "won", title="The kraken model on unseen hands", min_width=36)
    for band in bands:
        table.add_row(str(band.cases), f"{band.predicted:.1%}", f"{band.observed:.1%}")
    Console().print(table)
    typer.echo(f"Learned from {hands:,} self-played and {len(recorded):,} recorded hands; wrote {folder}")


def _has_the_arrays_of(model: Path, file: IO[bytes]) -> bool:
    try:
        with ZipFile(model) as ours, ZipFile(file) as theirs:
            return set(ours.namelist()) == set(theirs.namelist())
    except BadZipFile:
        return False
