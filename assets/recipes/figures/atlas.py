"""Lays a mesh's texture islands out in one square."""

from dataclasses import replace

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from .maths import Array, length
from .mesh import Mesh, join

GUTTER = 0.01


def islands(mesh: Mesh) -> Array:
    """Each face's island, numbered from the largest in the texture."""
    corners = np.column_stack([mesh.faces.ravel(), mesh.uv.reshape(-1, 2).round(6)])
    vertex = np.unique(corners, axis=0, return_inverse=True)[1].reshape(mesh.faces.shape)
    links = (np.ones(vertex.size), (vertex.ravel(), np.roll(vertex, 1, axis=1).ravel()))
    label = connected_components(sparse.coo_array(links), directed=False)[1][vertex[:, 0]]
    return np.asarray(np.argsort(np.argsort(-np.bincount(label, _areas(mesh.uv))))[label])


def pack(mesh: Mesh, detail: Array) -> Mesh:
    """Gives each island texels in proportion to its true size and its faces' mean `detail`."""
    island = islands(mesh)
    members = [island == index for index in range(island.max() + 1)]
    shapes = []
    for faces in members:
        true_scale = np.sqrt(_areas(mesh.points[mesh.faces[faces]]).sum() / _areas(mesh.uv[faces]).sum())
        shapes.append(_laid_flat(mesh.uv[faces]) * true_scale * detail[faces].mean())
    sizes = np.array([shape.max(axis=(0, 1)) for shape in shapes])
    scale = 1 / sizes.max()
    while (corners := _shelve(sizes * scale)) is None:
        scale *= 0.99
    uv = np.empty_like(mesh.uv)
    for faces, shape, corner in zip(members, shapes, corners, strict=True):
        uv[faces] = shape * scale + corner
    return replace(mesh, uv=uv)


def pack_together(pieces: list[Mesh], details: tuple[float, ...]) -> Mesh:
    """Joins pieces that each have a layout of their own."""
    counts = [len(piece.triangulated().faces) for piece in pieces]
    return pack(join(_unstretched(piece) for piece in pieces), np.repeat(details, counts))


def _unstretched(piece: Mesh) -> Mesh:
    """Scales the texture's two axes so that texels are square on average."""
    triangles = piece.triangulated()
    sides = triangles.points[triangles.faces[:, 1:]] - triangles.points[triangles.faces[:, :1]]
    steps = np.linalg.pinv(triangles.uv[:, 1:] - triangles.uv[:, :1]) @ sides
    return replace(piece, uv=piece.uv * np.median(length(steps), axis=0))


def _areas(polygons: Array) -> Array:
    spatial = np.pad(polygons, ((0, 0), (0, 0), (0, 3 - polygons.shape[2])))
    return length(np.cross(spatial[:, 2] - spatial[:, 0], spatial[:, -1] - spatial[:, 1])) / 2


def _laid_flat(uv: Array) -> Array:
    """Turns an island so that its bounding box is smallest and lies on its long side."""
    turned = [uv @ [[np.cos(a), -np.sin(a)], [np.sin(a), np.cos(a)]] for a in np.radians(range(0, 180, 5))]
    best = min(turned, key=lambda shape: np.ptp(shape[..., 0]) * np.ptp(shape[..., 1]) ** 1.01)
    return np.asarray(best - best.min(axis=(0, 1)))


def _shelve(sizes: Array) -> Array | None:
    """Top left corners for boxes set on shelves, tallest first, or None when they do not fit."""
    corners = np.zeros_like(sizes)
    shelves: list[list[float]] = []
    bottom = GUTTER / 2
    for index in np.argsort(-sizes[:, 1]):
        width, height = sizes[index] + GUTTER
        shelf = next((shelf for shelf in shelves if shelf[0] + width <= 1), None)
        if shelf is None:
            shelf = [GUTTER / 2, bottom]
            shelves.append(shelf)
            bottom += height
        if bottom > 1 or shelf[0] + width > 1:
            return None
        corners[index] = shelf
        shelf[0] += width
    return corners
