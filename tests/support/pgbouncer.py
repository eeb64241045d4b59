"""The real PgBouncer, before one database."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from sqlalchemy import make_url

from tests.support.needs import missing
from tests.support.server import free_port

_SETTINGS = """
[databases]
by_transaction = {target} pool_mode=transaction pool_size={size}
by_session = {target} pool_mode=session
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
server_round_robin = 1
server_login_retry = 1
"""


class PgBouncer:
    def __init__(self, database_url, size):
        self._program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
        if self._program is None:
            missing("PgBouncer is NOT tested: install it")
        self._url, self._size, self.port = make_url(database_url), size, free_port()
        # It refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None

    def __enter__(self):
        url, self._folder = self._url, tempfile.TemporaryDirectory()
        parts = {"host": url.host, "port": url.port, "dbname": url.database, "user": url.username}
        target = " ".join(f"{key}={it}" for key, it in {**parts, "password": url.password}.items() if it)
        self._settings = Path(self._folder.name, "pgbouncer.ini")
        self._settings.write_text(_SETTINGS.format(target=target, size=self._size, port=self.port))
        if self._user:
            shutil.chown(self._folder.name, self._user)
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()

    def urls(self, port=None):
        """One that shares `size` connections by the transaction, and one that keeps sessions."""
        through = self._url.set(host="127.0.0.1", port=port or self.port)
        names = "by_transaction", "by_session"
        return [through.set(database=name).render_as_string(hide_password=False) for name in names]

    def start(self):
        self._process = subprocess.Popen([self._program, "--quiet", self._settings], user=self._user)
        while self._process.poll() is None:
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                return
            time.sleep(0.02)
        raise AssertionError("PgBouncer did not start")

    def kill(self):
        self._process.kill()
        self._process.wait()
