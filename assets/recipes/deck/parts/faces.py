"""Faces, looking to the right, in a frame where the skull's top is at y = -50 and the chin at y = 51."""

from dataclasses import dataclass

import numpy as np
import shapely

from ..tools.curves import (
    Floats,
    Point,
    Shape,
    between,
    corners_of,
    curve,
    disc,
    heading,
    moved,
    points,
    region,
    resample,
    through,
)
from ..tools.hatching import darken, rule
from ..tools.palette import BARE, FLESH, RED, ROSE, SKY
from ..tools.sheet import Sheet

THREE_QUARTERS = 30  # degrees

# Each pair is one line seen from the front and in three-quarter view.
CONTOUR = (
    "0,-50 24,-42 34,-22 35,-8 35,1 34,12 29,29 19,42 9,49.5"
    " 0,51 -9,49.5 -19,42 -29,29 -35,5 -35,-22 -24,-42",
    "0,-50 24,-42 34,-24 36,-9 34.6,0 36,11 32.5,27 27,40"
    " 23,48 15,51 4,49 -11,43 -24,31 -33,8 -40,-20 -28,-43",
)
NOSE_RIDGE = ("7,-8 4.2,-2 3.8,7 5.4,14 6.9,18.5 5,21", "23,-8.4 19.4,-2 21,7 24.4,14.5 25,18.4 21.2,21.6")
NOSE_BASE = ("-5,20 -2.8,20.4 0,22 2.8,20.4 5,20", "13,20.6 15.5,19.8 18,20.6 20,21.8 22,21.4")
NOSE_WING = ("-5,15 -7,18.4 -5.4,21", "12.6,14.8 10.2,18 11.8,21.2")
NOSE_FLANK = ("-6,-6 -3.6,0 -3.4,8 -4.5,14", "10,-6 13,0 14.4,8 14,14")
EAR = "3,-3 -2,-7 -7,-3 -6,7 -2,14 2,15 4,10"


@dataclass(frozen=True)
class Face:
    turn: float = 1.0  # 0 from the front, 1 in three-quarter view
    jaw: float = 0.0  # from -1, narrow, to 1, square
    nose: float = 0.0  # from -1, small, to 1, long and hooked
    lids: float = 1.0  # how far the eyes are open
    gaze: tuple[float, float] = (0.0, 0.0)
    brow: float = 2.0  # thickness
    frown: float = 0.0
    smile: float = 0.3
    lips: float = 1.0  # fullness
    mouth: float = 11.0  # half its width
    arch: float = 0.0  # of the brows, from -1, level, to 1, high
    age: int = 0  # 0 smooth, 1 lined, 2 old
    iris: str = SKY
    eyes: float = 1.0  # size
    chin: float = 0.0  # from -1, short, to 1, long
    painted: bool = False  # red lips and long lashes


def _turned(face: Face, views: tuple[str, str]) -> Floats:
    return np.asarray(points(views[0]) * (1 - face.turn) + points(views[1]) * face.turn)


def _on_skull(face: Face, flat: Floats, proud: float = 0) -> Floats:
    """Where a line drawn on the front of the face lies once the head has turned."""
    cosine, sine = heading(face.turn * THREE_QUARTERS)
    depth = 32 + proud - flat[:, 0] ** 2 / 52
    return np.column_stack([flat[:, 0] * cosine + depth * sine, flat[:, 1]])


def _contour(face: Face) -> Shape:
    knots = _turned(face, CONTOUR)
    centre = 15 * face.turn
    widening = 0.13 * face.jaw * np.clip((knots[:, 1] - 10) / 30, 0, 1)
    knots[:, 0] += (knots[:, 0] - centre) * widening
    knots[:, 1] += 3 * face.chin * np.clip((knots[:, 1] - 20) / 30, 0, 1)
    return region(through(knots, closed=True))


def _eyeball(sheet: Sheet, face: Face, upper: Floats, lower: Floats, centre: Floats) -> None:
    opening = between(upper, lower)
    sheet.fill(opening, BARE)
    with sheet.inside(opening):
        sheet.tint(disc(centre, 3.7), face.iris)
        sheet.outline(disc(centre, 3.5), 1.0)
        sheet.black(disc(centre, 2.3).difference(disc(np.add(centre, (-1.3, -1.0)), 0.9)))
    sheet.line(upper, 2.6 if face.painted else 2.3, (0.4, 0.9, 1, 1, 0.8))
    sheet.line(resample(lower, 12, 0.15, 1), 0.95, (0.4, 1, 1))


def _eye(sheet: Sheet, face: Face, side: int) -> None:
    def placed(path: str) -> Floats:
        return _on_skull(face, moved(moved(curve(path), -15, 0) * face.eyes, 15, 0) * (side, 1))

    top = 1.2 - 4.6 * face.lids
    darken(sheet, between(placed("6,0 11,-7 19,-7 25,-1"), placed(f"7,1.5 15,{top} 24,1")))
    upper = placed(f"7.5,1.8 11,{top + 1.1} 16,{top} 21,{top * 0.6 + 0.6} 24.5,1.2")
    lower = placed("7.5,1.8 12,3 17,3.7 21.5,2.8 24.5,1.2")
    centre = _on_skull(face, np.array([[15.6 * side, -0.3]]), -1.2)[0] + face.gaze
    _eyeball(sheet, face, upper, lower, centre)
    sheet.line(placed("8,-2.4 12,-5.6 18,-6 24,-2.6"), 0.95)
    if face.painted:
        sheet.line(placed("22,0 25,0.6 27.5,-1"), 1.6, (1, 0.8, 0.1))
    inner = -9 + 2.6 * face.frown
    sheet.line(
        placed(f"5.5,{inner} 12,{-12 + 1.6 * face.frown - 1.6 * face.arch} 20,{-12.4 - 2 * face.arch} 28,-8"),
        face.brow,
        (0.6, 1, 0.9, 0.6, 0.1),
    )
    if face.smile > 1.2 and not face.age:
        sheet.line(placed("12.5,26.5 14.6,29 14.4,32"), 1.0)
    if face.age:
        sheet.line(placed("10,6 16,8.2 23,6"), 0.9)
        sheet.line(placed("9.5,18 14,24 16,32"), 1.1)
    if face.age > 1:
        sheet.lines([placed("26,2 31,1"), placed("26,4 30,7"), placed("3,-8 2.5,-13 3.5,-17")], 0.9)
        sheet.line(placed("27,12 22,17 20,25"), 1.0)


def _nose(sheet: Sheet, face: Face) -> None:
    ridge, base, wing, flank = (
        _turned(face, views) for views in (NOSE_RIDGE, NOSE_BASE, NOSE_WING, NOSE_FLANK)
    )
    ridge[:, 0] += face.nose * face.turn * np.array([0, 0.4, 2.2, 1.8, 1.4, 0.4])
    for line in (ridge, base, wing):
        line[:, 1] += 1.8 * face.nose * np.clip(line[:, 1] / 20, 0, 1)
    wing[:, 0] -= 0.9 * face.jaw
    darken(sheet, between(through(flank), np.add(through(flank), (-2.6, 0.5))))
    sheet.line(through(ridge), 1.6 if face.painted else 1.9, (0.4, 0.6, 0.8, 1, 1, 0.7))
    sheet.line(through(base), 1.8, (0.5, 1.2, 0.7, 0.8, 0.5))
    sheet.line(through(wing), 1.3)


def _mouth(sheet: Sheet, face: Face) -> None:
    def placed(half: str) -> Floats:
        side = points(half)
        return _on_skull(
            face, moved(through(np.vstack([side[:0:-1] * (-1, 1), side])), 0, 1.8 * face.chin), 3.5
        )

    corner = f"{face.mouth},{31.4 - 1.8 * face.smile}"
    parting = placed(f"0,31.9 3,31.2 7,{31.6 - 0.5 * face.smile} {corner}")
    upper = placed(f"0,{31 - 1.7 * face.lips} 2.8,{31 - 2.7 * face.lips} {corner}")
    lower = placed(f"0,{32 + 4.2 * face.lips} 5,{32 + 3.1 * face.lips} {corner}")
    sheet.tint(between(upper, lower), RED if face.painted else ROSE, 0.9)
    sheet.line(parting, 1.6, (0.9, 0.7, 1, 1.1, 1, 0.7, 0.9))
    sheet.line(np.add(resample(lower, 10, 0.28, 0.72), (0, 1.0)), 1.2)
    if not face.painted:
        sheet.line(placed("0,41.5 4.5,42.6"), 0.9)


def _blush(sheet: Sheet, face: Face, centre: Floats) -> None:
    for radius in (11, 9.5, 8, 6.5):
        sheet.tint(disc(centre, radius, radius * 0.8), ROSE, 0.11 if face.painted else 0.07)


def ear(sheet: Sheet, centre: tuple[float, float]) -> None:
    with sheet.at(centre):
        sheet.fill(EAR, FLESH)
        sheet.outline(EAR, 1.6, skip=shapely.box(2, -4, 8, 13))
        sheet.line("1,0 -2,-3.5 -4.4,0 -2.5,7; 1,3 -0.8,5.5 1,9", 1.0)


def jaw_shadow(sheet: Sheet, centre: Point) -> None:
    shadow = disc(centre, 32, 29)
    darken(sheet, shadow)
    rule(sheet, disc(centre, 30, 25), -24, 3.4, 0.9)


def neck(sheet: Sheet, width: float = 17) -> None:
    """Drawn before the collar, which goes before the face."""
    column = (
        f"{-width - 4},10! {-width - 2},45 {-width - 9},76! 0,90! {width + 6},76! {width - 1},52 {width},20!"
    )
    sheet.shape(column, FLESH, 1.9)
    with sheet.inside(column):
        jaw_shadow(sheet, (2, 34))


def face(sheet: Sheet, look: Face) -> None:
    contour = _contour(look)
    sheet.fill(contour, FLESH)
    with sheet.in_register(), sheet.inside(contour):
        darken(sheet, contour.difference(disc((4 + 12 * look.turn, -2), 41, 60)))
        for side in (-1, 1):
            _blush(sheet, look, _on_skull(look, np.array([[21.0 * side, 17]]))[0])
            _eye(sheet, look, side)
        if look.age > 1:
            for line in ("-18,-19 -8,-21 0,-20 8,-21 18,-19", "-14,-25 0,-26 14,-25"):
                sheet.line(_on_skull(look, curve(line)), 0.9)
        _mouth(sheet, look)
    sheet.outline(contour, 2.2)
    _nose(sheet, look)


PROFILE = (
    "0,-50 24,-43 35,-26 38,-10 37.4,-2 41.4,7 46,16.4 44.4,20 39,22.5! 39.2,26 40.6,29"
    " 38,32! 39.2,34.6 36,39 35.8,44.5 31,50 20,49 6,43 -8,34 -30,22 -43,-6 -34,-38"
)


def profile(sheet: Sheet, look: Face) -> None:
    knots = points(PROFILE)
    knots[5:8] += look.nose * np.array([(1.8, -0.6), (2, 0.8), (1.6, 0.9)])
    contour = region(through(knots, corners_of(PROFILE), closed=True))
    sheet.fill(contour, FLESH)
    with sheet.in_register(), sheet.inside(contour):
        darken(sheet, contour.difference(disc((26, -2), 38, 58)))
        _blush(sheet, look, np.array([17, 18]))
        darken(sheet, "18,-1 25,-7 33,-6 32,1")
        top = 1 - 4.4 * look.lids
        upper, lower = curve(f"31.5,{top + 1} 26,{top + 0.3} 18,1.6"), curve("30.4,3.2 25,3.5 18,1.6")
        _eyeball(sheet, look, upper, lower, np.array([28.2, 0.2]))
        sheet.line("31,-5.4 25,-5.8 18,-1.8", 0.95)
        sheet.line(f"36,{-9 + 2 * look.frown} 27,-12 14,-7", look.brow, (0.6, 1, 0.9, 0.6, 0.1))
        sheet.line("35.8,15 33.4,18 35,21; 36.4,20 39,19 41,19.6", 1.3)
        corner = f"29,{32 - 1.8 * look.smile}"
        sheet.tint(f"{corner}! 40,27.5! 43,32! 39,37.5 34,36", RED if look.painted else ROSE, 0.9)
        sheet.line(f"38.5,32 34,31.8 {corner}", 1.4, (1, 0.8, 1))
        if look.age:
            sheet.line("31,19 27,25 25.5,33; 28,7 23,8 18,6; 16,2 11,1; 16,4 12,7", 1.0)
    sheet.outline(contour, 2.2, skip=shapely.box(-20, 25, -2, 50))
