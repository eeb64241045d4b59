"""Legs in hose, and shoes."""

import numpy as np
import shapely

from ..tools.curves import (
    Floats,
    Shape,
    between,
    disc,
    length,
    limb,
    mixed,
    normals,
    points,
    resample,
    strip,
    swell,
    through,
)
from ..tools.hatching import carved, fold, lighten
from ..tools.sheet import Sheet
from .cloth import trim

# Half the width of a leg in front of and behind its bone, from hip to ankle in ten steps.
SHIN_SIDE = (30, 31, 28, 23.5, 20.5, 20, 16.5, 16, 13.5, 10.5, 10.5)
CALF_SIDE = (32, 31, 28, 24, 19, 17.5, 24.5, 25.5, 18, 11.5, 10)


def shoe(sheet: Sheet, ankle: Floats, facing: int, colour: str, tilt: float = 0) -> None:
    """A pointed ankle shoe with a turned-down top."""
    with sheet.at(ankle, 1.05, tilt * facing, flip=facing < 0):
        with carved(
            sheet, "-11,-6! 11,-6! 18,6 34,15 57,18! 44,28 22,28 8,25! 6,27! -12,27! -14,16 -11,5", colour, 5
        ):
            sheet.line("-14,22 6,21.5 24,24 42,24 55,19", 1.5)
            sheet.line("17,9 13,15; 24,13 20,19; 31,16 28,21", 2.2)
        sheet.shape("-13,-10! 0,-7 13,-10! 17,3! 7,0! 0,8! -7,0! -16,3!", colour, 1.8)


def leg(sheet: Sheet, joints: str, facing: int, colour: str, *, garter: str = "", stripe: str = "") -> Shape:
    """A leg through hip, knee and ankle, with the shin to the right if `facing` is 1."""
    hip, knee, ankle = points(joints)
    bones = np.vstack([np.linspace(hip, knee, 30, endpoint=False), np.linspace(knee, ankle, 31)])
    line = resample(through(bones[[0, 9, 18, 26, 34, 42, 51, 60]]), 61)
    forward = -normals(line) * facing
    shin = line + forward * swell(SHIN_SIDE, len(line))[:, None]
    calf = line - forward * swell(CALF_SIDE, len(line))[:, None]
    # Two halves, since the back of a bent knee would cross itself.
    halves = [between(shin[part], calf[part]) for part in (slice(33), slice(29, None))]
    with carved(
        sheet, shapely.union_all([*halves, limb(line[24:38], 35), disc(ankle, 8.5)]), colour, 10
    ) as shape:
        if stripe:
            sheet.shape(between(0.66 * shin + 0.34 * calf, 0.34 * shin + 0.66 * calf), stripe, 1.3)
        else:
            lighten(sheet, strip(line[4:54] - 5 * sheet.shadow, 0, 12, 5, 10, 0))
            sheet.line(mixed(calf, shin, 0.42)[35:52], 1.2)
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
