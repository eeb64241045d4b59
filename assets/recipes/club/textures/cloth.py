"""Damask, baize and the rug."""

import numpy as np

from ..arrays import Array, blend, linear, smoothstep
from ..measures import BAIZE_RADIUS, RUG_RADIUS
from .ornament import Ornament, spine
from .raster import Maps, blur, coordinates, halved, lookup, noise, surface_map


def _damask_motif(shape: tuple[int, int]) -> Array:
    """A bouquet in a half-drop repeat. One half is kept and mirrored, so that overlaps match."""
    drawing = Ornament(shape, (1, 1.5), gap=0.0065)
    for x, y in [(0.5, 0.75), (0, 0), (1, 1.5)]:
        for start_x, start_y, heading, length, bend, curl, width, lobes in [
            (0.015, -0.46, 68, 0.34, -50, -190, 0.066, 6),
            (0.01, -0.36, 72, 0.5, -42, 95, 0.085, 8),
            (0.02, -0.22, 50, 0.3, -20, -200, 0.055, 5),
            (0.27, -0.04, 62, 0.36, 62, 25, 0.066, 7),
            (0.01, 0.14, 66, 0.3, -30, -170, 0.058, 6),
            (0.005, -0.44, -60, 0.17, 30, 170, 0.04, 4),
        ]:
            for side in (-1, 1):
                line = spine(start_x, start_y, heading, length, bend, curl)
                drawing.acanthus(line * [1.2 * side, 1] + [x, y], width * 1.25, lobes)
        drawing.acanthus(spine(x, y + 0.24, 90, 0.36, 0), 0.085, 6)
        drawing.palmette(x, y - 0.08, 90, 0.32, 3)
        drawing.palmette(x, y - 0.47, -90, 0.19, 3)
        drawing.acanthus(spine(x, y - 0.44, 90, 0.3, 0), 0.06, 5)
        drawing.flower(x, y - 0.07, 0.085, 7)
        drawing.flower(x, y - 0.45, 0.042, 6)
        drawing.flower(x, y + 0.68, 0.04, 6)
        for side in (-1, 1):
            drawing.flower(x + side * 0.405, y - 0.02, 0.045, 7)
    half = drawing.mask()[:, shape[1] // 2 :]
    return np.concatenate([half[:, ::-1], half], axis=1)


def damask() -> Maps:
    """A satin figure on a matt ground."""
    shape = (1024, 768)
    motif = _damask_motif(shape)
    slubs = noise(shape, 40, (2, 60), 2) * 0.05 + noise(shape, 41, (90, 2.5)) * 0.03
    colour = blend(linear("#083830"), linear("#185040"), motif) * (1 + slubs)[..., None]
    height = halved(blur(motif, 1.8) * 0.9 + slubs)
    return Maps(colour, surface_map(height, halved(0.78 - 0.3 * motif + slubs * 0.4)))


def wreath_band(shape: tuple[int, int]) -> Array:
    """A running scroll that tiles along u; four units long and one tall."""
    drawing = Ornament(shape, (4, 1), gap=0.014)
    for index in range(4):
        side = 1 if index % 2 else -1
        flip = np.array([1, side])
        drawing.acanthus(spine(0.25, -0.27, -8, 0.72, 50, 40) * flip + [index, 0.5], 0.17, 4)
        scroll = spine(-0.32, -0.2, 52, 1.5, -95, -330) * flip + [index, 0.5]
        drawing.stroke(scroll, np.linspace(0.04, 0.016, len(scroll)))
        x, y = scroll[-12:].mean(axis=0)
        drawing.flower(x, y, 0.17, 6)
    return drawing.mask()


def baize() -> Maps:
    """The colour covers the whole table, with a wreath woven in; the surface is a few threads that tile."""
    shape = (1024, 1024)
    x, y = ((coordinate * 2 - 1) * BAIZE_RADIUS for coordinate in coordinates(shape))
    radius, turn = np.hypot(x, y), np.arctan2(y, x) / (2 * np.pi)
    in_band = (radius - BAIZE_RADIUS + 0.075) / 0.042
    figure = lookup(wreath_band((48, 192)), in_band * 48, turn * 22 * 192) * ((in_band > 0) & (in_band < 1))
    for ring, half_width in [
        (BAIZE_RADIUS - 0.08, 0.0009),
        (BAIZE_RADIUS - 0.028, 0.0009),
        (BAIZE_RADIUS - 0.023, 0.0005),
        (0.088, 0.0007),
        (0.093, 0.0004),
    ]:
        figure += smoothstep(half_width + 0.0006, half_width - 0.0004, np.abs(radius - ring))
    star = Ornament(shape, (2 * BAIZE_RADIUS, 2 * BAIZE_RADIUS), gap=0.001, tiles=False)
    for index in range(8):
        x_at, y_at = spine(BAIZE_RADIUS, BAIZE_RADIUS, 45 * index, 0.036, 0)[-1]
        star.palmette(x_at, y_at, 45 * index, 0.046, 2)
    star.flower(BAIZE_RADIUS, BAIZE_RADIUS, 0.036)
    pool = np.exp(-((radius / 0.45) ** 2))
    ground = blend(linear("#124a36"), linear("#226244"), pool)
    colour = blend(ground, linear("#6f8a48"), figure * 0.3 + star.mask() * 0.1)
    nap = 0.022 * noise(shape, 50, 160, 4) + 0.055 * noise(shape, 51, 2.5)
    nap += 0.028 * (noise(shape, 52, (2, 22)) + noise(shape, 53, (22, 2)))
    colour *= ((1 + nap) * (1 - 0.45 * smoothstep(0.25, BAIZE_RADIUS, radius)))[..., None]

    weave = (256, 256)
    u, v = (
        coordinate * 32 + 0.08 * noise(weave, 54 + axis, 20)
        for axis, coordinate in enumerate(coordinates(weave))
    )
    over = np.sin(np.pi * u) * np.sin(np.pi * v)
    threads = np.maximum(np.abs(np.sin(np.pi * u)) * (1 + over), np.abs(np.sin(np.pi * v)) * (1 - over))
    height = 1.1 * threads + 1.5 * over + 0.4 * noise(weave, 56, 5, 2)
    return Maps(colour, surface_map(height, 0.97 - 0.05 * threads))


def rug() -> Maps:
    """The colour covers the whole hexagon; the surface is pile that tiles."""
    shape = (1024, 1024)
    x, y = ((coordinate * 2 - 1) * RUG_RADIUS for coordinate in coordinates(shape))
    # Fold the hexagon into half of one side, so that the design mirrors as a knotted rug's does.
    angle = np.abs(np.arctan2(y, x) % (np.pi / 3) - np.pi / 6)
    out, along = np.hypot(x, y) * np.cos(angle), np.hypot(x, y) * np.sin(angle)
    inset = RUG_RADIUS * np.sqrt(3) / 2 - out
    wine, navy, gold, cream = (linear(code) for code in ("#7e2e30", "#2c3850", "#a8803c", "#bba478"))

    sprays = Ornament((512, 256), (0.8, 1.6), gap=0.005, tiles=False)
    for height in (0.3, 0.72, 1.02):
        sprays.acanthus(spine(0.02, height, 50, 0.36, -50, -150), 0.06, 5)
        sprays.palmette(0, height, 90, 0.18)
    sprays.acanthus(spine(0.6, 1.13, 175, 0.34, 20, 170), 0.055, 5)
    blooms = Ornament((512, 256), (0.8, 1.6), gap=0.005, tiles=False)
    for spot in [(0, 0.7, 0.06), (0.2, 0.96, 0.05), (0.42, 0.92, 0.07), (0, 1.0, 0.045), (0.24, 0.56, 0.06)]:
        blooms.flower(*spot)
    colour = blend(wine, gold * 0.6, lookup(sprays.mask(), out * 320, along * 320 + 0.5) * 0.8)
    colour = blend(colour, cream * 0.7, lookup(blooms.mask(), out * 320, along * 320 + 0.5))

    wreath = wreath_band((64, 256))
    for outer, inner, ground, figure in [
        (-1, 0.39, gold, None),
        (-1, 0.378, navy, None),
        (-1, 0.018, gold * 0.6, None),
        (0.3, 0.365, wine, cream),
        (0.285, 0.297, gold, None),
        (0.1, 0.28, navy, gold),
        (0.083, 0.095, gold, None),
        (0.025, 0.08, wine, cream),
    ]:
        band = ground
        if figure is not None:
            scale = 64 / (inner - outer)
            band = blend(
                ground,
                figure * 0.8,
                lookup(blur(wreath, scale / 700), (inset - outer) * scale, along * scale),
            )
        colour = blend(colour, band, smoothstep(-0.002, 0.002, np.minimum(inset - outer, inner - inset)))
    colour *= (1 + 0.09 * noise(shape, 60, 2) + 0.06 * noise(shape, 61, (25, 200), 3))[..., None]
    pile = noise((256, 256), 62, 7, 2)
    return Maps(colour, surface_map(1.3 * pile, 0.95 + 0.02 * pile))
