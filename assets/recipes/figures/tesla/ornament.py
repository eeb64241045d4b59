"""Embroidery for the wizards' cloth: a border along each hem, and stars and moons elsewhere."""

from pathlib import Path

import numpy as np
from scipy.spatial import cKDTree

from ..embroidery import Canvas
from ..maths import MM, Array, Y, across, arc_length, dot, length, noise, ramp, unit
from ..mesh import Mesh
from ..pose import Seated
from ..shapes import outward, sheet
from ..skeleton import Joints
from ..texture import Texels, save

# In millimetres.
BORDER_WIDTH, BORDER_REPEAT = 48, 64
MOTIF_CELL = 60
STAR_SPACING = 62


def with_hem(grid: Array, facing_from: Array, border: float, stars: float, open_sides: bool = False) -> Mesh:
    """Cloth whose last row is a hem. `border` and `stars` scale the embroidery; 0 leaves it out."""

    def distances(points: Array) -> Array:
        steps = length(np.diff(points, axis=0)) / MM
        return np.concatenate([np.zeros((1, steps.shape[1])), steps.cumsum(axis=0)])

    from_hem = distances(grid[::-1])[::-1]
    round_hem = np.broadcast_to(arc_length(grid[-1]) / MM, from_hem.shape)
    from_left = distances(grid.swapaxes(0, 1)).T
    from_side = np.minimum(from_left, from_left[:, -1:] - from_left) if open_sides else 0 * from_hem + 1000
    hem = np.dstack([round_hem, from_hem, from_side])
    cloth = outward(sheet(grid, hem=hem), facing_from)
    # Velvet darkens in the valleys of its folds far more than occlusion alone would make it.
    proud = dot(cloth.points - cloth.blurred(cloth.points, 5), cloth.normals())
    shade = 0.3 + 0.7 * ramp(proud - cloth.blurred(proud, 30), -4.5 * MM, 3.5 * MM)
    return cloth.given(ornament=(border, stars), colour=np.outer(shade, np.ones(3)))


def embroider(cloth: Mesh, joints: Joints, path: Path) -> None:
    texels = Texels(Seated(joints).posed(cloth), 1024)
    round_hem, from_hem, from_side = texels["hem"].T
    border, stars = texels["ornament"].T
    from_edge = np.minimum(from_hem, from_side)
    place = np.column_stack([np.where(from_hem < from_side, round_hem, from_hem), from_edge])
    place /= np.maximum(border, 1e-3)[:, None]
    edging = _border().read(place, repeat=True) * (place[:, 1] < BORDER_WIDTH) * (border > 0)
    room = from_edge - np.maximum(border * BORDER_WIDTH, 32)
    thread = np.maximum(edging, _scatter(texels, stars, room > 22 * stars) * (room > 0))
    rumples = noise(texels.points, (0.025, 0.09, 0.025), 1) * 1.3 + noise(texels.points, 0.012, 2) * 0.2
    save(path, texels.relief((texels.blurred(thread, 1) * 0.7 + rumples) * MM, thread), 1024)


def _border() -> Canvas:
    canvas = Canvas((0, 0), (BORDER_REPEAT, BORDER_WIDTH))
    for height, width in ((3, 6), (10, 1.8), (41, 2.6)):
        canvas.stroke(((-5, height), (30, height), (70, height)), width)
    canvas.star((16, 25.5), 13, points=4)
    canvas.crescent((49, 25.5), 9.5, np.pi / 2)
    for x in (0.5, 33, 64.5):
        canvas.dot((x, 25.5), 2)
    return canvas


def _motifs() -> Canvas:
    canvas = Canvas((0, -MOTIF_CELL / 2), (5 * MOTIF_CELL, MOTIF_CELL / 2))
    cells = [((index + 0.5) * MOTIF_CELL, 0) for index in range(5)]
    canvas.crescent(cells[0], 17, 0.5)
    canvas.star(cells[1], 16, points=5, angle=0.2)
    canvas.star(cells[2], 19, points=4)
    canvas.star(cells[2], 10, points=4, angle=np.pi / 4)
    canvas.star(cells[3], 8, points=4)
    canvas.star(cells[4], 7, points=5)
    return canvas


def _scatter(texels: Texels, scale: Array, allowed: Array) -> Array:
    random = np.random.default_rng(9)
    points = texels.points / MM
    chosen: list[int] = []
    for index in random.choice(np.flatnonzero(allowed & (scale > 0)), 3000):
        if not chosen or length(points[chosen] - points[index]).min() > STAR_SPACING * (
            0.4 + 0.6 * scale[index]
        ):
            chosen.append(index)
    normals = unit(texels.blurred(texels.normals, 5)[chosen])
    up = unit(across(Y, normals))
    motif = random.integers(0, 5, len(chosen))
    nearest = cKDTree(points[chosen]).query(points)[1]
    offset = (points - points[chosen][nearest]) / scale[chosen][nearest, None]
    place = np.column_stack([dot(offset, np.cross(up, normals)[nearest]), dot(offset, up[nearest])])
    place[:, 0] += (motif[nearest] + 0.5) * MOTIF_CELL
    return np.asarray(_motifs().read(place) * (length(offset) < MOTIF_CELL / 2) * (scale > 0))
