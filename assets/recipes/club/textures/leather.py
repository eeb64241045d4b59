"""Hide: plain, buttoned and stitched."""

import numpy as np
from scipy.spatial import KDTree

from ..arrays import Array, blend, linear, smoothstep, vectors
from ..measures import HIDE_LENGTH, TUFT_FIRST_ROW, TUFT_HEIGHT, TUFT_WIDTH
from .raster import Maps, coordinates, noise, surface_map

BUTTON_RADIUS = 0.011


def _grain(shape: tuple[int, int], cell: float, seed: int) -> Array:
    """Pebbles of about `cell` pixels with creases between them, from 0 to 1."""
    seeds = np.random.default_rng(seed).random((int(shape[0] * shape[1] / cell**2), 2)) * shape
    distances, _ = KDTree(seeds, boxsize=shape).query(np.indices(shape).reshape(2, -1).T, k=2)
    return smoothstep(0, cell * 0.45, distances[:, 1] - distances[:, 0]).reshape(shape)


def _creases(shape: tuple[int, int], size: tuple[float, float], seed: int) -> Array:
    lines = np.exp(-((noise(shape, seed, size, 3) / 0.1) ** 2))
    return np.asarray(lines * smoothstep(-0.3, 1.2, noise(shape, seed + 1, 90)))


def leather() -> Maps:
    shape = (256, 256)
    grain, mottle, creases = _grain(shape, 4, 1), noise(shape, 2, 70, 4), _creases(shape, (30, 80), 3)
    tone = 0.68 + 0.07 * mottle + 0.08 * grain - 0.12 * creases
    height = 0.22 * grain + 0.5 * mottle - 0.3 * creases
    return Maps(vectors(tone, tone, tone), surface_map(height, 0.42 - 0.05 * grain + 0.03 * mottle))


def _tufting(along: Array, over: Array) -> tuple[Array, Array]:
    """The distance in metres to the nearest button and to the nearest fold."""
    u, v = along / TUFT_WIDTH, (np.abs(over) - TUFT_FIRST_ROW) / TUFT_HEIGHT

    def off_whole(x: Array) -> Array:
        return np.asarray(np.abs(x - np.round(x)))

    def to_buttons(shift: float) -> Array:
        row = np.maximum(np.round(v - shift), 0) + shift
        return np.asarray(np.hypot(off_whole(u - shift) * TUFT_WIDTH, (v - row) * TUFT_HEIGHT))

    button = np.minimum(to_buttons(0), to_buttons(0.5))
    diagonal = np.minimum(off_whole(u + v), off_whole(u - v)) / np.hypot(1 / TUFT_WIDTH, 1 / TUFT_HEIGHT)
    # Above the first row the folds run straight over the roll.
    return button, np.where(
        v > 0, diagonal, np.minimum(off_whole(u) * TUFT_WIDTH, button / 1.26 - v * TUFT_HEIGHT)
    )


def tuft_height(along: Array, over: Array) -> Array:
    """How far the hide is drawn in, in metres: never above zero."""
    button, fold = _tufting(along, over)
    return np.asarray(-0.017 * np.exp(-((button / 0.03) ** 1.5)) - 0.008 * np.exp(-fold / 0.011))


def tufted() -> Maps:
    shape = (1024, 256)
    u, v = coordinates(shape)
    along, over = u * 2 * TUFT_WIDTH, (v - 0.5) * HIDE_LENGTH
    pixel = 2 * TUFT_WIDTH / shape[1]
    button, fold = _tufting(along, over)
    on_button = smoothstep(BUTTON_RADIUS + 0.001, BUTTON_RADIUS - 0.001, button)
    dome = np.sqrt(np.maximum(BUTTON_RADIUS**2 - button**2, 0)) * 0.7
    grain, mottle = _grain(shape, 3, 5), noise(shape, 6, (40, 60), 4)
    height = (tuft_height(along, over) + dome) / pixel + 0.12 * grain + 0.3 * mottle
    shadow = (1 - 0.75 * np.exp(-fold / 0.0022)) * (1 - 0.8 * np.exp(-((button / 0.022) ** 2)))
    worn = smoothstep(0.004, 0.04, fold)
    tone = (0.55 + 0.3 * worn + 0.06 * mottle) * (shadow + on_button * (1.3 - shadow))
    roughness = 0.44 - 0.1 * worn + 0.025 * mottle + 0.3 * (1 - shadow) * (1 - on_button)
    return Maps(vectors(tone, tone, tone), surface_map(height, roughness, HIDE_LENGTH / shape[0] / pixel))


def rail() -> Maps:
    """U runs along the table's rail and v over it, from the outside in."""
    shape = (384, 512)
    u, v = coordinates(shape)
    grain, mottle, creases = _grain(shape, 4.5, 8), noise(shape, 9, 110, 5), _creases(shape, (110, 36), 10)
    crown = np.exp(-(((v - 0.6) / 0.16) ** 2))
    colour = blend(linear("#2e1a10"), linear("#54341e"), 0.25 + 0.5 * crown + 0.1 * mottle)
    colour *= (0.86 + 0.16 * grain - 0.22 * creases)[..., None]
    gathers = noise(shape, 12, (220, 30)) * smoothstep(0.8, 1, v)
    height = 0.3 * grain + 0.5 * mottle - 0.45 * creases + 1.3 * gathers
    roughness = 0.47 - 0.07 * crown - 0.05 * grain + 0.025 * mottle
    phase = (u * 32) % 1 - 0.5
    for row in (0.42, 0.8):
        off_row = (v - row) * shape[0]
        thread = smoothstep(2.2, 0.9, np.abs(off_row - phase * 2.2)) * smoothstep(0.44, 0.32, np.abs(phase))
        furrow = np.exp(-((off_row / 4) ** 2))
        colour = blend(colour * (1 - 0.5 * furrow)[..., None], linear("#b08a52"), thread)
        height += 1.6 * thread - 2.4 * furrow
        roughness += 0.3 * thread
    return Maps(colour, surface_map(height, roughness))
