"""Hair as sheets that run with the strands, and thin out where their `density` falls."""

from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from scipy.ndimage import gaussian_filter

from ..maths import MM, Array, arc_length, length, linear, noise, profile, ramp, spline, unit
from ..mesh import Mesh
from ..shapes import outward, sheet
from ..texture import Paint, save
from .head import Head, bearing

# Metres of hair that the texture coordinates 0 to 1 span; the client tiles the strands within that.
SPAN = 0.8


def paint_strands(path: Path) -> None:
    """A tile of strands that run down: brightness, tilt of the highlight, and which strands end first."""
    random = np.random.default_rng(1)

    def streaks(*layers: tuple[float, float]) -> Array:
        total = np.zeros((512, 512))
        for width, strength in layers:
            layer = gaussian_filter(random.normal(size=total.shape), (70, width), mode="wrap")
            total += layer / layer.std() * strength
        return np.asarray(total.ravel().argsort().argsort().reshape(total.shape) / total.size)

    channels = [
        streaks((0.8, 1), (3, 0.7), (10, 0.5)),
        streaks((1, 0.7), (7, 1)),
        streaks((0.9, 1), (4, 0.45)),
    ]
    save(path, np.dstack(channels), 512)


def dyed(hair: Mesh, colour: str) -> Mesh:
    """Dark hair would get only a few levels of a byte, so the root of its colour is stored."""
    return hair.given(colour=np.sqrt(linear(colour) * hair.data["shade"].clip(0)))


def strand_uv(grid: Array, start: float = 0) -> Array:
    """Texture coordinates for a grid whose columns are strands."""
    widths = length(np.diff(grid, axis=1)).mean(axis=0)
    u = np.concatenate([[0], np.cumsum(widths)]) / SPAN + start
    v = arc_length(grid[:, grid.shape[1] // 2]) / SPAN + start
    return np.dstack(np.meshgrid(u, v))


def combed(head: Head, waypoints: ArrayLike, count: int) -> Array:
    """A strand through rows of (degrees round, degrees up, millimetres over the scalp)."""
    around, up, lift = np.asarray(waypoints, float).T
    ways = bearing(around, up)
    along = arc_length(ways)
    lifts = profile(np.linspace(0, along[-1], count), np.column_stack([along, lift]))
    return head.scalp(spline(ways, count), lifts)


def lock(head: Head, path: Array, width: float, random: np.random.Generator, density: float = 0.9) -> Mesh:
    """An arched ribbon, `width` millimetres wide, that thins out at its edges and both ends."""
    t = np.linspace(0, 1, len(path))[:, None]
    out = unit(path - head.centre)
    side = unit(np.cross(np.gradient(path, axis=0), out)) * width * MM / 2 * (1 - 0.5 * t**2)
    grid = np.stack([path - side, path + out * width * MM * 0.12, path + side], axis=1)
    cover = ramp(t, -0.04, 0.12) * ramp(t, 1.02, 0.65) * np.array([0.1, 1, 0.1]) * density
    ribbon = sheet(grid, uv=strand_uv(grid, random.uniform(0, 0.3)), density=cover)
    return outward(ribbon, head.centre).given(shade=random.uniform(0.75, 1.3))


def past_hairline(head: Head, points: Array, hairline: ArrayLike) -> Array:
    """Roughly how many degrees each point lies inside a hairline given as (degrees round, degrees up)."""
    around, up = head.bearings(points)
    level = profile(np.abs(around), hairline)
    slope = (profile(np.abs(around) + 2, hairline) - profile(np.abs(around) - 2, hairline)) / 4
    return np.asarray((up - level) / np.sqrt(1 + slope**2))


def paint_scalp(paint: Paint, inside: Array, colour: str, softness: float) -> None:
    """Darkens the skin under the hair, with a grainy edge `softness` degrees wide."""
    grain = noise(paint.texels.points, (0.6 * MM, 1.6 * MM, 1.6 * MM), 5) * softness * 0.25
    cover = ramp(inside + grain, -softness / 2, softness) * ramp(paint.texels["ears"], 0.75, 0.4)
    paint.coat(colour, cover**0.6, roughness=0.9)
