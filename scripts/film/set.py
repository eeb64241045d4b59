"""The real client in Chromium, made ready for a shot and filmed frame by frame."""

import base64
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser

from klaverjas.players.credentials import vips
from klaverjas.store.connecting.database import open_database
from scripts.film import examples
from scripts.film.hand.filmed import FilmedHand
from scripts.film.shot import FRAMES_A_SECOND, HEIGHT, WIDTH, Shot, eased, is_first_person, value_at
from scripts.rehearsal import rehearsal
from scripts.studio import Studio, Update, served_client

_HERE = Path(__file__).parent
_DECK = _HERE.parents[1] / "assets" / "built" / "deck"
_POINTER_ENTERS = (0.7 * WIDTH, 0.66 * HEIGHT)
_POINTER_SECONDS = 0.6
_RIPPLE_SECONDS = 0.35
_DRIFT_A_SECOND = 0.012


@dataclass(frozen=True)
class Frame:
    number: int
    picture: bytes  # JPEG; empty if it was not wanted
    sounds: list[dict[str, Any]]


@contextmanager
def open_set(browser: Browser) -> Iterator["Set"]:
    """The client is built once, here, so edits to its source do not reach a film in the making."""
    with TemporaryDirectory() as folder:
        database = f"sqlite:///{folder}/club.db"
        with served_client(database_url=database) as address:
            login = vips.add(open_database(database), examples.VIP, datetime.now(UTC)).login
            yield Set(browser, address, login)


class Set:
    def __init__(self, browser: Browser, address: str, login: str) -> None:
        self.page = browser.new_page(
            viewport={"width": WIDTH, "height": HEIGHT}, locale="en", bypass_csp=True
        )
        self.page.route("**/_room/scoreboard*", lambda route: route.fulfill(json=examples.scoreboard()))
        self.studio = Studio(self.page, address)
        self.login = login
        self.hand = FilmedHand.stored()
        self._devtools = self.page.context.new_cdp_session(self.page)
        self.page.add_style_tag(path=_HERE / "overlay.css")
        suits = " ".join((_DECK / f"suit-{suit}.svg").read_text(encoding="utf-8") for suit in "CHSD")
        self.page.evaluate((_HERE / "overlay.js").read_text(encoding="utf-8").rstrip(";\n"), suits)

    def film(self, shot: Shot, wanted: Container[int]) -> Iterator[Frame]:
        """Plays the whole shot, and takes the picture of the wanted frames."""
        self._clear()
        shot.setup(self)
        self.page.evaluate("film.advance(0)")
        cues = {round(seconds * FRAMES_A_SECOND): cue for seconds, cue in shot.cues.items()}
        pointer = _Pointer(self, shot)
        drawn = None
        for number in range(shot.frames):
            seconds = number / FRAMES_A_SECOND
            pointer.move(seconds)
            if number in cues:
                cues[number](self)
            sounds = self.page.evaluate("film.advance", 1 / FRAMES_A_SECOND)
            room_seconds = seconds if shot.freezes_at is None else min(seconds, shot.freezes_at)
            lens = shot.camera(shot.share_at(seconds))
            self._dress(shot, seconds, pointer)
            if number not in wanted:
                self.studio.direct("aim", lens.eye, lens.target, lens.fov)
                yield Frame(number, b"", sounds)
                continue
            if drawn != room_seconds:
                self.studio.direct("stage.people.setFirstPerson", is_first_person(lens))
                self.studio.direct("drawFrom", lens.eye, lens.target, lens.fov)
                drawn = room_seconds
            yield Frame(number, self._picture(), sounds)

    def first(self, reached: Callable[[Update], object]) -> Update:
        return next(filter(reached, self.studio.updates))

    def jump_to(self, reached: Callable[[Update], object]) -> None:
        """To the first such moment of the hand, as after a reload."""
        update = self.first(reached)
        self.studio.sent = update["seq"]
        self.studio.direct("receive", update | {"events": []})
        self.studio.advance(1.5)

    def play(self, actions: int = 1, skip: float = 0) -> None:
        """Hands the room the next actions, which it shows at its own tempo, less the first seconds."""
        for _ in range(actions):
            self.studio.direct("receive", self.studio.updates[self.studio.sent])
            self.studio.sent += 1
        self.studio.advance(skip)

    def show_paintings(self) -> None:
        self.studio.direct("stage.club.showScreens", {"kind": "paintings"})

    def turn_to_klaberjass(self) -> None:
        self.studio.updates = rehearsal("klaberjass")

    def click(self, selector: str) -> None:
        self.page.locator(selector).first.evaluate("(element) => element.click()")
        self.page.wait_for_timeout(50)

    def _clear(self) -> None:
        """Every shot begins alike, whichever came before it: a VIP at an empty table."""
        self.page.keyboard.press("Escape")
        if self.page.locator('[data-panel="login"]').count():
            self.click('[data-panel="login"]')
            self.page.fill('[name="login"]', self.login)
            self.click(".login [type=submit]")
            self.page.wait_for_selector('[data-action="logout"]', state="attached")
        self.studio.updates = self.hand.updates()
        self.studio.sent = 0
        cast = self.studio.updates[0]["cast"]
        self.studio.direct("table.tapCard", None)
        self.studio.direct("receive", {"type": "vacant", "cast": cast})
        for figures in ([], [each["figure"] for each in cast]):
            self.studio.direct("stage.people.seat", figures)
        self.show_paintings()
        self.studio.advance(2)
        self.page.evaluate("document.body.classList.remove('bare')")

    def _dress(self, shot: Shot, seconds: float, pointer: "_Pointer") -> None:
        frozen_for = -1 if shot.freezes_at is None else seconds - shot.freezes_at
        orders = {
            "classes": {"bare": not shot.hud, "frozen": frozen_for >= 0},
            "variables": {
                "haze": eased(frozen_for) if shot.freezes_at else 1,
                "drift": 1 + (0 if shot.freezes_at else 0.02) + _DRIFT_A_SECOND * frozen_for,
                "magnify": shot.magnify,
                "title": value_at(shot.title, seconds),
                "black": value_at(shot.black, seconds),
            },
            "text": shot.note,
            "at": pointer.at,
            "click": min((seconds - pointer.clicked) / _RIPPLE_SECONDS, 1),
        }
        self.page.evaluate("film.dress", orders)

    def _picture(self) -> bytes:
        taken = self._devtools.send("Page.captureScreenshot", {"format": "jpeg", "quality": 97})
        return base64.b64decode(taken["data"])


class _Pointer:
    """Glides to each of a shot's targets in time, and clicks it."""

    def __init__(self, on_set: Set, shot: Shot) -> None:
        self._set = on_set
        self._due = sorted(shot.clicks.items())
        self._left = _POINTER_ENTERS
        self.at = self._left if shot.clicks else None
        self.clicked = -_RIPPLE_SECONDS

    def move(self, seconds: float) -> None:
        if not self._due and self.at:
            # Out of the way of what the click has brought up.
            aside = 30 * eased((seconds - self.clicked - _RIPPLE_SECONDS) / _POINTER_SECONDS)
            self.at = (self._left[0] + 2 * aside, self._left[1] + aside / 2)
        if not self._due or seconds < self._due[0][0] - _POINTER_SECONDS:
            return
        due, selector = self._due[0]
        box = self._set.page.locator(selector).first.bounding_box()
        if box is None:
            raise LookupError(f"The pointer cannot reach {selector}: the room does not show it")
        share = eased(1 - (due - seconds) / _POINTER_SECONDS)
        (x, y), goal = self._left, (box["x"] + box["width"] * 0.55, box["y"] + box["height"] * 0.65)
        self.at = (x + (goal[0] - x) * share, y + (goal[1] - y) * share)
        if seconds >= due:
            self._set.click(selector)
            self._due.pop(0)
            self._left, self.clicked = self.at, seconds
