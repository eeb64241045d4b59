"""Takes the README's pictures again: `python -m scripts.readme_pictures`."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from PIL import Image
from playwright.sync_api import Browser, Page
from sqlalchemy import Engine

from klaverjas.store.connecting.database import open_database
from scripts.chromium import chromium
from scripts.studio import LAPTOP, Studio, own_turn, served_client
from tests.support.secretary import Secretary

_IMAGES = Path(__file__).parents[1] / "docs" / "images"
_SIZE = (1024, 576)
_MEMBERS = [
    suit + rank
    for rank in ("aas", "heer", "vrouw", "boer", "tien", "negen")
    for suit in ("Klaver", "Harten", "Schoppen", "Ruiten")
]


def keep(page: Page, name: str) -> None:
    picture = Image.open(BytesIO(page.screenshot(animations="disabled")))
    picture.resize(_SIZE, Image.Resampling.LANCZOS).save(_IMAGES / f"{name}.webp", quality=72, method=6)


def room(browser: Browser, address: str) -> None:
    studio = Studio.open(browser, address)
    studio.play_until(own_turn())
    studio.advance(5)
    studio.direct("draw")
    keep(studio.page, "room")
    studio.page.close()


def lesson(browser: Browser, address: str) -> None:
    """At the flat table, so that the README shows that too."""
    with browser.new_page(viewport={"width": 1024, "height": 576}, locale="en") as page:
        page.set_default_timeout(180_000)
        page.goto(f"{address}learn?topic=roem&view=flat&tempo=instant")
        page.wait_for_selector("[data-legal=true]")
        page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
        keep(page, "lesson")


def evening(browser: Browser, address: str, database: Engine) -> None:
    secretary = Secretary(httpx.Client(base_url=address, timeout=None), database)
    secretary.found(_MEMBERS, "Example club").begin().draw(1)
    with browser.new_page(viewport=LAPTOP, locale="en", base_url=address) as page:
        page.goto(f"{secretary.home}/hall", timeout=0)
        keep(page, "evening")


with TemporaryDirectory() as folder:
    url = f"sqlite:///{folder}/club.db"
    with served_client(database_url=url) as served, chromium() as opened:
        evening(opened, served, open_database(url))
        lesson(opened, served)
        room(opened, served)
