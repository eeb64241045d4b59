"""The joiner's and turner's shapes that the club is built from."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import CubicSpline

from ..arrays import Array, dot, unit, vectors
from .surface import Shape, grid, moved, place

Point = tuple[float, float]
Profile = Sequence[Point]

# Lays a shape that was drawn in the XY plane on the floor, or hangs it from the ceiling.
FACE_UP = place(pitch=-90)
FACE_DOWN = place(pitch=90)


def arc(x: float, y: float, radius: float, start: float, end: float, count: int = 5) -> list[Point]:
    angles = np.radians(np.linspace(start, end, count))
    return [(x + radius * np.cos(angle), y + radius * np.sin(angle)) for angle in angles]


def sharp(*points: Point) -> list[Point]:
    """Corners of a profile that are not to be smoothed."""
    return [point for point in points for _ in range(2)]


def curve(points: ArrayLike, count: int) -> Array:
    """A smooth line through the points."""
    knots = np.asarray(points, dtype=float)
    return np.asarray(CubicSpline(np.linspace(0, 1, len(knots)), knots)(np.linspace(0, 1, count)))


def rectangle(left: float, bottom: float, right: float, top: float) -> list[Point]:
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def face(left: float, bottom: float, right: float, top: float, z: float = 0, upright: bool = False) -> Shape:
    """A flat rectangle facing +Z. The grain runs across it, or up it when upright."""
    points = vectors(np.array([[left], [right]]), np.array([[bottom, top]]), z)
    return [grid(points).mapped(points[..., [1, 0] if upright else [0, 1]])]


def _mitred(path: Profile, profile: Profile, closed: bool) -> Array:
    corners = np.array([*path, path[0]] if closed else path, dtype=float)
    sides = unit(np.diff(corners, axis=0))
    left = vectors(-sides[:, 1], sides[:, 0])
    before = np.concatenate([left[-1:] if closed else left[:1], left])
    after = np.concatenate([left, left[:1] if closed else left[-1:]])
    mitres = (before + after) / (1 + dot(before, after))[:, None]
    offset, height = np.array(profile).T
    plan = corners[:, None] + mitres[:, None] * offset[None, :, None]
    return vectors(plan[..., 0], plan[..., 1], height)


def moulding(path: Profile, profile: Profile, closed: bool = True) -> Shape:
    """Runs a profile of (offset to the left, z) along a path in the XY plane, with mitred corners."""
    points = _mitred(path, profile, closed)
    lengths = []
    for index in range(len(points) - 1):
        ends = points[index : index + 2]
        length = grid(ends)
        along = (ends - ends[0, 0]) @ unit(ends[1, 0] - ends[0, 0])
        lengths.append(length.mapped(vectors(along, length.uv[..., 1])))
    return lengths


def bent_moulding(path: Profile, profile: Profile, closed: bool = False) -> Shape:
    """As `moulding`, but smooth along a curved path."""
    return [grid(_mitred(path, profile, closed))]


def slab(left: float, bottom: float, right: float, top: float, depth: float, bevel: float = 0.004) -> Shape:
    """A board standing out from z = 0, with rounded front edges and the grain along its length."""
    edge = [(0, 0), (0, depth - bevel), (bevel, depth), (bevel * 1.5, depth)]
    inset = bevel * 1.5
    upright = top - bottom > right - left
    front = face(left + inset, bottom + inset, right - inset, top - inset, depth, upright)
    return moulding(rectangle(left, bottom, right, top), edge) + front


def lathe(
    profile: Profile | Array, segments: int, start: float = 0, end: float = 360, swell: ArrayLike = 1
) -> Shape:
    """Turns a profile of (radius, y) about Y; rising, it faces outward. `swell` scales the radii."""
    radius, height = np.array(profile).T
    angles = np.radians(np.linspace(start, end, segments + 1))[:, None]
    radii = radius * np.asarray(swell)
    return [grid(vectors(radii * np.sin(angles), height, radii * np.cos(angles)))]


def flutes(count: int, segments: int, depth: ArrayLike) -> Array:
    """A swell for `lathe` that cuts `count` lobes."""
    lobes = np.abs(np.sin(np.linspace(0, np.pi * count, segments + 1)))[:, None]
    return np.asarray(1 - np.asarray(depth) * (1 - lobes))


def tube(path: Array, radius: ArrayLike, sides: int = 6, across: ArrayLike = (0, 1, 0)) -> Shape:
    """A round rod along a path that never runs parallel to `across`."""
    forward = unit(np.gradient(path, axis=0))
    side = unit(np.cross(forward, np.asarray(across)))
    up = np.cross(forward, side)
    angles = np.linspace(0, -2 * np.pi, sides + 1)[None, :, None]
    ring = side[:, None] * np.cos(angles) + up[:, None] * np.sin(angles)
    return [grid(path[:, None] + ring * np.reshape(radius, (-1, 1, 1)))]


def stud(radius: float, height: float, segments: int = 6) -> Shape:
    """A nail head facing +Z."""
    return moved(lathe([(radius, 0), (radius * 0.7, height * 0.72), (0, height)], segments), FACE_DOWN)


def leaf(length: float, width: float, curl: float, lobes: int = 3) -> Shape:
    """A carved leaf that grows along +Y from the origin and curls out towards +Z."""
    along = np.linspace(0, 1, 3 * lobes + 1)[None, :]
    across = np.linspace(-1, 1, 5)[:, None]
    notches = 0.72 + 0.28 * np.abs(np.sin(np.pi * lobes * along))
    half_width = width / 2 * (np.sin(np.pi * (0.12 + 0.87 * along)) ** 0.7) * notches
    fold = np.array([0, 1, 0.55, 1, 0])[:, None]
    rise = curl * along**2.5 + fold * half_width * 0.55
    blade = grid(vectors(across * half_width, length * along + np.abs(across) * half_width * 0.4, rise))
    patina = np.array([0.55, 1, 0.3, 1, 0.55])[:, None] * (0.45 + 0.55 * along**0.5) * notches**2
    return [blade.shaded(patina[..., None])]


def flower(radius: float, petals: int) -> Shape:
    """A carved flower facing +Z."""
    profile = [(1, 0), (0.86, 0.2), (0.5, 0.2), (0.3, 0.1), (0.2, 0.3), (0, 0.38)]
    swell = flutes(petals, petals * 3, [0.3, 0.34, 0.3, 0, 0, 0])
    (bloom,) = moved(lathe(np.array(profile) * radius, petals * 3, swell=swell), FACE_DOWN)
    patina = swell**3 * [0.7, 1, 0.8, 0.2, 0.9, 1]
    return [bloom.shaded(patina[..., None])]


def banded(shape: Shape, band_width: float) -> Shape:
    """Stretches one band of carving across each surface, and repeats it along."""
    return [surface.mapped(surface.uv / [band_width, surface.uv[0, -1, 1]]) for surface in shape]


def from_above(shape: Shape) -> Shape:
    """Maps a texture straight down, in metres from the middle of the room."""
    return [surface.mapped(surface.points[..., [0, 2]] * [1, -1]) for surface in shape]
