"""Surfaces made from grids of points: sheets, tubes, beads and hulls."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial import ConvexHull, cKDTree

from .maths import Array, Y, across, arc_length, dot, unit
from .mesh import Mesh


def sheet(grid: Array, closed: bool = False, uv: Array | None = None, **data: ArrayLike) -> Mesh:
    """Quads over `grid[row, column]`, facing the side from which rows run down and columns run right.

    A closed sheet joins its last column to its first. `data` holds a vector for each grid point.
    """
    rows, columns = grid.shape[:2]
    index = np.arange(rows * columns).reshape(rows, columns)
    if closed:
        index = np.column_stack([index, index[:, 0]])
    if uv is None:
        uv = np.dstack(np.meshgrid(np.linspace(0, 1, index.shape[1]), np.linspace(0, 1, rows)))

    def quads(values: Array) -> Array:
        corners = np.stack([values[:-1, :-1], values[1:, :-1], values[1:, 1:], values[:-1, 1:]], axis=2)
        return corners.reshape(-1, *corners.shape[2:])

    values = {name: np.reshape(value, (rows * columns, -1)) for name, value in data.items()}
    return Mesh(grid.reshape(-1, 3), quads(index), quads(uv)).given(**values)


def outward(mesh: Mesh, inside: ArrayLike) -> Mesh:
    """Turns a surface so that it faces away from a point."""
    return mesh if dot(mesh.normals(), unit(mesh.points - np.asarray(inside))).sum() > 0 else mesh.flipped()


def circle(count: int) -> Array:
    return np.linspace(0, 2 * np.pi, count, endpoint=False)


def tube_grid(
    path: Array, radii: ArrayLike, sides: int, up: ArrayLike | None = None, flat: float = 1
) -> Array:
    """Rings round a path. With `up`, the rings are squashed to `flat` in that direction."""
    ahead = unit(np.gradient(path, axis=0))
    if up is None:
        carried = [unit(across(np.eye(3)[np.abs(ahead[0]).argmin()], ahead[0]))]
        for direction in ahead[1:]:
            carried.append(unit(across(carried[-1], direction)))
        up = carried
    above = unit(across(np.broadcast_to(np.asarray(up), path.shape), ahead))
    angle = circle(sides)[:, None]
    ring = above[:, None] * np.cos(angle) * flat + np.cross(above, ahead)[:, None] * np.sin(angle)
    return np.asarray(path[:, None] + ring * np.broadcast_to(np.asarray(radii), len(path))[:, None, None])


def tube(path: Array, radii: ArrayLike, sides: int = 6, up: ArrayLike | None = None, flat: float = 1) -> Mesh:
    return sheet(tube_grid(path, radii, sides, up, flat), closed=True)


def loop_path(points: Array, count: int) -> Array:
    """Evenly spaced points round a closed outline, the last being the first again."""
    path = np.concatenate([points, points[:1]])
    along = arc_length(path)
    return np.column_stack([np.interp(np.linspace(0, along[-1], count), along, axis) for axis in path.T])


def frame_of(axis: ArrayLike) -> tuple[Array, Array]:
    """Two unit vectors at right angles to `axis` and to each other."""
    along = unit(axis)
    first = unit(across(np.eye(3)[np.abs(along).argmin()], along))
    return first, np.cross(first, along)


def lathe(centre: ArrayLike, axis: ArrayLike, outline: ArrayLike, sides: int = 12) -> Mesh:
    """Spins rows of (height along `axis`, radius); heights rise on the outside."""
    height, radius = np.asarray(outline, float).T[:, :, None, None]
    first, second = frame_of(axis)
    angle = circle(sides)[:, None]
    ring = first * np.cos(angle) + second * np.sin(angle)
    return sheet(np.asarray(centre) + unit(axis) * height + ring * np.maximum(radius, 1e-5), closed=True)


def bead(centre: ArrayLike, radius: float, axis: ArrayLike = Y, stretch: float = 1, sides: int = 8) -> Mesh:
    angle = np.linspace(0, np.pi, sides // 2 + 2)
    return lathe(centre, axis, np.column_stack([-np.cos(angle) * stretch, np.sin(angle)]) * radius, sides)


def reach(points: Array, directions: Array) -> Array:
    """How far the convex hull of `points` extends from the origin, which it must contain."""
    planes = ConvexHull(points).equations
    facing = directions @ planes[:, :-1].T
    return np.asarray((-planes[:, -1] / np.maximum(facing, 1e-9)).min(axis=-1))


def nearest_values(points: Array, source: Mesh, name: str, count: int = 4) -> Array:
    """Carries values over from the nearest points of another mesh."""
    distance, index = cKDTree(source.points).query(points, count)
    closeness = 1 / (distance + 1e-4)
    return np.asarray(
        np.einsum("nk,nkv->nv", closeness / closeness.sum(axis=1, keepdims=True), source.data[name][index])
    )


def bound_like(mesh: Mesh, source: Mesh) -> Mesh:
    return mesh.given(weights=nearest_values(mesh.points, source, "weights"))


def laid_on(points: Array, surface: Mesh, lift: float = 0) -> Array:
    """Moves points onto the nearest part of a finely divided surface."""
    index = cKDTree(surface.points).query(points, 3)[1]
    normals = unit(surface.normals()[index].mean(axis=1))
    above = dot(points - surface.points[index].mean(axis=1), normals)
    return np.asarray(points + normals * (lift - above)[:, None])
