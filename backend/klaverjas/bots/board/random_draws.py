"""Random numbers for compiled code, as a hash of a key: the same key always gives the same draw.

That lets every card be tried against the very same luck, and makes a seed repeat a decision.
"""

import numpy as np

from klaverjas.bots.board.jit import inlined

_LEVELS = 1024
_GUMBEL = (-np.log(-np.log((np.arange(_LEVELS) + 0.5) / _LEVELS))).astype(np.float32)


@inlined
def mix(key: int, salt: int) -> int:
    """A well-spread number below 2**63 (the SplitMix64 generator's output function)."""
    bits = np.uint64(key) + np.uint64(salt + 1) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64((bits ^ bits >> np.uint64(31)) >> np.uint64(1))  # type: ignore[return-value]


@inlined
def uniform(key: int, salt: int) -> float:
    """Between 0 and 1."""
    return ((mix(key, salt) >> 11) + 0.5) / 2**52


@inlined
def gumbel(key: int, salt: int) -> float:
    """Noise such that the best of rating + t * noise is drawn with chance softmax(rating / t)."""
    return float(_GUMBEL[mix(key, salt) & _LEVELS - 1])
