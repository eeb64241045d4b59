"""Draws scrolls, acanthus leaves and flowers as a mask."""

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from ..arrays import Array, unit, vectors

OVERSAMPLING = 3


def spine(x: float, y: float, heading: float, length: float, bend: float, curl: float = 0) -> Array:
    """A line that sets out at `heading` degrees, turns `bend` evenly and `curl` more towards its tip."""
    t = np.linspace(0, 1, 48)
    angle = np.radians(heading + bend * t + curl * t**3)
    return np.asarray(np.cumsum(vectors(np.cos(angle), np.sin(angle)), axis=0) * length / len(t) + [x, y])


class Ornament:
    """A drawing of (0, 0) to `extent`. Later strokes are parted from earlier ones by a fine gap."""

    def __init__(
        self, shape: tuple[int, int], extent: tuple[float, float], gap: float, tiles: bool = True
    ) -> None:
        self._size = shape[1], shape[0]
        self._image = Image.new("L", (shape[1] * OVERSAMPLING, shape[0] * OVERSAMPLING))
        self._draw = ImageDraw.Draw(self._image)
        self._scale = np.array(self._image.size) / extent
        self._gap = max(1, round(gap * self._scale[0]))
        steps = (-1, 0, 1) if tiles else (0,)
        self._repeats = [np.array([x, y]) * self._image.size for x in steps for y in steps]

    def fill(self, outline: Array, parted: bool = True, value: int = 255) -> None:
        pixels = outline * self._scale
        for shift in self._repeats:
            moved = pixels + shift
            if (moved.max(axis=0) > 0).all() and (moved.min(axis=0) < self._image.size).all():
                points = moved.ravel().tolist()
                if parted:
                    self._draw.line(points, fill=0, width=2 * self._gap)
                self._draw.polygon(points, fill=value)

    def stroke(self, line: Array, half_width: ArrayLike, parted: bool = True, value: int = 255) -> None:
        forward = unit(np.gradient(line, axis=0))
        side = vectors(-forward[:, 1], forward[:, 0]) * np.reshape(half_width, (-1, 1))
        self.fill(np.concatenate([line + side, (line - side)[::-1]]), parted, value)

    def petal(self, line: Array, half_width: float, parted: bool = True) -> None:
        t = np.linspace(0, 1, len(line))
        self.stroke(line, half_width * np.abs(np.sin(np.pi * t**1.5)) ** 0.85, parted)

    def disc(self, x: float, y: float, radius: float) -> None:
        angle = np.linspace(0, 2 * np.pi, 28)
        self.fill(vectors(x + radius * np.cos(angle), y + radius * np.sin(angle)))

    def acanthus(self, line: Array, width: float, lobes: int = 6) -> None:
        """A leaf of overlapping lobes along a midrib."""
        forward = np.gradient(line, axis=0)
        headings = np.degrees(np.arctan2(forward[:, 1], forward[:, 0]))
        self.petal(line[len(line) // 2 :], width * 0.24)
        for t in np.linspace(0.74, 0.04, lobes):
            index = int(t * len(line))
            size = width * (0.55 + 0.85 * np.sin(np.pi * (0.12 + t * 0.95)))
            for side in (-1, 1):
                lobe = spine(
                    line[index, 0], line[index, 1], headings[index] + side * 14, size, side * 30, side * 42
                )
                self.petal(lobe, size * 0.17)
        self.stroke(line[:-8], np.linspace(0.05, 0.012, len(line) - 8) * width)

    def flower(self, x: float, y: float, radius: float, petals: int = 8) -> None:
        for scale, offset in [(1, 0.0), (0.62, 0.5)]:
            for index in range(petals):
                line = spine(x, y, 90 + 360 * (index + offset) / petals, radius * scale, 0)
                self.petal(line, radius * scale * 2 / petals)
        self.disc(x, y, radius * 0.17)

    def palmette(self, x: float, y: float, heading: float, size: float, fronds: int = 4) -> None:
        for index in range(fronds, -1, -1):
            spread = index / fronds
            for side in (-1, 1):
                frond = spine(
                    x,
                    y,
                    heading + side * spread * 52,
                    size * (1 - 0.3 * spread),
                    side * spread * 30,
                    side * spread * 90,
                )
                self.petal(frond, size * 0.085)

    def mask(self) -> Array:
        return np.asarray(np.array(self._image.resize(self._size, Image.Resampling.BOX)) / 255)
