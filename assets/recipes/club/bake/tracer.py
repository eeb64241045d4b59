"""Casts rays at the whole club, with Embree."""

import numpy as np
from embreex import mesh_construction, rtcore_scene

from ..arrays import Array, dot
from ..model.parts import Part, quarter_turn
from .atlas import UNLIT, WIDTH, Atlas

INSIDE = -1


class Tracer:
    def __init__(self, parts: list[Part], atlas: Atlas) -> None:
        corners, texels = [], []
        for part, vertex_texels in zip(parts, atlas.vertex_texels, strict=True):
            if part.finish.material in UNLIT:
                continue
            triangles = part.surface.triangles()
            for turns in part.copies:
                corners.append(part.surface.moved(quarter_turn(turns)).points.reshape(-1, 3)[triangles])
                texels.append(vertex_texels.reshape(-1, 2)[triangles])
        soup = np.concatenate(corners).astype(np.float32)
        self._texels = np.concatenate(texels).astype(np.float32)
        self._facing = np.cross(soup[:, 1] - soup[:, 0], soup[:, 2] - soup[:, 0])
        self._scene = rtcore_scene.EmbreeScene()
        mesh_construction.TriangleMesh(self._scene, soup)

    def clear(self, origins: Array, directions: Array, distances: Array) -> Array:
        """Whether each ray gets that far."""
        rays = origins.astype(np.float32), directions.astype(np.float32)
        return np.asarray(self._scene.run(*rays, dists=distances.astype(np.float32), query="OCCLUDED") < 0)

    def look(self, origins: Array, directions: Array) -> tuple[Array, Array]:
        """The texel that each ray meets, or INSIDE if it meets the back of something; and how far away."""
        hits = self._scene.run(origins.astype(np.float32), directions.astype(np.float32), output=1)
        triangle = hits["primID"]
        front = (triangle >= 0) & (dot(self._facing[triangle], directions) < 0)
        u, v = (np.where(front, hits[name], 0)[:, None] for name in "uv")
        corners = self._texels[triangle]
        x, y = (corners[:, 0] * (1 - u - v) + corners[:, 1] * u + corners[:, 2] * v).astype(np.int32).T
        return np.where(front, y * WIDTH + x, INSIDE), hits["tfar"]
