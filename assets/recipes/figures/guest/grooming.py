"""The guest's face, stubble and haircut. Measures are face coordinates."""

import numpy as np

from ..human.face import FacePaint
from ..human.hair import BRIGHTENED, lock, paint_scalp, past_hairline, strand_uv
from ..human.head import Head, bearing
from ..maths import MM, Array, across, bell, linear, mix, noise, profile, ramp, unit
from ..mesh import Mesh, join
from ..raster import sphere_directions
from ..shapes import outward, sheet
from ..skeleton import bound_to

SKIN = "#c59e84"
HAIR = "#2a1d16"
BROW = ((10, 11.5, 3.2), (22, 13.5, 3.8), (38, 15.5, 3.4), (48, 14, 2.5), (57, 9.5, 1))
HAIRLINE = (
    (0, 28), (18, 29.5), (34, 31), (44, 16), (56, 3), (66, -10), (69, -25),
    (76, -25), (80, -6), (90, 1), (104, -4), (118, -30), (140, -44), (180, -50),
)  # fmt: skip
# The beard's upper edge: (x, y).
BEARD = ((0, -55), (14, -54), (27, -62), (38, -60), (55, -48), (72, -25))


def groomed_face(head: Head) -> FacePaint:
    face = FacePaint(head, SKIN, lips=(6, 8.5))
    points = face.texels.points
    face.glaze("#f6ece2", 0.5 + 0.3 * noise(points, 6 * MM, 11))
    face.glaze("#d8c0b8", ramp(face.from_upper_lid, 8, 2) * 0.5)
    above = ramp(face.from_lower_lid - face.from_upper_lid, -0.5, 0.8)
    face.coat("#2e1e18", ramp(face.from_upper_lid, 1.3, 0.5) * above * 0.85, 0.7)
    face.coat("#aa6660", ramp(face.lips, -1, 1.2) * 0.75, 0.42)
    face.brows(BROW, "#2c1d15", hairs=420, powder=0.75)
    for height in (33, 42, 50):
        furrow = bell(face.at[:, 1] - height + noise(points, 14 * MM, height), 0.9)
        face.height -= furrow * face.patch(0, 42, 38, 30) * 0.12 * MM
    _stubble(face)
    face.shade_hollows()
    paint_scalp(face, past_hairline(head, points, HAIRLINE), "#2a1c15", softness=6)
    return face


def _stubble(face: FacePaint) -> None:
    x, y, z = face.at.T
    under_jaw = -140 + 75 * ramp(z, -25, -85)
    beard = ramp(y - profile(x, BEARD), 5, -7) * ramp(y - under_jaw, -8, 14) * ramp(z, -78, -62)
    beard *= ramp(face.lips, 0, -2) * (1 - 0.75 * face.patch(17, face.head.mouth[1] - 15, 10, 7))
    hairs = ramp(noise(face.texels.points, (0.4 * MM, 0.8 * MM, 0.4 * MM), 12), -0.05, 0.6)
    face.glaze("#c8c6c8", beard * 0.6)
    face.coat("#33241b", beard * hairs * 0.6, 0.75)


def haircut(head: Head) -> Mesh:
    """Short at the sides, and brushed up and across on top."""
    random = np.random.default_rng(6)
    roots = sphere_directions(540)[::-1]
    roots = roots[past_hairline(head, head.scalp(roots), HAIRLINE) > 4]
    roots = roots[np.argsort(roots[:, 2] + roots[:, 1])]
    hair = join([_cap(head), *(_tuft(head, root, random) for root in roots)])
    return hair.given(weights=bound_to("head"), colour=linear(HAIR) * BRIGHTENED * hair.data["shade"])


def _thickness(head: Head, ways: Array) -> Array:
    inside = past_hairline(head, head.centre + ways, HAIRLINE)
    on_top = ramp(ways[..., 1], 0.15, 0.7)
    return np.asarray(0.5 + ramp(inside, 0, 13) * (3 + on_top * (8 + 7 * ramp(ways[..., 2], -0.2, 0.6))))


def _cap(head: Head) -> Mesh:
    around = np.linspace(-180, 180, 49)
    t = np.array([0, 0.05, 0.11, 0.2, 0.4, 0.6, 0.8, 0.99])[:, None]
    ways = unit(mix(bearing(around, profile(np.abs(around), HAIRLINE)), bearing(180, 75), t + 0 * around))
    grid = head.scalp(ways, _thickness(head, ways))
    density = np.broadcast_to(ramp(t, -0.01, 0.13), grid.shape[:2])
    uv = strand_uv(grid)
    # Behind the temples its strands would cross those of the tufts, so they are stretched out of sight.
    uv[..., 0] = 0.1 + around.clip(-45, 45) * 0.002 + around * 0.00002
    return outward(sheet(grid, uv=uv, density=density), head.centre).given(shade=0.7)


def _tuft(head: Head, root: Array, random: np.random.Generator) -> Mesh:
    on_top = float(ramp(root[1], 0.3, 0.55))
    side = 1 if root[0] > 0.42 else -1
    brushed = mix((0, -0.75, -0.7), (0.7 * side, 0.25 * root[2], -0.75), on_top) + random.normal(0, 0.13, 3)
    t = np.linspace(0, 1, 4)
    ways = unit(root + unit(across(brushed, root)) * (t[:, None] - 0.1) * (0.27 + 0.27 * on_top))
    ways[1:] = np.where(
        past_hairline(head, head.centre + ways[1:], HAIRLINE)[:, None] > -3,
        ways[1:],
        ways[0] + (ways[1:] - ways[0]) * 0.3,
    )
    lift = _thickness(head, ways) + 0.5 + t**0.7 * random.uniform(1, 2 + 6 * on_top)
    return lock(
        head, head.scalp(ways, lift), random.uniform(20, 27) * (0.75 + 0.25 * on_top), random, density=0.94
    )
