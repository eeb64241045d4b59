"""Runs the application under uvicorn."""

import asyncio
import gc
import socket
import sys
from contextlib import suppress

import uvicorn
from sqlalchemy import Engine
from uvicorn.config import STARTUP_FAILURE

from klaverjas.settings import Settings
from klaverjas.store.connecting.timeouts import set_deadlines
from klaverjas.web.app import create_app
from klaverjas.web.serving.protocols import guarded_protocols
from klaverjas.web.table.socket import LONGEST_FRAME

# macOS refuses more than its own ceiling, though it calls the limit infinite. It grants the lower one.
_OPEN_FILES = (10_240, 65_536)
# Python's own, but for the last: a full collection halts 200 tables for 150 ms, so it must be rare.
_COLLECT_AFTER = 700, 10, 100


def run_server(settings: Settings, database: Engine, host: str, port: int) -> None:
    allow_many_connections()
    set_deadlines(database)
    app = create_app(settings, database)
    # Or each full collection would halt every table while it walks through all that was imported.
    gc.freeze()
    gc.set_threshold(*_COLLECT_AFTER)
    config = uvicorn.Config(
        app,
        host=host,
        port=port,
        ws_max_size=LONGEST_FRAME,
        proxy_headers=False,  # the application decides whom to believe
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=15,  # longer than a query can wait for a silent database
        **guarded_protocols(settings.trusted_proxies),
    )
    server = TidyServer(config)
    with suppress(KeyboardInterrupt):
        server.run()
    if not server.started:
        sys.exit(STARTUP_FAILURE)


class TidyServer(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """uvicorn would miss a connection that it has accepted but not yet set up, and leave it open."""
        for listener in self.servers:
            listener.close()
        await asyncio.sleep(0.1)
        await super().shutdown(sockets)


def allow_many_connections() -> None:
    """Each is an open file, and many systems allow a process 1,024 of those until it asks for more."""
    with suppress(ImportError, ValueError, OSError):
        import resource  # not on Windows

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for step in _OPEN_FILES:
            wanted = step if hard == resource.RLIM_INFINITY else min(hard, step)
            if 0 <= soft < wanted:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
