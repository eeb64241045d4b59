"""Clouds, rays, stars and the moon."""

from functools import partial

import numpy as np
import shapely

from ..tools.curves import Point, arc, disc, heading, points, region, spiral, strip, symmetric, wave
from ..tools.hatching import carved, darken
from ..tools.palette import BARE, RED, ROSE, SKY, STRAW, YELLOW
from ..tools.sheet import FADING, Sheet

DROP = symmetric("0,-11! 2,-3 5,4 3.4,8.4 0,9.6")


def cloud(sheet: Sheet, centres: str, radius: float) -> None:
    """Billows with scalloped edges, white where the light catches them."""
    for centre in points(centres):
        start = sheet.random.uniform(0, 360)
        lobes = [
            (
                centre + heading(start + angle) * radius * (0.66, 0.52),
                radius * sheet.random.uniform(0.34, 0.52),
            )
            for angle in range(0, 360, 52)
        ]
        billow = shapely.union_all([disc(centre, radius * 0.6), *(disc(*lobe) for lobe in lobes)])
        with carved(sheet, billow, SKY, 9, 2.3):
            sheet.tint(
                shapely.transform(
                    billow.buffer(-0.2 * radius), partial(np.add, (-0.1 * radius, -0.2 * radius))
                ),
                BARE,
            )
            place, size = lobes[0]
            sheet.line(spiral(place, size, start + 60, 1.3, 0.2), 2.0, FADING)
            place, size = lobes[3]
            sheet.line(arc(place, size, start + 220, start + 340), 2.0, FADING)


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
    sheet.shape(
        centre + reach[:, None] * np.column_stack([np.cos(angles), np.sin(angles)]), colour, 1.2, relief=0.7
    )


def moon(sheet: Sheet) -> None:
    """A crescent with a sleeping face in profile, 60 in radius, that looks to the right."""
    edge = (
        "24,-56! 4,-42 -4,-24 -4,-13 2,-2 8,8! -2,12! 0,17 -4,20!"
        " -1,24 -4,29 2,40 26,55! 0,75 -75,40 -75,-40 0,-75"
    )
    with carved(sheet, disc((0, 0), 60).intersection(region(edge)), STRAW, 0, relief=1):
        sheet.tint(disc((-24, 12), 10, 8), ROSE, 0.6)
        for angle in range(100, 262, 5):
            with sheet.at((0, 0), angle=angle):
                sheet.line(f"60,0 {46 + abs(angle - 180) / 9},0", 1.3, (1, 0.1))
        sheet.line(
            "-9,-8 -17,-4.5 -27,-9; -7,-18 -18,-21 -31,-15; -4,20 -10,20.5 -15,17.5; -3,5 -7,8 -4,11", 2.0
        )
