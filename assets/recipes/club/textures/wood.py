"""Figured wood, and the herringbone floor that is laid with it."""

import numpy as np

from ..arrays import Array, blend, linear, smoothstep
from .raster import Maps, blur, coordinates, halved, lookup, noise, surface_map

BLOCK_LENGTH = 5  # In block widths.
BLOCKS_IN_A_TILE = 2  # The pattern repeats after twice this many lengths.


def _figure(shape: tuple[int, int], seed: int, rings: int) -> tuple[Array, Array]:
    """How dark the wood is, from 0 to 1, and where its pores are. The grain runs along u."""
    _, v = coordinates(shape)
    age = v * rings + 2.6 * noise(shape, seed, (250, 1100), 2) + 0.09 * noise(shape, seed + 1, (14, 90), 2)
    year = age % 1
    late_wood = smoothstep(0.25, 0.88, year) * smoothstep(1, 0.88, year)
    streaks = noise(shape, seed + 2, (70, 1100), 4)
    fibres = noise(shape, seed + 3, (2.5, 90), 2)
    pores = smoothstep(1.0, 2.2, noise(shape, seed + 4, (2, 18)) + late_wood * 0.7)
    return 0.32 + 0.3 * late_wood + 0.12 * streaks + 0.065 * fibres + 0.14 * pores, pores


def wood() -> Maps:
    """Nearly neutral: the model tints it as walnut or cherry."""
    shape = (1024, 1024)
    dark, pores = _figure(shape, 20, 44)
    colour = blend(np.array([0.82, 0.76, 0.68]), np.array([0.16, 0.1, 0.08]), dark)
    height = halved(-0.12 * pores - 0.08 * dark) + 0.2 * noise((512, 512), 26, 70)
    return Maps(colour, surface_map(height, halved(0.38 + 0.1 * dark + 0.1 * pores)))


def parquet() -> Maps:
    """Blocks lie along the texture's axes; the client turns it by 45 degrees."""
    shape = (1024, 1024)
    cells = 2 * BLOCK_LENGTH * BLOCKS_IN_A_TILE
    x, y = (coordinate * cells for coordinate in coordinates(shape))
    column, row = x.astype(int), y.astype(int)
    step = (column - row) % (2 * BLOCK_LENGTH)
    lying = step < BLOCK_LENGTH
    from_foot = 2 * BLOCK_LENGTH - 1 - step
    along = np.where(lying, step + x % 1, from_foot + y % 1)
    across = np.where(lying, y % 1, x % 1)
    first_cell = np.where(
        lying, (column - step) % cells + row * cells, column + (row - from_foot) % cells * cells
    )
    shift_x, shift_y, tone, warmth, tilt = np.random.default_rng(30).random((5, cells * cells))[:, first_cell]

    dark, _ = _figure(shape, 31, 90)
    dark = lookup(blur(dark, 0.6), shift_y * 1024 + across * 75, shift_x * 1024 + along * 70)
    colour = blend(linear("#d4b688"), linear("#886a44"), dark * 0.95 + (tone - 0.5) * 0.5)
    colour *= 1 + (warmth[..., None] - 0.5) * np.array([0.06, -0.03, -0.16])
    edge = np.minimum(np.minimum(along, BLOCK_LENGTH - along), np.minimum(across, 1 - across))
    joint = smoothstep(0.034, 0.004, edge)
    height = blur(-0.9 * joint + (tilt - 0.5) * (across - 0.5) * 1.1 - 0.1 * dark, 0.7)
    roughness = 0.27 + 0.08 * tilt + 0.08 * dark + 0.4 * joint
    return Maps(colour * (1 - 0.72 * joint)[..., None], surface_map(halved(height) / 2, halved(roughness)))
