"""`klaverjas serve`: run the club."""

from typing import Annotated

import typer

from klaverjas.cli.operator import open_club, stop


def serve(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port to listen on.")] = 8000,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
) -> None:
    """Run the club. Settings come from KLAVERJAS_* environment variables (docs/operating.md)."""
    settings, database = open_club(create=True)
    from klaverjas.web.serving.server import run_server

    if settings.metrics_port:
        _serve_metrics(settings.metrics_host, settings.metrics_port)
    run_server(settings, database, host, port)


def _serve_metrics(host: str, port: int) -> None:
    """On a port of their own, so that no proxy in front of the club can pass them on by mistake."""
    from prometheus_client import start_http_server

    try:
        start_http_server(port, host)
    except (OSError, UnicodeError) as error:
        stop(f"KLAVERJAS_METRICS_HOST, KLAVERJAS_METRICS_PORT: cannot listen on {host}:{port} ({error})")
