"""A clip as its file gives it, whatever the format, and the limits on what is read."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

MAX_FILE_BYTES = 64 * 2**20
MAX_JOINTS = 512
MAX_SECONDS = 300
MIN_RATE, MAX_RATE = 10, 240


class ClipError(ValueError):
    """A clip cannot be used; the message says why."""


@dataclass(frozen=True)
class Recording:
    """Joints in an order that puts each after its parent; a root's parent is -1."""

    names: list[str]
    parents: list[int]
    rotations: Floats
    """(frames, joints, 3, 3), relative to the parent."""
    offsets: Floats
    """(frames, joints, 3), in the parent's axes."""
    rate: float

    def in_world(self) -> tuple[Floats, Floats]:
        """Every joint's rotation and position in the file's own axes."""
        rotations, positions = self.rotations.copy(), self.offsets.copy()
        for joint, parent in enumerate(self.parents):
            if parent >= 0:
                carried = np.einsum("fij,fj->fi", rotations[:, parent], positions[:, joint])
                positions[:, joint] = positions[:, parent] + carried
                rotations[:, joint] = rotations[:, parent] @ rotations[:, joint]
        return rotations, positions


def check_size(joints: int, seconds: float) -> None:
    if joints > MAX_JOINTS:
        raise ClipError(f"it has {joints} joints; the limit is {MAX_JOINTS}")
    if seconds > MAX_SECONDS:
        raise ClipError(f"it lasts {seconds:.0f} seconds; the limit is {MAX_SECONDS}")
