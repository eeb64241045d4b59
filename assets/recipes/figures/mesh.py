"""A polygon mesh with values at its points, and the operations on it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from .human.expressions import EXPRESSIONS
from .maths import MIRROR, Array, unit
from .skeleton import BONES, INDEX

# What a point has when its maker did not say.
DEFAULTS: dict[str, ArrayLike] = {"colour": (1, 1, 1), "density": 1}

OTHER_SIDE = [INDEX[name[:-2] + {"_l": "_r", "_r": "_l"}.get(name[-2:], name[-2:])] for name in BONES]


@dataclass(frozen=True)
class Mesh:
    """All faces are triangles or all are quads. `uv` is per corner, so seams need no split points."""

    points: Array
    faces: Array
    uv: Array
    data: dict[str, Array] = field(default_factory=dict)

    def given(self, **values: ArrayLike) -> "Mesh":
        """Sets named vectors: one for each point, or one for all."""
        rows = {name: np.atleast_1d(np.asarray(value, float)) for name, value in values.items()}
        spread = {name: np.broadcast_to(row, (len(self.points), row.shape[-1])) for name, row in rows.items()}
        return replace(self, data=self.data | spread)

    def moved(self, points: Array) -> "Mesh":
        return replace(self, points=points)

    def select(self, keep: Array) -> "Mesh":
        """The chosen faces and only their points."""
        used, faces = np.unique(self.faces[keep], return_inverse=True)
        data = {name: values[used] for name, values in self.data.items()}
        return Mesh(self.points[used], faces.reshape(-1, self.faces.shape[1]), self.uv[keep], data)

    def where(self, inside: Array) -> "Mesh":
        """The faces that touch a chosen point."""
        return self.select(np.asarray(inside[self.faces].any(axis=1)))

    def flipped(self) -> "Mesh":
        return replace(self, faces=self.faces[:, ::-1], uv=self.uv[:, ::-1])

    def mirrored(self) -> "Mesh":
        """The same thing on the body's other side, bound to that side's bones."""
        data = dict(self.data)
        for name in data.keys() & {*EXPRESSIONS, "normal"}:
            data[name] = data[name] * MIRROR
        if "weights" in data:
            data["weights"] = data["weights"][:, OTHER_SIDE]
        return replace(self.flipped(), points=self.points * MIRROR, data=data)

    def triangulated(self) -> "Mesh":
        if self.faces.shape[1] == 3:
            return self
        halves = [[0, 1, 2], [0, 2, 3]]
        return replace(
            self, faces=self.faces[:, halves].reshape(-1, 3), uv=self.uv[:, halves].reshape(-1, 3, 2)
        )

    def normals(self) -> Array:
        if "normal" in self.data:
            return unit(self.data["normal"])
        corners = self.points[self.faces]
        areas = np.cross(corners[:, 2] - corners[:, 0], corners[:, -1] - corners[:, 1])
        normals = np.zeros_like(self.points)
        np.add.at(normals, self.faces, areas[:, None])
        return unit(normals)

    def edges(self) -> tuple[Array, Array, Array]:
        """The distinct edges, each face's edges by index, and whether an edge lies on the border."""
        ends = np.stack([self.faces, np.roll(self.faces, -1, axis=1)], axis=-1).reshape(-1, 2)
        edges, of_face, count = np.unique(np.sort(ends), axis=0, return_inverse=True, return_counts=True)
        return edges, of_face.reshape(self.faces.shape), count == 1

    def neighbours(self) -> sparse.csr_array:
        """The matrix that averages each point's neighbours."""
        edges = self.edges()[0]
        both = np.concatenate([edges, edges[:, ::-1]])
        degree = np.bincount(both[:, 0], minlength=len(self.points))
        return sparse.csr_array((1 / degree[both[:, 0]], both.T), shape=(len(self.points),) * 2)

    def blurred(self, values: Array, rounds: int) -> Array:
        average = self.neighbours()
        for _ in range(rounds):
            values = (values + average @ values) / 2
        return values

    def largest_piece(self) -> "Mesh":
        piece = connected_components(self.neighbours())[1]
        return self.where(piece == np.bincount(piece).argmax())


def join(meshes: Iterable[Mesh]) -> Mesh:
    parts = [mesh.triangulated().given(normal=mesh.normals()) for mesh in meshes]
    widths = {name: values.shape[1] for part in parts for name, values in part.data.items()}

    def values_of(part: Mesh, name: str) -> Array:
        return np.broadcast_to(part.data.get(name, DEFAULTS.get(name, 0)), (len(part.points), widths[name]))

    starts = np.cumsum([0] + [len(part.points) for part in parts])
    return Mesh(
        np.concatenate([part.points for part in parts]),
        np.concatenate([part.faces + start for part, start in zip(parts, starts, strict=False)]),
        np.concatenate([part.uv for part in parts]),
        {name: np.concatenate([values_of(part, name) for part in parts]) for name in widths},
    )


def both_sides(left: Mesh) -> Mesh:
    return join([left, left.mirrored()])
