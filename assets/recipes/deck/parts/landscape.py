"""Things in the distance: hills, a castle, a windmill, water and birds."""

import numpy as np
import shapely

from ..tools.curves import Point, block, curve, disc, heading, limb, swell, symmetric, wave
from ..tools.hatching import carved, comb, fold, rule, solid, spaced
from ..tools.palette import BARE, BLUE, RED, SKY, TAWNY, YELLOW
from ..tools.sheet import EVEN, WIDTH, Sheet


def hill(sheet: Sheet, skyline: str, colour: str, ridges: str = "") -> None:
    line = curve(skyline)
    with carved(sheet, np.vstack([line, [(line[-1, 0], 720), (line[0, 0], 720)]]), colour, 0, 1.8):
        roots = spaced(sheet, line)
        depths = swell(sheet.random.uniform(0, 13, 14).tolist(), len(roots))
        comb(sheet, roots, depths[:, None] * heading(115))
        if ridges:
            fold(sheet, ridges, 10, 1.7)


def _tower(sheet: Sheet, x: float, half: float, height: float, roof: str) -> None:
    solid(sheet, block(x - half, -height, x + half, 4), BARE, 5)
    sheet.black(limb(f"{x - 1},{-height + 10} {x - 1},{-height + 16}", 3.6))
    sheet.line(f"{x},{-height - 2.4 * half} {x},{-height - 2.6 * half - 14}", 1.3, EVEN)
    with sheet.at((x, -height - 2.6 * half - 13)):
        sheet.shape("0,0! 13,3! 0,7!", YELLOW, 1.1)
    solid(
        sheet, symmetric(f"{x},{-height - 2.6 * half}! {x + half + 3},{-height}! {x},{-height}", x), roof, 4
    )


def castle(sheet: Sheet, foot: Point, size: float = 1, roof: str = RED) -> None:
    with sheet.at(foot, size):
        _tower(sheet, 2, 12, 62, roof)
        merlons = [block(x, -33, x + 6, -20) for x in range(-23, 23, 10)]
        solid(sheet, shapely.union_all([block(-28, -26, 28, 4), *merlons]), BARE, 0)
        sheet.black(limb("0,-10 0,0", 12).intersection(block(-9, -20, 9, 4)))
        _tower(sheet, -30, 8, 40, roof)
        _tower(sheet, 30, 8, 46, roof)


def windmill(sheet: Sheet, foot: Point, size: float = 1) -> None:
    with sheet.at(foot, size):
        solid(sheet, symmetric("0,-52! 10,-52! 13,-24 21,4! 0,4"), TAWNY, 7)
        sheet.black(limb("-2,-8 -2,0", 7))
        solid(sheet, symmetric("0,-66 9,-62 13,-51! 0,-51"), RED, 3)
        for angle in (28, 118, 208, 298):
            with sheet.at((-1, -54), angle=angle):
                rule(sheet, sheet.shape(block(0, -46, 11, -10), BARE, 1.3), 0, 5.5, 1)
                sheet.line("0,0 0,-49", 2.2, EVEN)


def water(sheet: Sheet, level: float) -> None:
    sheet.shape(block(0, level, WIDTH, 720), SKY)
    for row, height in enumerate(range(int(level) + 7, 710, 8)):
        for start in range(-40 + 37 * (row % 3), WIDTH, 112):
            sheet.line(wave(f"{start},{height} {start + 96},{height}", 1 + row * 0.14, 24), 1.4)


def swallow(sheet: Sheet, centre: Point, size: float = 1, angle: float = 0, *, flip: bool = False) -> None:
    with sheet.at(centre, size, angle, flip=flip):
        sheet.shape("6,-2! 6,-16 -4,-30! -3,-14 -5,-1!", BLUE, 1.4)
        sheet.shape("22,-2! 15,-6 6,-4 -10,-1 -34,-5! -19,3! -32,12! -10,6 6,6 16,1", BARE, 1.5)
        sheet.tint(disc((14, -1), 3.6), RED)
        sheet.shape("8,-1! -2,-16 -24,-28! -12,-13 -7,1!", BLUE, 1.4)
        sheet.black(disc((15, -3), 1))
