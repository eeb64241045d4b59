"""A guest's face: complexion, lines of age, make-up and beard. Measures are face coordinates."""

from dataclasses import dataclass, replace

import numpy as np

from ..human.face import FacePaint
from ..human.hair import SPAN, dyed, paint_scalp, past_hairline
from ..human.head import Head
from ..maths import MM, Array, Y, bell, blob, noise, profile, ramp, spline
from ..mesh import Mesh
from ..simplify import simplify
from .hairstyles import Hairstyle

STRAIGHT_BROW = ((10, 11.5, 3.2), (22, 13.5, 3.8), (38, 15.5, 3.4), (48, 14, 2.5), (57, 9.5, 1))
ARCHED_BROW = ((11, 14.6, 2.4), (22, 17.4, 2.8), (34, 19.6, 2.6), (44, 19.2, 1.9), (55, 14.5, 0.6))
# A beard's upper edge, as (x, y) from where the lips meet.
BEARD_EDGE = ((0, 15), (14, 16), (27, 8), (38, 10), (55, 22), (72, 45))


@dataclass(frozen=True, kw_only=True)
class Features:
    """The plain numbers run from 0 to 1."""

    skin: str
    iris: tuple[str, str]
    brows: str
    lips: str
    lip_heights: tuple[float, float]
    palm: str | None = None
    age: float = 0
    make_up: float = 0
    freckles: float = 0
    stubble: str | None = None
    moustache: str | None = None
    full_beard: bool = False


def groomed_face(head: Head, features: Features, hair: Hairstyle) -> FacePaint:
    face = FacePaint(head, features.skin, lips=features.lip_heights)
    points, make_up = face.texels.points, features.make_up
    face.glaze("#f6ece2", (0.5 + 0.3 * noise(points, 6 * MM, 11)) * (1 - make_up))
    face.glaze("#fcdce4", 0.6 * make_up * face.patch(44, -24, 21, 14))
    spots = ramp(noise(points, 1.5 * MM, 13), 0.35, 0.75) * face.patch(20, -20, 36, 17)
    face.glaze("#d8ac88", spots * features.freckles)
    _eyes(face, make_up)
    face.coat(
        features.lips, ramp(face.lips, make_up / 2 - 1, 1.2) * (0.75 + 0.15 * make_up), 0.42 - 0.1 * make_up
    )
    face.brows(ARCHED_BROW if make_up else STRAIGHT_BROW, features.brows, hairs=420, powder=0.75)
    _lines(face, features.age)
    if features.stubble:
        _stubble(face, features.stubble)
    if features.moustache:
        face.coat(features.moustache, _whiskers(head, face.at, features) * 0.8, 0.85)
    face.shade_hollows()
    paint_scalp(face, past_hairline(head, points, hair.hairline), hair.colour, softness=6)
    return face


def _eyes(face: FacePaint, make_up: float) -> None:
    outward = ramp(face.at[:, 0], 18, 44) * make_up
    face.glaze("#d0b8b0", ramp(face.from_upper_lid, 8 + 3 * outward, 2) * (0.45 + 0.5 * outward))
    above = ramp(face.from_lower_lid - face.from_upper_lid, -0.5, 0.8)
    line = ramp(face.from_upper_lid, 1.3 + 1.4 * outward, 0.5 + 1.4 * outward) * above
    face.coat("#241714", line * (0.85 + 0.15 * make_up), 0.7)


def _lines(face: FacePaint, age: float) -> None:
    points, (corner, mouth) = face.texels.points, face.head.mouth_line[-1]
    furrows = sum(bell(face.at[:, 1] - y + noise(points, 14 * MM, y), 0.9) for y in (33, 42, 50))
    furrows = furrows * face.patch(0, 42, 38, 30)
    face.height -= furrows * 0.12 * MM
    wing = face.head.nose_tip[1]
    folds = spline(((19, wing + 3), (corner + 3, (wing + mouth) / 2), (corner + 8, mouth - 6)), 120)
    crows_feet = [spline(((47, y / 4), (53, y * 0.6), (60, y * 1.2 - 2)), 60) for y in (-7, -1, 5)]
    under_eye = spline(((19, -8), (30, -13), (44, -10)), 100)
    creases = (
        furrows * 0.7 + face.line(folds, 1.6) + 0.7 * face.line(np.concatenate([*crows_feet, under_eye]), 0.7)
    )
    face.height -= creases * age * 0.35 * MM
    face.glaze("#dcc0b8", creases * age * 0.7)


def _beard_area(head: Head, at: Array) -> Array:
    x, y, z = at.T
    under_jaw = head.mouth[1] - 70 + 75 * ramp(z, -25, -85)
    below_edge = ramp(y - head.mouth[1] - profile(x, BEARD_EDGE), 5, -7)
    return np.asarray(below_edge * ramp(y - under_jaw, -8, 14) * ramp(z, -78, -62))


def _stubble(face: FacePaint, colour: str) -> None:
    area = _beard_area(face.head, face.at) * ramp(face.lips, 0, -2)
    area *= 1 - 0.75 * face.patch(17, face.head.mouth[1] - 15, 10, 7)
    hairs = ramp(noise(face.texels.points, (0.4 * MM, 0.8 * MM, 0.4 * MM), 12), -0.05, 0.6)
    face.glaze("#c8c6c8", area * 0.6)
    face.coat(colour, area * hairs * 0.6, 0.75)


def _whiskers(head: Head, at: Array, features: Features) -> Array:
    """How thickly a moustache, and any beard, grows at face coordinates that are folded onto the left."""
    x, y, z = at.T
    corner = head.mouth_line[-1, 0]
    above = y - np.interp(x, *head.mouth_line.T)
    droop = 9 * (x / corner) ** 2
    moustache = (
        ramp(above + droop * 0.6, 2.5, 6) * ramp(above + droop, 20, 15) * ramp(x, corner + 8, corner + 2)
    )
    moustache *= ramp(z, -15, -5) * ramp(y, head.nose_tip[1] - 7, head.nose_tip[1] - 11)
    if not features.full_beard:
        return np.asarray(moustache)
    off_lips = ramp(blob(np.column_stack([x, above]), (0, -3), (corner + 1, 10)), 0.5, 0.25)
    return np.asarray(
        np.maximum(moustache, _beard_area(head, at) * off_lips * ramp(x, 22, 34).clip(above < 0))
    )


def beard(head: Head, features: Features) -> list[Mesh]:
    """Two shells over the skin, the outer one thinner. They move with the face."""
    if not features.moustache:
        return []
    at = head.face(head.dense.points)
    growth = _whiskers(head, np.column_stack([np.abs(at[:, 0]), at[:, 1:]]), features)
    skin = head.dense.given(growth=growth[:, None], normal=head.dense.normals()).where(growth > 0.02)
    x, y, z = (skin.points - head.centre).T
    strands = np.column_stack([np.arctan2(x, z) * 0.11, (z / 2 - y) * 2.5]) / SPAN + 0.4
    skin = simplify(replace(skin, uv=strands[skin.faces]), 1100 if features.full_beard else 400)
    growth = skin.data["growth"]
    on_chin = ramp(head.face(skin.points)[:, 1:2], head.mouth[1] - 8, head.mouth[1] - 40)
    outward = (skin.normals() * (2.6 + 5 * on_chin) - Y * (0.8 + 4 * on_chin)) * growth * MM
    shells = (
        replace(skin.moved(skin.points + outward * height), uv=skin.uv + height / 20).given(
            density=growth * density, shade=shade
        )
        for height, density, shade in ((0.55, 0.8, 0.8), (1.15, 0.46, 1.1))
    )
    return [dyed(shell, features.moustache) for shell in shells]
