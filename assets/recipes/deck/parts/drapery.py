"""Cloth that hangs: pipe folds over a wavy hem, and swags between the knees."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

import numpy as np

from ..tools.curves import (
    Floats,
    Path,
    Point,
    Shape,
    between,
    curve,
    curves,
    heading,
    length,
    mixed,
    moved,
    normals,
    resample,
    strip,
    swell,
    through,
)
from ..tools.hatching import carved, comb, darken, fold, hollow, lighten, shade, spaced
from ..tools.sheet import Sheet
from .cloth import Ornament, trim, woven

SAMPLES = 40
HEM_LIFT = 9


def _seams(sheet: Sheet, count: int) -> Floats:
    """Where ridges and troughs meet across the cloth, from 0 to 1. It begins and ends with a ridge."""
    widths = sheet.random.uniform(0.7, 1.35, 2 * count + 1)
    widths[1::2] *= 0.62
    return np.asarray(np.cumsum([0, *widths]) / widths.sum())


def _hem(feet: Floats) -> Floats:
    """An edge that dips round each ridge and rises in each trough."""
    knots = [feet[0]]
    for number, (one, other) in enumerate(pairwise(feet)):
        lift = min(1, np.linalg.norm(other - one) / 22) * HEM_LIFT
        knots += [moved((one + other) / 2, 0, -0.6 * lift if number % 2 else 0.7 * lift), other]
    return through(np.array(knots))


@contextmanager
def draped(
    sheet: Sheet,
    left: str,
    right: str,
    colour: str,
    count: int,
    *,
    start: float = 0.1,
    bow: float = 8,
    hem: str = "",
    ornament: Ornament = "dots",
    motif: tuple[str, str] | None = None,
) -> Iterator[Shape]:
    """Cloth between two edges drawn downwards, with `count` troughs that open from the fraction `start` on.

    `bow` lowers the middle of the hem, `hem` colours its border and `motif` is a pattern and its colour.
    """
    first, last = resample(left, SAMPLES), resample(right, SAMPLES)
    down = np.linspace(0, 1, SAMPLES)

    def thread(share: float | Floats) -> Floats:
        line = mixed(first, last, share)
        line[:, 1] += 4 * bow * down * share * (1 - np.asarray(share))
        return line

    seams = _seams(sheet, count)
    edge = _hem(np.array([thread(share)[-1] for share in seams]))
    with carved(sheet, np.vstack([curve(left), edge, curve(right)[::-1]]), colour, 0, 2.8) as cloth:
        if motif:
            woven(sheet, cloth, *motif)
        for before, near, far in zip(seams[:-1:2], seams[1::2], seams[2::2], strict=False):
            top = start + sheet.random.uniform(0, 0.3) * (1 - start)
            opening = np.clip((down - top) / (1 - top), 0, 1)
            sway = sheet.random.uniform(-0.5, 0.5) * (far - near) * (1 - opening) ** 2
            shown = down >= top
            bold, fine = thread(near + sway)[shown], thread(near + sway + (far - near) * opening**0.6)[shown]
            ridge = thread(0.6 * before + 0.4 * near + sway)[shown]
            lighten(
                sheet,
                strip(ridge, 0, 0.2 * length(edge) * (near - before), 0.3 * length(edge) * (near - before)),
            )
            hollow(sheet, bold, fine)
            sheet.line(fine[len(fine) // 3 :], 1.7, (0.1, 0.8, 1))
        yield cloth
        shade(sheet, cloth, 12)
        if hem:
            trim(sheet, moved(edge, 0, -5), 13, hem, ornament)


def hanging(
    sheet: Sheet, left: str, right: str, colour: str, count: int, *, bow: float = 8, hem: str = ""
) -> None:
    with draped(sheet, left, right, colour, count, bow=bow, hem=hem):
        pass


def troughs(sheet: Sheet, paths: Path, width: float = 12) -> None:
    """Deep folds that are closed at both ends."""
    for path in curves(paths):
        line = resample(path, SAMPLES)
        across = normals(line) * swell((0, 0.65, 1, 0.8, 0), SAMPLES)[:, None] * width
        across *= 1 if across.mean(axis=0) @ (0.4, 1) > 0 else -1
        lighten(sheet, between(line, line - 0.6 * across))
        hollow(sheet, line, line + across)


def swags(sheet: Sheet, paths: str, colour: str, width: float = 13) -> None:
    """Cloth that sags between two knees, over whatever folds hang there. The lowest is given first."""
    for path in paths.split(";"):
        line = curve(path)
        sheet.fill(np.vstack([line, moved(line[::-1], 0, -30)]), colour)
        troughs(sheet, line, width)


def lap(sheet: Sheet, knees: str) -> None:
    """The edge of a lap, below which the cloth hangs in shade."""
    edge = curve(knees)
    darken(sheet, between(edge, moved(edge, 0, 260)))
    roots = spaced(sheet, edge)
    comb(sheet, roots, swell((8, 26, 4, 24, 14, 6), len(roots))[:, None] * heading(95))
    sheet.line(edge, 2.6, (0.2, 1, 0, 0, 1, 1, 0.2))


def knee(sheet: Sheet, centre: Point, way: int, lean: float = 0) -> None:
    """Cloth pulled over a knee that points to the right if `way` is 1; it falls from there along the shin."""
    with sheet.at(centre, angle=lean * way, flip=way < 0):
        lighten(sheet, strip("-50,-56 -12,-30 4,0 0,50 -6,120", 0, 26, 22, 11, 0))
        troughs(sheet, "-14,4 -12,50 -22,130", 9)
        fold(sheet, "22,-2 17,14 14,44", 5, 1.8)
