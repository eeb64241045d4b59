"""The real client on a manual clock, fed the rehearsal hand: for the fixed views, budgets and tests."""

import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import uvicorn
from playwright.sync_api import Browser, Page, ViewportSize

from klaverjas.rules.house import Kind
from klaverjas.settings import Settings
from klaverjas.store.connecting.database import open_database
from klaverjas.web.app import create_app
from scripts.rehearsal import rehearsal

FRONTEND = Path(__file__).parents[1] / "frontend"
WEBGL_PROBE = FRONTEND / "tests" / "support" / "webgl-probe.js"
LAPTOP: ViewportSize = {"width": 1366, "height": 768}
TABLET: ViewportSize = {"width": 1024, "height": 768}

Update = dict[str, Any]


def own_turn(phase: str = "play") -> Callable[[Update], bool]:
    return lambda update: (update["view"]["phase"], update["view"]["turn"]) == (phase, 0)


@contextmanager
def served_client(
    *, compressed: bool = False, database_url: str | None = None, with_bots: bool = False
) -> Iterator[str]:
    """Builds the client as it lies in the checkout, and serves it."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        mode = "production" if compressed else "draft"
        vite = ["node", "node_modules/vite/bin/vite.js", "build", "--logLevel", "error", "--mode", mode]
        subprocess.run([*vite, "--outDir", folder / "client"], cwd=FRONTEND, check=True)
        database_url = database_url or f"sqlite:///{folder / 'club.db'}"
        settings = Settings(database_url=database_url, price_feed="off", bot_workers=1)
        app = create_app(settings, open_database(settings.database_url), folder / "client")
        config = uvicorn.Config(app, port=0, lifespan="on" if with_bots else "off", log_level="warning")
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run)
        thread.start()
        try:
            while thread.is_alive() and not server.started:
                time.sleep(0.02)
            yield f"http://127.0.0.1:{server.servers[0].sockets[0].getsockname()[1]}/"
        finally:
            server.should_exit = True
            thread.join()


class Studio:
    def __init__(self, page: Page, address: str, quality: str = "high", kind: Kind = "klaverjassen") -> None:
        self.page = page
        self.updates = rehearsal(kind)
        self.sent = 0
        page.set_default_timeout(180_000)
        page.goto(f"{address}{kind if kind == 'klaberjass' else ''}?clock=manual&quality={quality}")
        page.wait_for_selector(".curtain progress[value='1'], .curtain [role=alert]")
        self.direct("receive", {"type": "vacant", "cast": self.updates[0]["cast"]})
        self.advance(2)

    @classmethod
    def open(
        cls,
        browser: Browser,
        address: str,
        size: ViewportSize = LAPTOP,
        quality: str = "high",
        kind: Kind = "klaverjassen",
    ) -> "Studio":
        page = browser.new_page(viewport=size, locale="en")
        page.on("pageerror", lambda error: print("Error in the page:", error.stack or error.message))
        page.on("console", lambda line: print(line.text) if line.type == "error" else None)
        return cls(page, address, quality, kind)

    def direct(self, command: str, *arguments: object) -> Any:
        return self.page.evaluate(f"(given) => director.{command}(...given)", list(arguments))

    def advance(self, seconds: float) -> None:
        self.direct("advance", seconds)

    def send_next(self) -> Update:
        """Closes a waiting window and hands the room its next update, without letting time pass."""
        self.direct("table.pacer.proceed")
        self.direct("settle")
        self.direct("receive", self.updates[self.sent])
        self.sent += 1
        return self.updates[self.sent - 1]

    def play_until(self, reached: Callable[[Update], object]) -> None:
        """Plays on until the room has shown such an update, or that update's window."""
        while not reached(self.send_next()):
            self.direct("settle")
        self.direct("settle")

    def shoot(self, path: Path) -> None:
        self.page.evaluate(
            "() => new Promise((shown) => requestAnimationFrame(() => shown(director.draw())))"
        )
        self.page.screenshot(path=path, animations="disabled")
