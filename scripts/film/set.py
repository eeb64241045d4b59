"""The real client in Chromium, made ready for a shot and filmed frame by frame."""

import base64
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image
from playwright.sync_api import Page
from sqlalchemy import Engine

from klaverjas.players.credentials import vips
from klaverjas.store.connecting.database import open_database
from scripts.chromium import chromium
from scripts.film import examples
from scripts.film.hand.filmed import FilmedHand
from scripts.film.shot import FRAMES_A_SECOND, HEIGHT, WIDTH, Shot, eased, is_first_person, value_at
from scripts.studio import Studio, Update, served_client

_HERE = Path(__file__).parent
_DECK = _HERE.parents[1] / "assets" / "built" / "deck"
_POINTER_ENTERS = (0.7 * WIDTH, 0.66 * HEIGHT)
_POINTER_SECONDS = 0.6
_RIPPLE_SECONDS = 0.35
_JPEG_QUALITY = 97


@dataclass(frozen=True)
class Frame:
    number: int
    picture: bytes  # JPEG; empty if it was not wanted
    sounds: list[dict[str, Any]]


@contextmanager
def open_set() -> Iterator["Set"]:
    """The client is built once, here, so edits to its source do not reach a film in the making."""
    with TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/club.db"
        with (
            served_client(database_url=url, with_bots=True) as address,
            chromium("--disable-gpu-rasterization", "--disable-gpu-compositing") as browser,
        ):
            context = browser.new_context(
                viewport={"width": WIDTH, "height": HEIGHT}, locale="en", bypass_csp=True, base_url=address
            )
            yield Set(context.new_page(), address, open_database(url))


class Set:
    def __init__(self, page: Page, address: str, database: Engine) -> None:
        self.page, self.address, self.database = page, address, database
        login = vips.add(database, examples.VIP, datetime.now(UTC)).login
        page.request.post("api/vip/login", data={"login": login}, fail_on_status_code=True)
        page.route("**/_room/scoreboard*", lambda route: route.fulfill(json=examples.scoreboard()))
        page.route("**/_room/daily*", lambda route: route.fulfill(json=examples.deals_of_the_day()))
        self.studio = Studio(page, address)
        self.hand = FilmedHand.stored()
        self._devtools = page.context.new_cdp_session(page)
        page.add_style_tag(path=_HERE / "overlay.css")
        suits = " ".join((_DECK / f"suit-{suit}.svg").read_text(encoding="utf-8") for suit in "CHSD")
        page.evaluate((_HERE / "overlay.js").read_text(encoding="utf-8").rstrip(";\n"), suits)

    def film(self, shot: Shot, wanted: Container[int]) -> Iterator[Frame]:
        """Plays the whole shot, and takes the picture of the wanted frames."""
        self._clear()
        self.page.evaluate("film.sharpen", WIDTH / shot.close_up.width)
        shot.setup(self)
        self.page.evaluate("film.advance", [1, 0])
        cues = {round(seconds * FRAMES_A_SECOND): cue for seconds, cue in shot.cues.items()}
        pointer = _Pointer(self, shot)
        dressed, picture, is_drawn, is_outdated = None, b"", False, True
        for number in range(shot.frames):
            seconds, step = number / FRAMES_A_SECOND, 1 / FRAMES_A_SECOND
            pointer.move(seconds)
            if number in cues:
                cues[number](self)
                is_drawn = False
            sounds = self.page.evaluate("film.advance", [step, step if shot.room_moves else 0])
            if (orders := _orders(shot, seconds, pointer)) != dressed:
                self.page.evaluate("film.dress", dressed := orders)
            if shot.room_moves or not is_drawn:
                self._show_room(shot, seconds + step, draws=number in wanted)
                is_drawn, is_outdated = number in wanted, True
            is_outdated |= self.page.evaluate("film.changed()")
            if number not in wanted:
                yield Frame(number, b"", sounds)
                continue
            if is_outdated:
                picture, is_outdated = self._picture(shot), False
            yield Frame(number, _enlarged(picture, shot.push_in * seconds / shot.seconds), sounds)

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

    def other_page(self, path: str, width: int, height: int) -> Page:
        """A stranger's, at one of the server's own pages."""
        browser = self.page.context.browser
        assert browser
        page = browser.new_page(
            viewport={"width": width, "height": height}, locale="en", base_url=self.address
        )
        page.set_default_timeout(180_000)
        page.goto(path)
        return page

    def show_page(self, other: Page) -> None:
        """As it looks now, in a frame in front of the room."""
        picture = base64.b64encode(other.screenshot(animations="disabled")).decode()
        self.page.evaluate("film.showPage", f"data:image/png;base64,{picture}")

    def go_to(self, path: str, loaded: str) -> None:
        self.page.evaluate("film.goTo", path)
        self.wait_for(loaded)

    def wait_for(self, selector: str) -> None:
        """Also for the pictures in it, whose arrival changes nothing that can be observed."""
        self.page.wait_for_selector(selector, state="attached")
        self.page.wait_for_timeout(1000)

    def click(self, selector: str) -> None:
        self.page.locator(selector).first.evaluate("(element) => element.click()")
        self.page.wait_for_timeout(50)

    def _clear(self) -> None:
        """Every shot begins alike, whichever came before it: a VIP at an empty table."""
        self.page.evaluate("film.goTo('./'), film.showPage(null)")
        self.page.wait_for_timeout(200)
        self.page.evaluate("director.table.chairs.heard.value = null")
        self.studio.direct("table.close")
        self.studio.direct("table.talk.forget")
        self.studio.updates = self.hand.updates()
        self.studio.sent = 0
        cast = self.studio.updates[0]["cast"]
        self.studio.direct("table.tapCard", None)
        self.studio.direct("receive", self.studio.updates[0] | {"events": []})
        self.studio.direct("receive", {"type": "vacant", "cast": cast})
        for figures in ([], [each["figure"] for each in cast]):
            self.studio.direct("stage.people.seat", figures)
        self.show_paintings()
        self.studio.advance(2)
        self.page.evaluate("document.body.classList.remove('bare')")

    def _show_room(self, shot: Shot, seconds: float, *, draws: bool) -> None:
        lens = shot.lens_at(seconds)
        self.studio.direct("stage.people.setFirstPerson", is_first_person(lens))
        if lens:
            self.studio.direct("drawFrom" if draws else "aim", lens.eye, lens.target, lens.fov)
        else:
            self.studio.direct("draw" if draws else "stage.pose", 1)

    def _picture(self, shot: Shot) -> bytes:
        left, top, width = shot.close_up
        clip = {"x": left, "y": top, "width": width, "height": width * HEIGHT / WIDTH, "scale": WIDTH / width}
        wishes = {"format": "jpeg", "quality": _JPEG_QUALITY} | ({"clip": clip} if width < WIDTH else {})
        return base64.b64decode(self._devtools.send("Page.captureScreenshot", wishes)["data"])


def _orders(shot: Shot, seconds: float, pointer: "_Pointer") -> dict[str, object]:
    curves = {"haze": shot.haze, "title": shot.title}
    values = {name: value_at(curve, seconds) for name, curve in curves.items()}
    return {
        "classes": {"bare": not shot.hud, "hazy": values["haze"] > 0, "noted": bool(shot.note)},
        "variables": values | shot.close_up._asdict(),
        "text": shot.note,
        "at": pointer.at,
        "click": min((seconds - pointer.clicked) / _RIPPLE_SECONDS, 1),
    }


def _enlarged(picture: bytes, share: float) -> bytes:
    if not share:
        return picture
    x, y = (side / 2 * (1 - 1 / (1 + share)) for side in (WIDTH, HEIGHT))
    image, stored = Image.open(BytesIO(picture)), BytesIO()
    middle = image.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS, (x, y, WIDTH - x, HEIGHT - y))
    middle.save(stored, "JPEG", quality=_JPEG_QUALITY)
    return stored.getvalue()


class _Pointer:
    """Glides to each of a shot's targets in time, and clicks it."""

    def __init__(self, on_set: Set, shot: Shot) -> None:
        self._set = on_set
        self._due = sorted(shot.clicks.items())
        self._left = _POINTER_ENTERS
        self.at: tuple[float, float] | None = None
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
