"""The light that reaches each texel straight from a lamp."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from ..arrays import LUMINANCE, Array, dot, unit
from ..measures import LAMP_RIM_HEIGHT
from ..model.parts import Light, Source
from .atlas import Atlas

if TYPE_CHECKING:
    from .tracer import Tracer

LIFT = 0.0012
NEAREST = 0.02
UNDER_THE_SHADE = LAMP_RIM_HEIGHT - 0.04


@dataclass(frozen=True)
class Direct:
    irradiance: dict[Source, Array]
    towards: Array  # The sum of the directions to the baked lights, each weighted by what it gives.


def _sample(light: Light, points: Array, along: Array) -> tuple[Array, Array]:
    """A point of the light for each receiver, and its weight with the inverse square included."""
    length = float(np.linalg.norm(light.end - light.start))
    offset = points - light.start.astype(np.float32)
    if length == 0:
        return points - offset, 1 / np.maximum(dot(offset, offset), NEAREST**2)
    # Even steps in angle put the samples where the inverse square is large.
    direction = ((light.end - light.start) / length).astype(np.float32)
    foot = offset @ direction
    away = np.sqrt(np.maximum(dot(offset, offset) - foot**2, NEAREST**2))
    first, last = np.arctan2(-foot, away), np.arctan2(length - foot, away)
    distance = foot + away * np.tan(first + along * (last - first))
    return points - offset + distance[:, None] * direction, (last - first) / away


def _worth(light: Light, atlas: Atlas) -> Array:
    """Roughly what the light could give each texel; the root evens out the shares of rays."""
    middle, weight = _sample(light, atlas.points, np.array([0.5], np.float32))
    direction = unit(middle - atlas.points)
    facing = np.clip(dot(direction, atlas.normals) + 0.15, 0.01, 1)
    spread = light.spread(-direction @ light.axis.astype(np.float32)) + 0.01
    return np.asarray((weight * facing * spread * float(light.power @ LUMINANCE)) ** 0.7)


def direct_light(lights: list[Light], atlas: Atlas, tracer: "Tracer", rays: int) -> Direct:
    """Shares `rays` shadow rays a texel among the lights."""
    random = np.random.default_rng(1)
    count = len(atlas.points)
    irradiance = {source: np.zeros((count, 3), np.float32) for source in Source}
    towards = np.zeros((count, 3), np.float32)
    worths = [_worth(light, atlas) for light in lights]
    total = sum(worths)
    for light, worth in zip(lights, worths, strict=True):
        expected = rays * worth / total
        taken = np.where(expected < 1, random.random(count) < expected, np.round(expected)).astype(int)
        texel = np.repeat(np.arange(count), taken)
        nth = np.arange(len(texel)) - np.repeat(np.cumsum(taken) - taken, taken)
        along = ((nth + random.random(len(texel))) / taken[texel]).astype(np.float32)
        normals = atlas.normals[texel]
        origins = atlas.points[texel] + normals * LIFT
        targets, weight = _sample(light, origins, along)
        offset = targets + random.standard_normal(origins.shape, np.float32) * (light.radius / 2) - origins
        distance = np.sqrt(dot(offset, offset))
        direction = offset / distance[:, None]
        weight = weight * np.maximum(dot(direction, normals), 0) * light.spread(-direction @ light.axis)
        weight /= np.where(expected < 1, expected, taken)[texel]
        if light.source is Source.BEAM:
            # The beam's spread already stands for the shade, so its rays stop under it.
            distance *= (UNDER_THE_SHADE - origins[:, 1]) / np.maximum(offset[:, 1], 1e-3)
            weight *= origins[:, 1] < UNDER_THE_SHADE
        lit = np.flatnonzero(weight > 0)
        lit = lit[tracer.clear(origins[lit], direction[lit], distance[lit])]
        irradiance[light.source] += np.outer(np.bincount(texel[lit], weight[lit], count), light.power)
        if light.source is not Source.SCREEN:
            strength = weight * float(light.power @ LUMINANCE)
            if light.source is Source.BEAM:
                strength *= ~atlas.under_lamp[texel]
            for axis in range(3):
                towards[:, axis] += np.bincount(texel[lit], (strength * direction[:, axis])[lit], count)
    return Direct(irradiance, towards)
