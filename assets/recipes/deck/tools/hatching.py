"""Shading as a woodcutter does it: rows of short tapering cuts along an edge or a fold."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import shapely
from shapely import affinity

from .curves import (
    Floats,
    Outline,
    Path,
    Shape,
    between,
    curves,
    heading,
    length,
    normals,
    region,
    resample,
    swell,
    tangents,
)
from .sheet import Sheet, rings_of

SPACING = 3.6
CUT_WIDTH = 1.35
SHORTEST_CUT = 2.2

# A second, thin pull of colour lies under the hatching.
SHADE_COLOUR, SHADE_OPACITY = "#5c1c16", 0.16
LIGHT_COLOUR, LIGHT_OPACITY = "#fff0c8", 0.2


def spaced(sheet: Sheet, line: Floats) -> Floats:
    return resample(line, max(3, round(length(line) / (SPACING * sheet.pixel))))


def comb(sheet: Sheet, roots: Floats, reaches: Floats) -> None:
    """Cut from each root along its reach, sagging a little as if round a limb."""
    reaches = reaches * sheet.random.uniform(0.88, 1.1, (len(roots), 1))
    sizes = np.linalg.norm(reaches, axis=1, keepdims=True)
    kept = sizes[:, 0] > SHORTEST_CUT * sheet.pixel
    roots, reaches, sizes = roots[kept], reaches[kept], sizes[kept]
    half = reaches[:, ::-1] * (-1, 1) / sizes * CUT_WIDTH * sheet.pixel / 2
    middles = roots + 0.55 * reaches + sizes * (0, 0.06)
    corners = (
        roots - half,
        middles - 0.85 * half,
        roots + 1.1 * reaches,
        middles + 0.85 * half,
        roots + half,
    )
    sheet.blacken(np.stack(corners, axis=1))


def darken(sheet: Sheet, outline: Outline) -> None:
    sheet.tint(outline, SHADE_COLOUR, SHADE_OPACITY)


def shade(sheet: Sheet, shape: Shape, depth: float) -> None:
    """Hatch the side of a shape that is turned from the light."""
    step_x, step_y = -sheet.shadow * depth * 1.1
    darken(sheet, shape.difference(affinity.translate(shape, step_x, step_y)))
    for ring in rings_of(shape):
        roots = spaced(sheet, ring)
        inward = normals(roots)
        drift = swell(sheet.random.uniform(0.7, 1.35, len(roots) // 9 + 2).tolist(), len(roots))
        facing = np.clip((-inward @ sheet.shadow - 0.25) / 0.75, 0, 1)
        comb(sheet, roots, (0.7 * inward - 0.5 * sheet.shadow) * depth * (facing * drift)[:, None])


def hatch(sheet: Sheet, paths: Path, depth: float) -> None:
    """Hatch along each path on its lit side: the flank of the ridge that ends there."""
    for line in curves(paths):
        roots = spaced(sheet, line)
        across, along = normals(roots), tangents(roots)
        across *= -1 if across.mean(axis=0) @ sheet.shadow > 0 else 1
        along *= 1 if along[:, 1].mean() > 0 else -1
        depths = swell((0.05, 0.7, 1, 0.85, 0.25), len(roots))[:, None] * depth
        darken(sheet, between(roots, roots + across * depths))
        comb(sheet, roots, (across + 0.4 * along) * depths)


def fold(sheet: Sheet, paths: Path, depth: float = 9, width: float = 2.4) -> None:
    hatch(sheet, paths, depth)
    sheet.line(paths, width)


def hollow(sheet: Sheet, near: Floats, far: Floats) -> None:
    """The shadowed trough between two lines of as many points: bold along `near`, hatched towards `far`."""
    count = len(spaced(sheet, near))
    darken(sheet, between(near, far))
    steps, places = np.linspace(0, len(near) - 1, count), np.arange(len(near))
    roots, tips = (
        np.column_stack([np.interp(steps, places, axis) for axis in line.T]) for line in (near, far)
    )
    reaches = tips - roots
    comb(
        sheet, roots, 0.85 * reaches + 0.4 * tangents(roots) * np.linalg.norm(reaches, axis=1, keepdims=True)
    )
    sheet.line(near, 2.6)


def lighten(sheet: Sheet, outline: Outline) -> None:
    """Thin the colour where the light falls."""
    sheet.tint(outline, LIGHT_COLOUR, LIGHT_OPACITY)


def rule(sheet: Sheet, outline: Outline, angle: float, spacing: float = 4, width: float = 1.1) -> None:
    """Fill an area with parallel cuts."""
    area = region(outline)
    left, top, right, bottom = area.bounds
    centre, reach = np.array([left + right, top + bottom]) / 2, np.hypot(right - left, bottom - top) / 2
    cuts = []
    for offset in np.arange(-reach, reach, spacing * sheet.pixel):
        middle = centre + heading(angle + 90) * offset
        ruler = shapely.LineString([middle - heading(angle) * reach, middle + heading(angle) * reach])
        pieces = shapely.get_parts(ruler.intersection(area))
        cuts += [shapely.get_coordinates(piece) for piece in pieces if piece.length > sheet.pixel]
    sheet.lines(cuts, width, (0.5, 1, 1, 1, 0.5))


@contextmanager
def carved(
    sheet: Sheet, outline: Outline, colour: str, depth: float = 9, width: float = 2.5, relief: float = 0
) -> Iterator[Shape]:
    """A shaded, outlined shape; what the body of the `with` draws stays inside it."""
    shape = region(outline)
    sheet.fill(shape, colour, relief)
    with sheet.inside(shape):
        yield shape
        if depth:
            shade(sheet, shape, depth)
    sheet.outline(shape, width)


def solid(sheet: Sheet, outline: Outline, colour: str, depth: float = 7, folds: str = "") -> Shape:
    """A shaded, outlined shape with nothing on it but folds."""
    with carved(sheet, outline, colour, depth, 2.3) as shape:
        if folds:
            fold(sheet, folds)
    return shape
