"""Arms in sleeves, and legs in hose and shoes."""

import numpy as np

from ..tools.curves import (
    Floats,
    Shape,
    angle_of,
    between,
    disc,
    length,
    limb,
    normals,
    points,
    resample,
    swell,
    through,
)
from ..tools.hatching import carved, fold, solid
from ..tools.palette import YELLOW
from ..tools.sheet import FADING, Sheet
from .cloth import trim
from .hands import Hand, hand

# Half the width of a leg in front of and behind its bone, from hip to ankle in ten steps.
SHIN_SIDE = (26, 26, 23.5, 19, 16.5, 15.5, 12.5, 12, 10.5, 8.5, 9)
CALF_SIDE = (28, 27, 24, 20, 16, 14.5, 20, 20, 14, 9, 8.5)


def arm(
    sheet: Sheet,
    joints: str,
    held: Hand,
    colour: str,
    widths: tuple[float, ...] = (44, 40, 34, 24),
    cuff: str = YELLOW,
    stripe: str = "",
) -> None:
    """A sleeve through `joints` (the shoulder and the elbow), and the hand at its end."""
    hand(sheet, held)
    knots = points(joints)
    wrist = held.place(-10)
    bones = np.vstack([knots, wrist])
    line = through(bones, range(1, len(knots)))
    beyond = between(
        np.array([held.place(-6, -22), held.place(-6, 22)]),
        np.array([held.place(20, -22), held.place(20, 22)]),
    )
    with carved(sheet, limb(line, *widths).difference(beyond), colour, 9):
        if stripe:
            spine = resample(line, 24)
            for place, across in zip(spine[1:-1:3], normals(spine)[1:-1:3], strict=True):
                ring = np.array(
                    [place - 30 * across, place + 3 * across[::-1] * (1, -1), place + 30 * across]
                )
                trim(sheet, through(ring), 5.5, stripe, "plain")
        elif len(knots) > 1:
            _elbow(sheet, bones[-3], bones[-2], wrist, widths[len(widths) // 2])
    trim(
        sheet,
        through(np.array([held.place(-8, -14), held.place(-6, 0), held.place(-8, 15)])),
        9,
        cuff,
        "bars",
    )


def _elbow(sheet: Sheet, shoulder: Floats, elbow: Floats, wrist: Floats, width: float) -> None:
    crook = sum((end - elbow) / np.linalg.norm(end - elbow) for end in (shoulder, wrist))
    with sheet.at(elbow, width / 40, angle_of(np.asarray(crook))):
        sheet.line("26,0 10,-1 -6,3; 22,-4 10,-11 -2,-12; 22,4 12,12 1,15", 1.8, FADING)


def shoe(sheet: Sheet, ankle: Floats, facing: int, colour: str, tilt: float = 0) -> None:
    with sheet.at(ankle, 1, tilt * facing, flip=facing < 0):
        solid(sheet, "-10,-6! 0,0 10,-6! 18,7 36,17 56,21! 42,29 20,28 6,25 -8,26 -13,18 -10,6", colour, 5)
        sheet.line("9,3 5,11; 17,9 13,16; 25,14 21,20", 1.5)


def leg(sheet: Sheet, joints: str, facing: int, colour: str, *, garter: str = "", stripe: str = "") -> Shape:
    """A leg through hip, knee and ankle, with the shin to the right if `facing` is 1."""
    hip, knee, ankle = points(joints)
    bones = np.vstack([np.linspace(hip, knee, 30, endpoint=False), np.linspace(knee, ankle, 31)])
    line = resample(through(bones[[0, 12, 24, 36, 48, 60]]), 61)
    forward = -normals(line) * facing
    shin = line + forward * swell(SHIN_SIDE, len(line))[:, None]
    calf = line - forward * swell(CALF_SIDE, len(line))[:, None]
    with carved(sheet, between(shin, calf).union(disc(ankle, 8.5)), colour, 8) as shape:
        if stripe:
            sheet.shape(between(0.66 * shin + 0.34 * calf, 0.34 * shin + 0.66 * calf), stripe, 1.3)
        else:
            fold(sheet, (line + forward * 5)[25:33] - forward[25:33] * swell((0, 4, 0), 8)[:, None], 3, 1.4)
    if garter:
        band = np.array([shin[36] + forward[36], line[37], calf[35] - forward[35]])
        trim(sheet, through(band), min(8, length(band)), garter, "bars")
    return shape


def shod_leg(
    sheet: Sheet,
    joints: str,
    facing: int,
    hose: str,
    leather: str,
    *,
    tilt: float = 0,
    garter: str = "",
    stripe: str = "",
) -> None:
    leg(sheet, joints, facing, hose, garter=garter, stripe=stripe)
    shoe(sheet, points(joints)[-1], facing, leather, tilt)
