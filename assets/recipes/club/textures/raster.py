"""Tiling noise, and the two maps that make a material. Row 0 of an image is v = 0."""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter, map_coordinates

from ..arrays import Array, unit, vectors


@dataclass(frozen=True)
class Maps:
    colour: Array  # Linear.
    surface: Array | None  # The normal's x and y, and roughness.


def noise(shape: tuple[int, int], seed: int, size: float | tuple[float, float], octaves: int = 1) -> Array:
    """Noise that tiles, of unit deviation, with features of about `size` pixels (down, across)."""
    down, across = np.broadcast_to(size, 2)
    frequency = np.hypot(
        np.fft.fftfreq(shape[0])[:, None] * down, np.fft.rfftfreq(shape[1])[None, :] * across
    )
    gain = sum(np.exp(-((frequency * 3 / 2**octave) ** 2)) / 3.2**octave for octave in range(octaves))
    field = np.fft.irfft2(np.fft.rfft2(np.random.default_rng(seed).standard_normal(shape)) * gain, shape)
    return np.asarray((field - field.mean()) / field.std())


def blur(image: Array, sigma: float) -> Array:
    return np.asarray(gaussian_filter(image, sigma, mode="wrap", axes=(0, 1)))


def lookup(image: Array, y: Array, x: Array) -> Array:
    return np.asarray(map_coordinates(image, np.broadcast_arrays(y, x), order=1, mode="grid-wrap"))


def coordinates(shape: tuple[int, int]) -> tuple[Array, Array]:
    """The u and v of each pixel's middle."""
    v, u = np.indices(shape) + 0.5
    return u / shape[1], v / shape[0]


def surface_map(height: Array, roughness: Array, aspect: float = 1) -> Array:
    """`height` is in pixel widths; a pixel is `aspect` times as tall as it is wide."""
    slope_u = (np.roll(height, -1, 1) - np.roll(height, 1, 1)) / 2
    slope_v = (np.roll(height, -1, 0) - np.roll(height, 1, 0)) / 2 / aspect
    normal = unit(vectors(-slope_u, -slope_v, 1)) * 0.5 + 0.5
    return vectors(normal[..., 0], normal[..., 1], np.clip(roughness, 0.04, 1))


def halved(image: Array) -> Array:
    return np.asarray((image[::2, ::2] + image[1::2, ::2] + image[::2, 1::2] + image[1::2, 1::2]) / 4)
