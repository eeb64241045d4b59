"""Reads Biovision Hierarchy files."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from klaverjas.files.text import decode
from klaverjas.motion.recording import MAX_RATE, MIN_RATE, ClipError, Floats, Recording, check_size
from klaverjas.motion.rotations import about_axis

CHANNELS = {f"{axis}{kind}" for axis in "xyz" for kind in ("position", "rotation")}
END_SITE = -2
KEPT_RATE = 30


@dataclass
class _Joint:
    name: str
    parent: int
    offset: list[float] = field(default_factory=lambda: [0.0, 0.0, 0.0])
    channels: list[str] = field(default_factory=list)


def read_bvh(data: bytes) -> Recording:
    try:
        text = decode(data).text
    except UnicodeError as error:
        raise ClipError(f"it is not a BVH file: {error}") from None
    lines = (words for line in text.splitlines() if (words := line.split()))
    if next(lines, None) != ["HIERARCHY"]:
        raise ClipError("it is not a BVH file: it does not begin with HIERARCHY")
    joints = _read_hierarchy(lines)
    frames, frame_time = _read_number(lines, "Frames:"), _read_number(lines, "Frame Time:")
    if not 0.99 / MAX_RATE <= frame_time <= 1.01 / MIN_RATE:
        raise ClipError(f"its frame time is {frame_time:g} s; use {MIN_RATE} to {MAX_RATE} frames a second")
    check_size(len(joints), frames * frame_time)
    values = _read_frames(lines, frames, sum(len(joint.channels) for joint in joints))
    stride = max(1, round(1 / frame_time / KEPT_RATE))
    return _pose(joints, values[::stride], 1 / frame_time / stride)


def _read_hierarchy(lines: Iterator[list[str]]) -> list[_Joint]:
    joints: list[_Joint] = []
    open_joints: list[int] = []
    for keyword, *rest in lines:
        try:
            if keyword == "MOTION" and joints and not open_joints:
                return joints
            if keyword in ("ROOT", "JOINT"):
                joints.append(_Joint(" ".join(rest).strip(" {"), open_joints[-1] if open_joints else -1))
                open_joints.append(len(joints) - 1)
                check_size(len(joints), 0)
            elif keyword == "End":
                open_joints.append(END_SITE)
            elif keyword == "}":
                open_joints.pop()
            elif keyword == "OFFSET":
                x, y, z = map(float, rest)
                if open_joints[-1] != END_SITE:
                    joints[open_joints[-1]].offset = [x, y, z]
            elif keyword == "CHANNELS" and {word.lower() for word in rest[1:]} <= CHANNELS:
                joints[open_joints[-1]].channels = [word.lower() for word in rest[1:]]
            elif keyword != "{":
                raise ValueError(keyword)
        except ClipError:
            raise
        except (ValueError, IndexError):
            raise ClipError(f"its skeleton is damaged at '{' '.join([keyword, *rest])[:60]}'") from None
    raise ClipError("it has a skeleton but no MOTION section")


def _read_number(lines: Iterator[list[str]], label: str) -> float:
    line = " ".join(next(lines, []))
    try:
        return float(line.removeprefix(label) if line.startswith(label) else "")
    except ValueError:
        raise ClipError(f"its MOTION section lacks '{label}' with a number") from None


def _read_frames(lines: Iterator[list[str]], frames: float, width: int) -> Floats:
    rows = []
    for number, words in enumerate(lines, start=1):
        if len(words) != width:
            raise ClipError(f"frame {number} has {len(words)} values, but the skeleton has {width} channels")
        try:
            rows.append(np.array(words, dtype=np.float64))
        except ValueError:
            raise ClipError(f"frame {number} holds something that is not a number") from None
    if not rows or len(rows) != frames:
        raise ClipError(f"it announces {frames:g} frames and holds {len(rows)}")
    return np.array(rows)


def _pose(joints: list[_Joint], values: Floats, rate: float) -> Recording:
    offsets = np.tile(np.array([joint.offset for joint in joints]), (len(values), 1, 1))
    if not (np.isfinite(values).all() and np.isfinite(offsets).all()):
        raise ClipError("it holds values that are not finite")
    rotations = np.tile(np.eye(3), (len(values), len(joints), 1, 1))
    columns = iter(values.T)
    for index, joint in enumerate(joints):
        for channel in joint.channels:
            axis = "xyz".index(channel[0])
            if channel.endswith("position"):
                offsets[:, index, axis] = next(columns)
            else:
                rotations[:, index] = rotations[:, index] @ about_axis(axis, np.radians(next(columns)))
    return Recording([j.name for j in joints], [j.parent for j in joints], rotations, offsets, rate)
