"""Leaves, flowers and fruit. A flower is drawn round the origin, about 25 in radius, growing upwards."""

from collections.abc import Callable

import numpy as np
import shapely

from ..tools.curves import (
    Path,
    Point,
    Shape,
    arc,
    between,
    disc,
    heading,
    limb,
    normals,
    points,
    resample,
    swell,
    symmetric,
    tangents,
)
from ..tools.hatching import carved, darken, rule, solid
from ..tools.palette import BARE, BLUE, GREEN, RED, ROSE, SAGE, SKY, STRAW, TAWNY, YELLOW
from ..tools.sheet import FADING, Sheet

Flower = Callable[[Sheet], None]
FLOWER_RADIUS = 25


def leaf(
    sheet: Sheet, rib: Path, width: float, colours: tuple[str, str] = (GREEN, SAGE), lobes: int = 0
) -> None:
    """A leaf in two colours, one each side of its rib."""
    line = resample(rib, 61)
    reach = swell((0.08, 0.8, 1, 0.75, 0.38, 0), len(line)) * width / 2
    tooth = (np.linspace(0, 0.999, len(line)) * lobes) % 1 if lobes else np.ones(len(line))
    out = normals(line) * (reach * (0.5 + 0.55 * np.sin(tooth * np.pi / 2)))[:, None]
    forward = tangents(line) * (reach * 0.55 * tooth * bool(lobes))[:, None]
    blade = between(line + out + forward, line - out + forward)
    sheet.fill(blade, colours[0])
    sheet.tint(between(line, line - out + forward), colours[1])
    sheet.outline(blade, 1.7)
    sheet.line(line[:54], 1.3, FADING)
    if width / sheet.pixel > 11:
        sheet.lines(
            [np.array([line[at], line[at + 6] + 0.7 * out[at + 6]]) for at in range(4, 46, 6)], 1.1, FADING
        )


def stem(sheet: Sheet, path: Path, *widths: float, colour: str = YELLOW) -> Shape:
    return sheet.shape(limb(path, *widths), colour, 1.6)


def _rosette(sheet: Sheet, petal: Shape, count: int, colour: str, veins: str, start: float = 0) -> None:
    for number in range(count):
        with sheet.at((0, 0), angle=start + 360 * number / count):
            sheet.shape(petal, colour, 1.6)
            if veins:
                sheet.line(veins, 1.0, FADING)


def rose(sheet: Sheet, colour: str = RED) -> None:
    _rosette(sheet, symmetric("0,0! 5,-18 0,-28"), 5, GREEN, "", 36)
    _rosette(sheet, symmetric("0,0! 12,-14 11,-22 4,-24 0,-22"), 5, colour, "-3,-13 -5,-19; 3,-13 5,-19")
    _rosette(sheet, symmetric("0,0! 7,-8 6,-13 0,-14"), 5, BARE, "0,-5 0,-11", 36)
    sheet.shape(disc((0, 0), 5), YELLOW, 1.5)


def pink_rose(sheet: Sheet) -> None:
    rose(sheet, ROSE)


def daisy(sheet: Sheet, colour: str = BARE) -> None:
    _rosette(sheet, symmetric("0,0! 4.6,-15 3.6,-22 0,-25"), 11, colour, "0,-8 0,-17")
    rule(sheet, sheet.shape(disc((0, 0), 7.5), YELLOW, 1.6), 45, 3, 0.9)


def marigold(sheet: Sheet) -> None:
    _rosette(sheet, symmetric("0,0! 6,-17 0,-26"), 8, RED, "", 22.5)
    _rosette(sheet, symmetric("0,0! 6,-13 0,-22"), 8, YELLOW, "0,-6 0,-15")
    sheet.shape(disc((0, 0), 5.5), RED, 1.5)


def periwinkle(sheet: Sheet) -> None:
    _rosette(sheet, symmetric("0,0! 10,-13 8,-20 0,-26"), 5, SKY, "0,-6 0,-18; -2,-7 -5,-14; 2,-7 5,-14")
    sheet.shape(disc((0, 0), 5.5), RED, 1.5)


def tulip(sheet: Sheet) -> None:
    sheet.shape(symmetric("0,20! 12,0 9,-17 0,-27"), YELLOW, 1.7)
    sheet.line("0,10 0,-20; -3,5 -5,-12; 3,5 5,-12", 1.0, FADING)
    for _ in sheet.both_sides():
        with carved(sheet, "-2,22! -2,6 6,-11 22,-22! 18,-8 18,8 11,20", RED, 0, 1.7):
            sheet.tint("2,20! 6,2 15,-13! 11,4", STRAW)
            sheet.line("8,19 13,8 14,-2", 1.0)


def lily(sheet: Sheet) -> None:
    for _ in sheet.both_sides():
        sheet.line("1,5 7,-10 14,-18", 1.2, FADING)
        sheet.shape(disc((15, -19), 2.8), RED, 1.2)
        sheet.shape("0,22! 3,4 13,-8 23,-6 26,6! 19,2 12,7 6,20", BLUE, 1.7)
    solid(sheet, symmetric("0,22! 4,6 8,-10 0,-28"), YELLOW, 4)
    sheet.shape(limb("-6,16 6,16", 6), RED, 1.4)


def acorn(sheet: Sheet) -> None:
    solid(sheet, symmetric("0,10! 13,4 12,-12 3,-22 0,-26"), YELLOW, 6)
    cup = sheet.shape(symmetric("0,2! 16,-1! 15,13 0,22"), RED, 1.8)
    rule(sheet, cup, 45, 5)
    rule(sheet, cup, -45, 5)


def pomegranate(sheet: Sheet) -> None:
    sheet.shape("-6,-12! -10,-25! -3,-20! 0,-28! 3,-20! 10,-25! 6,-12!", RED, 1.6)
    solid(sheet, disc((0, 4), 19), YELLOW, 6)
    sheet.shape(symmetric("0,-11! 8,4 0,19"), RED, 1.5)
    for seed in ((0, -3), (-3, 2), (3, 2), (-3, 7), (3, 7), (0, 12)):
        sheet.fill(disc(seed, 1.6), STRAW)


def grapes(sheet: Sheet) -> None:
    for row, count in enumerate((1, 2, 3, 4, 3)):
        for place in range(count):
            centre = (10.5 * (place - (count - 1) / 2), -20 + 9 * row)
            sheet.shape(disc(centre, 6.3), BLUE, 1.6)
            sheet.tint(disc((centre[0] - 1.5, centre[1] - 1.8), 1.8), SKY)


def berries(sheet: Sheet) -> None:
    for centre in ((-15, 0), (15, 0), (0, -14)):
        sheet.line(f"0,25 {centre[0] / 3},10 {centre[0]},{centre[1]}", 1.5, (1, 1))
        sheet.shape(disc(centre, 9.5), RED, 1.5)


def tuft(sheet: Sheet, foot: Point, size: float = 1, flower: Flower | None = None) -> None:
    """A plant in the ground."""
    with sheet.at(foot, size):
        if flower:
            stem(sheet, "0,0 -3,-30 1,-58", 3.4, 2.6, colour=GREEN)
            with sheet.at((1, -68), 0.62):
                flower(sheet)
        for rib in ("0,0 -6,-24 -17,-42", "0,0 7,-26 15,-44", "0,0 -13,-15 -30,-17", "0,0 13,-16 29,-21"):
            leaf(sheet, rib, 10)


def ground(sheet: Sheet, horizon: str, colour: str = YELLOW) -> None:
    """Bare earth below a line that runs from left to right."""
    edge = resample(horizon, 60)
    with carved(sheet, np.vstack([edge, [(440, 720), (0, 720)]]), colour, 0, 2.0):
        for drop in range(9, 130, 15):
            for start in range(int(sheet.random.integers(0, 8)), 52, 13):
                swathe = np.add(edge[start : start + 8], (0, drop))
                roots = resample(swathe, 12)
                reaches = swell((2, 8, 3), len(roots))
                cuts = [
                    np.array([root, root + heading(125) * size])
                    for root, size in zip(roots, reaches, strict=True)
                ]
                sheet.line(swathe, 1.4)
                sheet.lines(cuts, 1.1, FADING)


def cast_shadow(sheet: Sheet, centre: Point, reach: float) -> None:
    patch = disc(centre, reach, 13)
    darken(sheet, patch)
    rule(sheet, patch, 0, 3.4, 1.5)


def tree(sheet: Sheet, foot: Point, size: float = 1) -> None:
    """A small tree in the distance."""
    with sheet.at(foot, size):
        stem(sheet, "0,0 1,-20 0,-40", 7, 4, colour=TAWNY)
        for x, y in points("0,-84 -14,-68 14,-68 -19,-48 19,-48 0,-58 -9,-36 10,-35"):
            clump = shapely.MultiPoint(arc((x, y), 8)[::5]).buffer(5.5)
            solid(sheet, clump.union(disc((x, y), 8)), GREEN, 6)
