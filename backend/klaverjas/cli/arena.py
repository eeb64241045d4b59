"""`klaverjas arena`: a duplicate match between two players."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from klaverjas.cli.operator import note, read_settings
from klaverjas.rules.house import Kind

if TYPE_CHECKING:
    from klaverjas.lab.arena.match import Elsewhere

_WHO = (
    "beginner, club or master, also as master:MODEL with a file from `train`; rule-based (Klaberjass); "
    "or a command that speaks the engine protocol."
)


def arena(
    first: Annotated[str, typer.Argument(help=_WHO)],
    second: Annotated[str, typer.Argument(help="The same, for the other team.")],
    game: Annotated[Kind, typer.Option(help="Which game.")] = "klaverjassen",
    pairs: Annotated[
        int, typer.Option(min=1, help="How many deals (or games) are each played twice.")
    ] = 1000,
    target: Annotated[
        int | None, typer.Option(min=1, help="Play whole games to this score, with trump and kraken.")
    ] = None,
    ms: Annotated[float | None, typer.Option(min=0, help="Thinking time for each move.")] = None,
    seed: Annotated[int, typer.Option(help="Picks the deals.")] = 0,
    jobs: Annotated[int | None, typer.Option(min=1, help="Cores to use here; all by default.")] = None,
    log: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Keep results in this file, and resume from it.")
    ] = None,
) -> None:
    """Play the same deals from both sides, and report the first's lead a hand (docs/develop/bots.md)."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from klaverjas.lab.arena.contestants import ArenaError
    from klaverjas.lab.arena.duplicate import summarise
    from klaverjas.lab.arena.match import Match, run_match

    match, results = Match(first, second, seed, ms, target, game), []
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    try:
        with Progress(*columns, console=Console(stderr=True)) as progress:
            task = progress.add_task("Lead", total=pairs)
            for result in run_match(match, pairs, min(jobs or os.cpu_count() or 1, pairs), log, _cluster()):
                results.append(result)
                progress.update(task, advance=1, description=f"Lead {summarise(results)}")
    except (ArenaError, OSError) as error:
        typer.echo(f"The match stopped. {error}", err=True)
        raise typer.Exit(2) from None

    summary, unit = summarise(results), "deals" if target is None else "games"
    typer.echo(
        f"{first} against {second}: {summary} points a hand (± one standard error) "
        f"over {summary.pairs} duplicate {unit}; {first} won {summary.wins} of {2 * summary.pairs}."
    )


def _cluster() -> "Elsewhere | None":
    if (scheduler := read_settings().scheduler) is None:
        return None
    from klaverjas.lab.arena.on_cluster import play_on_cluster

    return partial(play_on_cluster, scheduler, note)
