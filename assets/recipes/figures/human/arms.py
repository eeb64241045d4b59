"""Bare arms and hands. Only the left is made; the right is its mirror image and shares its texture."""

from dataclasses import replace

import numpy as np

from ..atlas import islands, pack
from ..body import Body
from ..finish import ALL
from ..maths import Array, dot, ramp
from ..mesh import Mesh, both_sides
from ..refine import subdivide
from ..simplify import simplify
from ..skeleton import FINGERS, Joints, share

# Skin starts this far down the upper arm, well inside the sleeve.
BARE_FROM = 0.26


def down_upper_arm(points: Array, joints: Joints) -> Array:
    """0 at the shoulder and 1 at the elbow, for either side."""
    bone = joints["lowerarm_l"] - joints["upperarm_l"]
    left = np.column_stack([np.abs(points[:, 0]), points[:, 1:]])
    return np.asarray(dot(left - joints["upperarm_l"], bone) / dot(bone, bone))


def left_arm(body: Body, pattern: Body) -> Mesh:
    """The finely divided arm of `body`, cut and laid out like that of `pattern` so that both fit one map."""
    skin = pattern.mesh
    on_arm = share(skin.data["weights"], "upperarm", "lowerarm", "hand", *FINGERS) > 0.6
    bare = on_arm & (skin.points[:, 0] > 0) & (down_upper_arm(skin.points, pattern.joints) > BARE_FROM)
    faces = np.asarray(bare[skin.faces].all(axis=1))
    arm = skin.select(faces)
    island = islands(arm)
    on_hand = island == island[arm.points[arm.faces, 1].min(axis=1).argmin()]
    layout = pack(arm, np.where(on_hand, 1, 0.52))
    return subdivide(replace(body.mesh.select(faces), uv=layout.uv))


def both_arms(arm: Mesh, triangles: int) -> Mesh:
    on_hand = ramp(share(arm.data["weights"], "hand", *FINGERS), 0, 1)
    return both_sides(simplify(arm, triangles // 2, importance=1 - 0.6 * on_hand)).given(seen_by=ALL)
