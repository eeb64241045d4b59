import pytest

from tests.support.thinking_here import think_here


@pytest.fixture
def club(open_club, monkeypatch):
    think_here(monkeypatch)
    return open_club(bot_ms=1)
