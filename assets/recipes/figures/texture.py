"""Textures are painted in space: every texel knows where on the mesh it lies."""

from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image
from scipy.ndimage import distance_transform_edt, gaussian_filter, map_coordinates
from scipy.spatial import cKDTree

from .maths import Array, length, linear, mix, unit
from .mesh import Mesh
from .raster import rasterise


class Texels:
    """The texels that a mesh covers, as flat arrays."""

    def __init__(self, mesh: Mesh, size: int) -> None:
        normals = mesh.normals()
        self._mesh = mesh.triangulated()
        face, shares, _ = rasterise(np.pad(self._mesh.uv * size, ((0, 0), (0, 0), (0, 1))), size)
        self._covered = face >= 0
        self._face, self._shares = face[self._covered], shares[self._covered]
        # Empty texels copy their nearest neighbour, so that mipmaps show no seams.
        nearest = distance_transform_edt(~self._covered, return_distances=False, return_indices=True)
        self._source = (self._covered.cumsum().reshape(size, size) - 1)[*nearest]
        self.points = self.spread(mesh.points)
        self.normals = unit(self.spread(normals))

    def __getitem__(self, name: str) -> Array:
        values = self.spread(self._mesh.data[name])
        return values[:, 0] if values.shape[1] == 1 else values

    def spread(self, values: Array) -> Array:
        """Interpolates values given at the mesh's points."""
        return np.asarray(np.einsum("nc,nc...->n...", self._shares, values[self._mesh.faces[self._face]]))

    def picture(self, values: Array) -> Array:
        return np.asarray(values[self._source])

    def blurred(self, values: Array, texels: float) -> Array:
        return np.asarray(gaussian_filter(self.picture(values), texels, axes=(0, 1))[self._covered])

    def relief(self, height: Array, third: Array) -> Array:
        """A picture of the normal's x and y for a `height` in metres, and any third channel."""
        heights, places = self.picture(height), self.picture(self.points)
        slopes = [
            -np.gradient(heights, axis=axis) / np.maximum(length(np.gradient(places, axis=axis)), 1e-4)
            for axis in (1, 0)
        ]
        normals = unit(np.dstack([*slopes, np.ones_like(heights)]))[self._covered]
        return self.picture(np.column_stack([normals[:, :2] / 2 + 0.5, third]))


class Paint:
    """Colour in linear light, roughness and height in metres, for each texel."""

    def __init__(self, texels: Texels, colour: str, roughness: float) -> None:
        self.texels = texels
        self.colour = np.tile(linear(colour), (len(texels.points), 1))
        self.roughness = np.full(len(texels.points), roughness)
        self.height = np.zeros(len(texels.points))

    def coat(self, colour: str, amount: Array, roughness: float | None = None) -> None:
        self.colour = mix(self.colour, linear(colour), amount.clip(0, 1))
        if roughness is not None:
            self.roughness += (roughness - self.roughness) * amount.clip(0, 1)

    def glaze(self, colour: str, amount: Array) -> None:
        """Filters what is there through a colour; a negative amount does the opposite."""
        self.colour = self.colour * linear(colour) ** amount[:, None]

    def save_colour(self, path: Path, size: int) -> None:
        save_colour(path, self.texels.picture(self.colour), size)

    def save_relief(self, path: Path, size: int) -> None:
        save(path, self.texels.relief(self.height, self.roughness), size)


def sample(picture: Array, uv: Array, mode: str = "constant") -> Array:
    pixels = uv[:, ::-1] * picture.shape - 0.5
    return np.asarray(map_coordinates(picture, pixels.T, order=1, mode=mode))


def strokes(points: Array, marks: Array, widths: ArrayLike) -> Array:
    """How far each point is covered by lines, which are given as closely spaced `marks`."""
    marks = marks.reshape(-1, marks.shape[-1])
    widths = np.broadcast_to(np.ravel(widths), len(marks))
    distance, nearest = cKDTree(marks).query(points, distance_upper_bound=3 * widths.max())
    return np.asarray(np.exp(-((distance / widths[nearest.clip(max=len(marks) - 1)]) ** 2)))


def save_colour(path: Path, picture: Array, size: int) -> None:
    light = picture.clip(0, 1)
    save(path, np.where(light < 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055), size)


def save(path: Path, picture: Array, size: int) -> None:
    image = Image.fromarray(np.round(picture.clip(0, 1) * 255).astype(np.uint8))
    # Without chroma subsampling, since the channels may hold unrelated things.
    image.resize((size, size), Image.Resampling.LANCZOS).save(path, quality=90, subsampling=0, optimize=True)
