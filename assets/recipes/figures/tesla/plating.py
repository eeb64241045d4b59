"""Smooth forms, and the bevelled plates that are cut from them."""

import numpy as np
from numpy.typing import ArrayLike

from ..finish import TRIM, Finish
from ..maths import MM, Array, across, length, profile, unit
from ..mesh import Mesh, join
from ..shapes import circle, lathe, sheet

PEARL = Finish("#d0d9e8", roughness=0.2, metalness=0.5)
ENAMEL = Finish("#ffffff", roughness=0.17, metalness=0.4, enamel=1)
CARBON = Finish("#4a505c", roughness=0.34, metalness=0.35)
STEEL = Finish("#8a92a0", roughness=0.36, metalness=0.6)
LIGHT = Finish("#101010", roughness=0.3, glow=1)


class Form:
    """A rounded solid from `start` to `end`, where angle 0 is towards `front`.

    `sections` has rows of (share of the way, half width, half depth, shift to the front) in millimetres.
    """

    def __init__(
        self, start: Array, end: Array, front: Array, sections: ArrayLike, squareness: float = 2.3
    ) -> None:
        self._start, self._span = start, end - start
        self._front = unit(across(front, unit(self._span)))
        self._side = np.cross(self._front, unit(self._span))
        self._sections, self._squareness = sections, squareness

    def at(self, along: ArrayLike, degrees: ArrayLike, lift: ArrayLike = 0) -> Array:
        """Points `lift` millimetres over the surface."""
        t, angle, height = np.broadcast_arrays(along, np.radians(degrees), lift)
        here = self._surface(t, angle)
        lengthwise = self._surface(t + 1e-3, angle) - self._surface(t - 1e-3, angle)
        normal = unit(np.cross(lengthwise, self._surface(t, angle + 1e-3) - here))
        return np.asarray(here + normal * height[..., None] * MM)

    def core(self, finish: Finish, along: ArrayLike, sides: int, lift: ArrayLike = 0) -> Mesh:
        grid = self.at(np.reshape(along, (-1, 1)), np.degrees(circle(sides)), np.reshape(lift, (-1, 1)))
        return finish.on(sheet(grid, closed=True))

    def band(self, finish: Finish, along: float, width: float, lift: float, sides: int = 16) -> Mesh:
        """A raised ring, `width` millimetres wide."""
        half = width * MM / length(self._span) / 2
        return self.core(finish, along + half * np.array([-1, -0.7, 0.7, 1]), sides, (-1, lift, lift, -1))

    def outline(self, edges: ArrayLike, rows: Array, columns: Array) -> tuple[Array, Array]:
        """Spreads -1 to 1 over a shape given by rows of (degrees, where it starts, where it ends)."""
        first, last = np.asarray(edges)[[0, -1], 0]
        u, v = np.meshgrid(columns, rows)
        u, v = u * (1 - 0.07 * (u * v) ** 6), v * (1 - 0.07 * (u * v) ** 6)
        degrees = first + (last - first) * (u + 1) / 2
        start, end = np.moveaxis(profile(degrees, edges), -1, 0)
        return start + (end - start) * (v + 1) / 2, degrees

    def plate(
        self,
        finish: Finish,
        edges: ArrayLike,
        cells: tuple[int, int],
        thickness: float = 3,
        edging: float = 0,
    ) -> Mesh:
        """A plate with the `outline` of `edges`, and a border of trim `edging` millimetres wide."""
        middle = self.at(*self.outline(edges, np.linspace(-1, 1, 5), np.linspace(-1, 1, 5)))
        sizes = [length(np.diff(line, axis=0)).sum() / MM for line in (middle[:, 2], middle[2])]
        insets = np.array([0, thickness * 0.4, edging, edging + 0.5] if edging else [0, thickness * 0.45])
        steps, rings = [], []
        for count, size in zip(cells, sizes, strict=True):
            border = insets * 2 / size - 1
            steps.append(
                np.concatenate(
                    [border[:-1], np.linspace(border[-1], -border[-1], count + 1), -border[-2::-1]]
                )
            )
            index = np.arange(len(steps[-1]))
            rings.append(np.minimum(index, index[::-1]))
        ring = np.minimum.outer(*rings)
        mesh = sheet(self.at(*self.outline(edges, *steps), np.where(ring == 0, -0.5, thickness)))
        on_border = (ring.reshape(-1, 1) < 3) & (edging > 0)
        face, border_data = finish.on(mesh).data, TRIM.on(mesh).data
        return mesh.given(**{name: np.where(on_border, border_data[name], face[name]) for name in face})

    def _surface(self, t: Array, angle: Array) -> Array:
        width, depth, shift = np.moveaxis(profile(t, self._sections), -1, 0) * MM
        power = self._squareness
        swell = (np.abs(np.sin(angle)) ** power + np.abs(np.cos(angle)) ** power) ** (-1 / power)
        sideways, forward = np.sin(angle) * swell * width, np.cos(angle) * swell * depth + shift
        parts = np.stack([t, sideways, forward], axis=-1)
        return np.asarray(self._start + parts @ np.array([self._span, self._side, self._front]))


def hub(centre: Array, axis: Array, radius: float, sides: int = 16) -> Mesh:
    """The end of an axle: a ring of trim, a ring of light and a domed cap."""
    rings = (
        (TRIM, ((-0.3, 1), (0.1, 1), (0.2, 0.85), (0.08, 0.7))),
        (LIGHT, ((0.09, 0.71), (0.09, 0.57))),
        (ENAMEL, ((0.08, 0.58), (0.23, 0.4), (0.28, 0))),
    )
    return join(
        finish.on(lathe(centre, axis, np.array(outline) * radius * MM, sides)) for finish, outline in rings
    )
