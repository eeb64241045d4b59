"""What a figure's file holds: a skeleton and its meshes. Materials are the client's, chosen by mesh name."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from ..glb import Glb
from .finish import OTHERS, OWNER, seen_by
from .human.expressions import EXPRESSIONS
from .maths import Array
from .mesh import Mesh
from .skeleton import BONES, INDEX, PARENT, Joints

GRID = 2.0**-15  # 0.03 mm
EXPRESSION_GRID, NORMAL_GRID = 2.0**-14, 2.0**-6
EXTRA_ATTRIBUTES = {"colour": "COLOR_0", "finish": "_FINISH", "light": "_LIGHT", "density": "_DENSITY"}


def _strongest_four(weights: Array) -> tuple[Array, Array]:
    bones = np.argsort(-weights, axis=1, kind="stable")[:, :4]
    shares = np.take_along_axis(weights, bones, axis=1).clip(0)
    levels = np.round(shares / shares.sum(axis=1, keepdims=True) * 255)
    levels[:, 0] += 255 - levels.sum(axis=1)
    return np.where(levels > 0, bones, 0).astype(np.uint8), levels / 255


def _write_expression(glb: Glb, mesh: Mesh, name: str, point: Array, shaded: bool) -> dict[str, int]:
    """From across the table a smile shows mostly in how the cheeks take the light, so skin gets normals."""
    target = {"POSITION": glb.add_floats(mesh.data[name][point], EXPRESSION_GRID)}
    if shaded:
        bare = replace(mesh, data={})
        turned = bare.moved(mesh.points + mesh.data[name]).normals() - bare.normals()
        target["NORMAL"] = glb.add_floats(bare.blurred(turned, 1)[point], NORMAL_GRID)
    return target


def _write_mesh(glb: Glb, name: str, mesh: Mesh) -> dict[str, Any]:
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
    point = vertices[:, 0].astype(int)

    bones, weights = _strongest_four(mesh.data["weights"][point])
    attributes = {
        "POSITION": glb.add_floats(mesh.points[point], GRID),
        "NORMAL": glb.add_fractions(normals[point], np.int8),
        "TEXCOORD_0": glb.add_fractions(vertices[:, 1:], np.uint16),
        "JOINTS_0": glb.add(bones),
        "WEIGHTS_0": glb.add_fractions(weights, np.uint8),
    }
    for key, attribute in EXTRA_ATTRIBUTES.items():
        if key in mesh.data:
            attributes[attribute] = glb.add_fractions(mesh.data[key][point], np.uint8)
    primitive: dict[str, Any] = {
        "attributes": attributes,
        "indices": glb.add_indices(indices),
    }
    if "blink" in mesh.data and mesh.data["blink"].any():
        primitive["targets"] = [
            _write_expression(glb, mesh, each, point, name == "face") for each in EXPRESSIONS
        ]
    return {"name": name, "primitives": [primitive], "extras": runs}


def write_figure(path: Path, joints: Joints, meshes: dict[str, Mesh]) -> None:
    glb = Glb()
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
        "skins": [{"joints": list(range(len(BONES))), "inverseBindMatrices": glb.add(inverse_binds, None)}],
        "meshes": [_write_mesh(glb, name, mesh) for name, mesh in meshes.items()],
    }
    path.write_bytes(glb.packed(document))
