import httpx
import pytest

from tests.support.friends import Friend
from tests.support.thinking_here import think_here


@pytest.fixture
def club(open_club, monkeypatch):
    think_here(monkeypatch)
    return open_club(bot_ms=1, trusted_proxies="127.0.0.1")


@pytest.fixture
def person(club):
    """Each call is one more guest, from an address of their own unless one is given."""
    made = []

    def arrive(address=None, at=club):
        headers = {"X-Forwarded-For": address or f"192.0.2.{len(made) + 1}"}
        made.append(
            Friend(at, at.enter_context(httpx.Client(base_url=at.origin, headers=headers, timeout=60)))
        )
        return made[-1]

    yield arrive
    for each in made:
        if hasattr(each, "socket"):
            each.socket.close()
