"""Cheng Yi's complexion and make-up. Measures are face coordinates."""

import numpy as np

from ..human.face import FacePaint
from ..human.hair import paint_scalp, past_hairline
from ..human.head import Head
from ..maths import ramp, spline
from .updo import HAIRLINE, from_parting, from_sweeps

SKIN = "#d8a88e"
BROW = ((12, 16.6, 2.2), (22, 19.2, 2.5), (33, 21.0, 2.3), (43, 20.9, 1.7), (55, 16.8, 0.5))


def made_up(head: Head) -> FacePaint:
    face = FacePaint(head, SKIN, lips=(8.4, 9.4))
    _sculpt(face)
    _eyes(face)
    face.brows(BROW, "#33241f", hairs=340, powder=0.86)
    _lips(face)
    face.shade_hollows()
    points = face.texels.points
    inside = past_hairline(head, points, HAIRLINE)
    # The sweeps stand off the skin and shade it.
    face.glaze("#b89c92", ramp(from_sweeps(head, points), 11, 1) * 0.7)
    paint_scalp(face, inside - 2, "#1c1413", softness=7)
    face.coat("#a5836f", ramp(from_parting(head, points), 1.3, 0.2) * ramp(inside, 40, 5) * 0.7)
    return face


def _sculpt(face: FacePaint) -> None:
    nose = face.head.nose_tip
    face.glaze("#fcdcec", 0.55 * face.patch(44, -22, 21, 14))
    face.glaze("#e6d6cc", 0.55 * face.patch(60, -52, 13, 22) + 0.4 * face.patch(10, -13, 4.5, 18))
    light = face.patch(0, nose[1] + 16, 4, 20) + 1.4 * face.patch(27, -13, 15, 6) + face.patch(0, 32, 22, 16)
    face.glaze("#f0ebe6", -0.5 * light)


def _eyes(face: FacePaint) -> None:
    lid = face.head.face(face.head.upper_lid)
    inner, outer = lid[0], lid[-1]
    x, y = face.at[:, 0], face.at[:, 1]
    outward = ramp(x, inner[0], outer[0])
    above = ramp(face.from_lower_lid - face.from_upper_lid, -0.5, 0.8)
    face.glaze(
        "#c8aeac", ramp(face.from_upper_lid, 7 + 5 * outward, 1) * (0.35 + 0.65 * outward) * ramp(y, -6, 2)
    )
    face.glaze("#a08c88", ramp(face.from_lower_lid, 3.5, 0.8) * outward * 0.7 * (1 - above))
    face.coat("#140d0c", ramp(face.from_upper_lid, 1.3 + 1.3 * outward, 0.7 + 1.3 * outward) * above, 0.75)
    wing = spline(outer[:2] + np.array([(-2, 1.8), (1.5, 1.3), (5.5, 2.6)]), 80)
    face.coat("#140d0c", ramp(face.line(wing, np.linspace(1.3, 0.2, 80)), 0.2, 0.6), 0.75)


def _lips(face: FacePaint) -> None:
    # Shade in the lifted corners is what shows of a smile from across the table.
    x, y = face.head.mouth_line[-1]
    face.glaze("#b89088", face.patch(x + 1.2, y + 1, 2.4, 2.2) * 0.8)
    face.coat("#b04452", ramp(face.lips, -0.5, 0.7) * 0.92, roughness=0.33)
    face.glaze("#e0b0b4", face.patch(0, face.head.mouth[1] - 2, 20, 3.5) * ramp(face.lips, 0, 2) * 0.5)
