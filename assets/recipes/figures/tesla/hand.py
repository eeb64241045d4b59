"""A jointed left hand, which fits inside the guest's so that the same grips suit both."""

import numpy as np

from ..body import Body
from ..finish import ALL, TRIM
from ..maths import MM, unit
from ..mesh import Mesh, join
from ..shapes import bead, lathe
from ..skeleton import FINGERS, bound_to, finger_chain
from .plating import CARBON, LIGHT, PEARL, Form, hub

# Radii in millimetres at the middle finger's three joints and its tip.
RADII = np.array([8.8, 7.8, 6.9, 6.0])
GIRTH = {"thumb": 1.2, "index": 1.0, "middle": 1.0, "ring": 0.95, "pinky": 0.86}


def hand(body: Body) -> Mesh:
    fingers = [part for finger in FINGERS for part in _finger(body, finger)]
    return join([_palm(body), *fingers]).given(seen_by=ALL)


def _palm(body: Body) -> Mesh:
    joints = body.joints
    _, _, back = body.hand_axes()
    wrist, knuckles = joints["hand_l"], (joints["index_01_l"] + joints["pinky_01_l"]) / 2
    sections = (
        (0.05, 14, 9, 0), (0.16, 27, 15, 0), (0.5, 37, 14.5, 0),
        (0.88, 41, 11.5, 2), (0.99, 38, 8, 2), (1.02, 30, 1, 2),
    )  # fmt: skip
    palm = Form(wrist, knuckles, back, sections, squareness=3.2)
    parts = [
        CARBON.on(bead(wrist, 21 * MM, sides=10)),
        palm.core(CARBON, (0.05, 0.16, 0.5, 0.88, 0.99, 1.02), 16),
        palm.plate(PEARL, ((-88, 0.22, 0.86), (0, 0.13, 0.96), (88, 0.22, 0.9)), (2, 7), 2.5, edging=2.2),
        palm.plate(PEARL, ((118, 0.68, 0.95), (242, 0.68, 0.95)), (1, 4), 1.5),
        palm.plate(PEARL, ((112, 0.2, 0.62), (160, 0.16, 0.62)), (2, 3), 2.5),
        palm.plate(PEARL, ((200, 0.16, 0.62), (248, 0.2, 0.62)), (2, 3), 2.5),
        hub(palm.at(0.52, 0, 2.5), back, 10, sides=12),
        LIGHT.on(lathe(palm.at(0.45, 180), -back, np.array([(0, 8), (1, 7), (1.5, 0)]) * MM)),
    ]
    return join(parts).given(weights=bound_to("hand_l"))


def _finger(body: Body, finger: str) -> list[Mesh]:
    names, hinge = finger_chain(finger, "l"), body.hinge(finger)
    radii = RADII * GIRTH[finger] * ([1.35, 1, 1, 1] if finger == "thumb" else 1)
    parts = []
    for index, name in enumerate(names[:3]):
        start, end = body.joints[name], body.joints[names[index + 1]]
        near, far = radii[index : index + 2]
        if index == 2:
            sizes = np.array([(0, near), (0.55, far), (0.8, far * 0.85), (0.95, far * 0.5), (1, 0.3)])
        else:
            sizes = np.array([(0, near * 0.9), (0.3, near), (1, far * 0.92)])
        sections = np.column_stack([sizes, sizes[:, 1] * 0.92, 0 * sizes[:, 1]])
        form = Form(start, end, np.cross(unit(end - start), hinge), sections, squareness=2.5)
        reach = 0.96 if index == 2 else 0.9
        axle = np.array([(-1.1, 0), (-0.85, 0.88), (0.85, 0.88), (1.1, 0)])
        pieces = [
            form.core(CARBON, sizes[:, 0], 6),
            form.plate(
                PEARL,
                ((-108, 0.24, reach - 0.1), (0, 0.14, reach), (108, 0.24, reach - 0.1)),
                (1 + index // 2 * 2, 4),
                1.3,
            ),
            TRIM.on(lathe(start, hinge, axle * near * MM, 8)),
        ]
        parts.append(join(pieces).given(weights=bound_to(name)))
    return parts
