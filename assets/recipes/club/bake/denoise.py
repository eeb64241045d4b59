"""Smooths baked values within their charts, and fills the texels that have none."""

import numpy as np
from numba import njit
from scipy.ndimage import distance_transform_edt

from ..arrays import Array
from .atlas import Atlas


@njit(cache=True, fastmath=True)  # type: ignore[untyped-decorator, unused-ignore]
def _blur(values: Array, chart: Array, normals: Array, trust: Array, sigma: float) -> Array:
    height, width, channels = values.shape
    reach = int(sigma * 2) + 1
    result = np.zeros_like(values)
    for y, x in np.ndindex(height, width):
        if chart[y, x] == 0:
            continue
        total = 0.0
        for j in range(max(y - reach, 0), min(y + reach + 1, height)):
            for i in range(max(x - reach, 0), min(x + reach + 1, width)):
                if chart[j, i] != chart[y, x]:
                    continue
                bend = 0.0
                for axis in range(3):
                    bend += (normals[y, x, axis] - normals[j, i, axis]) ** 2
                weight = trust[j, i] * np.exp(-((j - y) ** 2 + (i - x) ** 2) / (2 * sigma**2) - 3 * bend)
                total += weight
                for channel in range(channels):
                    result[y, x, channel] += weight * values[j, i, channel]
        for channel in range(channels):
            result[y, x, channel] /= total + 1e-30
    return result


def smoothed(atlas: Atlas, values: Array, exposed: Array, sigma: float) -> Array:
    """Blurs along surfaces but not round their edges. Buried texels take their neighbours' light."""
    trust = atlas.image(np.where(exposed, 1, 1e-5).astype(np.float32))
    image = atlas.image(values.astype(np.float32))
    return np.asarray(
        _blur(image, atlas.image(atlas.chart), atlas.image(atlas.normals), trust, sigma)[atlas.y, atlas.x]
    )


def with_gutters(atlas: Atlas, values: Array) -> Array:
    """The map as an image whose unused texels repeat the nearest used one."""
    nearest = distance_transform_edt(
        atlas.image(atlas.chart) == 0, return_distances=False, return_indices=True
    )
    return np.asarray(atlas.image(values)[tuple(nearest)])
