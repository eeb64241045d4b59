import pytest
from playwright.sync_api import Error

from scripts.chromium import chromium
from tests.support.needs import missing
from tests.support.room import Room
from tests.support.server import Server


@pytest.fixture(scope="module")
def browser():
    """For one module only: Playwright's event loop would be in the way of tests that run their own."""
    # Without a GPU, drawing HTML by way of GL takes far longer than drawing it directly.
    running = chromium("--disable-gpu-rasterization", "--disable-gpu-compositing")
    try:
        started = running.__enter__()
    except Error as error:
        missing(
            f"The browser is NOT tested: install Chromium, or set KLAVERJAS_CHROMIUM ({error.message[:80]})"
        )
    yield started
    running.__exit__(None, None, None)


@pytest.fixture(scope="session")
def club(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('club') / 'club.db'}") as running:
        yield running


@pytest.fixture
def room(browser, club):
    """A new guest's page, not yet opened. The test fails on any script error or outside request."""
    with Room(browser, club.origin) as visit:
        yield visit
