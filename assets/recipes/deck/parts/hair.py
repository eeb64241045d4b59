"""Hair, beards and feathers."""

from itertools import pairwise

import numpy as np
import shapely

from ..tools.curves import (
    Path,
    Point,
    angle_of,
    arc,
    between,
    curve,
    disc,
    edges,
    length,
    mixed,
    moved,
    normals,
    points,
    resample,
    spiral,
    stations,
    strip,
    swell,
    tangents,
    wave,
)
from ..tools.hatching import darken
from ..tools.palette import BLACK, GREY
from ..tools.sheet import EVEN, FADING, Sheet


def lock(
    sheet: Sheet, path: Path, width: float, colour: str, taper: tuple[float, ...] = (0.6, 1, 0.9, 0.1)
) -> None:
    left, right = edges(path, [width * part for part in taper])
    sheet.fill(between(left, right), colour)
    darken(sheet, between(left, 0.68 * left + 0.32 * right))
    strands = max(1, round(width / sheet.pixel / 4.2) - 1)
    for mix in np.linspace(0, 1, strands + 2)[1:-1]:
        start, end = sheet.random.integers(0, 8), sheet.random.integers(34, 48)
        sheet.line((mix * left + (1 - mix) * right)[start:end], 1.0)
    # The root stays open, so that the lock grows out of what lies under it.
    sheet.lines([left, right], 1.7, (0.1, 0.9, 1, 1, 0.7))


def curl(sheet: Sheet, centre: Point, radius: float, colour: str, start: float = 200, way: int = 1) -> None:
    sheet.fill(disc(centre, radius), colour)
    sheet.line(arc(centre, radius, start - 300 * way, start), 1.8, (0.2, 1, 1))
    darken(sheet, disc(centre, radius).difference(disc(centre - sheet.shadow * radius * 0.4, radius)))
    coil = spiral(centre, radius, start, 1.5 * way)
    sheet.line(coil, 1.4, (1.2, 1, 0.9, 0.4))
    if colour == BLACK:
        sheet.fill(strip(mixed(coil, np.asarray(centre), 0.3), 0.3, 1.5, 0.3), GREY)


def curls(sheet: Sheet, centres: str, radius: float, colour: str) -> None:
    sheet.fill(shapely.MultiPoint(points(centres)).buffer(1.4 * radius).buffer(-0.7 * radius), colour)
    for centre in points(centres):
        curl(sheet, centre, radius * sheet.random.uniform(0.88, 1.12), colour, sheet.random.uniform(0, 360))


def tresses(
    sheet: Sheet, first: str, last: str, count: int, colour: str, *, waves: float = 0, curled: float = 0
) -> None:
    """Locks side by side from one guide line to another; they end in curls of radius `curled`, if given."""
    outer, inner = resample(first, 40), resample(last, 40)
    sheet.fill(between(outer[:34], inner[:34]), colour)
    width = max(9.0, 1.45 * float(np.linalg.norm(outer - inner, axis=1).max()) / max(1, count - 1))
    for number, mix in enumerate(np.linspace(0, 1, count)):
        line = (outer * (1 - mix) + inner * mix)[: 40 - 3 * (number % 2)]
        line = wave(line, waves, 42, 0.06 * number)
        lock(sheet, line, width, colour, (0.25, 0.9, 1, 0.9, 0.6 if curled else 0.08))
        if curled:
            curl(sheet, line[-1], curled, colour, angle_of(tangents(line)[-1]) - 90)


def combed(sheet: Sheet, hairline: str, skull: str, colour: str, count: int = 9) -> None:
    """Hair that lies flat between two lines, both drawn from the parting outwards."""
    inner, outer = resample(hairline, 40), resample(skull, 40)
    sheet.fill(between(inner, outer), colour)
    darken(sheet, between(inner[20:], outer[20:]))
    for number, mix in enumerate(np.linspace(0, 1, count + 2)[1:-1]):
        strand = wave(mixed(inner, outer, mix), 0.9, 30)
        sheet.line(strand[sheet.random.integers(0, 5) :], 1.6 if number % 3 == 2 else 1.0)
    sheet.lines([inner, outer], 1.9, (0.7, 1, 1, 1, 0.5))
    sheet.line(np.array([inner[0], outer[0]]), 1.5, EVEN)


def braid(sheet: Sheet, path: str, width: float, colour: str) -> None:
    line = resample(path, 30)
    with sheet.at(line[-1], width / 16, angle_of(tangents(line)[-1]) - 90):
        tresses(sheet, "-2,-4 -7,12 -5,30", "2,-4 7,12 6,28", 3, colour)
    for number, (place, angle) in reversed(list(enumerate(stations(path, width * 0.45)))):
        with sheet.at(place, width / 16, angle - 90, flip=number % 2 == 0):
            sheet.shape("6,-10! 9,-2 4,6 -3,9! -2,-1", colour, 1.5)
            sheet.line("6,-6 4,1 -1,7", 0.9)


def beard(
    sheet: Sheet, cheeks: str, first: str, last: str, count: int, colour: str, waves: float = 1.6
) -> None:
    """Locks between two guide lines, which start along the line `cheeks` where the beard meets the skin."""
    one, other, roots = resample(first, 40), resample(last, 40), resample(cheeks, 2 * count - 1)
    sheet.fill(np.vstack([curve(cheeks), other[:30], one[29::-1]]), colour)
    width = 1.5 * float(np.linalg.norm(one - other, axis=1).max()) / count
    settle = np.linspace(1, 0, 40)[:, None] ** 1.2
    # Outer locks first, so that the middle ones lie on top.
    for number in sorted(range(count), key=lambda number: -abs(number - count / 2)):
        line = mixed(one, other, number / (count - 1))
        line = line + (roots[2 * number] - line[0]) * settle
        line[:, 1] += (1 - settle[:, 0]) * 22 * np.sin(np.pi * number / (count - 1))
        lock(sheet, wave(line, waves, 38, 0.1 * number), width, colour, (0.5, 1, 1, 0.75, 0.05))
    for place, _ in stations(cheeks, 3.2):
        sheet.line(np.array([moved(place, 0, -1.5), moved(place, 0, 5)]), 1.0)


def moustache(sheet: Sheet, middle: float, colour: str, near: str, far: str, width: float = 7) -> None:
    """Two locks from under the nose, which is at x = `middle`; the paths start from there."""
    with sheet.at((middle, 25.5)):
        sheet.fill(disc((0, 0), 3, 0.3 * width), colour)
        for path in (far, near):
            lock(sheet, path, width, colour, (0.55, 1, 0.75, 0.08))


def plume(sheet: Sheet, quill: str, width: float, colour: str) -> None:
    """An ostrich feather."""
    line = resample(quill, 90)
    barbs = max(5, int(length(curve(quill)) / 9))
    tooth = np.linspace(0, barbs, len(line)) % 1
    reach = normals(line) * (swell((0.1, 0.6, 0.95, 1, 0.9, 0.15), len(line)) * width / 2)[:, None]
    fringe = reach * (0.8 + 0.25 * tooth)[:, None] + tangents(line) * 3 * tooth[:, None]
    other = fringe - 2 * reach * (0.8 + 0.25 * tooth)[:, None]
    sheet.shape(between(line + fringe, line + other), colour, 1.6)
    darken(sheet, between(line, line + fringe))
    for root, tip in pairwise(range(6, len(line), 5)):
        sheet.lines(
            [np.array([line[root], line[tip] + side * 0.75 * reach[tip]]) for side in (-1, 1)], 1.0, FADING
        )
    sheet.line(line, 1.7, FADING)
