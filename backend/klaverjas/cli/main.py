"""The list of commands. Each imports its heavy parts only when it runs."""

import io
import sys

import typer

from klaverjas.cli import competition, hands, motion, person, score, vip
from klaverjas.cli.arena import arena
from klaverjas.cli.backup import backup, restore
from klaverjas.cli.draw import draw
from klaverjas.cli.engine import engine
from klaverjas.cli.puzzles import puzzles
from klaverjas.cli.serve import serve
from klaverjas.cli.train import train

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def klaverjas() -> None:
    """A card club for Amsterdam klaverjassen."""
    # Into a file or a pipe Windows writes its own code page, which lacks the letters of many names.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors=sys.stdout.errors)


app.command()(serve)
app.command()(engine)
app.command()(arena)
app.command()(train)
app.command()(puzzles)
app.command()(draw)
app.command()(backup)
app.command()(restore)
app.add_typer(vip.app, name="vip")
app.add_typer(score.app, name="score")
app.add_typer(person.app, name="person")
app.add_typer(competition.organiser_app, name="organiser")
app.add_typer(competition.app, name="competition")
app.add_typer(hands.app, name="hands")
app.add_typer(motion.app, name="motion")
