"""A canvas for motifs in metal thread, measured in millimetres with y up."""

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from .maths import Array, spline, unit
from .shapes import circle
from .texture import sample

PIXELS_PER_MM = 4


def polar(angle: ArrayLike, radius: ArrayLike = 1) -> Array:
    return np.stack([np.cos(angle) * np.asarray(radius), np.sin(angle) * np.asarray(radius)], axis=-1)


class Canvas:
    def __init__(self, low: ArrayLike, high: ArrayLike) -> None:
        self._low, self._size = np.asarray(low), np.asarray(high) - np.asarray(low)
        width, height = np.round(self._size * PIXELS_PER_MM).astype(int).tolist()
        self._image = Image.new("L", (width, height))

    def read(self, places: Array, repeat: bool = False) -> Array:
        picture = np.asarray(self._image.reduce(2)) / 255
        return sample(picture, (places - self._low) / self._size, "grid-wrap" if repeat else "constant")

    def fill(self, outline: Array, thread: float = 1) -> None:
        pixels = ((outline - self._low) * PIXELS_PER_MM).ravel().tolist()
        ImageDraw.Draw(self._image).polygon(pixels, fill=round(thread * 255))

    def dot(self, centre: ArrayLike, radius: float, thread: float = 1) -> None:
        self.fill(np.asarray(centre) + polar(circle(24), radius), thread)

    def stroke(self, controls: ArrayLike, widths: ArrayLike, thread: float = 1) -> Array:
        """Draws a smooth line whose width runs through `widths`, and returns its path."""
        path, sizes = spline(controls, 120), np.atleast_1d(widths)
        half = np.interp(np.linspace(0, len(sizes) - 1, len(path)), range(len(sizes)), sizes)[:, None] / 2
        side = unit(np.gradient(path, axis=0))[:, ::-1] * [1, -1] * half
        self.fill(np.concatenate([path + side, (path - side)[::-1]]), thread)
        return path

    def leaf(self, stalk: Array, angle: float, size: float) -> None:
        path = stalk + polar(angle + np.array([0, 0.1, 0.3]), np.array([0, 0.5, 1]) * size)
        self.stroke(path, np.array([0, 0.24, 0.3, 0.2, 0]) * size)
        self.stroke(path, (0, 0.9, 0.6, 0, 0), thread=0.1)

    def blossom(self, centre: Array, radius: float, angle: float) -> None:
        petals = centre + polar(circle(5) + angle, radius * 0.58)
        for petal in petals:
            self.dot(petal, radius * 0.42 + 1, thread=0)
        for petal in petals:
            self.dot(petal, radius * 0.42 + 0.5, thread=0.1)
            self.dot(petal, radius * 0.42 - 0.3)
        self.dot(centre, radius * 0.36, thread=0.1)
        self.dot(centre, radius * 0.17)

    def scroll(
        self, centre: ArrayLike, radius: float, angle: float, hand: int, width: float, thread: float = 1
    ) -> None:
        """A spiral that winds in from `angle`, anticlockwise for a `hand` of 1."""
        t = np.linspace(0, 1, 30)
        path = np.asarray(centre) + polar(angle + hand * t * 3.2 * np.pi, radius * (1 - 0.85 * t))
        self.stroke(path, (width * 0.6, width, width * 0.7), thread)

    def star(self, centre: ArrayLike, radius: float, points: int, angle: float = 0) -> None:
        radii = np.resize([1, 0.4 if points == 5 else 0.24], 2 * points) * radius
        self.fill(np.asarray(centre) + polar(circle(2 * points) + angle + np.pi / 2, radii))

    def crescent(self, centre: ArrayLike, radius: float, angle: float = 0) -> None:
        self.dot(centre, radius)
        self.dot(np.asarray(centre) + polar(angle, radius * 0.42), radius * 0.84, thread=0)
