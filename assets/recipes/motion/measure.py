"""What is measured on a stretch of sitting, be it captured or generated."""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import binary_closing, binary_opening, gaussian_filter1d

from klaverjas.motion.recording import Floats
from klaverjas.motion.retarget import RATE, runs

TRUNK = slice(0, 6)
SHIFT_SPEED = np.radians(7)
"""A trunk that turns faster than this, per second, is shifting; a slower one holds its posture."""
SMOOTHING_FRAMES = 4
SHORTEST_FRAMES = 9
LAGS = np.array([2, 3, 5, 8, 12, 18, 27, 40])
"""In frames: the intervals over which sway is measured."""


@dataclass(frozen=True)
class Sitting:
    holds: list[Floats]
    shifts: list[Floats]

    @property
    def shift_seconds(self) -> Floats:
        return np.array([len(shift) / RATE for shift in self.shifts])

    @property
    def shift_speed(self) -> float:
        """The trunk's mean speed while it shifts, in radians a second."""
        steps = np.concatenate([np.diff(shift[:, TRUNK], axis=0) for shift in self.shifts])
        return float(np.linalg.norm(steps, axis=1).mean() * RATE)

    @property
    def hold_seconds(self) -> Floats:
        return np.array([len(hold) / RATE for hold in self.holds])

    def changes(self, lag: int) -> Floats:
        """Every change of the joints over `lag` frames within a held posture."""
        return np.concatenate([hold[lag:] - hold[:-lag] for hold in self.holds if len(hold) > lag])


def measure(stretches: list[Floats]) -> Sitting:
    holds, shifts = [], []
    for stretch in stretches:
        velocity = gaussian_filter1d(stretch[:, TRUNK], SMOOTHING_FRAMES, axis=0, order=1) * RATE
        fast = np.pad(np.linalg.norm(velocity, axis=1) > SHIFT_SPEED, SHORTEST_FRAMES, mode="edge")
        shortest = np.ones(SHORTEST_FRAMES)
        shifting = binary_opening(binary_closing(fast, shortest), shortest)[SHORTEST_FRAMES:-SHORTEST_FRAMES]
        holds += [stretch[start:stop] for start, stop in runs(~shifting) if stop - start >= SHORTEST_FRAMES]
        shifts += [stretch[start:stop] for start, stop in runs(shifting) if stop - start >= SHORTEST_FRAMES]
    return Sitting(holds, shifts)
