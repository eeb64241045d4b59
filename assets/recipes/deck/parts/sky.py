"""Clouds, rays, stars, the sun and the moon."""

import numpy as np
import shapely

from ..tools.curves import Point, arc, disc, points, region, spiral, strip, symmetric, wave
from ..tools.hatching import carved, darken
from ..tools.palette import BARE, RED, ROSE, SKY, STRAW, YELLOW
from ..tools.sheet import Sheet

DROP = symmetric("0,-11! 2,-3 5,4 3.4,8.4 0,9.6")


def cloud(sheet: Sheet, centres: str, radius: float, colour: str = SKY) -> None:
    """Billows, each with a scalloped edge and a curl in it."""
    for centre in points(centres):
        size = radius * sheet.random.uniform(0.85, 1.1)
        start = sheet.random.uniform(0, 360)
        scallops = [disc(place, size * 0.4) for place in arc(centre, size * 0.72, start, start + 360)[:-1:5]]
        with carved(sheet, shapely.union_all([disc(centre, size * 0.8), *scallops]), colour, 8, 2.1):
            sheet.tint(disc(centre - sheet.shadow * size * 0.12, size * 0.56), BARE)
            sheet.line(spiral(centre, size * 0.62, start, 1.5), 2.0)


def glory(
    sheet: Sheet, inner: float, outer: float, count: int, colours: tuple[str, str] = (YELLOW, RED)
) -> None:
    """Rays round the origin, straight and flaming by turns."""
    width = np.pi * inner / count * 1.25
    for number in range(count):
        with sheet.at((0, 0), angle=360 * (number + 0.5) / count):
            flame = wave(f"0,{-inner + 4} 0,{-outer * 0.92}", width * 0.16, (outer - inner) * 0.55)
            sheet.shape(strip(flame, width * 0.8, width * 0.5, 0.3), colours[1], 1.6)
    for number in range(count):
        with sheet.at((0, 0), angle=360 * number / count):
            sheet.shape(symmetric(f"0,{-outer}! {width / 2},{-inner + 5}! 0,{-inner + 5}"), colours[0], 1.7)
            darken(sheet, f"0,{-outer}! {width / 2},{-inner + 5}! 0,{-inner + 5}!")
            sheet.line(f"0,{-inner} 0,{-outer + 6}", 1.1)


def star(sheet: Sheet, centre: Point, radius: float, colour: str = YELLOW) -> None:
    angles = np.arange(16) * np.pi / 8
    reach = radius * np.tile((1, 0.36, 0.68, 0.36), 4)
    sheet.shape(centre + reach[:, None] * np.column_stack([np.cos(angles), np.sin(angles)]), colour, 1.2)


def sun_face(sheet: Sheet) -> None:
    """A round face, 50 in radius."""
    with carved(sheet, disc((0, 0), 50), YELLOW, 7):
        for _ in sheet.both_sides():
            sheet.tint(disc((27, 13), 10, 8), ROSE, 0.7)
            sheet.fill("9,-7! 19,-13 30,-7! 20,-3.5", BARE)
            sheet.black(disc((19.5, -8.6), 4.2))
            sheet.line("9,-7 19,-13 31,-7; 35,-15 22,-23 9,-19 5,-8 6,6", 2.3)
            sheet.line("10,-6 20,-3.5 30,-7; 6,5 9,10 5,13 0,14.5", 1.4)
        sheet.tint("-14,24! -4,21.5 0,22.5 4,21.5 14,24! 0,32", RED)
        sheet.line("-15,23 -6,26 0,26.5 6,26 15,23; -6,33 0,34.5 6,33", 1.8)


def moon(sheet: Sheet) -> None:
    """A crescent with a sleeping face in profile, 60 in radius, that looks to the right."""
    edge = (
        "24,-56! 4,-42 -4,-24 -4,-13 2,-2 8,8! -2,12! 0,17 -4,20!"
        " -1,24 -4,29 2,40 26,55! 0,75 -75,40 -75,-40 0,-75"
    )
    with carved(sheet, disc((0, 0), 60).intersection(region(edge)), STRAW, 0):
        sheet.tint(disc((-24, 12), 10, 8), ROSE, 0.6)
        for angle in range(100, 262, 5):
            with sheet.at((0, 0), angle=angle):
                sheet.line(f"60,0 {46 + abs(angle - 180) / 9},0", 1.3, (1, 0.1))
        sheet.line(
            "-9,-8 -17,-4.5 -27,-9; -7,-18 -18,-21 -31,-15; -4,20 -10,20.5 -15,17.5; -3,5 -7,8 -4,11", 2.0
        )
