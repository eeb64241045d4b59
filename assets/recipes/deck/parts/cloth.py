"""Cloth and what is sewn on it: pleats, borders, fur and woven patterns."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

import numpy as np
import shapely

from ..tools.curves import (
    Floats,
    Outline,
    Path,
    Shape,
    between,
    curve,
    disc,
    edges,
    length,
    region,
    resample,
    rim,
    stations,
    symmetric,
    through,
)
from ..tools.hatching import carved, shade
from ..tools.palette import BARE, BLUE, RED, YELLOW
from ..tools.sheet import EVEN, Sheet

Ornament = Literal["plain", "pearls", "gems", "zigzag", "bars", "dots"]

MOTIFS = {
    "lily": symmetric("0,-8! 2,-4 1.2,0! 4,-3 7,-1 6,2! 4,0.6 1.6,2.4! 3,6! 0,4.5"),
    "star": symmetric("0,-7! 1.8,-1.8! 7,0! 1.8,1.8! 0,7"),
    "flower": shapely.union_all([disc(centre, 2.4) for centre in ((0, -3.6), (3.6, 0), (0, 3.6), (-3.6, 0))]),
    "spot": disc((0, 0), 2.1),
}
ERMINE_TAIL = symmetric("0,-5! 1.4,0 3,5! 1,4! 0,7.5").union(
    shapely.MultiPoint([(-2.4, -6), (2.4, -6), (0, -8)]).buffer(0.9)
)


def trim(sheet: Sheet, path: Path, width: float, colour: str = YELLOW, ornament: Ornament = "dots") -> None:
    """A border of even width."""
    sheet.shape(shapely.LineString(curve(path)).buffer(width / 2, cap_style="flat"), colour, 1.7)
    spacing = {"bars": 0.33, "gems": 1.15, "zigzag": 1.0}.get(ornament, 0.8) * width
    for number, (place, angle) in enumerate(stations(path, spacing)):
        with sheet.at(place, width / 10, angle):
            if ornament == "pearls":
                sheet.shape(disc((0, 0), 2.7), BARE, 1.2)
            elif ornament == "gems" and number % 2:
                sheet.shape(disc((0, 0), 2.4), BLUE, 1.2)
            elif ornament == "gems":
                sheet.shape("-5,0! 0,-3.2! 5,0! 0,3.2!", RED, 1.2)
            elif ornament == "zigzag":
                sheet.line("-5,4! 0,-4! 5,4", 1.2, EVEN)
            elif ornament == "bars":
                sheet.line("-1,-4.6 1,4.6", 1.1, EVEN)
            elif ornament == "dots":
                sheet.black(disc((0, 0), 1.4))


def beads(sheet: Sheet, path: Path, radius: float, colour: str = BARE) -> None:
    for place, _ in stations(path, 2 * radius):
        sheet.shape(disc(place, radius), colour, 1.3)


def _scattered(shape: Shape, spacing: float) -> list[Floats]:
    left, top, right, bottom = shape.bounds
    return [
        np.array([x, y])
        for row, y in enumerate(np.arange(top + spacing / 3, bottom, spacing * 0.7))
        for x in np.arange(left + spacing / 2 * (row % 2), right, spacing)
        if shapely.contains_xy(shape, x, y)
    ]


def woven(sheet: Sheet, shape: Shape, motif: str, colour: str, spacing: float = 26, size: float = 1) -> None:
    for place in _scattered(shape.buffer(4), spacing):
        with sheet.at(place, size):
            sheet.tint(MOTIFS[motif], colour)


def ermine(sheet: Sheet, outline: Outline, spacing: float = 24) -> None:
    tufts = [disc(place, 3.4) for place, _ in stations(rim(region(outline)), 7)]
    with carved(sheet, shapely.union_all([region(outline), *tufts]), BARE, 6, 1.7) as fur:
        for place in _scattered(fur.buffer(-6), spacing):
            with sheet.at(place):
                sheet.black(ERMINE_TAIL)


def ermine_band(sheet: Sheet, path: str, width: float) -> None:
    band = between(*edges(path, [width - 4]))
    tufts = [disc(place, 3.4) for place, _ in stations(rim(band), 7)]
    with carved(sheet, shapely.union_all([band, *tufts]), BARE, 4, 1.7):
        for place, _ in stations(path, 26):
            with sheet.at(place, 0.9):
                sheet.black(ERMINE_TAIL)


def pleats(
    sheet: Sheet,
    first: str,
    last: str,
    colours: Sequence[str],
    *,
    hem: str = "",
    sag: float = 7,
    bow: float = 0,
) -> None:
    """Round pleats, one for each colour, between two lines drawn downwards; `bow` lowers the middle ones."""
    left, right = resample(first, 30), resample(last, 30)
    mixes = np.linspace(0, 1, len(colours) + 1)
    mixes[1:-1] += sheet.random.uniform(-0.16, 0.16, len(colours) - 1) / len(colours)
    drop = np.linspace(0, 1, 30)[:, None] * (0, 4 * bow)
    seams = [left * (1 - mix) + right * mix + drop * mix * (1 - mix) for mix in mixes]
    for colour, (one, other) in zip(colours, pairwise(seams), strict=True):
        foot = through(np.array([one[-1], (one[-1] + other[-1]) / 2 + (0, sag), other[-1]]))
        pleat = region(np.vstack([one, foot, other[::-1]]))
        sheet.fill(pleat, colour)
        with sheet.inside(pleat):
            if hem:
                sheet.shape(shapely.LineString(foot).buffer(10, cap_style="square"), hem, 1.5)
            shade(sheet, pleat, min(10, 0.36 * length(foot)))
        sheet.outline(pleat, 1.8)


def puff(sheet: Sheet, path: str, width: float, colour: str, slashes: str, count: int = 3) -> None:
    """A rounded sleeve or hose, slashed to show its lining."""
    left, right = edges(path, [width * part for part in (0.55, 0.92, 1, 0.92, 0.6)])
    with carved(sheet, between(left, right).buffer(-12).buffer(15), colour, 7):
        for mix in np.linspace(0, 1, 2 * count + 1)[1::2]:
            line = (left * mix + right * (1 - mix))[4:-4]
            sheet.shape(between(*edges(line, (0.3, width / count * 0.5, 0.3))), slashes, 1.4)
