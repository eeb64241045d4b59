"""What a shot is made of: a camera move, things that happen, and what is laid over the picture."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from math import dist
from typing import TYPE_CHECKING, NamedTuple

from scripts.views.shoot import Lens, Point

if TYPE_CHECKING:
    from scripts.film.set import Set

FRAMES_A_SECOND = 24
WIDTH, HEIGHT = 1280, 720
BLURRED = ((0, 1),)
_VIEWERS_HEAD = (0, 1.3, 1.05)

Camera = Callable[[float], Lens]  # by the share of the shot that has passed
Cue = Callable[["Set"], object]
Curve = tuple[tuple[float, float], ...]  # seconds and the value then


class CloseUp(NamedTuple):
    """A part of the page that fills the picture, so that its words can be read on a phone."""

    left: float
    top: float
    width: float


_WHOLE_PAGE = CloseUp(0, 0, WIDTH)


@dataclass(frozen=True)
class Shot:
    name: str
    seconds: float
    setup: Cue
    camera: Camera | None = None  # by default the viewer's own eye
    caption: str | None = None  # a key of captions.toml; the one before stays up until the next
    caption_above: bool = False  # where it would cover the message line
    cues: Mapping[float, Cue] = field(default_factory=dict)
    clicks: Mapping[float, str] = field(default_factory=dict)  # selectors that the pointer goes to
    hud: bool = False
    close_up: CloseUp = _WHOLE_PAGE
    push_in: float = 0  # by what share the finished picture grows, which keeps a still one alive
    note: str = ""
    haze: Curve = ((0, 0),)
    title: Curve = ((0, 0),)

    @property
    def frames(self) -> int:
        return round(self.seconds * FRAMES_A_SECOND)

    @property
    def room_moves(self) -> bool:
        """Behind a blur it stands still and is not drawn again, which makes a frame cheap."""
        return self.haze != BLURRED

    def lens_at(self, seconds: float) -> Lens | None:
        return self.camera and self.camera(seconds / self.seconds)


def eased(share: float) -> float:
    share = min(max(share, 0), 1)
    return share * share * (3 - 2 * share)


def value_at(curve: Curve, seconds: float) -> float:
    for (begin, low), (end, high) in pairwise(curve):
        if seconds < end:
            return low + (high - low) * eased((seconds - begin) / (end - begin))
    return curve[-1][1]


def dolly(start: Lens, end: Lens) -> Camera:
    """At an even speed, so that a cut falls in mid-move."""

    def between(here: Point, there: Point, share: float) -> Point:
        x, y, z = (a + (b - a) * share for a, b in zip(here, there, strict=True))
        return x, y, z

    return lambda share: Lens(
        between(start.eye, end.eye, share),
        between(start.target, end.target, share),
        start.fov + (end.fov - start.fov) * share,
    )


def held(lens: Lens) -> Camera:
    return lambda _: lens


def is_first_person(lens: Lens | None) -> bool:
    """Whether the lens is so near the viewer's head that the head would be in the way."""
    return lens is None or dist(lens.eye, _VIEWERS_HEAD) < 0.5
