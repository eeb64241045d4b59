"""Paints a face: the colours that all skin has, and brows hair by hair."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial import cKDTree

from ..maths import MM, Array, bell, blob, noise, profile, ramp
from ..mesh import join
from ..raster import openness
from ..texture import Paint, Texels, strokes
from .eyes import eyeballs
from .head import Head

# The lips' outlines, as shares of their height, from the middle to the corner.
UPPER_LIP = ((0, 0.8), (0.2, 1), (0.55, 0.68), (1, 0), (1.3, -1))
LOWER_LIP = ((0, 1), (0.35, 0.95), (0.7, 0.6), (1, 0), (1.3, -1))


class FacePaint(Paint):
    """`at` holds each texel's face coordinates, with the right half folded onto the left.

    `lips` gives the heights of the two lips, and becomes each texel's millimetres inside their outline.
    """

    def __init__(self, head: Head, tone: str, lips: tuple[float, float]) -> None:
        super().__init__(Texels(head.dense, 1024), tone, roughness=0.52)
        self.head = head
        self.at = head.face(self.texels.points)
        self.at[:, 0] = np.abs(self.at[:, 0])
        self.in_front = ramp(self.at[:, 2], -35, -20)
        self.lips = self._outline_lips(*lips)
        self.from_upper_lid = self._distance_to(head.upper_lid)
        self.from_lower_lid = self._distance_to(head.lower_lid)
        self._complexion()

    def patch(self, x: float, y: float, width: float, height: float) -> Array:
        """A soft oval, as seen from the front."""
        return np.asarray(blob(self.at[:, :2], (x, y), (width, height)) * self.in_front)

    def line(self, marks: Array, widths: ArrayLike) -> Array:
        return np.asarray(strokes(self.at[:, :2], marks, widths) * self.in_front)

    def brows(self, shape: ArrayLike, colour: str, hairs: int, powder: float) -> None:
        """`shape` has rows of (x, y, half the brow's height), from the nose outward."""
        random = np.random.default_rng(3)
        first, last = np.asarray(shape)[[0, -1], 0]
        middle, half = profile(self.at[:, 0], shape).T
        body = ramp(np.abs(self.at[:, 1] - middle), half + 1, half * 0.4) * self.in_front
        self.coat(
            colour,
            body
            * ramp(self.at[:, 0], first - 3, first + 14)
            * ramp(self.at[:, 0], last + 2, last - 5)
            * powder,
            0.7,
        )

        along, height = random.uniform(0, 1, hairs) ** 1.15, random.uniform(-1, 0.8, hairs)
        x = first + (last - first - 3) * along
        middle, half = profile(x, shape).T
        slope = np.arctan(profile(x + 1, shape)[:, 0] - middle)
        # Hairs stand up by the nose; further out the upper and lower ones lean together.
        angle = slope + 1.2 * ramp(along, 0.22, 0) - 0.3 * height + random.normal(0, 0.1, hairs)
        t = np.linspace(0, 1, 24)[:, None]
        heading = angle - 0.3 * t
        steps = np.dstack([np.cos(heading), np.sin(heading)]) * random.uniform(3, 5.5, (hairs, 1)) / len(t)
        marks = np.column_stack([x, middle + half * height]) + steps.cumsum(axis=0)
        cover = self.line(marks, np.broadcast_to(0.17 - 0.1 * t, heading.shape))
        self.coat(colour, cover * 0.85, 0.6)
        self.height += cover * 0.05 * MM

    def shade_hollows(self) -> None:
        """Light that leaves a hollow in skin is red, having passed through it."""
        dense = self.head.dense
        sky = openness(dense.points, dense.normals(), join([dense, eyeballs(self.head.body)]), 96, 512)
        hollow = 1 - self.texels.spread(dense.blurred(sky, 1))
        self.glaze("#c4a09a", hollow * 0.7)
        self.glaze("#704038", ramp(hollow, 0.6, 1))
        self.roughness += (1 - self.roughness) * ramp(hollow, 0.4, 0.8)

    def _distance_to(self, lid: Array) -> Array:
        """Millimetres from a lid's edge, as seen from the front."""
        distance = cKDTree(self.head.face(lid)[:, :2]).query(self.at[:, :2], distance_upper_bound=20)[0]
        return np.asarray(distance.clip(0, 20) + 20 * (1 - self.in_front))

    def _outline_lips(self, upper: float, lower: float) -> Array:
        line = self.head.mouth_line
        x, y, _ = self.head.face(self.texels.points).T
        above, out = y - np.interp(x, *line.T), np.abs(x) / line[-1, 0]
        inside = np.minimum(profile(out, UPPER_LIP) * upper - above, profile(out, LOWER_LIP) * lower + above)
        return np.asarray(inside - 20 * (1 - self.in_front))

    def _complexion(self) -> None:
        points, nose, mouth = self.texels.points, self.head.nose_tip, self.head.mouth
        flush = (
            0.55 * self.patch(42, -30, 22, 19)
            + 0.55 * self.patch(0, nose[1] - 2, 17, 11)
            + 0.3 * self.patch(0, mouth[1] - 28, 18, 11)
            + 0.8 * self.texels["ears"]
            + 0.12 * noise(points, 9 * MM, 1)
            + 0.1 * noise(points, 2.5 * MM, 2)
        )
        self.glaze("#fce6e8", flush)
        self.glaze("#e2d6da", 0.55 * self.patch(22, -10, 13, 5) + 0.5 * self.patch(14, 1, 5, 9))
        self.glaze("#f0eae4", 0.3 * noise(points, 0.8 * MM, 3))
        self.coat("#c48c84", ramp(np.minimum(self.from_lower_lid, self.from_upper_lid), 0.9, 0.2) * 0.6, 0.3)
        lash_line = bell(self.from_lower_lid - 1.3, 0.6) * (self.from_lower_lid < self.from_upper_lid)
        self.glaze("#8c7c78", lash_line * ramp(self.at[:, 0], 20, 36) * (0.6 + 0.4 * noise(points, 0.5 * MM)))
        oily = (
            self.patch(0, nose[1] + 8, 10, 25)
            + 0.6 * self.patch(0, 38, 35, 18)
            + 0.6 * self.patch(42, -18, 16, 10)
        )
        self.roughness += -0.11 * oily.clip(0, 1) + 0.04 * noise(points, 1.5 * MM, 4)
        on_lips = ramp(self.lips, -0.5, 0.5)
        self.height += noise(points, 0.9 * MM, 6) * 0.022 * MM * (1 - on_lips)
        self.height += noise(points, (0.8 * MM, 7 * MM, 7 * MM), 7) * 0.06 * MM * on_lips
