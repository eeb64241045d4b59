"""`klaverjas motion`: the operator's own motion capture."""

from pathlib import Path
from typing import Annotated

import typer

from klaverjas.cli.operator import read_settings

app = typer.Typer(no_args_is_help=True, help="Use your own motion capture for the seated figures.")


@app.command("import")
def import_clips(
    files: Annotated[list[Path], typer.Argument(help="BVH or FBX clips of somebody sitting.")],
) -> None:
    """Retarget clips onto the figures and store them in the media folder (docs/develop/motion.md)."""
    from klaverjas.motion.library import make_clip, store_clip
    from klaverjas.motion.recording import ClipError
    from klaverjas.motion.retarget import read_recording, seated_stretches

    media_dir = read_settings().media_dir
    failed = False
    for file in files:
        try:
            clip = make_clip(file, seated_stretches(read_recording(file)))
            stored = store_clip(clip, media_dir)
        except ClipError as error:
            typer.echo(f"Cannot use {file}: {error}.", err=True)
            failed = True
        else:
            typer.echo(f"{file.name}: {clip.seconds:.1f} seconds of sitting, stored as {stored}")
    if failed:
        raise typer.Exit(1)
