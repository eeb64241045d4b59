"""`klaverjas train`: learn the computer players' model."""

from pathlib import Path
from typing import IO, Annotated, Literal
from zipfile import BadZipFile, ZipFile

import typer

from klaverjas.cli.operator import stop, writing
from klaverjas.files.writing import FileKind

SHIPPED_HANDS = 6_000_000


def _holding(name: str, member: str) -> FileKind:
    def recognises(file: IO[bytes]) -> bool:
        try:
            return member in ZipFile(file).namelist()
        except BadZipFile:
            return False

    return FileKind(name, recognises)


def train(
    records: Annotated[
        list[Path] | None,
        typer.Argument(help="Files from `hands export` to learn from as well.", exists=True, dir_okay=False),
    ] = None,
    hands: Annotated[int, typer.Option(min=1, help="Hands of self-play.")] = SHIPPED_HANDS,
    width: Annotated[Literal[32, 64, 128, 256], typer.Option(help="Units in the first layer.")] = 128,
    out: Annotated[
        Path | None,
        typer.Option(
            file_okay=False, help="Write model.npz here, instead of over the one that the bots use."
        ),
    ] = None,
) -> None:
    """Learn a model by self-play (docs/develop/training.md). The same command takes up a stopped run."""
    from rich.console import Console
    from rich.progress import Progress
    from rich.table import Table

    from klaverjas.bots.models.model import SHIPPED
    from klaverjas.lab.training.rebuild import model_around
    from klaverjas.lab.training.records import RecordError, read_records

    folder = out or SHIPPED.parent
    model_file, checkpoint = folder / SHIPPED.name, folder / "model.checkpoint"
    try:
        recorded = [record for path in records or [] for record in read_records(path)]
        folder.mkdir(parents=True, exist_ok=True)
        _holding("a checkpoint", "archive/data.pkl").check(checkpoint)
    except (RecordError, OSError) as error:
        stop(f"Cannot train. {error}")

    # Opened first, so that a folder that cannot be written fails before the work.
    with writing(model_file, _holding("a model", "game_odds.npy")) as file:
        try:
            from klaverjas.lab.training.policy.run import OtherRunError, train_policy
        except ModuleNotFoundError as error:
            stop(
                f"Training needs {error.name}: `uv run --extra train klaverjas train`, or install `.[train]`."
            )
        with Progress(console=Console(stderr=True)) as progress:
            task = progress.add_task("Self-play", total=hands)
            try:
                policy = train_policy(
                    hands, width, recorded, checkpoint, lambda done: progress.update(task, completed=done)
                )
            except OtherRunError as error:
                stop(str(error))
        model, bands = model_around(policy, hands, recorded)
        model.save(file)
    checkpoint.unlink(missing_ok=True)

    table = Table("calls", "predicted", "won", title="The kraken model on unseen hands", min_width=36)
    for band in bands:
        table.add_row(str(band.cases), f"{band.predicted:.1%}", f"{band.observed:.1%}")
    Console().print(table)
    typer.echo(f"Learned from {hands:,} self-played and {len(recorded):,} recorded hands; wrote {model_file}")
