"""The list of commands. Each imports its heavy parts only when it runs."""

import typer

from klaverjas.cli import motion
from klaverjas.cli.arena import arena
from klaverjas.cli.engine import engine
from klaverjas.cli.serve import serve
from klaverjas.cli.train import train

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def klaverjas() -> None:
    """A card club for Amsterdam klaverjassen."""


app.command()(serve)
app.command()(engine)
app.command()(arena)
app.command()(train)
app.add_typer(motion.app, name="motion")
