"""Array types and the small sums that the whole recipe shares."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]
Colour = tuple[float, float, float]

LUMINANCE = np.array([0.2126, 0.7152, 0.0722], dtype=np.float32)


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12))


def dot(a: Array, b: Array) -> Array:
    return np.asarray(np.einsum("...i,...i->...", a, b))


def smoothstep(low: float, high: float, x: ArrayLike) -> Array:
    t = np.clip((np.asarray(x) - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def vectors(*components: ArrayLike) -> Array:
    """Broadcasts the components against each other and stacks them on a last axis."""
    return np.stack(np.broadcast_arrays(*components), axis=-1).astype(float)


def linear(code: str) -> Array:
    """The linear colour of an sRGB code such as '#80a0ff'."""
    srgb = np.array(list(bytes.fromhex(code[1:]))) / 255
    return np.asarray(np.where(srgb < 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4))


def blend(below: Array, above: Array, amount: ArrayLike) -> Array:
    """Mixes two colours or colour images by a one-channel amount."""
    return np.asarray(below + (above - below) * np.clip(amount, 0, 1)[..., None])
