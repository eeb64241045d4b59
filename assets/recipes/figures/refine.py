"""Changes a mesh's resolution and outline: subdividing and cutting."""

from itertools import pairwise

import numpy as np
from scipy import sparse

from .maths import Array
from .mesh import Mesh


def _incidence(rows: Array, width: int) -> sparse.csr_array:
    starts = np.arange(0, rows.size + 1, rows.shape[1])
    return sparse.csr_array((np.ones(rows.size), rows.ravel(), starts), shape=(len(rows), width))


def _scaled(matrix: sparse.csr_array, factors: Array) -> sparse.csr_array:
    return sparse.diags_array(factors.astype(float)) @ matrix


def _mean(matrix: sparse.csr_array) -> sparse.csr_array:
    return _scaled(matrix, 1 / np.maximum(matrix.sum(axis=1), 1))


def subdivide(mesh: Mesh) -> Mesh:
    """One round of Catmull-Clark on quads. Border points stay where they are."""
    count = len(mesh.points)
    edges, face_edges, on_border = mesh.edges()
    corners, ends = _incidence(mesh.faces, count), _incidence(edges, count)
    centres, middles = corners / 4, ends / 2
    beside = _mean(_incidence(face_edges, len(edges)).T) @ centres
    edge_points = _scaled(middles, np.where(on_border, 1, 0.5)) + _scaled(beside, ~on_border / 2)
    pull = np.isin(np.arange(count), edges[on_border], invert=True) / ends.sum(axis=0)
    around = _mean(corners.T) @ centres + 2 * _mean(ends.T) @ middles
    old_points = _scaled(around, pull) + sparse.diags_array(1 - 3 * pull)
    stencil = sparse.vstack([old_points, edge_points, centres])

    def quarters(corner: Array, edge: Array, centre: Array) -> Array:
        quads = np.stack([corner, edge, np.broadcast_to(centre, corner.shape), np.roll(edge, 1, axis=1)], 2)
        return quads.reshape(-1, *quads.shape[2:])

    faces = quarters(mesh.faces, face_edges + count, np.arange(len(mesh.faces))[:, None] + count + len(edges))
    uv = quarters(mesh.uv, (mesh.uv + np.roll(mesh.uv, -1, axis=1)) / 2, mesh.uv.mean(axis=1, keepdims=True))
    return Mesh(stencil @ mesh.points, faces, uv, {name: stencil @ rows for name, rows in mesh.data.items()})


def cut(mesh: Mesh, field: Array) -> Mesh:
    """The part where `field` is positive, ending exactly where it is zero."""
    mesh = mesh.triangulated()
    inside = field[mesh.faces] > 0
    whole = inside.all(axis=1)
    faces, uvs = list(mesh.faces[whole]), list(mesh.uv[whole])
    crossings: dict[tuple[int, int], int] = {}
    for index in np.flatnonzero(inside.any(axis=1) & ~whole):
        face, uv = mesh.faces[index], mesh.uv[index]
        outline = []
        for a, b in ((0, 1), (1, 2), (2, 0)):
            if inside[index, a]:
                outline.append((face[a], uv[a]))
            if inside[index, a] != inside[index, b]:
                edge = (min(face[a], face[b]), max(face[a], face[b]))
                point = crossings.setdefault(edge, len(mesh.points) + len(crossings))
                share = field[face[a]] / (field[face[a]] - field[face[b]])
                outline.append((point, uv[a] + (uv[b] - uv[a]) * share))
        for second, third in pairwise(outline[1:]):
            faces.append([outline[0][0], second[0], third[0]])
            uvs.append([outline[0][1], second[1], third[1]])
    start, end = np.array(list(crossings)).T
    shares = (field[start] / (field[start] - field[end]))[:, None]

    def extended(rows: Array) -> Array:
        return np.concatenate([rows, rows[start] + (rows[end] - rows[start]) * shares])

    data = {name: extended(rows) for name, rows in mesh.data.items()}
    return Mesh(extended(mesh.points), np.array(faces), np.array(uvs), data).select(np.ones(len(faces), bool))


def borders(mesh: Mesh) -> list[Array]:
    """The point indices round each opening, in order."""
    _, face_edges, on_border = mesh.edges()
    open_side = on_border[face_edges]
    following = dict(zip(mesh.faces[open_side], np.roll(mesh.faces, -1, axis=1)[open_side], strict=True))
    loops = []
    while following:
        loop = [next(iter(following))]
        while loop[-1] in following:
            loop.append(following.pop(loop[-1]))
        loops.append(np.array(loop[:-1]))
    return loops
