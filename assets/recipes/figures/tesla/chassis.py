"""The robot's torso and limbs: pearl plates over a dark frame."""

import numpy as np

from ..body import Body
from ..finish import ALL, TRIM
from ..maths import MM, Array, Y, Z, mix, ramp, unit
from ..mesh import Mesh, both_sides, join
from ..shapes import bead, lathe
from ..skeleton import Joints, bound_to
from .plating import CARBON, ENAMEL, LIGHT, PEARL, STEEL, Form, hub

# fmt: off
TRUNK = (
    (-0.16, 60, 50, 0), (-0.05, 135, 85, 0), (0.1, 140, 86, 4), (0.28, 104, 72, 10), (0.46, 116, 86, 16),
    (0.66, 142, 104, 20), (0.82, 142, 86, 10), (0.93, 104, 58, 0), (0.99, 45, 42, 4),
)
UPPER_ARM = ((0, 38, 40, 0), (0.35, 41, 46, 0), (0.7, 35, 40, 0), (1, 26, 28, 0))
FOREARM = ((0, 26, 26, 0), (0.25, 38, 36, 0), (0.55, 34, 29, 0), (0.85, 27, 21, 0), (1, 25, 19, 0))
THIGH = ((0, 50, 50, 0), (0.3, 55, 55, 0), (1, 38, 38, 0))
SHIN = ((0, 36, 36, 0), (0.3, 42, 46, -8), (0.8, 30, 33, 0), (1, 30, 34, 0))
FOOT = (
    (0, 8, 8, -20), (0.08, 32, 32, -4), (0.35, 40, 42, 6),
    (0.7, 45, 24, -12), (0.93, 32, 14, -22), (1, 4, 4, -28),
)
BREASTPLATE = ((0.5, 0.59, 0.9), (25, 0.54, 0.89), (60, 0.58, 0.84), (96, 0.68, 0.78))
FLANK = ((22, 0.46, 0.535), (60, 0.43, 0.57), (125, 0.47, 0.7))
# Plates down the belly: the bone, where each starts and ends, and how many degrees it reaches round.
RIBS = (("spine_03", 0.42, 0.53, 20), ("spine_02", 0.31, 0.405, 44), ("spine_01", 0.2, 0.295, 48))
# fmt: on


def _on(bone: str, *parts: Mesh) -> Mesh:
    return join(parts).given(weights=bound_to(bone))


def _drum(centre: Array, axis: Array, radius: float, half_width: float) -> Mesh:
    outline = np.array([(-1, 0), (-1, 0.8), (-0.75, 1), (0.75, 1), (1, 0.8), (1, 0)]) * [half_width, radius]
    return STEEL.on(lathe(centre, axis, outline * MM, 16))


def torso(joints: Joints) -> Mesh:
    trunk = Form(joints["thigh_l"] * Y, joints["neck_01"] * Y + Z * 0.012, Z, TRUNK, squareness=2.6)
    frame = trunk.core(CARBON, np.array(TRUNK)[:, 0], 18)
    weights = bound_to("pelvis")
    for bone in ("spine_01", "spine_02", "spine_03"):
        weights = mix(weights, bound_to(bone), ramp(frame.points[:, 1] - joints[bone][1], -0.03, 0.03))
    chest = [
        trunk.plate(PEARL, BREASTPLATE, (5, 6), 7, edging=5),
        trunk.plate(ENAMEL, FLANK, (1, 6), 5),
    ]
    ribs = []
    for bone, low, high, wide in RIBS:
        front = trunk.plate(
            PEARL, ((-wide, low + 0.04, high), (0, low, high), (wide, low + 0.04, high)), (1, 6), 5
        )
        ribs.append(_on(bone, front))
    for bone, low, high, wide in RIBS[1:]:
        side = trunk.plate(
            STEEL, ((wide + 5, low + 0.04, high - 0.01), (130, low + 0.05, high + 0.02)), (1, 4), 4
        )
        ribs.append(_on(bone, both_sides(side)))
    return join(
        [
            frame.given(weights=weights),
            _on("spine_03", both_sides(join(chest)), hub(trunk.at(0.7, 0, 9), Z + Y * 0.1, 27, 16)),
            *ribs,
            _on("pelvis", trunk.band(TRIM, 0.175, 24, 16, 20), hub(trunk.at(0.18, 0, 20), Z, 22, 12)),
            _neck(joints),
        ]
    )


def _neck(joints: Joints) -> Mesh:
    neck = Form(joints["neck_01"], joints["head"], Z, ((-0.5, 50, 50, 0), (0.1, 37, 40, 0), (1, 35, 38, 0)))
    rings = [neck.band(TRIM, -0.05, 8, 3, 14), neck.band(STEEL, 0.2, 12, 3, 14)]
    return _on("neck_01", neck.core(CARBON, (-0.5, 0.1, 1), 12), *rings)


def arm(body: Body) -> Mesh:
    """In first person a sleeve takes the upper arm's place."""
    shoulder, elbow, wrist = (body.joints[f"{bone}_l"] for bone in ("upperarm", "lowerarm", "hand"))
    hinge = unit(np.cross(wrist - elbow, elbow - shoulder))
    hinge *= np.sign(hinge[0])
    upper = Form(shoulder, elbow, hinge, UPPER_ARM)
    upper_arm = [
        CARBON.on(bead(shoulder, 44 * MM, hinge, sides=8)),
        upper.core(CARBON, (0, 0.35, 0.7), 10),
        upper.plate(PEARL, ((-72, 0.14, 0.86), (0, 0.14, 0.78), (72, 0.14, 0.86)), (3, 7), 4, edging=3.5),
        upper.plate(PEARL, ((80, 0.2, 0.84), (180, 0.25, 0.78), (280, 0.2, 0.84)), (3, 9), 3),
        upper.plate(ENAMEL, ((-22, 0.2, 0.56), (0, 0.2, 0.71), (22, 0.2, 0.56)), (2, 4), 6),
    ]
    joint = [
        upper.core(STEEL, (0.7, 1), 12),
        _drum(elbow, hinge, 31, 32),
        hub(elbow + hinge * 33 * MM, hinge, 24),
    ]
    lower = Form(elbow, wrist, body.hand_axes()[2], FOREARM)
    forearm = [
        lower.core(CARBON, (0, 0.25, 0.55, 0.85, 0.96), 10),
        lower.plate(PEARL, ((-84, 0.2, 0.85), (0, 0.13, 0.85), (84, 0.2, 0.85)), (5, 8), 4, edging=3),
        lower.plate(PEARL, ((96, 0.2, 0.85), (180, 0.26, 0.85), (264, 0.2, 0.85)), (4, 7), 3),
        lower.plate(ENAMEL, ((-26, 0.3, 0.55), (0, 0.22, 0.76), (26, 0.3, 0.55)), (3, 4), 6),
        lower.band(LIGHT, 0.868, 4, 1.5, 12),
        lower.band(TRIM, 0.91, 15, 4),
    ]
    below_sleeve = join([_on("upperarm_l", *joint), _on("lowerarm_twist_l", *forearm)])
    return join([_on("upperarm_l", *upper_arm), below_sleeve.given(seen_by=ALL)])


def leg(joints: Joints) -> Mesh:
    """Little of it shows from under the robe."""
    hip, knee, ankle = (joints[f"{bone}_l"] for bone in ("thigh", "calf", "foot"))
    thigh, shin = Form(hip, knee, Z, THIGH), Form(knee, ankle, Z, SHIN)
    heel = ankle * [1, 0, 1] + Y * 0.037 - Z * 0.065
    foot = Form(heel, heel + Z * 0.26, Y, FOOT, squareness=3)
    greave = shin.plate(STEEL, ((-115, 0.5, 0.88), (0, 0.5, 0.92), (115, 0.5, 0.88)), (2, 6), 4)
    toecap = foot.plate(STEEL, ((-85, 0.45, 0.9), (0, 0.4, 0.95), (85, 0.45, 0.9)), (3, 5))
    return join(
        [
            _on("thigh_l", thigh.core(CARBON, (0, 0.3, 1), 8)),
            _on("calf_l", shin.core(CARBON, (0, 0.3, 0.8, 1), 8), greave),
            _on("foot_l", foot.core(CARBON, np.array(FOOT)[:, 0], 8), toecap),
        ]
    )
