"""Smooth curves through points, and the outlines made from them.

A path is written "x,y x,y x,y": the curve passes through every point and turns sharply at a point
that ends in "!". Several paths in one string are separated by ";".
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.interpolate import CubicSpline, PchipInterpolator
from shapely import affinity
from shapely.geometry.base import BaseGeometry

Floats = NDArray[np.float64]
Point = tuple[float, float] | Floats
Path = str | Floats
Shape = BaseGeometry
Outline = Path | Shape

SAMPLES_PER_SPAN = 10


def points(text: str) -> Floats:
    """The points of a written path, without smoothing."""
    return np.array([[float(number) for number in word.rstrip("!").split(",")] for word in text.split()])


def corners_of(text: str) -> list[int]:
    return [index for index, word in enumerate(text.split()) if word.endswith("!")]


def _spline(knots: Floats, *, periodic: bool = False) -> Floats:
    if len(knots) == 2:
        return np.linspace(knots[0], knots[1], SAMPLES_PER_SPAN + 1)
    # Spacing between the centripetal and the chordal keeps tight turns free of loops.
    spans = np.maximum(np.linalg.norm(np.diff(knots, axis=0), axis=1), 1e-6) ** 0.7
    times = np.concatenate([[0], np.cumsum(spans)])
    ends = "periodic" if periodic else "not-a-knot" if len(knots) == 3 else "natural"
    steps = np.linspace(0, len(spans), len(spans) * SAMPLES_PER_SPAN + 1)
    return np.asarray(CubicSpline(times, knots, bc_type=ends)(np.interp(steps, range(len(times)), times)))


def through(knots: Floats, corners: Sequence[int] = (), *, closed: bool = False) -> Floats:
    """The curve through `knots`, with a sharp turn at each index in `corners`."""
    if closed:
        first = corners[0] if corners else 0
        knots = np.vstack([knots[first:], knots[: first + 1]])
        if not corners:
            return _spline(knots, periodic=True)
        corners = [corner - first for corner in corners]
    cuts = sorted({0, *corners, len(knots) - 1})
    return np.vstack([knots[:1], *(_spline(knots[start : end + 1])[1:] for start, end in pairwise(cuts))])


def curve(path: Path, *, closed: bool = False) -> Floats:
    return through(points(path), corners_of(path), closed=closed) if isinstance(path, str) else path


def curves(paths: Path) -> list[Floats]:
    return [curve(path) for path in paths.split(";")] if isinstance(paths, str) else [paths]


def polygons(shape: Shape) -> Iterator[shapely.Polygon]:
    for part in shapely.get_parts(shapely.get_parts(shape)):
        if isinstance(part, shapely.Polygon) and not part.is_empty:
            yield part


def region(outline: Outline) -> Shape:
    """The area inside a closed path."""
    if isinstance(outline, BaseGeometry):
        return outline
    if isinstance(outline, str) and ";" in outline:
        return shapely.union_all([region(part) for part in outline.split(";")])
    area = shapely.Polygon(curve(outline, closed=True).round(4))
    return area if area.is_valid else shapely.make_valid(area, method="structure", keep_collapsed=False)


def mirror(shape: Shape, axis: float = 0) -> Shape:
    return affinity.scale(shape, -1, 1, origin=(axis, 0))


def moved(line: Floats, x: float, y: float) -> Floats:
    return np.asarray(line + np.array([x, y]), dtype=float)


def mixed(first: Floats, second: Floats, share: float | Floats) -> Floats:
    """A line part of the way from one line to another; `share` may differ from point to point."""
    return np.asarray(first + (second - first) * np.reshape(share, (-1, 1)))


def symmetric(half: Path, axis: float = 0) -> Shape:
    """The area inside an open path and its mirror image in the upright line x = axis."""
    side = curve(half)
    return region(np.vstack([side, (side * (-1, 1) + (2 * axis, 0))[::-1]]))


def disc(centre: Point, radius: float, height: float | None = None) -> Shape:
    circle = shapely.Point(0, 0).buffer(1, quad_segs=8 if radius < 12 else 24)
    return affinity.affine_transform(circle, (radius, 0, 0, height or radius, centre[0], centre[1]))


def block(left: float, top: float, right: float, bottom: float) -> Shape:
    return shapely.box(left, top, right, bottom)


def heading(degrees: float) -> Floats:
    """The unit vector at an angle clockwise from the right."""
    return np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])


def angle_of(direction: Floats) -> float:
    return float(np.degrees(np.arctan2(direction[1], direction[0])))


def distances(line: Floats) -> Floats:
    return np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1))])


def length(line: Floats) -> float:
    return float(distances(line)[-1])


def resample(path: Path, count: int, start: float = 0, end: float = 1) -> Floats:
    """`count` evenly spaced points on the part of a path between two fractions of its length."""
    line = curve(path)
    along = distances(line)
    wanted = np.linspace(start, end, count) * along[-1]
    return np.column_stack([np.interp(wanted, along, line[:, 0]), np.interp(wanted, along, line[:, 1])])


def tangents(line: Floats) -> Floats:
    padded = np.concatenate([line[:1], line, line[-1:]])
    steps = padded[2:] - padded[:-2]
    return np.asarray(steps / np.maximum(np.linalg.norm(steps, axis=1, keepdims=True), 1e-9))


def normals(line: Floats) -> Floats:
    """Unit vectors to the right of someone who walks along the line on the page."""
    return tangents(line)[:, ::-1] * (-1, 1)


def stations(path: Path, spacing: float) -> Iterator[tuple[Floats, float]]:
    """Evenly spaced places along a path, each with the path's angle there."""
    line = curve(path)
    even = resample(line, 2 * max(1, round(length(line) / spacing)) + 1)
    for place, direction in zip(even[1::2], tangents(even)[1::2], strict=True):
        yield place, angle_of(direction)


def swell(values: Sequence[float], count: int) -> Floats:
    """`count` values that pass smoothly through the given ones."""
    if len(values) == 1:
        return np.full(count, float(values[0]))
    return np.asarray(PchipInterpolator(np.linspace(0, 1, len(values)), values)(np.linspace(0, 1, count)))


def edges(path: Path, widths: Sequence[float], count: int = 48) -> tuple[Floats, Floats]:
    """The left and right side of a strip of varying width."""
    line = resample(path, count)
    reach = normals(line) * swell(widths, count)[:, None] / 2
    return line - reach, line + reach


def between(first: Floats, second: Floats) -> Shape:
    return region(np.vstack([first, second[::-1]]))


def strip(path: Path, *widths: float) -> Shape:
    """A strip with square ends."""
    return between(*edges(path, widths, max(24, int(length(curve(path)) / 3))))


def limb(path: Path, *widths: float) -> Shape:
    """A strip with round ends that stays whole at sharp bends."""
    line = resample(path, max(16, int(length(curve(path)) / 8)))
    balls = shapely.buffer(shapely.points(line), swell(widths, len(line)) / 2)
    return shapely.union_all(shapely.convex_hull(shapely.union(balls[:-1], balls[1:])))


def wave(path: Path, height: float, wavelength: float, phase: float = 0) -> Floats:
    line = resample(path, 80)
    along = distances(line)
    sway = height * np.sin(2 * np.pi * (along / wavelength + phase)) * np.minimum(1, 2 * along / wavelength)
    return np.asarray(line + normals(line) * sway[:, None])


def spiral(centre: Point, radius: float, start: float, turns: float, inner: float = 0.12) -> Floats:
    """A line that winds inwards from the angle `start`; positive turns go clockwise."""
    progress = np.linspace(0, 1, int(28 * abs(turns)) + 8)
    angles = np.radians(start) + 2 * np.pi * turns * progress
    radii = radius * (1 - (1 - inner) * progress)
    return np.asarray(centre + radii[:, None] * np.column_stack([np.cos(angles), np.sin(angles)]))


def coiled(path: Path, radius: float, way: int) -> Floats:
    """A path that ends in a coil, clockwise if `way` is 1."""
    lead = curve(path)
    outwards = angle_of(tangents(lead)[-1]) - 90 * way
    return np.vstack([lead, spiral(lead[-1] - heading(outwards) * radius, radius, outwards, 1.6 * way)[1:]])


def arc(centre: Point, radius: float, start: float = 0, end: float = 360) -> Floats:
    return spiral(centre, radius, start, (end - start) / 360, inner=1)


def rim(shape: Shape) -> Floats:
    """The outer edge of the largest piece of a shape."""
    return np.array(max(polygons(shape), key=lambda piece: piece.area).exterior.coords)
