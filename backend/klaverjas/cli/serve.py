"""`klaverjas serve`: run the club."""

from typing import Annotated

import typer

from klaverjas.cli.operator import open_club


def serve(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port to listen on.")] = 8000,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
) -> None:
    """Run the club. Settings come from KLAVERJAS_* environment variables (docs/operating.md)."""
    settings, database = open_club()
    from klaverjas.web.server import run_server

    run_server(settings, database, host, port)
