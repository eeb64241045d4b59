"""Gives every part a chart in the light map, and every texel a point on its part."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Array, unit, vectors
from ..model.parts import UNDER_THE_LAMP, Part, quarter_turn
from ..model.surface import running_total, step_lengths

WIDTH = 1024
GUTTER = 1
# Every step of a moulding gets about a texel, however fine it is.
SMALLEST_STEP = 0.8
UNLIT = {"glow", "silk"}


@dataclass(frozen=True)
class Atlas:
    height: int
    vertex_texels: list[Array]  # For each part, where its vertices lie in the map.
    # For each texel in use:
    x: Array
    y: Array
    chart: Array
    points: Array
    normals: Array
    albedo: Array
    turns: Array
    under_lamp: Array

    def image(self, values: Array) -> Array:
        image = np.zeros((self.height, WIDTH, *values.shape[1:]), dtype=values.dtype)
        image[self.y, self.x] = values
        return image


def _rows_in_texels(part: Part, axis: int) -> Array:
    steps = step_lengths(part.surface.points, axis) * part.texels_per_metre
    rows = running_total(np.maximum(steps, SMALLEST_STEP))
    return np.asarray(rows * min(np.ceil(rows[-1]), WIDTH - 1 - 2 * GUTTER) / rows[-1])


def _pack(sizes: Array) -> tuple[Array, int]:
    """Lays the charts on shelves, tallest first."""
    corners = np.zeros_like(sizes)
    shelves: list[list[int]] = []  # Each is [bottom, filled width].
    height = 0
    for index in np.argsort(-sizes[:, 1], kind="stable"):
        width, tall = sizes[index] + 2 * GUTTER
        shelf = next((shelf for shelf in shelves if shelf[1] + width <= WIDTH), None)
        if shelf is None:
            shelf = [height, 0]
            shelves.append(shelf)
            height += tall
        corners[index] = shelf[1] + GUTTER, shelf[0] + GUTTER
        shelf[1] += width
    return corners, int(-(-height // 16) * 16)


def _resample(values: Array, rows: Array) -> Array:
    """One row of `values` for each texel; the outermost are drawn in, away from the neighbouring part."""
    texels = np.clip(np.arange(round(rows[-1]) + 1), 0.25, rows[-1] - 0.25)
    position = np.interp(texels, rows, np.arange(len(rows)))
    below = np.minimum(position.astype(int), len(rows) - 2)
    share = (position - below)[:, None, None]
    return np.asarray(values[below] * (1 - share) + values[below + 1] * share)


def lay_out(parts: list[Part]) -> Atlas:
    lit = [index for index, part in enumerate(parts) if part.finish.material not in UNLIT]
    rows = [(_rows_in_texels(parts[index], 0), _rows_in_texels(parts[index], 1)) for index in lit]
    sizes = np.array([(round(u[-1]) + 1, round(v[-1]) + 1) for u, v in rows])
    on_its_side = sizes[:, 1] > sizes[:, 0]
    corners, height = _pack(np.where(on_its_side[:, None], sizes[:, ::-1], sizes))

    vertex_texels = [np.zeros_like(part.surface.uv) for part in parts]
    charts = []
    for index, (u, v), size, corner, turned in zip(lit, rows, sizes, corners, on_its_side, strict=True):
        part, order = parts[index], -1 if turned else 1
        vertex_texels[index] = vectors(u[:, None], v[None, :])[..., ::order] + corner + 0.5
        x, y = (np.indices(size).reshape(2, -1).T[:, ::order] + corner).T
        surface = part.surface.moved(quarter_turn(part.copies[0]))
        both = np.concatenate([surface.points, surface.normals], axis=-1)
        both = (
            _resample(_resample(both, u).swapaxes(0, 1), v).swapaxes(0, 1).reshape(-1, 6).astype(np.float32)
        )
        each = np.ones(len(x), dtype=np.int32)
        albedo = np.outer(each, part.finish.albedo).astype(np.float32)
        under_lamp = np.full(len(x), part.finish.material in UNDER_THE_LAMP)
        charts.append(
            (
                x,
                y,
                each * (index + 1),
                both[:, :3],
                unit(both[:, 3:]),
                albedo,
                each * part.copies[0],
                under_lamp,
            )
        )
    return Atlas(height, vertex_texels, *map(np.concatenate, zip(*charts, strict=True)))
