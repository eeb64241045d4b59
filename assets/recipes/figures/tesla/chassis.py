"""The robot's torso and limbs: pearl plates over a dark frame."""

import numpy as np

from ..body import Body
from ..finish import TRIM
from ..maths import MM, Array, X, Y, Z, ramp, unit
from ..mesh import Mesh, both_sides, join
from ..shapes import bead, lathe
from ..skeleton import Joints, bound_to
from .plating import CARBON, ENAMEL, LIGHT, PEARL, STEEL, Form, hub

# fmt: off
TRUNK = (
    (-0.16, 60, 50, 0), (-0.05, 135, 85, 0), (0.1, 140, 86, 4), (0.28, 104, 72, 10), (0.46, 122, 88, 16),
    (0.66, 156, 108, 22), (0.82, 166, 96, 16), (0.93, 125, 66, 4), (0.99, 45, 42, 4),
)
UPPER_ARM = ((0, 38, 40, 0), (0.35, 41, 46, 0), (0.7, 35, 40, 0), (1, 26, 28, 0))
FOREARM = ((0, 26, 26, 0), (0.25, 38, 36, 0), (0.55, 34, 29, 0), (0.85, 27, 21, 0), (1, 25, 19, 0))
THIGH = ((0, 62, 64, 0), (0.3, 70, 72, 0), (0.75, 55, 58, 0), (1, 42, 44, 0))
SHIN = ((0, 40, 42, 0), (0.3, 48, 54, -8), (0.8, 30, 33, 0), (1, 30, 34, 0))
FOOT = (
    (0, 8, 8, -20), (0.08, 32, 32, -4), (0.35, 40, 42, 6),
    (0.7, 45, 24, -12), (0.93, 32, 14, -22), (1, 4, 4, -28),
)
# fmt: on


def _on(bone: str, *parts: Mesh) -> Mesh:
    return join(parts).given(weights=bound_to(bone))


def _drum(centre: Array, axis: Array, radius: float, half_width: float) -> Mesh:
    outline = np.array([(-1, 0), (-1, 0.8), (-0.75, 1), (0.75, 1), (1, 0.8), (1, 0)]) * [half_width, radius]
    return STEEL.on(lathe(centre, axis, outline * MM, 12))


def torso(joints: Joints) -> Mesh:
    trunk = Form(joints["thigh_l"] * Y, joints["neck_01"] * Y + Z * 0.012, Z, TRUNK, squareness=2.6)
    frame = trunk.core(CARBON, np.array(TRUNK)[:, 0], 20)
    spine = ("pelvis", "spine_01", "spine_02", "spine_03")
    weights = np.tile(bound_to("pelvis"), (len(frame.points), 1))
    for bone in spine[1:]:
        height = joints[bone][1]
        weights += (bound_to(bone) - weights) * ramp(frame.points[:, 1], height - 0.03, height + 0.03)[
            :, None
        ]

    breast = trunk.plate(
        PEARL, ((2, 0.6, 0.9), (25, 0.54, 0.92), (60, 0.58, 0.9), (84, 0.66, 0.8)), (6, 6), 7, edging=5
    )
    flank = trunk.plate(ENAMEL, ((22, 0.46, 0.535), (60, 0.4, 0.57), (115, 0.45, 0.68)), (2, 6), 5)
    ribs = [
        _on(
            bone,
            trunk.plate(
                PEARL, ((-wide, low + 0.04, high), (0, low, high), (wide, low + 0.04, high)), (1, 6), 5
            ),
        )
        for bone, low, high, wide in (
            ("spine_03", 0.42, 0.53, 20),
            ("spine_02", 0.31, 0.405, 44),
            ("spine_01", 0.2, 0.295, 48),
        )
    ]
    return join(
        [
            frame.given(weights=weights),
            _on("spine_03", both_sides(join([breast, flank])), hub(trunk.at(0.7, 0, 9), Z + Y * 0.1, 27, 20)),
            *ribs,
            _on("pelvis", trunk.band(ENAMEL, 0.12, 55, 6, 20), trunk.band(TRIM, 0.175, 9, 8, 20)),
            _neck(joints),
        ]
    )


def _neck(joints: Joints) -> Mesh:
    base, top = joints["neck_01"], joints["head"]
    neck = Form(base, top, Z, ((-0.5, 50, 50, 0), (0.1, 37, 40, 0), (1, 35, 38, 0)))
    rings = [
        neck.band(finish, along, 8, 3, 14) for finish, along in ((TRIM, -0.05), (STEEL, 0.15), (STEEL, 0.35))
    ]
    return _on("neck_01", neck.core(CARBON, (-0.5, 0.1, 1), 14), *rings)


def arm(body: Body) -> Mesh:
    shoulder, elbow, wrist = (body.joints[f"{bone}_l"] for bone in ("upperarm", "lowerarm", "hand"))
    hinge = unit(np.cross(wrist - elbow, elbow - shoulder))
    hinge *= np.sign(hinge[0])
    upper = Form(shoulder, elbow, hinge, UPPER_ARM)
    lower = Form(elbow, wrist, body.hand_axes()[2], FOREARM)
    return join(
        [
            _on(
                "upperarm_l",
                ENAMEL.on(bead(shoulder, 47 * MM, hinge, sides=12)),
                upper.core(CARBON, (0, 0.35, 0.7, 1), 12),
                upper.plate(
                    PEARL, ((-100, 0.14, 0.88), (0, 0.14, 0.8), (100, 0.14, 0.88)), (4, 8), 4, edging=3.5
                ),
                upper.plate(PEARL, ((108, 0.25, 0.8), (252, 0.25, 0.8)), (3, 6), 3),
                _drum(elbow, hinge, 31, 32),
                hub(elbow + hinge * 33 * MM, hinge, 24),
            ),
            _on(
                "lowerarm_twist_l",
                lower.core(CARBON, (0, 0.25, 0.55, 0.85, 0.96), 12),
                lower.plate(PEARL, ((-84, 0.2, 0.85), (0, 0.13, 0.85), (84, 0.2, 0.85)), (5, 7), 4, edging=3),
                lower.plate(PEARL, ((96, 0.2, 0.85), (180, 0.26, 0.85), (264, 0.2, 0.85)), (4, 7), 3),
                lower.plate(ENAMEL, ((-26, 0.3, 0.55), (0, 0.22, 0.76), (26, 0.3, 0.55)), (3, 4), 6),
                lower.band(LIGHT, 0.868, 4, 1.5),
                lower.band(TRIM, 0.91, 15, 4),
            ),
        ]
    )


def leg(joints: Joints) -> Mesh:
    hip, knee, ankle = (joints[f"{bone}_l"] for bone in ("thigh", "calf", "foot"))
    thigh, shin = Form(hip, knee, Z, THIGH), Form(knee, ankle, Z, SHIN)
    heel = ankle * [1, 0, 1] + Y * 0.037 - Z * 0.065
    foot = Form(heel, heel + Z * 0.26, Y, FOOT, squareness=3)
    return join(
        [
            _on(
                "thigh_l",
                CARBON.on(bead(hip, 64 * MM, X, sides=10)),
                thigh.core(CARBON, (0, 0.3, 0.75, 1), 10),
                thigh.plate(PEARL, ((-110, 0.22, 0.84), (0, 0.16, 0.92), (110, 0.22, 0.84)), (3, 8), 5),
                _drum(knee, X, 46, 44),
                hub(knee + X * 45 * MM, X, 30, 12),
            ),
            _on(
                "calf_l",
                shin.core(CARBON, (0, 0.3, 0.8, 1), 10),
                shin.plate(PEARL, ((-115, 0.16, 0.88), (0, 0.06, 0.92), (115, 0.16, 0.88)), (4, 7), 4),
            ),
            _on("foot_l", foot.core(ENAMEL, np.array(FOOT)[:, 0], 10)),
        ]
    )
