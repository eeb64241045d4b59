"""The bones that all figures share: MakeHuman's game-engine rig plus twist, eye and fingertip bones."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from .maths import Array

SIDES = ("l", "r")
FINGERS = ("thumb", "index", "middle", "ring", "pinky")


def finger_chain(finger: str, side: str) -> list[str]:
    return [f"{finger}_{joint}_{side}" for joint in ("01", "02", "03", "tip")]


def _chains() -> Iterator[list[str]]:
    yield ["Root", "pelvis", "spine_01", "spine_02", "spine_03", "neck_01", "head"]
    for side in SIDES:
        yield ["head", f"eye_{side}"]
        yield ["spine_03", *(f"{bone}_{side}" for bone in ("clavicle", "upperarm", "lowerarm", "hand"))]
        yield [f"lowerarm_{side}", f"lowerarm_twist_{side}"]
        for finger in FINGERS:
            yield [f"hand_{side}", *finger_chain(finger, side)]
        yield ["pelvis", *(f"{bone}_{side}" for bone in ("thigh", "calf", "foot", "ball"))]


PARENT = {child: parent for chain in _chains() for parent, child in pairwise(chain)}
BONES = ["Root", *PARENT]
INDEX = {name: index for index, name in enumerate(BONES)}

Joints = dict[str, Array]


def bound_to(bone: str) -> Array:
    """The skin weights of a point that follows one bone."""
    return np.asarray(np.eye(len(BONES))[INDEX[bone]])


def share(weights: Array, *prefixes: str) -> Array:
    """How much of each point belongs to the bones whose names start with any of `prefixes`."""
    return np.asarray(weights[..., [name.startswith(prefixes) for name in BONES]].sum(axis=-1))
