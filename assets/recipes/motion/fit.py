"""Fits the model that frontend/src/stage/people/idle/modelled.ts plays."""

import numpy as np
from scipy.optimize import nnls

from assets.recipes.motion.measure import LAGS, Sitting
from klaverjas.motion.recording import Floats
from klaverjas.motion.retarget import JOINTS, RATE

POSTURE_MODES = 6
SWAY_MODES = 8
SWAY_BANDS = np.array([1.0, 3.0, 9.0])
"""Corner frequencies, in radians a second, of the critically damped noise that makes up the sway."""


def fit(sitting: Sitting) -> dict[str, object]:
    postures = np.array([hold.mean(axis=0) for hold in sitting.holds])
    directions, spreads = _principal(postures - postures.mean(axis=0), POSTURE_MODES)
    sway_directions, _ = _principal(sitting.changes(RATE // 2), SWAY_MODES)
    return {
        "format": 1,
        "joints": JOINTS,
        "holdSeconds": _log_normal(sitting.hold_seconds),
        "shiftSeconds": _log_normal(sitting.shift_seconds),
        "shiftSpeed": round(sitting.shift_speed, 4),
        "postureModes": _rounded(directions * spreads[:, None]),
        "swayBands": _rounded(SWAY_BANDS),
        "swayModes": [
            {"direction": _rounded(direction), "spreads": _rounded(_band_spreads(sitting, direction))}
            for direction in sway_directions
        ],
    }


def _principal(samples: Floats, count: int) -> tuple[Floats, Floats]:
    """How the joints move together: unit directions, and the standard deviation along each."""
    _, strengths, directions = np.linalg.svd(samples / np.sqrt(len(samples)), full_matrices=False)
    largest = directions[np.arange(len(directions)), np.abs(directions).argmax(axis=1)]
    return (directions * np.sign(largest)[:, None])[:count], strengths[:count]


def _band_spreads(sitting: Sitting, direction: Floats) -> Floats:
    """Postures are held too briefly for a periodogram, so the spectrum is fitted to changes over lags."""
    measured = np.array([np.mean((sitting.changes(lag) @ direction) ** 2) for lag in LAGS])
    phase = np.outer(LAGS / RATE, SWAY_BANDS)
    per_unit_variance = 2 * (1 - (1 + phase) * np.exp(-phase))
    variances, _ = nnls(per_unit_variance / measured[:, None], np.ones(len(LAGS)))
    return np.asarray(np.sqrt(variances))


def _log_normal(seconds: Floats) -> dict[str, object]:
    logs = np.log(seconds)
    return {"median": _rounded(np.exp(logs.mean())), "logSpread": _rounded(logs.std())}


def _rounded(values: Floats) -> object:
    return (np.round(values, 4) + 0.0).tolist()
