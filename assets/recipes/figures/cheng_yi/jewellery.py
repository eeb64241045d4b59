"""Cheng Yi's hairpin, earrings and shoes."""

import numpy as np

from ..finish import TRIM, Finish
from ..human.head import Head
from ..human.tailor import shoes
from ..maths import MM, Array, X, Y, Z, unit
from ..mesh import Mesh, both_sides, join
from ..shapes import bead, circle, frame_of, lathe, tube
from ..skeleton import bound_to
from .updo import knot_frame

JADE = Finish("#2f9e73", roughness=0.18)
PEARL = Finish("#f2e8dc", roughness=0.25, metalness=0.2)
SATIN = Finish("#0c3d30", roughness=0.35)
SOLE = Finish("#241612", roughness=0.6)
ANKLE = Finish("#d2a88e", roughness=0.5)


def jewellery(head: Head) -> Mesh:
    worn = join([*_hairpin(head), both_sides(_earring(head))]).given(weights=bound_to("head"))
    return join([worn, shoes(head.body, SATIN, SOLE, ANKLE)])


def _hairpin(head: Head) -> list[Mesh]:
    base, axis = knot_frame(head)
    middle, way = base + axis * 24 * MM, unit(X + Y * 0.2)
    outline = np.array([(-88, 0), (-70, 1.8), (60, 2.6), (66, 4), (70, 2.4), (92, 2), (94, 0)]) * MM
    tip = middle + way * 92 * MM
    return [
        TRIM.on(lathe(middle, way, outline, 6)),
        *_flower(middle + way * 74 * MM + Z * 4 * MM, 15 * MM),
        *_flower(middle + way * 52 * MM + (Z * 22 + Y * 2) * MM, 10 * MM),
        *_pendant(tip, 46 * MM),
        *_pendant(tip - way * 9 * MM, 30 * MM),
    ]


def _flower(centre: Array, radius: float) -> list[Mesh]:
    facing = unit(Z + X * 0.3 + Y * 0.3)
    first, second = frame_of(facing)
    t = np.linspace(0, 1, 5)[:, None]
    petals = []
    for angle in circle(5):
        path = centre + ((first * np.cos(angle) + second * np.sin(angle)) * t + facing * 0.3 * t**2) * radius
        petals.append(TRIM.on(tube(path, np.array([0.08, 0.2, 0.34, 0.32, 0.03]) * radius, 4, facing, 0.3)))
    return [*petals, PEARL.on(bead(centre + facing * radius * 0.15, radius * 0.24, sides=6))]


def _pendant(top: Array, drop: float) -> list[Mesh]:
    tear = np.array([(-7, 0), (-5.8, 2.9), (-3, 4.1), (1, 3.2), (6, 1.1)]) * MM
    cap = np.array([(3.5, 2.5), (7, 1.2), (8, 0.55), (drop / MM, 0.55)]) * MM
    return [JADE.on(lathe(top - Y * drop, Y, tear, 8)), TRIM.on(lathe(top - Y * drop, Y, cap, 5))]


def _earring(head: Head) -> Mesh:
    lobe = head.lobe + X * 2.5 * MM
    return join([TRIM.on(bead(lobe, 2.8 * MM, sides=6)), *_pendant(lobe, 21 * MM)])
