"""Small array helpers shared by the whole recipe."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.interpolate import CubicSpline, PchipInterpolator
from scipy.ndimage import map_coordinates
from scipy.spatial.transform import Rotation

Array = NDArray[Any]

X, Y, Z = np.eye(3)
MIRROR = np.array([-1.0, 1.0, 1.0])
MM = 0.001


def length(vectors: ArrayLike) -> Array:
    return np.asarray(np.sqrt(dot(vectors, vectors)))


def unit(vectors: ArrayLike) -> Array:
    return np.asarray(np.asarray(vectors) / np.maximum(length(vectors), 1e-12)[..., None])


def dot(a: ArrayLike, b: ArrayLike) -> Array:
    return np.asarray(np.einsum("...i,...i->...", np.asarray(a), np.asarray(b)))


def across(vectors: Array, axis: Array) -> Array:
    """The part of `vectors` at right angles to the unit `axis`."""
    return np.asarray(vectors - dot(vectors, axis)[..., None] * axis)


def ramp(values: ArrayLike, zero: ArrayLike, one: ArrayLike) -> Array:
    """A smooth step from 0 at `zero` to 1 at `one`; either may be the larger."""
    t = np.clip((np.asarray(values) - np.asarray(zero)) / (np.asarray(one) - np.asarray(zero)), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def bell(values: ArrayLike, width: ArrayLike) -> Array:
    return np.asarray(np.exp(-((np.asarray(values) / np.asarray(width)) ** 2)))


def blob(points: Array, centre: ArrayLike, radii: ArrayLike) -> Array:
    """1 at `centre`, fading over an ellipsoid."""
    return bell(length((points - np.asarray(centre)) / np.asarray(radii)), 1.0)


def mix(a: ArrayLike, b: ArrayLike, amount: ArrayLike) -> Array:
    """Blends vectors or colours, with one amount for each row."""
    t = np.asarray(amount)[..., None]
    return np.asarray(np.asarray(a) * (1 - t) + np.asarray(b) * t)


def profile(at: ArrayLike, knots: ArrayLike) -> Array:
    """Reads a smooth curve without overshoot through rows of (position, value, ...)."""
    table = np.asarray(knots, float)
    values = table[:, 1] if table.shape[1] == 2 else table[:, 1:]
    return np.asarray(PchipInterpolator(table[:, 0], values)(np.clip(at, table[0, 0], table[-1, 0])))


def arc_length(path: Array) -> Array:
    return np.concatenate([[0], np.cumsum(length(np.diff(path, axis=0)))])


def spline(controls: ArrayLike, count: int) -> Array:
    """`count` evenly spaced points on a smooth path through `controls`."""
    points = np.asarray(controls, float)
    along = arc_length(points)
    return np.asarray(CubicSpline(along, points, bc_type="natural")(np.linspace(0, along[-1], count)))


def turn(axis: ArrayLike, degrees: float) -> Array:
    return np.asarray(Rotation.from_rotvec(unit(axis) * np.radians(degrees)).as_matrix())


def noise(points: Array, size: ArrayLike, seed: int = 0) -> Array:
    """Smooth noise in about -1 to 1, with features `size` across."""
    lattice = np.random.default_rng(seed).uniform(-1, 1, (48,) * points.shape[-1])
    cells = points / np.asarray(size) + 0.37 * seed
    whole = np.floor(cells)
    eased = whole % len(lattice) + ramp(cells - whole, 0, 1)
    return np.asarray(map_coordinates(lattice, np.moveaxis(eased, -1, 0), order=1, mode="grid-wrap"))


def linear(code: str) -> Array:
    """An sRGB colour such as "#c08040" in linear light."""
    srgb = np.array(list(bytes.fromhex(code.removeprefix("#")))) / 255
    return np.asarray(np.where(srgb < 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4))
