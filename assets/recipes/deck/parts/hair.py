"""Hair, beards and feathers."""

from itertools import pairwise

import numpy as np

from ..tools.curves import (
    Path,
    Point,
    angle_of,
    between,
    curve,
    disc,
    edges,
    length,
    normals,
    points,
    resample,
    spiral,
    stations,
    swell,
    tangents,
    wave,
)
from ..tools.hatching import darken
from ..tools.sheet import FADING, Sheet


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
    sheet.outline(between(left, right), 1.5)


def curl(sheet: Sheet, centre: Point, radius: float, colour: str, start: float = 200, way: int = 1) -> None:
    sheet.shape(disc(centre, radius), colour, 1.6)
    darken(sheet, disc(centre, radius).difference(disc(centre - sheet.shadow * radius * 0.4, radius)))
    sheet.line(spiral(centre, radius, start, 1.6 * way), 1.3, (1, 1, 0.9, 0.5))


def curls(sheet: Sheet, centres: str, radius: float, colour: str) -> None:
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
        lock(sheet, line, width, colour, (0.5, 1, 1, 0.9, 0.6 if curled else 0.08))
        if curled:
            curl(sheet, line[-1], curled, colour, angle_of(tangents(line)[-1]) - 90)


def combed(sheet: Sheet, hairline: str, skull: str, colour: str, count: int = 9) -> None:
    """Hair that lies flat between two lines, both drawn from the parting outwards."""
    inner, outer = resample(hairline, 40), resample(skull, 40)
    sheet.fill(between(inner, outer), colour)
    darken(sheet, between(inner[20:], outer[20:]))
    for number, mix in enumerate(np.linspace(0, 1, count + 2)[1:-1]):
        strand = wave(inner * (1 - mix) + outer * mix, 0.9, 30)
        sheet.line(strand[sheet.random.integers(0, 5) :], 1.6 if number % 3 == 2 else 1.0)
    sheet.outline(between(inner, outer), 1.7)


def braid(sheet: Sheet, path: str, width: float, colour: str) -> None:
    line = resample(path, 30)
    with sheet.at(line[-1], width / 16, angle_of(tangents(line)[-1]) - 90):
        tresses(sheet, "-2,-4 -7,12 -5,30", "2,-4 7,12 6,28", 3, colour)
    for number, (place, angle) in reversed(list(enumerate(stations(path, width * 0.45)))):
        with sheet.at(place, width / 16, angle - 90, flip=number % 2 == 0):
            sheet.shape("6,-10! 9,-2 4,6 -3,9! -2,-1", colour, 1.5)
            sheet.line("6,-6 4,1 -1,7", 0.9)


def moustache(sheet: Sheet, middle: float, colour: str, near: str, far: str, width: float = 7) -> None:
    """Two locks from under the nose, which is at x = `middle`; the paths start from there."""
    with sheet.at((middle, 25.5)):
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
