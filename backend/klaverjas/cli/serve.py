"""`klaverjas serve`: run the club."""

from typing import Annotated

import typer


def serve(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port to listen on.")] = 8000,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
) -> None:
    """Run the club. Settings come from KLAVERJAS_* environment variables (docs/operating.md)."""
    from klaverjas.settings import BadSettingError, load_settings
    from klaverjas.web.server import run_server

    try:
        run_server(load_settings(), host, port)
    except BadSettingError as error:
        typer.echo(f"Cannot start. {error}", err=True)
        raise typer.Exit(2) from None
