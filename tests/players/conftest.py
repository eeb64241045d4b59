import pytest


@pytest.fixture
def club(open_club):
    return open_club(trusted_proxies="127.0.0.1")
