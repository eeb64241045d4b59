"""Morphs the base mesh into one person and rigs it."""

from dataclasses import dataclass

import numpy as np

from .human.expressions import EXPRESSIONS
from .maths import Array, across, dot, length, ramp, unit
from .mesh import Mesh
from .skeleton import BONES, FINGERS, INDEX, SIDES, Joints, share
from .source import Source
from .texture import sample


@dataclass(frozen=True)
class Build:
    """Morph targets with their strengths, where `*` stands for both sides, and a size."""

    targets: dict[str, float]
    eyes_above_hips: float


@dataclass(frozen=True)
class Body:
    mesh: Mesh
    joints: Joints
    eye_radius: float

    def hand_axes(self) -> tuple[Array, Array, Array]:
        """On the left hand: towards the fingers, towards the little finger, and out of its back."""
        ahead = unit(self.joints["middle_01_l"] - self.joints["hand_l"])
        sideways = unit(across(self.joints["pinky_01_l"] - self.joints["index_01_l"], ahead))
        back = np.cross(ahead, sideways)
        return ahead, sideways, back * np.sign(back[1])

    def nail(self, finger: str) -> Array:
        """Which points make a nail of the left hand."""
        on_finger = share(self.mesh.data["weights"], f"{finger}_03_l") > 0.5
        return np.asarray(on_finger & (self.mesh.data["fingernails"][:, 0] > 0.5))

    def hinge(self, finger: str) -> Array:
        """The axis that a finger of the left hand bends about."""
        last_bone = self.joints[f"{finger}_tip_l"] - self.joints[f"{finger}_03_l"]
        return unit(np.cross(self.mesh.normals()[self.nail(finger)].mean(axis=0), last_bone))


def shape_body(source: Source, build: Build) -> Body:
    points = source.points + _morph(source, build.targets)
    joints = _joints(source, points)
    scale = build.eyes_above_hips / (joints["eye_l"][1] - joints["thigh_l"][1])
    origin = np.array([0, points[source.group("body"), 1].min(), joints["thigh_l"][2]])
    points = (points - origin) * scale
    joints = {name: (joint - origin) * scale for name, joint in joints.items()} | {"Root": np.zeros(3)}
    data = {name: _morph(source, actions) * scale for name, actions in EXPRESSIONS.items()}
    data["weights"] = _weights(source, points, joints)
    for part in ("lips", "ears", "fingernails"):
        data[part] = np.zeros((len(points), 1))
        data[part][source.faces.ravel(), 0] = sample(source.mask(part), source.uv.reshape(-1, 2))
    eye_radius = length(points[source.group("helper-l-eye")] - joints["eye_l"]).min()
    return Body(Mesh(points, source.faces, source.uv, data).largest_piece(), joints, float(eye_radius))


def _morph(source: Source, targets: dict[str, float]) -> Array:
    offsets = np.zeros_like(source.points)
    for pattern, strength in targets.items():
        for name in sorted({pattern.replace("*", side) for side in SIDES}):
            offsets += source.target(name) * strength
    return offsets


def _joints(source: Source, points: Array) -> Joints:
    def locate(bone: str, end: str) -> Array:
        marker = source.rig[bone][end]
        indices = marker.get("vertex_indices") or source.group(marker["cube_name"])
        return np.asarray(points[indices].mean(axis=0))

    joints = {bone: locate(bone, "head") for bone in source.rig}
    for side in SIDES:
        joints[f"eye_{side}"] = points[source.group(f"helper-{side}-eye")].mean(axis=0)
        joints[f"lowerarm_twist_{side}"] = (joints[f"lowerarm_{side}"] + joints[f"hand_{side}"]) / 2
        for finger in FINGERS:
            joints[f"{finger}_tip_{side}"] = locate(f"{finger}_03_{side}", "tail")
    return joints


def _weights(source: Source, points: Array, joints: Joints) -> Array:
    weights = np.zeros((len(points), len(BONES)))
    for bone, entries in source.weights.items():
        for index, weight in entries:
            weights[index, INDEX["pelvis" if bone == "Root" else bone]] += weight
    for side in SIDES:
        elbow, forearm = joints[f"lowerarm_{side}"], joints[f"hand_{side}"] - joints[f"lowerarm_{side}"]
        along = dot(points - elbow, forearm) / dot(forearm, forearm)
        twisting = weights[:, INDEX[f"lowerarm_{side}"]] * ramp(along, 0.0, 0.85)
        weights[:, INDEX[f"lowerarm_{side}"]] -= twisting
        weights[:, INDEX[f"lowerarm_twist_{side}"]] += twisting
    return np.asarray(weights / np.maximum(weights.sum(axis=1, keepdims=True), 1e-9))
