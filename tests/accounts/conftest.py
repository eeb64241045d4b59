from contextlib import ExitStack

import pytest

from tests.support.quiet_club import QuietClub


@pytest.fixture
def open_club(database_url):
    """Each call starts one more server on the same database, of each kind."""
    with ExitStack() as running:
        yield lambda **settings: running.enter_context(QuietClub(database_url, **settings))


@pytest.fixture
def club(open_club):
    return open_club(trusted_proxies="127.0.0.1")
