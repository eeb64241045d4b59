"""Prints a sheet: uneven colour, ink that spreads, paper with grain, and the relief."""

import numpy as np
import skia
from PIL import Image
from scipy import ndimage

from .curves import Floats
from .palette import INK, PAPER
from .sheet import HEIGHT, WIDTH, Sheet

OVERSAMPLING = 3
PAPER_HEIGHT, INK_HEIGHT, FULL_HEIGHT = 40, 58, 255
BEVEL = 4.0
WAVER, WAVER_CELL = 0.3, 20  # card pixels


def _layer(sheet: Sheet, name: str, mode: str, zoom: int) -> Image.Image:
    drawing = skia.SVGDOM.MakeFromStream(skia.MemoryStream(sheet.layer_svg(name).encode(), True))
    drawing.setContainerSize(skia.Size(WIDTH * zoom, HEIGHT * zoom))
    surface = skia.Surface(WIDTH * zoom, HEIGHT * zoom)
    drawing.render(surface.getCanvas())
    picture = Image.fromarray(surface.toarray(colorType=skia.kRGBA_8888_ColorType)).convert(mode)
    return _waver(picture, sheet.seed)


def _waver(picture: Image.Image, seed: int) -> Image.Image:
    """Bend a layer very slightly, as no knife cuts a true line. One seed bends all layers alike."""
    xs, ys = np.arange(0, WIDTH + 1, WAVER_CELL), np.arange(0, HEIGHT + 1, WAVER_CELL)
    grid = np.stack(np.meshgrid(xs, ys), axis=-1) * (picture.width // WIDTH)
    drift = np.random.default_rng(seed).uniform(-WAVER, WAVER, grid[1:-1, 1:-1].shape)
    bent = grid + np.pad(drift, ((1, 1), (1, 1), (0, 0))) * picture.width / WIDTH
    mesh = []
    for row, column in np.ndindex(len(ys) - 1, len(xs) - 1):
        box = (*grid[row, column].tolist(), *grid[row + 1, column + 1].tolist())
        corners = bent[[row, row + 1, row + 1, row], [column, column, column + 1, column + 1]]
        mesh.append((box, corners.ravel().tolist()))
    return picture.transform(picture.size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)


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
    take = 0.06 * _noise(random, block.size, (8, 8)) + 0.045 * _noise(random, block.size, (1.8, 1.8))
    return np.clip(_reduced(np.clip((spread + take - 0.47) * 3.5 + 0.5, 0, 1), size), 0, 1)


def _colour(sheet: Sheet, random: np.random.Generator, size: tuple[int, int]) -> Floats:
    colour = (
        np.asarray(_layer(sheet, "colour", "RGB", OVERSAMPLING).resize(size, Image.Resampling.HAMMING)) / 255
    )
    brush = 1 + 0.035 * _noise(random, size, (14, 30)) + 0.035 * _noise(random, size, (1.6, 4))
    # Here and there the paper's tooth has not taken the colour.
    brush -= 0.3 * np.clip(
        _noise(random, size, (1.4, 1.4)) + 0.5 * _noise(random, size, (25, 25)) - 1.7, 0, 1
    )
    return np.asarray(np.maximum(colour, 0.02) ** brush[..., None])


def _paper(random: np.random.Generator, size: tuple[int, int]) -> Floats:
    grain = 0.01 * _noise(random, size, (1.5, 1.5)) + 0.004 * _noise(random, size, (6, 1.6))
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
