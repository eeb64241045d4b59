"""The real application on a thread, on a clock that the test sets and without computer players."""

import asyncio
import socket
import threading
import time
from contextlib import ExitStack, asynccontextmanager
from datetime import UTC, datetime

import httpx
import pytest

from klaverjas.players.credentials import vips
from klaverjas.settings import Settings
from klaverjas.store.connecting.database import open_database
from klaverjas.tables.live.scheduler import Scheduler
from klaverjas.web.app import create_app
from klaverjas.web.serving.server import guarded_server
from tests.support.player import Player

# For a test whose queries other tests already run on both databases.
on_sqlite_only = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@asynccontextmanager
async def _watch_only(app):
    site = app.state.site
    watches = [asyncio.create_task(each.run()) for each in (site.session_watch, Scheduler(site.club))]
    yield
    for watch in watches:
        watch.cancel()


class QuietClub(ExitStack):
    def __init__(self, database_url, **settings):
        super().__init__()
        self.now = datetime.now(UTC)
        self.settings = Settings(database_url=database_url, price_feed="off", **settings)
        self.database = open_database(database_url)
        self.callback(self.database.dispose)
        app = create_app(self.settings, self.database, now=lambda: self.now)
        app.router.lifespan_context = _watch_only
        self.client = app.state.site.bundle.folder
        self.listener = self.enter_context(socket.create_server(("127.0.0.1", 0)))
        # asyncio sets this only on sockets of its own. Without it every answer waits 40 ms for an ACK.
        self.listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port = self.listener.getsockname()[1]
        self.origin = f"http://127.0.0.1:{self.port}"
        server = guarded_server(app, self.settings)
        self.connections = server.server_state.connections
        thread = threading.Thread(target=server.run, args=([self.listener],))
        thread.start()
        self.callback(thread.join)
        self.callback(setattr, server, "should_exit", True)
        while thread.is_alive() and not server.started:
            time.sleep(0.01)

    def browser(self, **options):
        return self.enter_context(httpx.Client(base_url=self.origin, verify=False, **options))

    def issue(self, name, **options):
        return vips.add(self.database, name, self.now, **options).login

    def visitor(self, login=None):
        """Connected to the room, after logging in if there is a login."""
        player = Player(self, self.browser())
        if login:
            log_in(player.http, login).raise_for_status()
        player.connect()
        self.callback(lambda: player.socket.close())
        return player


def log_in(http, login, **options):
    return http.post("api/vip/login", json={"login": login}, **options)


def kind_of(http, **options):
    return http.get("api/me", **options).json()["kind"]
