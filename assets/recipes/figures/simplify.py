"""Reduces a mesh to a number of triangles."""

from ctypes import c_float, c_size_t

import meshoptimizer
import numpy as np

from .maths import Array
from .mesh import Mesh


def simplify(mesh: Mesh, triangles: int, importance: Array | None = None) -> Mesh:
    """Keeps the points that matter most to shape, shading, texture and bending."""
    mesh = mesh.given(normal=mesh.normals()).triangulated()
    corners = np.column_stack([mesh.faces.ravel(), mesh.uv.reshape(-1, 2).round(6)])
    vertices, indices = np.unique(corners, axis=0, return_inverse=True)
    point = vertices[:, 0].astype(int)
    weights = mesh.data["weights"][point]
    # The simplifier takes few attributes, so the skin weights go in as a random projection.
    bending = weights @ np.random.default_rng(0).normal(size=(weights.shape[1], 4))
    blink = mesh.data.get("blink", np.zeros_like(mesh.points))[point]
    smile = mesh.data.get("smile", np.zeros_like(mesh.points))[point]
    care = np.ones((len(point), 1)) if importance is None else importance[point, None]
    attributes = [mesh.data["normal"][point] * 0.05 * care, bending * 0.03, vertices[:, 1:] * 0.5]
    attributes.append(blink * 30 + smile * 4)
    stacked = np.ascontiguousarray(np.column_stack(attributes), np.float32)
    kept = np.zeros(indices.size, np.uint32)
    # The binding declares no argument types for this function, so the numbers are given as C types.
    count = meshoptimizer.simplify_with_attributes(
        kept,
        indices.ravel(),
        np.ascontiguousarray(mesh.points[point], np.float32),
        stacked,
        np.ones(stacked.shape[1]),
        vertex_attributes_stride=c_size_t(stacked.strides[0]),
        attribute_count=c_size_t(stacked.shape[1]),
        target_index_count=c_size_t(triangles * 3),
        target_error=c_float(1),
    )
    faces = kept[:count].reshape(-1, 3)
    return Mesh(mesh.points, point[faces], vertices[faces, 1:], mesh.data).select(np.ones(len(faces), bool))
