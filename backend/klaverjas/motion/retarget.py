"""Turns a recording into seated stretches of the joints that every figure has.

Files disagree about rest poses and bone axes, so neither is used. Each joint's turn is measured in the
sitter's own axes (X to their left, Y up, Z ahead) from that joint's mean over the stretch. A figure adds
those turns to its own seated posture, whatever its proportions.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from klaverjas.motion import rotations
from klaverjas.motion.bvh import read_bvh
from klaverjas.motion.fbx import read_fbx
from klaverjas.motion.joints import Joints, find_joints
from klaverjas.motion.recording import MAX_FILE_BYTES, ClipError, Floats, Recording

JOINTS = ("lumbar", "chest", "neck", "head", "collar_l", "collar_r")
PARENTS = (-1, 0, 1, 2, 1, 1)
RATE = 30
MIN_SEATED_SECONDS = 3

SEATED_THIGH_DEGREES = 45
"""Both thighs are at least this far from hanging straight down."""
SEAT_RANGE = 0.35
"""The hips stay within this many thigh lengths of where they mostly sit."""
SETTLING_SECONDS = 0.7
"""Dropped after sitting down and before getting up."""


def read_recording(path: Path) -> Recording:
    reader = {".bvh": read_bvh, ".fbx": read_fbx}.get(path.suffix.lower())
    if reader is None:
        raise ClipError("its name ends in neither .bvh nor .fbx")
    try:
        if (size := path.stat().st_size) > MAX_FILE_BYTES:
            raise ClipError(f"it is {size / 2**20:.0f} MB; the limit is {MAX_FILE_BYTES // 2**20} MB")
        data = path.read_bytes()
    except OSError as error:
        raise ClipError(f"it cannot be read: {error.strerror}") from None
    return reader(data)


def seated_stretches(recording: Recording) -> list[Floats]:
    """One (frames, 18) array per stretch: a rotation vector for each of JOINTS, at RATE frames a second."""
    joints = find_joints(recording)
    turns, positions = recording.in_world()
    up = _up_axis(positions, joints)
    seated = _is_seated(positions, joints, up)
    settling = round(SETTLING_SECONDS * recording.rate)
    stretches = []
    for start, stop in runs(seated):
        kept = slice(start + settling if start else 0, stop - settling if stop < len(seated) else stop)
        if kept.stop - kept.start >= MIN_SEATED_SECONDS * recording.rate:
            vectors = _joint_turns(turns[kept], positions[kept], joints, up)
            stretches.append(_resample(vectors, recording.rate))
    if stretches:
        return stretches
    if not seated.any():
        raise ClipError("nobody sits in it: the thighs never come near the horizontal")
    raise ClipError(f"it has no stretch of {MIN_SEATED_SECONDS} seconds in which the person stays seated")


def runs(mask: NDArray[np.bool_]) -> list[tuple[int, int]]:
    """Start and stop of each unbroken run of True."""
    edges = np.flatnonzero(np.diff(mask, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def _up_axis(positions: Floats, joints: Joints) -> Floats:
    trunk = (positions[:, joints.neck] - positions[:, joints.thighs].mean(axis=1)).mean(axis=0)
    axis = np.abs(trunk).argmax()
    return np.asarray(np.eye(3)[axis] * np.sign(trunk[axis]))


def _is_seated(positions: Floats, joints: Joints, up: Floats) -> NDArray[np.bool_]:
    thighs = positions[:, joints.shins] - positions[:, joints.thighs]
    lengths = np.linalg.norm(thighs, axis=-1)
    if not (lengths.all() and up.any()):
        raise ClipError("its thighs or its spine have no length")
    bent: NDArray[np.bool_] = (-thighs @ up / lengths < np.cos(np.radians(SEATED_THIGH_DEGREES))).all(axis=1)
    if not bent.any():
        return bent
    hips = positions[:, joints.thighs].mean(axis=1)
    strayed = np.linalg.norm(hips - np.median(hips[bent], axis=0), axis=-1)
    return np.asarray(bent & (strayed < SEAT_RANGE * lengths.mean()))


def _joint_turns(turns: Floats, positions: Floats, joints: Joints, up: Floats) -> Floats:
    left = (positions[:, joints.thighs[0]] - positions[:, joints.thighs[1]]).mean(axis=0)
    ahead = np.cross(left, up)
    if not ahead.any():
        raise ClipError("its hips have no width, so it faces nowhere")
    ahead /= np.linalg.norm(ahead)
    to_sitter = np.stack([np.cross(up, ahead), up, ahead])
    chosen = to_sitter @ turns[:, [joints.lumbar, joints.chest, joints.neck, joints.head, *joints.collars]]
    from_mean = chosen @ rotations.inverse(rotations.mean(chosen))
    local = from_mean.copy()
    for joint, parent in enumerate(PARENTS):
        if parent >= 0:
            local[:, joint] = rotations.inverse(from_mean[:, parent]) @ from_mean[:, joint]
    return rotations.to_vectors(local).reshape(len(local), -1)


def _resample(frames: Floats, rate: float) -> Floats:
    times = np.arange(len(frames)) / rate
    wanted = np.arange(0, times[-1], 1 / RATE)
    return np.stack([np.interp(wanted, times, channel) for channel in frames.T], axis=1)
