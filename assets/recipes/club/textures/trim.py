"""Metal, carving and the small things in the alcoves."""

import numpy as np
from scipy.ndimage import distance_transform_edt

from ..arrays import blend, linear, smoothstep, vectors
from .cloth import wreath_band
from .ornament import Ornament, spine
from .raster import Maps, blur, coordinates, noise, surface_map


def patina() -> Maps:
    """The slight unevenness of metal, plaster and glaze."""
    shape = (256, 256)
    tarnish = noise(shape, 70, 50, 5)
    tone = 0.88 + 0.012 * tarnish
    height = 0.16 * noise(shape, 71, 24, 3)
    return Maps(
        vectors(tone, tone, tone),
        surface_map(height, 0.5 - 0.04 * tarnish + 0.02 * noise(shape, 72, (2, 40))),
    )


def carving() -> Maps:
    """A gilded running scroll between two fillets."""
    shape = (128, 512)
    _, v = coordinates(shape)
    raised = np.maximum(wreath_band(shape), smoothstep(0.43, 0.45, np.abs(v - 0.5)))
    depth = distance_transform_edt(np.tile(raised > 0.5, (1, 3)))[:, shape[1] : 2 * shape[1]]
    height = blur(np.sqrt(depth) * 2.6, 1.1)
    tone = 0.32 + 0.68 * blur(raised, 1.0) * (0.6 + 0.4 * blur(raised, 4))
    return Maps(vectors(tone, tone**1.15, tone**1.3), surface_map(height, 0.62 - 0.26 * raised))


def spines() -> Maps:
    """Four designs of tooled spine side by side. The model tints the leather."""
    shape = (256, 128)
    u, v = coordinates(shape)
    design, across = (u * 4).astype(int), np.abs(u * 4 % 1 - 0.5)
    from_band = np.abs((v * (5 + design % 2) + 0.5) % 1 - 0.5)
    label = (np.abs(v - 0.72 + 0.03 * (design % 2)) < 0.06) & (across < 0.42)
    lettering = label & (np.sin(v * 190) > 0.3) & (across < 0.3) & (noise(shape, 75, 2) > -0.6)
    tooling = (np.abs(from_band - 0.09) < 0.03) | ((across * 0.7 + np.abs(from_band - 0.5) < 0.17) & ~label)
    gold = (tooling & (across < 0.44)) | lettering
    colour = blend(
        vectors(*[0.26 - 0.18 * label + 0.02 * noise(shape, 76, 12, 3)] * 3), np.array([1, 1, 0.5]), gold
    )
    return Maps(colour, surface_map(2.0 * smoothstep(0.07, 0, from_band), 0.55 - 0.2 * gold))


def delft() -> Maps:
    shape = (128, 256)
    _, v = coordinates(shape)
    drawing = Ornament(shape, (4, 3), gap=0.02)
    for x in range(4):
        drawing.flower(x + 0.5, 1.3, 0.36)
        drawing.acanthus(spine(x, 0.4, 90, 1.4, 0), 0.24, 5)
        drawing.palmette(x + 0.5, 0.35, 90, 0.55, 2)
        drawing.flower(x + 0.5, 2.35, 0.3, 6)
    blue = np.maximum(drawing.mask(), (np.abs(v - 0.66) < 0.025) | (v < 0.09) | (v > 0.92))
    return Maps(blend(linear("#d8dce0"), linear("#1c3680"), blue), None)
