"""A person's head and neck, with the landmarks that painting and hairdressing need."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import RBFInterpolator
from scipy.ndimage import gaussian_filter1d

from ..atlas import islands, pack
from ..body import Body
from ..maths import MM, Array, dot, length, profile, ramp, spline, unit
from ..mesh import Mesh
from ..raster import rasterise
from ..refine import subdivide
from ..simplify import simplify

# Where the face lies in the base mesh's texture layout, and how each axis is stretched to favour it.
STRETCH_U = ((0.62, 0), (0.78, 0.2), (0.82, 0.36), (0.94, 0.88), (1, 1))
STRETCH_V = ((0, 0), (0.07, 0.27), (0.17, 0.42), (0.35, 0.53))
FACE_AXIS_V = 0.516
SKULL, MOUTH_INSIDE = 1, 4
NECKLINE_UP = unit((0, 1, 0.5))


class Head:
    """Face coordinates are millimetres from the point between the eyes' centres."""

    def __init__(self, body: Body) -> None:
        self.body = body
        self.origin = body.joints["eye_l"] * [0, 1, 1]
        self.dense = subdivide(self._tucked_in(self._cut_from(body.mesh)))
        self.upper_lid, self.lower_lid = self._trace_lids()
        face = self.face(self.dense.points)
        self.mouth_line = self._trace_mouth()
        self.mouth = np.array([0, np.interp(0, *self.mouth_line.T)])
        self.nose_tip = face[face[:, 2].argmax()]
        self.ear = face[(self.dense.data["ears"][:, 0] > 0.5) & (face[:, 0] > 0)]
        self.lobe = self.origin + self.ear[self.ear[:, 1] < self.ear[:, 1].min() + 7].mean(axis=0) * MM
        self.centre = self.origin + np.array([0, 15, self.ear[:, 2].mean()]) * MM
        self._radius = self._fit_skull()

    def face(self, points: Array) -> Array:
        return np.asarray((points - self.origin) / MM)

    def mesh(self, triangles: int) -> Mesh:
        in_front = ramp(self.face(self.dense.points)[:, 2], -50, -10)
        return simplify(self.dense, triangles, importance=0.25 + 0.75 * in_front)

    def bearings(self, points: Array) -> tuple[Array, Array]:
        """Degrees round the skull from the nose to the left, and degrees up."""
        x, y, z = np.moveaxis(unit(points - self.centre), -1, 0)
        return np.degrees(np.arctan2(x, z)), np.degrees(np.arcsin(y))

    def scalp(self, directions: Array, lift: ArrayLike = 0) -> Array:
        """Points `lift` millimetres over the skull."""
        ways = unit(directions)
        radius = self._radius(ways.reshape(-1, 3)).reshape(ways.shape[:-1])
        return np.asarray(self.centre + ways * (radius + np.asarray(lift) * MM)[..., None])

    def _cut_from(self, skin: Mesh) -> Mesh:
        island = islands(skin)
        centres = skin.points[skin.faces].mean(axis=1)
        from_neck = centres - self.body.joints["neck_01"]
        on_show = (dot(from_neck, NECKLINE_UP) > -0.016) & (np.abs(from_neck[:, 0]) < 0.1)
        uv = skin.uv.copy()
        u, v = np.moveaxis(uv[island == SKULL], -1, 0)
        v = np.sign(v - FACE_AXIS_V) * profile(np.abs(v - FACE_AXIS_V), STRETCH_V)
        uv[island == SKULL] = np.stack([profile(u, STRETCH_U) * 0.85, v], axis=-1)
        keep = on_show & ((island != MOUTH_INSIDE) | (centres[:, 2] > self.origin[2]))
        return pack(replace(skin, uv=uv).select(keep), np.where(island == SKULL, 1, 0.3)[keep])

    def _tucked_in(self, skin: Mesh) -> Mesh:
        """Sinks the skin that lies under the clothes, so that it cannot show through them."""
        from_neck = skin.points - self.body.joints["neck_01"]
        on_shoulder = ramp(np.abs(from_neck[:, 0]), 0.066, 0.088) * ramp(from_neck[:, 1], 0.03, 0.015)
        covered = np.maximum(ramp(dot(from_neck, NECKLINE_UP), 0.001, -0.018), on_shoulder)
        return skin.moved(skin.points - skin.normals() * covered[:, None] * 18 * MM)

    def _trace_lids(self) -> tuple[Array, Array]:
        """Where the left eyeball disappears under each lid, seen from the front, from the nose outward."""
        size, radius, centre = 400, self.body.eye_radius, self.body.joints["eye_l"]
        scale = size / (2 * radius)
        corners = ((self.dense.points - centre) * scale + [size / 2, size / 2, 0])[
            self.dense.triangulated().faces
        ]
        skin = rasterise(corners, size)[2] / scale
        x, y = (np.mgrid[:size, :size][::-1] + 0.5 - size / 2) / scale
        seen = (np.sqrt((radius**2 - x**2 - y**2).clip(0)) > skin) & (x**2 + y**2 < (0.97 * radius) ** 2)
        columns = np.flatnonzero(seen.sum(axis=0) > 3)
        lids = []
        for edge in (np.where(seen, y, -1).max(axis=0), np.where(seen, y, 1).min(axis=0)):
            flat = np.column_stack([x[0, columns], gaussian_filter1d(edge[columns], 6, mode="nearest")])
            depth = np.sqrt((radius**2 - length(flat) ** 2).clip(0))
            lids.append(spline(np.column_stack([flat, depth])[::8] + centre, 120))
        return lids[0], lids[1]

    def _trace_mouth(self) -> Array:
        """Where the lips meet, as rows of face coordinates (x, y) from one corner to the other."""
        face = self.face(self.dense.points)
        lips = self.dense.data["lips"][:, 0] > 0.5
        # Inside the mouth the two lips face each other, just behind where they touch.
        meeting = face[lips & (np.abs(self.dense.normals()[:, 1]) > 0.9)]
        corner = np.abs(face[lips, 0]).max() - 2
        x = np.linspace(-corner, corner, 21)
        return np.column_stack(
            [x, np.polyval(np.polyfit(meeting[:, 0], meeting[:, 1], 4), x.clip(-corner + 2, corner - 2))]
        )

    def _fit_skull(self) -> RBFInterpolator:
        face = self.face(self.dense.points)
        earless = self.dense.blurred(self.dense.data["ears"][:, 0], 12) < 0.01
        features = (face[:, 1] < 22) & (face[:, 2] > -30)
        offsets = self.dense.points[earless & ~features & (face[:, 1] > -85)][::3] - self.centre
        return RBFInterpolator(unit(offsets), length(offsets), smoothing=1e-3)


def bearing(around: ArrayLike, up: ArrayLike) -> Array:
    """The direction with these `Head.bearings`."""
    azimuth, elevation = np.broadcast_arrays(np.radians(around), np.radians(up))
    level = np.cos(elevation)
    return np.stack([np.sin(azimuth) * level, np.sin(elevation), np.cos(azimuth) * level], axis=-1)
