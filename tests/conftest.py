import os
from contextlib import ExitStack

import pytest
from hypothesis import settings
from sqlalchemy import make_url
from typer.testing import CliRunner

from klaverjas.cli.main import app
from klaverjas.store.connecting.database import open_database
from tests.support.player import Player
from tests.support.postgres import empty_database, postgres_server
from tests.support.quiet_club import QuietClub
from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.register_profile("thorough", settings.get_profile("seeded"), max_examples=3000)
settings.load_profile("seeded")

_ABOUT_STORING = {"cli", "kept", "store"}


def pytest_addoption(parser):
    parser.addoption(
        "--one-database",
        action="store_true",
        help="run a test that is for both databases on Postgres alone, unless it is about storing",
    )


def pytest_collection_modifyitems(config, items):
    if config.getoption("one_database"):
        on_postgres = {item.nodeid for item in items if "postgres" in item.name}
        items[:] = [
            item
            for item in items
            if item.nodeid in on_postgres
            or item.nodeid.replace("sqlite", "postgres") not in on_postgres
            or item.path.parent.name in _ABOUT_STORING
        ]


@pytest.fixture(scope="session")
def postgres():
    with postgres_server() as url:
        yield url


@pytest.fixture(scope="session")
def migrated_once(postgres):
    """The name of a database to copy, which is quicker than to migrate each."""
    with empty_database(postgres) as url:
        open_database(url).dispose()
        yield make_url(url).database


def _database_url(request, tmp_path_factory):
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path_factory.mktemp('club') / 'club.db'}"
        return
    will_be_migrated = request.scope == "function" and {"database", "open_club"} & set(request.fixturenames)
    source = {"copy_of": request.getfixturevalue("migrated_once")} if will_be_migrated else {}
    with empty_database(request.getfixturevalue("postgres"), **source) as url:
        yield url


_ON_BOTH = ["sqlite", "postgres"]
database_url = pytest.fixture(_database_url, name="database_url", params=_ON_BOTH)
shared_database_url = pytest.fixture(
    _database_url, name="shared_database_url", params=_ON_BOTH, scope="session"
)


@pytest.fixture
def database(database_url):
    """An empty, migrated database of each kind."""
    engine = open_database(database_url)
    yield engine
    engine.dispose()


@pytest.fixture
def open_club(database_url):
    """Each call starts one more server on the same database, of each kind."""
    with ExitStack() as running:
        yield lambda **settings: running.enter_context(QuietClub(database_url, **settings))


@pytest.fixture(scope="session")
def server(shared_database_url):
    """A running server on each kind of database, shared by the tests that leave it running."""
    with Server(shared_database_url) as running:
        yield running


@pytest.fixture
def player(server):
    """A new guest, connected, at the draw of a new game."""
    guest = Player(server)
    guest.connect()
    guest.new_game()
    yield guest
    guest.socket.close()


@pytest.fixture
def run(database_url, monkeypatch):
    """Runs a `klaverjas` command in this process, on each kind of database."""
    for name in os.environ.copy():
        if name.startswith("KLAVERJAS_"):
            monkeypatch.delenv(name)

    def invoke(*arguments, stdin=None, **settings):
        settings = {"database_url": database_url, "price_feed": "off", **settings}
        env = {f"KLAVERJAS_{name.upper()}": value for name, value in settings.items()}
        return CliRunner().invoke(app, list(map(str, arguments)), stdin, env, catch_exceptions=False)

    return invoke
