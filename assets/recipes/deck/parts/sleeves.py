"""Arms: a sleeve from shoulder by elbow to wrist, and the hand at its end."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from shapely import affinity

from ..tools.curves import (
    Floats,
    Point,
    Shape,
    angle_of,
    between,
    block,
    disc,
    distances,
    length,
    limb,
    mixed,
    moved,
    normals,
    region,
    resample,
    strip,
    swell,
    symmetric,
    through,
)
from ..tools.hatching import carved, hatch, solid
from ..tools.palette import SKY, YELLOW
from ..tools.sheet import FADING, Sheet
from .cloth import trim
from .drapery import troughs
from .hands import Hand, hand
from .regalia import jewel, upright


@dataclass(frozen=True)
class Arm:
    shoulder: Point
    elbow: Point
    hand: Hand
    girth: float = 42

    @property
    def wrist(self) -> Floats:
        return self.hand.place(-9)

    @property
    def bones(self) -> tuple[tuple[Point, Point], tuple[Point, Point]]:
        return (self.shoulder, self.elbow), (self.elbow, self.wrist)


def cuff(sheet: Sheet, held: Hand, colour: str) -> None:
    with sheet.at(held.place(0), held.scale, held.angle, flip=held.flip):
        sheet.shape("-15,-14! -3,-13! -1,0 -3,14! -15,15! -13,0", colour, 1.7)
        sheet.line("-12,-7 -4,-7; -11,0 -3,0; -12,7 -4,7", 1.1)


def _wrinkled(bone: tuple[Point, Point], widths: tuple[float, ...], bunching: tuple[float, ...]) -> Shape:
    """A length of sleeve whose edges ripple where it bunches."""
    line = resample(np.array(bone), 48)
    ripple = np.abs(np.sin(distances(line) / 4.6)) * swell(bunching, len(line))
    reach = normals(line) * (swell(widths, len(line)) / 2 + ripple)[:, None]
    return between(line - reach, line + reach).union(disc(bone[0], widths[0] / 2))


def sleeve(sheet: Sheet, arm: Arm, colour: str, cuff_colour: str = YELLOW) -> None:
    """Soft cloth, full over the upper arm and bunched at the elbow."""
    hand(sheet, arm.hand)
    girth, (upper, lower) = arm.girth, arm.bones
    above = _wrinkled(upper, (girth * 0.95, girth * 1.08, girth * 0.95, girth * 0.82), (0, 0, 1, 3))
    below = _wrinkled(lower, (girth * 0.88, girth * 0.9, girth * 0.74, 24 * arm.hand.scale), (2, 1, 2, 2))
    to_shoulder, to_wrist = (np.subtract(end, arm.elbow) for end in (arm.shoulder, arm.wrist))
    crook = angle_of(to_shoulder / np.hypot(*to_shoulder) + to_wrist / np.hypot(*to_wrist))
    with carved(sheet, above.union(below).buffer(1.5).buffer(-1.5), colour, 10):
        with upright(sheet, arm.elbow, arm.shoulder) as size:
            troughs(sheet, f"{girth * 0.1},0 {-girth * 0.1},{size * 0.35} {girth * 0.1},{size * 0.72}", 7)
        with upright(sheet, arm.wrist, arm.elbow) as size:
            for along in np.arange(size - 13, girth * 0.7, -14):
                sheet.line(f"{girth / 2},{along - 5} 3,{along + 2} {-girth / 4},{along}", 1.7, FADING)
        with sheet.at(arm.elbow, girth / 40, crook):
            hatch(sheet, "28,0 10,-1 -8,3", 5)
            sheet.line("30,0 10,-1 -8,3; 25,-4 12,-12 -2,-14; 25,4 14,12 1,15", 2.2, FADING)
    cuff(sheet, arm.hand, cuff_colour)


def gathered_sleeve(sheet: Sheet, arm: Arm, colour: str, slashes: str, ties: str) -> None:
    """A row of slashed puffs, tied off between them."""
    hand(sheet, arm.hand)
    spine = through(np.array([arm.shoulder, arm.elbow, arm.wrist]), [1])
    count = round(length(spine) / 42)
    knots = resample(np.vstack([moved(spine[0], 0, -12), spine]), count + 1)
    girths = swell((arm.girth * 1.15, arm.girth, arm.girth * 0.75), count)
    for (top, foot), girth in reversed(list(zip(pairwise(knots), girths, strict=True))):
        with upright(sheet, foot, top) as size:
            sheet.shape(disc((0, size), girth * 0.42, 8), ties)
            oval = disc((0, size / 2 - 3), girth / 2, size / 2 + 10)
            barrel = oval.intersection(block(-girth, -7, girth, size + 1))
            with carved(sheet, barrel.buffer(-6).buffer(6), colour, 6, 2):
                for x in (-0.27 * girth, 0, 0.27 * girth):
                    slash = f"{x * 0.6},-1 {x},{size / 2 - 3} {x * 0.6},{size - 4}"
                    sheet.shape(strip(slash, 0.3, 6, 0.3), slashes, 1.2)
    cuff(sheet, arm.hand, ties)


def plate_sleeve(sheet: Sheet, arm: Arm) -> None:
    hand(sheet, arm.hand)
    for (top, foot), (wide, narrow) in zip(reversed(arm.bones), ((0.45, 0.3), (0.52, 0.42)), strict=True):
        with upright(sheet, foot, top) as size:
            for end in np.arange(size, 0, -17):
                half = arm.girth * (wide + (narrow - wide) * end / size)
                lame = symmetric(f"0,{end - 24}! {half - 1},{end - 24}! {half + 1},{end - 4}! 0,{end + 1}")
                solid(sheet, lame, SKY, 7)
                sheet.black(disc((0.55 * half, end - 7), 1.3))
    solid(sheet, disc(arm.elbow, arm.girth * 0.47), SKY, 7)
    jewel(sheet, arm.elbow, 8)
    cuff(sheet, arm.hand, YELLOW)


def bell_sleeve(sheet: Sheet, arm: Arm, colour: str, lining: str, under: str, drop: float = 90) -> None:
    """A wide sleeve that hangs open from the forearm, over a narrow one."""
    elbow, mouth = np.asarray(arm.elbow, dtype=float), mixed(np.array([arm.elbow]), arm.wrist, 0.66)[0]
    way = float(np.sign(mouth[0] - elbow[0]))
    # Seen from the mouth, with the hand to the right, the elbow lies at (back, low).
    back, low = (float(value) for value in (elbow - mouth) * (way, 1))
    above = limb(np.array([arm.shoulder, arm.elbow]), arm.girth * 0.95, arm.girth * 1.1, arm.girth)
    with sheet.at(mouth, flip=way < 0):
        solid(sheet, f"-2,-20! 13,0 12,{drop * 0.5} {back * 0.3},{drop}! -16,10", lining, 9)
    sheet.shape(limb(np.array([mouth, arm.wrist]), 27, 23 * arm.hand.scale), under, 2)
    hand(sheet, arm.hand)
    cuff(sheet, arm.hand, YELLOW)
    lip = f"0,-21! -6,10 -5,{drop * 0.55} {back * 0.3},{drop}!"
    bell = region(f"{lip} {back - 8},{(drop + low) * 0.55} {back - arm.girth / 2},{low}! {back},{low - 28}!")
    with carved(sheet, above.union(affinity.affine_transform(bell, (way, 0, 0, 1, *mouth))), colour, 10):
        troughs(sheet, resample(np.array([arm.shoulder, arm.elbow]), 8, 0.1, 0.7), 8)
        with sheet.at(mouth, flip=way < 0):
            hang = f"{back * 0.5},{low * 0.5 - 24} {back * 0.85},{low + 10} {back * 0.5},{drop * 0.8}"
            troughs(sheet, hang, 9)
    with sheet.at(mouth, flip=way < 0):
        trim(sheet, lip.replace("!", ""), 9, YELLOW, "dots")
