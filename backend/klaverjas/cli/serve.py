"""`klaverjas serve`: run the club."""

import signal
import sys
from typing import Annotated

import typer

from klaverjas.cli.operator import open_club, read_settings, refusing, stop


def serve(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port to listen on.")] = 8000,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
) -> None:
    """Run the club. Settings come from KLAVERJAS_* environment variables (docs/operate/operating.md)."""
    settings = read_settings()
    from klaverjas.store.connecting.broadcast import DeafError, check_hearing
    from klaverjas.store.connecting.claim import claim_database, despite_outages
    from klaverjas.store.connecting.database import CannotOpenError
    from klaverjas.web.serving.logs import start_logging

    start_logging()
    # A stop is no failure: not while we wait for Postgres, nor when uvicorn raises the signal again.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    try:
        with refusing(), claim_database(settings.database_url):
            database = despite_outages(settings.database_url, lambda: open_club(settings))
            try:
                despite_outages(settings.database_url, lambda: check_hearing(database, settings.listen_url))
            except DeafError as error:
                stop(f"KLAVERJAS_LISTEN_URL: {error}")
            from klaverjas.web.serving.server import run_server

            if settings.metrics_port:
                _serve_metrics(settings.metrics_host, settings.metrics_port)
            run_server(settings, database, host, port)
    except CannotOpenError as error:
        stop(f"KLAVERJAS_DATABASE_URL: {error}")


def _serve_metrics(host: str, port: int) -> None:
    """On a port of their own, so that no proxy in front of the club can pass them on by mistake."""
    from prometheus_client import start_http_server

    try:
        start_http_server(port, host)
    except (OSError, UnicodeError) as error:
        stop(f"KLAVERJAS_METRICS_HOST, KLAVERJAS_METRICS_PORT: cannot listen on {host}:{port} ({error})")
