"""Draws triangles into arrays, for baking textures and ambient occlusion."""

import numba
import numpy as np

from .maths import Array, Y, dot, unit
from .mesh import Mesh


@numba.njit(cache=True)
def _fill(corners: Array, face: Array, shares: Array, nearest: Array) -> None:
    size = len(face)
    for index in range(len(corners)):
        (ax, ay, az), (bx, by, bz), (cx, cy, cz) = corners[index, 0], corners[index, 1], corners[index, 2]
        area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay)
        if abs(area) < 1e-12:
            continue
        for row in range(max(0, int(min(ay, by, cy))), min(size, int(max(ay, by, cy)) + 1)):
            for column in range(max(0, int(min(ax, bx, cx))), min(size, int(max(ax, bx, cx)) + 1)):
                x, y = column + 0.5 - ax, row + 0.5 - ay
                b = (x * (cy - ay) - (cx - ax) * y) / area
                c = ((bx - ax) * y - x * (by - ay)) / area
                a = 1 - b - c
                depth = a * az + b * bz + c * cz
                if min(a, b, c) >= -1e-9 and depth > nearest[row, column]:
                    nearest[row, column], face[row, column] = depth, index
                    shares[row, column, 0], shares[row, column, 1], shares[row, column, 2] = a, b, c


def rasterise(corners: Array, size: int) -> tuple[Array, Array, Array]:
    """For triangles in (column, row, depth): each pixel's deepest face or -1, barycentrics and depth."""
    face, nearest = np.full((size, size), -1), np.full((size, size), -np.inf)
    shares = np.zeros((size, size, 3))
    _fill(np.ascontiguousarray(corners, float), face, shares, nearest)
    return face, shares, nearest


def sphere_directions(count: int) -> Array:
    height = 1 - (2 * np.arange(count) + 1) / count
    angle = np.arange(count) * np.pi * (3 - np.sqrt(5))
    radius = np.sqrt(1 - height**2)
    return np.column_stack([radius * np.cos(angle), height, radius * np.sin(angle)])


def openness(points: Array, normals: Array, blockers: Mesh, directions: int = 64, size: int = 512) -> Array:
    """The share of the sky that each point sees, from depth pictures of `blockers` taken all round."""
    faces = blockers.triangulated().faces
    low, high = blockers.points.min(axis=0), blockers.points.max(axis=0)
    centre = (low + high) / 2
    scale = size / 2.02 / np.linalg.norm(blockers.points - centre, axis=1).max()
    lifted = (points - centre) * scale + normals * 1.2
    seen, total = np.zeros(len(points)), np.zeros(len(points))
    for direction in sphere_directions(directions):
        right = unit(np.cross(Y, direction))
        view = np.column_stack([right, np.cross(direction, right), direction])
        nearest = rasterise(((blockers.points - centre) * scale @ view + size / 2)[faces], size)[2]
        column, row, depth = (lifted @ view + size / 2).T
        pixel = np.clip([row, column], 0, size - 1).astype(int)
        facing = dot(normals, direction).clip(0)
        seen += facing * (depth + 0.8 > nearest[pixel[0], pixel[1]])
        total += facing
    return np.asarray(seen / np.maximum(total, 1e-9))
