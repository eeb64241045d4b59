"""The four suit signs as flat inlay. Each faces +Z and is about two units tall."""

import numpy as np

from ..arrays import Array, vectors
from .shapes import arc
from .surface import Shape, grid

EDGE_SHADE = 0.4


def _piece(outline: Array, size: float) -> Shape:
    """Fills an anticlockwise outline, brightest in the middle."""
    ring = np.concatenate([outline, outline[:1]]) * size
    fan = np.stack([ring, np.broadcast_to(ring[:-1].mean(axis=0), ring.shape)], axis=1)
    return [grid(vectors(fan[..., 0], fan[..., 1], 0)).shaded(np.array([[EDGE_SHADE], [1]]))]


def _lobes() -> Array:
    t = np.linspace(0, -2 * np.pi, 20, endpoint=False)
    return vectors(16 * np.sin(t) ** 3, 13 * np.cos(t) - 5 * np.cos(2 * t) - 2 * np.cos(3 * t) + 2) / 16


def _stem(size: float) -> Shape:
    return _piece(np.array([(-0.36, -1), (0.36, -1), (0.1, -0.65), (0, 0.1), (-0.1, -0.65)]), size)


def dot(size: float, x: float = 0, y: float = 0, radius: float = 1) -> Shape:
    return _piece(np.array(arc(x, y, radius, 0, 324, 10)), size)


def heart(size: float) -> Shape:
    return _piece(_lobes(), size)


def spade(size: float) -> Shape:
    return _piece(_lobes() * -0.88 + [0, 0.2], size) + _stem(size)


def diamond(size: float) -> Shape:
    corners = [(0.8, 0), (0.36, 0.47), (0, 1.05), (-0.36, 0.47)]
    return _piece(np.concatenate([corners, np.negative(corners)]), size)


def club(size: float) -> Shape:
    leaves = [dot(size, x, y, 0.46) for x, y in [(0, 0.56), (-0.5, -0.2), (0.5, -0.2)]]
    return [surface for leaf in leaves for surface in leaf] + _stem(size)


SUITS = (spade, heart, club, diamond)
