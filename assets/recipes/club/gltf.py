"""Writes the model as binary glTF: a mesh for each material and set of copies."""

from collections import defaultdict
from typing import Any

import numpy as np

from ..glb import packed
from .arrays import Array
from .bake.atlas import WIDTH, Atlas
from .model.parts import Copies, Part

COMPONENT_TYPES = {"int8": 5120, "uint8": 5121, "uint16": 5123, "uint32": 5125, "float32": 5126}
# Floats are rounded to a binary fraction, which leaves their last bits zero for the compressor.
POSITION_STEP = 2.0**-14
UV_STEP = 2.0**-11


class _Buffer:
    def __init__(self) -> None:
        self.data = bytearray()
        self.views: list[dict[str, Any]] = []
        self.accessors: list[dict[str, Any]] = []

    def add(self, values: Array) -> int:
        accessor: dict[str, Any] = {"bufferView": len(self.views), "count": len(values), "type": "SCALAR"}
        accessor["componentType"] = COMPONENT_TYPES[values.dtype.name]
        view = {"buffer": 0, "byteOffset": len(self.data)}
        if values.ndim == 2:
            accessor["type"] = f"VEC{values.shape[1]}"
            if values.dtype == np.float32:
                accessor |= {"min": values.min(axis=0).tolist(), "max": values.max(axis=0).tolist()}
            else:
                accessor["normalized"] = True
            # glTF wants every vertex to start on a multiple of four bytes.
            values = np.pad(values, ((0, 0), (0, -values[0].nbytes % 4 // values.itemsize)))
            view["byteStride"] = values[0].nbytes
        self.views.append(view | {"byteLength": values.nbytes})
        self.data += values.tobytes() + bytes(-values.nbytes % 4)
        self.accessors.append(accessor)
        return len(self.accessors) - 1


def _primitive(buffer: _Buffer, members: list[tuple[Part, Array]]) -> dict[str, Any]:
    def joined(grids: list[Array], scale: float) -> Array:
        return np.asarray(
            np.round(np.concatenate([grid.reshape(-1, grid.shape[-1]) for grid in grids]) * scale)
        )

    surfaces = [part.surface for part, _ in members]
    starts = np.cumsum([0] + [surface.points[..., 0].size for surface in surfaces])
    indices = np.concatenate(
        [surface.triangles() + start for surface, start in zip(surfaces, starts, strict=False)]
    )
    colours = [np.clip(part.surface.colours * part.finish.tint, 0, 1) for part, _ in members]
    attributes: dict[str, Array] = {
        "POSITION": (joined([s.points for s in surfaces], 1 / POSITION_STEP) * POSITION_STEP).astype(
            np.float32
        ),
        "NORMAL": joined([s.normals for s in surfaces], 127).astype(np.int8),
        "TEXCOORD_0": (joined([s.uv for s in surfaces], 1 / UV_STEP) * UV_STEP).astype(np.float32),
        "TEXCOORD_1": joined([light_uv for _, light_uv in members], 65535).astype(np.uint16),
        "COLOR_0": joined(colours, 65535).astype(np.uint16),
    }
    return {
        "attributes": {name: buffer.add(values) for name, values in attributes.items()},
        "indices": buffer.add(indices.ravel().astype(np.uint16 if starts[-1] < 65535 else np.uint32)),
    }


def binary_gltf(parts: list[Part], atlas: Atlas) -> bytes:
    groups: dict[tuple[str, Copies], list[tuple[Part, Array]]] = defaultdict(list)
    for part, texels in zip(parts, atlas.vertex_texels, strict=True):
        groups[part.finish.material, tuple(sorted(part.copies))].append(
            (part, texels / [WIDTH, atlas.height])
        )
    buffer = _Buffer()
    meshes = [{"primitives": [_primitive(buffer, members)]} for members in groups.values()]
    document = {
        "scenes": [{"nodes": list(range(len(groups)))}],
        "nodes": [
            {"mesh": index, "extras": {"material": material, "places": copies}}
            for index, (material, copies) in enumerate(groups)
        ],
        "meshes": meshes,
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
    }
    return packed(document, buffer.data)
