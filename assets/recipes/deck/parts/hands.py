"""Hands. Each pose has its wrist at the origin, reaches to the right and has its thumb on top."""

from dataclasses import dataclass

import numpy as np
import shapely

from ..tools.curves import (
    Floats,
    Point,
    Shape,
    angle_of,
    curve,
    disc,
    heading,
    limb,
    normals,
    region,
    resample,
    tangents,
)
from ..tools.hatching import darken, hatch, shade
from ..tools.palette import FLESH
from ..tools.sheet import Sheet

FINGER = (9.2, 8.2, 8.6, 7.4, 7.2, 5.8)
LITTLE = (8.0, 7.2, 7.4, 6.4, 6.2, 5.2)
THUMB = (16, 13, 10, 9.8, 8.6, 6.8)
NAIL = "#ffe9dc"
CLOSE_UP = 1.6  # from this scale on a hand has nails and hatching

Digit = tuple[str, tuple[float, ...]]


@dataclass(frozen=True)
class Pose:
    palm: str
    behind: tuple[Digit, ...]  # digits that grow out of the palm's edge, the farthest first
    before: tuple[Digit, ...]  # digits that lie over the palm
    creases: str
    anchor: tuple[float, float]  # the place that holds or touches


# Round an upright staff, with the fingertips towards the viewer.
GRIP = Pose(
    "-14,-10! 0,-9 10,-14 22,-18 36,-17 40,-6 39,8 34,17 22,18 10,15 0,10 -14,11!",
    (),
    (
        ("38,14 31,16 23,15.5", LITTLE),
        ("41,5.5 32,8 19,8", FINGER),
        ("42.5,-3.5 33,-1 18,0", FINGER),
        ("41,-13 34,-10.5 22,-8.5", FINGER),
        ("8,-4 17,-16! 27,-20! 38,-18", THUMB),
    ),
    "5,4 11,3 15,-2; 0,-4 -1,1 0,6",
    (30, 0),
)
# Round an upright staff, with the knuckles towards the viewer.
FIST = Pose(
    "-14,-10! 0,-9 12,-14 26,-17 30,-9 31,0 29,9 25,17 12,14 0,10 -14,11!",
    (
        ("8,-5 18,-15 28,-19.5 36,-18", THUMB),
        ("23,13 33,13 38,14", LITTLE),
        ("26,5 37,5 42,6.5", FINGER),
        ("27,-3.5 39,-3.4 44,-1.4", FINGER),
        ("25,-12.5 37,-12 43,-9.5", FINGER),
    ),
    (),
    "12,-6 22,-10; 13,0 23,-2; 12,6 21,6",
    (32, 0),
)
# Lying on something, seen from the back.
REST = Pose(
    "-14,-10! 0,-9 14,-12 30,-13 34,-6 34,3 29,14 14,13 0,10 -14,11!",
    (
        ("7,-3 18,-12 29,-16 39,-19", THUMB),
        ("26,9.6 39,13 50,18", LITTLE),
        ("29,4 46,5.5 60,10", FINGER),
        ("30,-2.5 48,-1.5 64,3.5", FINGER),
        ("29,-9 45,-10 60,-6", FINGER),
    ),
    (),
    "13,-4 27,-7; 14,2 27,1",
    (0, 0),
)
POINT = Pose(
    "-14,-10! 0,-9 14,-13 30,-13 35,-4 34,6 28,16 14,15 0,10 -14,11!",
    (("28,-8.5 46,-11 64,-11.5", FINGER),),
    (
        ("31,13 26,16 19,13.5", LITTLE),
        ("37,6 31,9 21,6.5", FINGER),
        ("40,-1.5 34,1.5 23,-0.5", FINGER),
        ("7,-4 17,-11 28,-10.5 36,-6", THUMB),
    ),
    "0,-4 -1,1 0,6",
    (0, 0),
)
# Palm up under something, seen from the side.
OFFER = Pose(
    "-14,-9! 0,-9 12,-10 24,-5 35,-2 36,8 26,13 12,13 0,10 -14,11!",
    (
        ("26,-4 46,-5! 55,-10 61,-18", FINGER),
        ("30,0 50,1! 60,-3 68,-10", FINGER),
        ("30,4 49,7! 59,4 67,-1", FINGER),
        ("27,8.6 41,12 50,12 58,9", LITTLE),
    ),
    (("6,-1 17,-11! 26,-15 32,-23", THUMB),),
    "8,8 19,5 27,-3; 33,-1 31,4 26,9; 0,-4 -1,1 0,6",
    (38, -12),
)
# A stem between thumb and forefinger.
PINCH = Pose(
    "-14,-9! 0,-8 12,-11 27,-13 33,-5 32,5 26,12 12,12 0,9 -14,10!",
    (
        ("26,8 41,9.5! 50,6 56,1", LITTLE),
        ("28,3 45,1.5! 54,-5 58,-13", FINGER),
        ("28,-3 45,-7! 51,-15 52,-24", FINGER),
        ("25,-8 40,-13! 44,-21 42,-29", FINGER),
    ),
    (("7,-2 17,-14! 27,-20 35,-27", THUMB),),
    "10,6 18,3 23,-4",
    (39, -29),
)


@dataclass(frozen=True)
class Hand:
    """A pose in its place. It reaches to the left if `flip`, and is then turned clockwise by `angle`."""

    pose: Pose
    at: Point
    angle: float = 0
    flip: bool = False
    scale: float = 0.95

    def place(self, x: float, y: float = 0) -> Floats:
        """Where a point of the pose lies on the sheet."""
        along = (x - self.pose.anchor[0]) * (-1 if self.flip else 1)
        across = y - self.pose.anchor[1]
        return np.asarray(
            self.at + self.scale * (along * heading(self.angle) + across * heading(self.angle + 90))
        )


def _digit(sheet: Sheet, digit: Digit, colour: str, width: float, root: Shape | None) -> Shape:
    path, widths = digit
    shape, line = limb(path, *widths), resample(path, 11)
    sheet.fill(shape, colour)
    if 1 / sheet.pixel >= CLOSE_UP:
        with sheet.inside(shape if root is None else shape.difference(root)):
            shade(sheet, shape, 2.9)
        across = normals(line)[5] * 2.2
        sheet.lines([np.array([at - across, at + across]) for at in resample(path, 2, 0.46, 0.52)], 1.1)
    sheet.outline(shape, width, skip=root)
    return shape


def _nail(sheet: Sheet, digit: Digit) -> None:
    line = curve(digit[0])
    with sheet.at(line[-1], digit[1][-1] / 6, angle_of(tangents(line)[-1])):
        sheet.shape("-3,-1.6! 0.6,-1.8 1.9,0 0.6,1.8 -3,1.6! -3.5,0", NAIL, 1.1)


def hand(sheet: Sheet, held: Hand, colour: str = FLESH) -> None:
    pose, width = held.pose, 1.35 * held.scale**0.5
    with sheet.at(held.place(0), held.scale, held.angle, flip=held.flip):
        palm = region(pose.palm)
        pieces = [_digit(sheet, digit, colour, width, None) for digit in pose.behind]
        sheet.fill(palm.buffer(0.6), colour)
        with sheet.inside(palm):
            darken(sheet, "-14,6! 8,7 26,11! 26,24! -14,24!")
            if held.scale >= CLOSE_UP:
                shade(sheet, shapely.union_all([palm, *pieces]), 7)
                hatch(sheet, pose.creases.split(";")[0], 3)
        sheet.line(pose.creases, 0.7 * width)
        for digit in pose.before:
            root = disc(curve(digit[0])[0], 9.5) if digit[1] == THUMB else None
            pieces.append(_digit(sheet, digit, colour, width, root))
            if held.scale >= CLOSE_UP:
                _nail(sheet, digit)
        sheet.outline(shapely.union_all([palm, *pieces]).buffer(0.3).buffer(-0.3), 1.35 * width)
