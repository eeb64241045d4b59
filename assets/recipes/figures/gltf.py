"""Writes a skeleton and its meshes as binary glTF. Materials are the client's, chosen by mesh name."""

from pathlib import Path
from typing import Any

import numpy as np

from ..glb import packed
from .finish import OTHERS, OWNER, seen_by
from .maths import Array
from .mesh import Mesh
from .skeleton import BONES, INDEX, PARENT, Joints

COMPONENT = {"int8": 5120, "uint8": 5121, "uint16": 5123, "float32": 5126}
SHAPE = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
VERTEX_BUFFER, INDEX_BUFFER = 34962, 34963
# Positions snap to 0.03 mm, which leaves low bits empty for the web server's compression.
GRID = 2.0**-15
EXTRA_ATTRIBUTES = {"colour": "COLOR_0", "finish": "_FINISH", "light": "_LIGHT", "density": "_DENSITY"}


class _Buffer:
    def __init__(self) -> None:
        self.content = bytearray()
        self.views: list[dict[str, Any]] = []
        self.accessors: list[dict[str, Any]] = []

    def add(self, rows: Array, target: int | None = VERTEX_BUFFER, **accessor: Any) -> int:
        count, width = rows.shape
        view: dict[str, Any] = {"buffer": 0, "byteOffset": len(self.content)}
        if target:
            view["target"] = target
        if target == VERTEX_BUFFER and width * rows.itemsize % 4:
            rows = np.pad(rows, ((0, 0), (0, 4 - width)))
            view["byteStride"] = rows.shape[1] * rows.itemsize
        self.content += rows.tobytes() + bytes(-rows.nbytes % 4)
        self.views.append(view | {"byteLength": rows.nbytes})
        layout = {"componentType": COMPONENT[rows.dtype.name], "count": count, "type": SHAPE[width]}
        self.accessors.append({"bufferView": len(self.views) - 1} | layout | accessor)
        return len(self.accessors) - 1

    def add_positions(self, points: Array) -> int:
        rows = (np.round(points / GRID) * GRID + 0.0).astype(np.float32)
        return self.add(rows, min=rows.min(axis=0).tolist(), max=rows.max(axis=0).tolist())

    def add_fractions(self, values: Array, dtype: type[np.integer[Any]]) -> int:
        limits = np.iinfo(dtype)
        rows = np.clip(np.round(values * limits.max), limits.min, limits.max).astype(dtype)
        return self.add(rows, normalized=True)


def _strongest_four(weights: Array) -> tuple[Array, Array]:
    bones = np.argsort(-weights, axis=1, kind="stable")[:, :4]
    shares = np.take_along_axis(weights, bones, axis=1).clip(0)
    levels = np.round(shares / shares.sum(axis=1, keepdims=True) * 255)
    levels[:, 0] += 255 - levels.sum(axis=1)
    return np.where(levels > 0, bones, 0).astype(np.uint8), levels / 255


def _write_mesh(buffer: _Buffer, name: str, mesh: Mesh) -> dict[str, Any]:
    normals = mesh.normals()
    mesh = mesh.triangulated()
    # Faces are sorted by who sees them, so that each view is one run of indices.
    audience = seen_by(mesh)[mesh.faces[:, 0]]
    order = np.argsort(-audience, kind="stable")
    runs = {
        "firstPersonEnd": int((audience != OTHERS).sum()) * 3,
        "thirdPersonStart": int((audience == OWNER).sum()) * 3,
    }
    corners = np.column_stack([mesh.faces[order].ravel(), mesh.uv[order].reshape(-1, 2).round(5)])
    _, first, sorted_index = np.unique(corners, axis=0, return_index=True, return_inverse=True)
    vertices = corners[np.sort(first)]
    indices = np.argsort(np.argsort(first))[sorted_index.ravel()]
    if len(vertices) >= 2**16:
        raise ValueError(f"{name} has {len(vertices)} vertices, too many for 16-bit indices")
    point = vertices[:, 0].astype(int)

    bones, weights = _strongest_four(mesh.data["weights"][point])
    attributes = {
        "POSITION": buffer.add_positions(mesh.points[point]),
        "NORMAL": buffer.add_fractions(normals[point], np.int8),
        "TEXCOORD_0": buffer.add_fractions(vertices[:, 1:], np.uint16),
        "JOINTS_0": buffer.add(bones),
        "WEIGHTS_0": buffer.add_fractions(weights, np.uint8),
    }
    for key, attribute in EXTRA_ATTRIBUTES.items():
        if key in mesh.data:
            attributes[attribute] = buffer.add_fractions(mesh.data[key][point], np.uint8)
    primitive: dict[str, Any] = {
        "attributes": attributes,
        "indices": buffer.add(indices.astype(np.uint16)[:, None], INDEX_BUFFER),
    }
    if "blink" in mesh.data and mesh.data["blink"].any():
        primitive["targets"] = [{"POSITION": buffer.add_positions(mesh.data["blink"][point])}]
    return {"name": name, "primitives": [primitive], "extras": runs}


def write_figure(path: Path, joints: Joints, meshes: dict[str, Mesh]) -> None:
    buffer = _Buffer()
    nodes: list[dict[str, Any]] = [{"name": bone} for bone in BONES]
    for bone, parent in PARENT.items():
        nodes[INDEX[bone]]["translation"] = (joints[bone] - joints[parent]).round(6).tolist()
        nodes[INDEX[parent]].setdefault("children", []).append(INDEX[bone])
    inverse_binds = np.tile(np.eye(4, dtype=np.float32).ravel(), (len(BONES), 1))
    inverse_binds[:, 12:15] = [-joints[bone] for bone in BONES]
    nodes += [{"name": name, "mesh": index, "skin": 0} for index, name in enumerate(meshes)]

    document = {
        "scenes": [{"nodes": [0, *range(len(BONES), len(nodes))]}],
        "nodes": nodes,
        "skins": [
            {"joints": list(range(len(BONES))), "inverseBindMatrices": buffer.add(inverse_binds, None)}
        ],
        "meshes": [_write_mesh(buffer, name, mesh) for name, mesh in meshes.items()],
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
    }
    path.write_bytes(packed(document, buffer.content))
