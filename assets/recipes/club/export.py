"""What the club's file holds: a mesh for each material and set of copies."""

from collections import defaultdict
from typing import Any

import numpy as np

from ..glb import Glb
from .arrays import Array
from .bake.atlas import WIDTH, Atlas
from .model.parts import Copies, Part

POSITION_STEP = 2.0**-14
UV_STEP = 2.0**-11


def _primitive(glb: Glb, members: list[tuple[Part, Array]]) -> dict[str, Any]:
    def joined(grids: list[Array]) -> Array:
        return np.concatenate([grid.reshape(-1, grid.shape[-1]) for grid in grids])

    surfaces = [part.surface for part, _ in members]
    starts = np.cumsum([0] + [surface.points[..., 0].size for surface in surfaces])
    indices = np.concatenate(
        [surface.triangles() + start for surface, start in zip(surfaces, starts, strict=False)]
    )
    colours = [part.surface.colours * part.finish.tint for part, _ in members]
    attributes = {
        "POSITION": glb.add_floats(joined([s.points for s in surfaces]), POSITION_STEP),
        "NORMAL": glb.add_fractions(joined([s.normals for s in surfaces]), np.int8),
        "TEXCOORD_0": glb.add_floats(joined([s.uv for s in surfaces]), UV_STEP),
        "TEXCOORD_1": glb.add_fractions(joined([light_uv for _, light_uv in members]), np.uint16),
        "COLOR_0": glb.add_fractions(joined(colours), np.uint16),
    }
    return {"attributes": attributes, "indices": glb.add_indices(indices)}


def binary_gltf(parts: list[Part], atlas: Atlas) -> bytes:
    groups: dict[tuple[str, Copies], list[tuple[Part, Array]]] = defaultdict(list)
    for part, texels in zip(parts, atlas.vertex_texels, strict=True):
        groups[part.finish.material, tuple(sorted(part.copies))].append(
            (part, texels / [WIDTH, atlas.height])
        )
    glb = Glb()
    meshes = [{"primitives": [_primitive(glb, members)]} for members in groups.values()]
    document = {
        "scenes": [{"nodes": list(range(len(groups)))}],
        "nodes": [
            {"mesh": index, "extras": {"material": material, "turns": copies}}
            for index, (material, copies) in enumerate(groups)
        ],
        "meshes": meshes,
    }
    return glb.packed(document)
