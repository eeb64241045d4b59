"""`klaverjas train`: rebuild the computer players' learned models."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer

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
    """Learn the card policy, the kraken model and the game odds by self-play (docs/bots.md)."""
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
    except (RecordError, OSError) as error:
        typer.echo(f"Cannot train. {error}", err=True)
        raise typer.Exit(2) from None

    with Progress(console=Console(stderr=True)) as progress:
        task = progress.add_task("Self-play", total=hands)
        bands = rebuild(folder, hands, recorded, lambda played: progress.advance(task, played))

    table = Table("calls", "predicted", "won", title="The kraken model on unseen hands", min_width=36)
    for band in bands:
        table.add_row(str(band.cases), f"{band.predicted:.1%}", f"{band.observed:.1%}")
    Console().print(table)
    typer.echo(f"Learned from {hands:,} self-played and {len(recorded):,} recorded hands; wrote {folder}")
