"""Mills, boats, trees and towns."""

import numpy as np

from ..arrays import Array, linear, vectors
from .canvas import Layer

UMBER = linear("#1e150d")


def bank(layer: Layer, left: float, right: float, height: float, colour: Array) -> None:
    """A low shore with reeds."""
    x = np.linspace(left, right, 90)
    top = layer.waterline - height * np.abs(np.sin(np.linspace(0, np.pi, 90))) ** 0.8
    layer.fill([*vectors(x, top), (right, layer.waterline + 1), (left, layer.waterline + 1)], colour)
    for at in layer.random.uniform(left, right, int((right - left) * height / 7)):
        depth = layer.random.random()
        foot = np.interp(at, x, top) * (1 - depth) + layer.waterline * depth
        tip = at + layer.random.normal(1, 1.5), foot - layer.random.uniform(0.05, 0.25) * height
        layer.line([(at, foot), tip], colour * layer.random.uniform(0.4, 2.8 - 2 * depth), 0.7)


def tree(layer: Layer, x: float, y: float, height: float, colour: Array) -> None:
    random = layer.random
    for _ in range(int(8 + height / 5)):
        centre = np.array([x + random.normal(0, 0.17) * height, y - random.uniform(0.3, 0.92) * height])
        layer.line([(x, y), (x + 0.02 * height, y - 0.25 * height), tuple(centre)], UMBER, height / 70)
        for offset in random.normal(0, 1, (int(height), 2)).clip(-2, 2):
            leaves = centre + offset * [0.06 * height, 0.04 * height]
            layer.fill(
                leaves + random.normal(0, 1 + height / 130, (4, 2)), colour * np.exp(-0.45 * offset[1])
            )


def house(layer: Layer, x: float, y: float, size: float, roof: Array) -> None:
    def at(*points: tuple[float, float]) -> Array:
        return np.asarray(np.array(points) * [size, -size] + [x, y])

    layer.fill(at((0, 0), (0, 0.5), (0.3, 1), (0.6, 0.5), (1.6, 0.5), (1.6, 0)), UMBER * 3)
    layer.fill(at((0.3, 1), (1.35, 0.98), (1.68, 0.46), (0.6, 0.46)), roof)
    layer.line(at((1.1, 0.9), (1.1, 1.18)), UMBER * 2, size / 8)
    layer.line(at((0.3, 0.2), (0.3, 0.4)), linear("#e0a040"), size / 8)


def town(layer: Layer, left: float, right: float, spire: float) -> None:
    ground = layer.waterline
    bank(layer, left - 60, right + 60, 5, UMBER * 2)
    for x in layer.random.uniform(left, right, int((right - left) / 7)):
        house(layer, x, ground, layer.random.uniform(5, 12), UMBER * 4)
        tree(layer, x + 9, ground + 2, layer.random.uniform(6, 15), UMBER * 2)
    half = np.array([(6, 0), (6, 36), (4, 37), (4, 47), (2, 50), (0, 72)]) * [1, -1]
    layer.fill(np.concatenate([half, half[::-1] * [-1, 1]]) + np.array([spire, ground]), UMBER * 2)
    house(layer, spire + 2, ground, 26, UMBER * 3)


def windmill(layer: Layer, x: float, y: float, height: float, light: Array) -> None:
    """A tower mill with a stage, lit from the left."""

    def at(points: Array) -> Array:
        return np.asarray(points * [height, -height] + [x, y])

    radius, level = np.array(
        [(0.2, 0), (0.17, 0.4), (0.11, 0.88), (0.125, 0.89), (0.09, 0.98), (0.01, 1.03)]
    ).T
    for across in np.linspace(-1, 0.9, 20):
        stave = np.concatenate(
            [vectors(radius * across, level), vectors(radius * (across + 0.12), level)[::-1]]
        )
        layer.fill(at(stave), UMBER * 1.5 + light * 0.3 * ((1 - across) / 2) ** 3)
    for rail, width in [(0.36, 0.016), (0.42, 0.005)]:
        layer.line(at(vectors([-0.29, 0.29], rail)), UMBER, height * width)
    for post in np.linspace(-0.29, 0.29, 11):
        layer.line(at(vectors([post * 0.62, post, post], [0.2, 0.36, 0.42])), UMBER, height * 0.005)
    for window in (0.1, 0.55, 0.72):
        layer.line(at(vectors(-0.04, [window, window + 0.05])), UMBER * 0.4, height * 0.028)
    for angle in np.radians([32, 122, 212, 302]):
        turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]]) * [0.8, 1]
        hub = np.array([-0.07, 0.92])
        layer.fill(at(vectors([0.16, 0.68, 0.68, 0.2], [0, 0, 0.085, 0.05]) @ turn + hub), light * 0.3)
        layer.line(at(vectors([0, 0.7], 0) @ turn + hub), UMBER, height * 0.014)
        layer.line(at(vectors([0.14, 0.68], 0.12) @ turn + hub), UMBER, height * 0.004)
        for bar in np.linspace(0.14, 0.68, 13):
            layer.line(at(vectors(bar, [-0.025, 0.12]) @ turn + hub), UMBER, height * 0.004)


def _sail(layer: Layer, corners: Array, cloth: Array) -> None:
    """Corners: foot and head of the luff, then head and foot of the leech. It is sewn from upright cloths."""
    up = np.linspace(0, 1, 10)[:, None]
    luff, leech = corners[0] + up * (corners[1] - corners[0]), corners[3] + up * (corners[2] - corners[3])
    belly = np.sin(np.pi * up) * (corners[3] - corners[0]) * 0.13

    def seam(share: float) -> Array:
        return np.asarray(luff + share * (leech - luff + belly))

    for share in np.linspace(0, 0.92, 13):
        shade = (0.3 + 0.9 * np.sin(share * 2.2) ** 2) * layer.random.uniform(0.92, 1.08)
        layer.fill(np.concatenate([seam(share), seam(share + 0.08)[::-1]]), cloth * shade)


def barge(layer: Layer, x: float, height: float, cloth: Array, heading: int = 1) -> None:
    """A gaff-rigged barge with leeboards."""

    def at(*points: tuple[float, float]) -> Array:
        return np.asarray(np.array(points) * [height * heading, -height] + [x, layer.waterline])

    _sail(layer, at((-0.01, 0.17), (0.0, 0.76), (-0.2, 0.92), (-0.46, 0.2)), cloth)
    _sail(layer, at((0.33, 0.15), (0.03, 0.8), (0.025, 0.8), (0.04, 0.15)), cloth * 0.7)
    _sail(layer, at((0.54, 0.21), (0.04, 0.92), (0.04, 0.91), (0.3, 0.24)), cloth * 1.1)
    for spar in [
        ((0, 0.05), (0.015, 1.04)),
        ((0, 0.16), (-0.49, 0.195)),
        ((0, 0.75), (-0.21, 0.93)),
        ((0.3, 0.13), (0.56, 0.2)),
    ]:
        layer.line(at(*spar), UMBER, height * 0.01)
    for foot in (-0.42, -0.1, -0.05, 0.35, 0.56):
        layer.line(at((0.012, 0.96), (foot, 0.1 + 0.1 * (foot > 0.5))), UMBER, 0.5)
    layer.fill(
        at((0.015, 1.04), (-0.08, 1.035), (-0.2, 1.0), (-0.07, 1.01), (0.015, 1.01)), linear("#a03018")
    )
    sheer = [(along, 0.07 + 0.5 * along**2) for along in np.linspace(-0.4, 0.36, 12)]
    for crew in (-0.33, -0.24, 0.14):
        layer.fill(
            at(
                (crew - 0.016, 0.07),
                (crew - 0.01, 0.15),
                (crew, 0.175),
                (crew + 0.01, 0.15),
                (crew + 0.016, 0.07),
            ),
            UMBER * 2,
        )
    layer.fill(at(*sheer, (0.36, 0.05), (0.3, 0), (-0.43, 0), (-0.42, 0.06)), UMBER * 1.4)
    layer.line(at(*[(along, up - 0.02) for along, up in sheer]), linear("#6a4a22"), height * 0.01)
    layer.fill(at((0.06, 0.08), (-0.12, 0.065), (-0.15, 0.03), (-0.1, 0.005)), UMBER * 4)
