"""What a shot is made of: a camera move, things that happen, and what is laid over the picture."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from math import dist
from typing import TYPE_CHECKING

from scripts.views.shoot import Lens, Point

if TYPE_CHECKING:
    from scripts.film.set import Set

FRAMES_A_SECOND = 24
WIDTH, HEIGHT = 1280, 720
SEAT = Lens((0, 1.46, 1.3), (0, 0.89, 0), 57)
_VIEWERS_HEAD = (0, 1.3, 1.05)

Camera = Callable[[float], Lens]  # by the share of the shot that has passed
Cue = Callable[["Set"], object]
Curve = tuple[tuple[float, float], ...]  # seconds and the value then


@dataclass(frozen=True)
class Shot:
    name: str
    seconds: float
    camera: Camera
    setup: Cue
    caption: str | None = None  # a key of captions.toml; the one before stays up until the next
    cues: Mapping[float, Cue] = field(default_factory=dict)
    clicks: Mapping[float, str] = field(default_factory=dict)  # selectors that the pointer goes to
    hud: bool = False
    # From then on the room is not drawn again, but drifts out of focus: such frames cost next to nothing.
    freezes_at: float | None = None
    magnify: float = 1  # windows
    note: str = ""
    title: Curve = ((0, 0),)
    black: Curve = ((0, 0),)

    @property
    def frames(self) -> int:
        return round(self.seconds * FRAMES_A_SECOND)

    def share_at(self, seconds: float) -> float:
        """How far the camera has come. Before the room freezes it slows to a halt."""
        if not self.freezes_at:
            return seconds / self.seconds
        return 1 - (1 - min(seconds / self.freezes_at, 1)) ** 2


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


def is_first_person(lens: Lens) -> bool:
    """Whether the lens is so near the viewer's head that the head would be in the way."""
    return dist(lens.eye, _VIEWERS_HEAD) < 0.5
