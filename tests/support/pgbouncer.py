"""The real PgBouncer, before one database."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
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
"""


@contextmanager
def pgbouncer(database_url, size):
    """Yields two URLs: one that shares `size` connections by the transaction, and one that keeps sessions."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if program is None:
        missing("PgBouncer is NOT tested: install it")
    url, port = make_url(database_url), free_port()
    parts = {"host": url.host, "port": url.port, "dbname": url.database, "user": url.username}
    target = " ".join(f"{key}={value}" for key, value in {**parts, "password": url.password}.items() if value)
    with tempfile.TemporaryDirectory() as folder:
        settings = Path(folder, "pgbouncer.ini")
        settings.write_text(_SETTINGS.format(target=target, size=size, port=port))
        # It refuses to run as root.
        user = "nobody" if os.geteuid() == 0 else None
        if user:
            shutil.chown(folder, user)
        with subprocess.Popen([program, "--quiet", settings], user=user) as process:
            try:
                _wait_for(process, port)
                through = url.set(host="127.0.0.1", port=port)
                names = "by_transaction", "by_session"
                yield [through.set(database=name).render_as_string(hide_password=False) for name in names]
            finally:
                process.kill()


def _wait_for(process, port):
    while process.poll() is None:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.02)
    raise AssertionError("PgBouncer did not start")
