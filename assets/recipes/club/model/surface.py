"""Every part of the club is a grid of points, which makes it its own chart in the light map."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.transform import Rotation

from ..arrays import Array, unit, vectors


@dataclass(frozen=True)
class Surface:
    """Arrays of shape (u, v, ...). It faces along du x dv; a repeated row makes a sharp edge."""

    points: Array
    normals: Array
    uv: Array
    colours: Array

    def moved(self, matrix: Array) -> "Surface":
        turn = matrix[:3, :3]
        return replace(self, points=self.points @ turn.T + matrix[:3, 3], normals=self.normals @ turn.T)

    def mapped(self, uv: Array) -> "Surface":
        return replace(self, uv=uv)

    def shaded(self, colours: Array) -> "Surface":
        return replace(self, colours=self.colours * colours)

    def triangles(self) -> Array:
        """Corner indices into the flattened grid, without the triangles that have no area."""
        index = np.arange(self.points[..., 0].size).reshape(self.points.shape[:2])
        a, b, c, d = index[:-1, :-1], index[1:, :-1], index[1:, 1:], index[:-1, 1:]
        corners = np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3)
        p, q, r = self.points.reshape(-1, 3)[corners.T]
        return np.asarray(corners[np.linalg.norm(np.cross(q - p, r - p), axis=1) > 1e-10])


Shape = list[Surface]


def place(
    x: float = 0, y: float = 0, z: float = 0, yaw: float = 0, pitch: float = 0, roll: float = 0
) -> Array:
    """Rolls, pitches and yaws (in degrees), then moves."""
    matrix = np.eye(4)
    matrix[:3, :3] = Rotation.from_euler("zxy", [roll, pitch, yaw], degrees=True).as_matrix()
    matrix[:3, 3] = x, y, z
    return matrix


def moved(shape: Shape, matrix: Array) -> Shape:
    return [surface.moved(matrix) for surface in shape]


def step_lengths(points: Array, axis: int) -> Array:
    """The distance between neighbouring rows, averaged along them."""
    return np.asarray(np.linalg.norm(np.diff(points, axis=axis), axis=-1).mean(axis=1 - axis))


def running_total(steps: Array) -> Array:
    return np.concatenate([[0], np.cumsum(steps)])


def _tangents(points: Array) -> Array:
    """Central differences: a long face outweighs its bevel, and so stays flat."""
    closed = np.allclose(points[0], points[-1])
    before = points[-2:-1] if closed else points[:1]
    after = points[1:2] if closed else points[-1:]
    padded = np.concatenate([before, points, after])
    return np.asarray(padded[2:] - padded[:-2])


def grid(points: Array) -> Surface:
    """A surface through the points, with texture coordinates in metres."""
    centre = points.mean(axis=(0, 1))
    # A pole has no direction of its own, so it borrows a little from the next row.
    eased = points.copy()
    eased[:, 0] += 1e-3 * (points[:, 1] - points[:, 0])
    eased[:, -1] += 1e-3 * (points[:, -2] - points[:, -1])
    along_u = _tangents(eased - centre)
    along_v = _tangents(points.swapaxes(0, 1)).swapaxes(0, 1)
    normals = unit(np.cross(unit(along_u), unit(along_v)))
    u, v = running_total(step_lengths(points, 0)), running_total(step_lengths(points, 1))
    return Surface(points, normals, vectors(u[:, None], v[None, :]), np.ones_like(points))
