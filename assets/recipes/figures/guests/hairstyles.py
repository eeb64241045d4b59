"""Three ways to wear hair: cropped, hanging and in curls. Directions are degrees round and up."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from scipy.interpolate import CubicSpline

from ..human.hair import combed, dyed, lock, past_hairline, strand_uv
from ..human.head import Head, bearing
from ..maths import MM, Array, Y, across, mix, noise, profile, ramp, spline, unit
from ..mesh import Mesh, join
from ..raster import sphere_directions
from ..shapes import frame_of, outward, sheet
from ..skeleton import bound_to

Hairline = tuple[tuple[float, float], ...]

_ROUND_THE_EAR = ((69, -25), (76, -25), (80, -6), (90, 1), (104, -4), (118, -30), (140, -44), (180, -50))
SQUARE: Hairline = ((0, 28), (18, 29.5), (34, 31), (44, 16), (56, 3), (66, -10), *_ROUND_THE_EAR)
RECEDING: Hairline = ((0, 37), (16, 39), (36, 43), (50, 24), (59, 4), (66, -10), *_ROUND_THE_EAR)
ROUNDED: Hairline = ((0, 33), (22, 31), (40, 20), (52, 6), (64, -7), (73, -17), *_ROUND_THE_EAR[2:])


class Hairstyle(Protocol):
    @property
    def colour(self) -> str: ...
    @property
    def hairline(self) -> Hairline: ...
    def grown_on(self, head: Head) -> Mesh: ...


def _from_hairline(hairline: Hairline, columns: int, rows: Array) -> Array:
    """Directions from all round the hairline, at 0, to the crown, at 1."""
    around = np.linspace(-180, 180, columns)
    edge = bearing(around, profile(np.abs(around), hairline))
    return unit(mix(edge, bearing(180, 75), rows[:, None] + 0 * around))


def _roots(head: Head, hairline: Hairline, count: int) -> Array:
    """From the nape forward, because hair is blended in the order it is drawn."""
    roots = sphere_directions(count)[::-1]
    roots = roots[past_hairline(head, head.scalp(roots), hairline) > 4]
    return np.asarray(roots[np.argsort(roots[:, 2] + roots[:, 1])])


def _finished(parts: list[Mesh], colour: str) -> Mesh:
    return dyed(join(parts).given(weights=bound_to("head")), colour)


@dataclass(frozen=True)
class Cropped:
    """Short at the sides. On top it stands `volume` high, and is brushed `aside` as it goes back."""

    colour: str
    hairline: Hairline
    volume: float = 1
    aside: float = 0.7

    def grown_on(self, head: Head) -> Mesh:
        random = np.random.default_rng(6)
        tufts = [self._tuft(head, root, random) for root in _roots(head, self.hairline, 540)]
        return _finished([self._cap(head), *tufts], self.colour)

    def _thickness(self, head: Head, ways: Array) -> Array:
        inside = past_hairline(head, head.centre + ways, self.hairline)
        on_top = ramp(ways[..., 1], 0.15, 0.7) * self.volume
        return np.asarray(0.5 + ramp(inside, 0, 13) * (3 + on_top * (8 + 7 * ramp(ways[..., 2], -0.2, 0.6))))

    def _cap(self, head: Head) -> Mesh:
        t = np.array([0, 0.05, 0.11, 0.2, 0.4, 0.6, 0.8, 0.99])
        ways = _from_hairline(self.hairline, 49, t)
        grid = head.scalp(ways, self._thickness(head, ways))
        density = np.broadcast_to(ramp(t[:, None], -0.01, 0.13), grid.shape[:2])
        uv, around = strand_uv(grid), np.linspace(-180, 180, 49)
        # Behind the temples its strands would cross those of the tufts, so they are stretched out of sight.
        uv[..., 0] = 0.1 + around.clip(-45, 45) * 0.002 + around * 0.00002
        return outward(sheet(grid, uv=uv, density=density), head.centre).given(shade=0.7)

    def _tuft(self, head: Head, root: Array, random: np.random.Generator) -> Mesh:
        on_top = float(ramp(root[1], 0.3, 0.55))
        side = self.aside if root[0] > 0.42 else -self.aside
        brushed = mix((0, -0.75, -0.7), (side, 0.25 * root[2], -0.75), on_top) + random.normal(0, 0.13, 3)
        t = np.linspace(0, 1, 4)
        ways = unit(root + unit(across(brushed, root)) * (t[:, None] - 0.1) * (0.27 + 0.27 * on_top))
        on_scalp = past_hairline(head, head.centre + ways[1:], self.hairline)[:, None] > -3
        ways[1:] = np.where(on_scalp, ways[1:], ways[0] + (ways[1:] - ways[0]) * 0.3)
        lift = self._thickness(head, ways) + 0.5 + t**0.7 * random.uniform(1, 2 + 6 * on_top * self.volume)
        width = random.uniform(20, 27) * (0.75 + 0.25 * on_top)
        return lock(head, head.scalp(ways, lift), width, random, density=0.94)


# Strands from a side parting to the level of the eyes, from the forehead backward, with their lift.
_FALLS = (
    (
        ((17, 34, 0), (27, 29, 6), (41, 17, 8), (53, 3, 9), (61, -12, 11)),
        ((18, 42, 0), (32, 39, 12), (53, 28, 16), (69, 10, 19), (77, -10, 22)),
        ((22, 56, 0), (44, 52, 12), (74, 40, 17), (92, 17, 20), (100, -10, 24)),
        ((40, 75, 0), (80, 68, 10), (118, 48, 15), (132, 22, 17), (138, -10, 17)),
        ((140, 76, 0), (170, 66, 8), (182, 45, 13), (184, 20, 15), (184, -10, 14)),
    ),
    (
        ((17, 34, 0), (2, 32, 8), (-22, 24, 10), (-46, 8, 10), (-60, -12, 11)),
        ((18, 42, 0), (2, 43, 16), (-30, 35, 20), (-60, 16, 21), (-77, -10, 22)),
        ((22, 56, 0), (0, 58, 15), (-50, 48, 20), (-86, 22, 21), (-100, -10, 24)),
        ((40, 75, 0), (-10, 80, 11), (-100, 62, 15), (-127, 28, 17), (-138, -10, 17)),
        ((140, 76, 0), (172, 68, 8), (178, 45, 13), (176, 20, 15), (176, -10, 14)),
    ),
)
_ROWS = 17


@dataclass(frozen=True)
class Hanging:
    """Parted at the side. In millimetres: how far it hangs, and how far its ends turn in and it waves."""

    colour: str
    drop: float
    tuck: float
    waves: float
    mirrored: bool = False
    hairline: Hairline = ROUNDED

    def grown_on(self, head: Head) -> Mesh:
        random = np.random.default_rng(7)
        sides = [self._side(head, guides) for guides in _FALLS]
        locks = [
            self._lock(head, side, start, random) for side in sides for start in np.linspace(0.95, 0.02, 17)
        ]
        hair = _finished([*(self._mass(head, side) for side in sides), *locks], self.colour)
        return hair.mirrored() if self.mirrored else hair

    def _side(self, head: Head, guides: tuple[tuple[tuple[int, int, int], ...], ...]) -> CubicSpline:
        """All strands of one side, from 0 at the forehead to 1 at the nape."""
        strands = []
        for order, guide in enumerate(guides):
            over_skull = combed(head, guide, 10)
            out = unit((over_skull[-1] - head.centre) * [1, 0, 1])
            t = np.linspace(0, 1, 8)[1:, None]
            swing = (
                4 * np.sin(t * np.pi)
                - self.tuck * t**2.5
                + self.waves * np.sin(t * 9.5 + order * 0.8) * t**0.5
            )
            hanging = over_skull[-1] + (out * swing - Y * self.drop * t * (1 - 0.03 * order)) * MM
            path = spline(np.concatenate([over_skull, hanging]), 200)
            # More points near the root, where the hair rises from the parting.
            strands.append(path[np.round(np.linspace(0, 1, _ROWS) ** 1.3 * 199).astype(int)])
        return CubicSpline((0, 0.2, 0.42, 0.72, 1), np.array(strands), bc_type="natural")

    def _mass(self, head: Head, side: CubicSpline) -> Mesh:
        s, t = np.linspace(0, 1, 24) ** 1.25, np.linspace(0, 1, _ROWS)[:, None]
        grid = side(s).swapaxes(0, 1)
        ridges = noise(np.dstack(np.broadcast_arrays(s, t)), (0.06, 0.6), 2) * ramp(t, 0, 0.25)
        grid = grid + unit(grid - head.centre) * ridges[..., None] * 2.4 * MM
        density = ramp(s, -0.02, 0.06) * (0.4 + 0.6 * ramp(t, 0, 0.08)) * ramp(t, 1.04, 0.88)
        shade = (0.9 + 0.25 * ridges) * (0.6 + 0.4 * ramp(t, 0, 0.2))
        return outward(sheet(grid, uv=strand_uv(grid), density=density, shade=shade), head.centre)

    def _lock(self, head: Head, side: CubicSpline, start: float, random: np.random.Generator) -> Mesh:
        t = np.linspace(0, 1, _ROWS)[:, None]
        path = side(start) * (1 - t) + side(np.clip(start + random.normal(0, 0.05), 0, 1)) * t
        loose = np.sin(t * np.pi / 2) * random.uniform(2, 4 + self.waves)
        path += unit(path - head.centre) * loose * MM - Y * t**3 * random.uniform(0, 8 + 2 * self.waves) * MM
        return lock(
            head, path[[2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]], random.uniform(14, 24), random
        )


@dataclass(frozen=True)
class Curls:
    """A round cloud, `height` millimetres deep."""

    colour: str
    height: float
    hairline: Hairline = ROUNDED

    def grown_on(self, head: Head) -> Mesh:
        random = np.random.default_rng(9)
        curls = [self._curl(head, root, random) for root in _roots(head, self.hairline, 760)]
        return _finished([self._cloud(head), *curls], self.colour)

    def _depth(self, head: Head, ways: Array) -> Array:
        inside = past_hairline(head, head.centre + ways, self.hairline)
        full = self.height * (0.8 + 0.2 * ways[..., 1] + 0.3 * ways[..., 0] ** 2) + 5 * noise(ways, 0.22, 3)
        return np.asarray(0.5 + full * np.sin(np.clip(inside / 26, 0, 1) * np.pi / 2))

    def _cloud(self, head: Head) -> Mesh:
        t = np.array([0, 0.03, 0.07, 0.12, 0.18, 0.26, 0.36, 0.48, 0.62, 0.8, 0.99])
        ways = _from_hairline(self.hairline, 49, t)
        grid = head.scalp(ways, self._depth(head, ways))
        # Strands that go every way have no common highlight.
        uv = 0.5 + 0.1 * np.dstack([noise(ways, 0.1, seed) for seed in (1, 2)])
        density = np.broadcast_to(ramp(t[:, None], -0.02, 0.05), grid.shape[:2])
        return outward(sheet(grid, uv=uv, density=density), head.centre).given(shade=0.55)

    def _curl(self, head: Head, root: Array, random: np.random.Generator) -> Mesh:
        """Most of a ring, tipped out of the cloud."""
        centre = head.scalp(root, self._depth(head, root[None])[0] + random.uniform(0, 4))
        first, second = frame_of(root + random.normal(0, 0.55, 3))
        angle = (random.uniform(0, 2 * np.pi) + np.linspace(0, 5, 6))[:, None]
        spokes = (first * np.cos(angle) + second * np.sin(angle)) * random.uniform(7, 11) * MM
        grid = centre + np.stack([spokes * 0.3 + root * 4 * MM, spokes * 1.15], axis=1)
        density = np.broadcast_to(np.array([1, 0.3]), grid.shape[:2])
        ring = sheet(grid, uv=strand_uv(grid, random.uniform(0, 0.3)), density=density)
        return outward(ring, head.centre).given(shade=random.uniform(0.6, 1.7))
