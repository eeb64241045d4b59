"""Runs the application under uvicorn."""

import sys
from contextlib import suppress
from typing import Any

import uvicorn
from sqlalchemy import Engine
from starlette.types import ASGIApp

from klaverjas.settings import Settings
from klaverjas.store.connecting.claim import despite_outages
from klaverjas.store.connecting.timeouts import set_deadlines
from klaverjas.web.app import create_app
from klaverjas.web.serving.collecting import collect_in_sips
from klaverjas.web.serving.connections import HttpConnections
from klaverjas.web.serving.protocols import guarded_protocols

# macOS refuses more than its own ceiling, though it calls the limit infinite. It grants the lower one.
_OPEN_FILES = (10_240, 65_536)
_STARTUP_FAILURE = 3  # as uvicorn's own command exits
# A transaction waits for Python's lock after each answer from the database, by default for up to 5 ms.
_SWITCH_SECONDS = 0.001


def run_server(settings: Settings, database: Engine, host: str, port: int) -> None:
    allow_many_connections()
    set_deadlines(database)
    app = despite_outages(settings.database_url, lambda: create_app(settings, database))
    collect_in_sips()
    sys.setswitchinterval(_SWITCH_SECONDS)
    server = guarded_server(app, settings, host=host, port=port)
    with suppress(KeyboardInterrupt):
        server.run()
    if not server.started:
        sys.exit(_STARTUP_FAILURE)


def guarded_server(app: ASGIApp, settings: Settings, **options: Any) -> uvicorn.Server:
    http = HttpConnections(app, settings.trusted_proxies)
    config = uvicorn.Config(
        http,
        proxy_headers=False,  # the application decides whom to believe
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=15,  # longer than a query can wait for a silent database
        **guarded_protocols(http, is_stopping=lambda: server.should_exit),
        **options,
    )
    server: uvicorn.Server = uvicorn.Server(config)
    return server


def allow_many_connections() -> None:
    """Each is an open file, and many systems allow a process 1,024 of those until it asks for more."""
    with suppress(ImportError, ValueError, OSError):
        import resource  # not on Windows

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for step in _OPEN_FILES:
            wanted = step if hard == resource.RLIM_INFINITY else min(hard, step)
            if 0 <= soft < wanted:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
