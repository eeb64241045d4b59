"""Prints a sheet: colour a little off the line, ink that spreads, paper with grain, and the relief."""

import numpy as np
import skia
from PIL import Image
from scipy import ndimage

from .curves import Floats
from .palette import INK, PAPER
from .sheet import HEIGHT, WIDTH, Sheet

OVERSAMPLING = 3
STENCIL_SLIP = (0.7, -0.9)  # pixels down and to the right
PAPER_HEIGHT, INK_HEIGHT, FULL_HEIGHT = 40, 58, 255
BEVEL = 4.0


def _layer(sheet: Sheet, name: str, mode: str, zoom: int) -> Image.Image:
    drawing = skia.SVGDOM.MakeFromStream(skia.MemoryStream(sheet.layer_svg(name).encode(), True))
    drawing.setContainerSize(skia.Size(WIDTH * zoom, HEIGHT * zoom))
    surface = skia.Surface(WIDTH * zoom, HEIGHT * zoom)
    drawing.render(surface.getCanvas())
    return Image.fromarray(surface.toarray(colorType=skia.kRGBA_8888_ColorType)).convert(mode)


def _noise(random: np.random.Generator, size: tuple[int, int], cell: tuple[float, float]) -> Floats:
    """Smooth noise of about unit strength, with features `cell` card pixels wide and high."""
    coarse = random.standard_normal((int(HEIGHT / cell[1]), int(WIDTH / cell[0]))).astype(np.float32)
    return np.asarray(Image.fromarray(coarse).resize(size, Image.Resampling.BICUBIC))


def _reduced(values: Floats, size: tuple[int, int]) -> Floats:
    return np.asarray(Image.fromarray(values.astype(np.float32)).resize(size, Image.Resampling.LANCZOS))


def _ink(sheet: Sheet, random: np.random.Generator, size: tuple[int, int]) -> Floats:
    """Ink cover from 0 to 1. It gathers in corners and takes more in some places than in others."""
    block = _layer(sheet, "ink", "L", OVERSAMPLING)
    spread = ndimage.gaussian_filter(1 - np.asarray(block, np.float32) / 255, 0.3 * OVERSAMPLING)
    take = 0.045 * _noise(random, block.size, (9, 9)) + 0.03 * _noise(random, block.size, (1.8, 1.8))
    return np.clip(_reduced(np.clip((spread + take - 0.47) * 3.5 + 0.5, 0, 1), size), 0, 1)


def _colour(sheet: Sheet, random: np.random.Generator, size: tuple[int, int]) -> Floats:
    stencils = np.asarray(_layer(sheet, "colour", "RGB", OVERSAMPLING))
    slipped = np.roll(stencils, [round(step * OVERSAMPLING) for step in STENCIL_SLIP], axis=(0, 1))
    colour = np.asarray(Image.fromarray(slipped).resize(size, Image.Resampling.HAMMING)) / 255
    brush = 1 + 0.03 * _noise(random, size, (14, 30)) + 0.028 * _noise(random, size, (1.6, 4))
    return np.asarray(np.maximum(colour, 0.02) ** brush[..., None])


def _paper(random: np.random.Generator, size: tuple[int, int]) -> Floats:
    grain = 0.007 * _noise(random, size, (1.5, 1.5)) + 0.004 * _noise(random, size, (6, 1.6))
    across, down = np.meshgrid(np.linspace(-1, 1, size[0]), np.linspace(-1, 1, size[1]))
    age = 0.005 * _noise(random, size, (45, 45)) + 0.022 * (across**6 + down**10)
    return np.asarray(PAPER * (1 + grain[..., None] - age[..., None] * (0.6, 1, 1.9)))


def _relief(sheet: Sheet, ink: Floats) -> Floats:
    zoom = 2
    levels = np.asarray(_layer(sheet, "height", "L", zoom)) / 255
    inset = np.minimum(ndimage.distance_transform_edt(levels > 0.1) / (BEVEL * zoom), 1)
    raised = _reduced(
        ndimage.gaussian_filter(levels * np.sin(inset * np.pi / 2), 0.7 * zoom), (WIDTH, HEIGHT)
    )
    lines = ndimage.gaussian_filter(_reduced(ink, (WIDTH, HEIGHT)), 0.8)
    ground = PAPER_HEIGHT + (INK_HEIGHT - PAPER_HEIGHT) * lines
    return np.asarray(ground + (FULL_HEIGHT - ground) * raised)


def _picture(values: Floats) -> Image.Image:
    return Image.fromarray(np.clip(values, 0, 255).round().astype(np.uint8))


def pull(sheet: Sheet, zoom: int = 1) -> tuple[Image.Image, Image.Image]:
    """The printed card, `zoom` times its size, and its height map."""
    size = (WIDTH * zoom, HEIGHT * zoom)
    ink = _ink(sheet, sheet.random, size)
    coloured = _paper(sheet.random, size) * _colour(sheet, sheet.random, size)
    return _picture(coloured + (INK - coloured) * ink[..., None]), _picture(_relief(sheet, ink))
