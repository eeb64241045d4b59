"""A real Postgres: the one in KLAVERJAS_TEST_POSTGRES_URL, or a throw-away cluster of our own."""

import os
import secrets
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import create_engine, make_url, text

from tests.support.needs import missing
from tests.support.server import free_port

_PLACES = ("usr/lib/postgresql/*/bin", "usr/pgsql-*/bin", "opt/homebrew/opt/postgresql*/bin")


def _programs():
    on_path = shutil.which("initdb")
    folders = [Path(on_path).resolve().parent] if on_path else []
    folders += [folder for place in _PLACES for folder in sorted(Path("/").glob(place), reverse=True)]
    return next((folder for folder in folders if (folder / "initdb").exists()), None)


class OwnPostgres:
    """A throw-away cluster. Only a durable one waits for the disk at each commit."""

    def __init__(self, durable=False, within=None):
        self._programs = _programs()
        if self._programs is None:
            missing("Postgres is NOT tested: install its server, or set KLAVERJAS_TEST_POSTGRES_URL")
        self.url = make_url(f"postgresql+psycopg://klaverjas@127.0.0.1:{free_port()}/postgres")
        self._durable, self._within = durable, within
        # Postgres refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None

    def start(self):
        options = f"-h 127.0.0.1 -p {self.url.port} -k {self._folder} -c fsync={self._durable}"
        self._run("pg_ctl", "-w", "-l", f"{self._folder}/log", "-o", options, "start")

    def stop(self, mode):
        """After "immediate" it has to recover as from a crash."""
        self._run("pg_ctl", "-w", "-m", mode, "stop")

    @property
    def is_running(self):
        return Path(self._folder, "data", "postmaster.pid").exists()

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", f"{self._folder}/data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)

    def __enter__(self):
        self._folder = tempfile.mkdtemp(dir=self._within)
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-U", "klaverjas", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        if self.is_running:
            self.stop("immediate")
        shutil.rmtree(self._folder)


@contextmanager
def postgres_server(durable=False):
    if url := os.environ.get("KLAVERJAS_TEST_POSTGRES_URL"):
        yield make_url(url).set(drivername="postgresql+psycopg")
    else:
        with OwnPostgres(durable) as own:
            yield own.url


@contextmanager
def empty_database(server_url, copy_of="template1"):
    name = f"klaverjas_test_{secrets.token_hex(6)}"
    engine = create_engine(server_url, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.execute(text(f"CREATE DATABASE {name} TEMPLATE {copy_of}"))
    try:
        yield server_url.set(database=name).render_as_string(hide_password=False)
    finally:
        with engine.connect() as connection:
            connection.execute(text(f"DROP DATABASE {name} WITH (FORCE)"))
        engine.dispose()
