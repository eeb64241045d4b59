"""Collects the parts and lights of the club."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Array, Colour, linear
from ..measures import SIDE_SEATS_DEGREES
from .surface import Shape, Surface, place

# The quarter turns, clockwise from the viewer, that a part is repeated at. The first copy is the baked one.
Copies = tuple[float, ...]
ONCE: Copies = (0,)
ALL_ROUND: Copies = (0, 1, 2, 3)
AT_EVERY_SEAT: Copies = (2, 0, SIDE_SEATS_DEGREES / 90, -SIDE_SEATS_DEGREES / 90)

LED_COLOUR: Colour = (1.0, 0.66, 0.3)


def quarter_turn(turns: float) -> Array:
    return place(yaw=-90 * turns)


@dataclass(frozen=True)
class Finish:
    """A material of the client, in a tint. `albedo` is its mean colour as the bake bounces it."""

    material: str
    albedo: Array
    tint: Array = field(default_factory=lambda: np.ones(3))
    shifted: bool = False  # Each piece shows another part of the texture.

    def tinted(self, tint: ArrayLike) -> "Finish":
        return replace(self, tint=self.tint * tint, albedo=self.albedo * tint)


WOOD = Finish("wood", np.array([0.5, 0.42, 0.36]), shifted=True)
WALNUT = WOOD.tinted([0.21, 0.128, 0.084])
CHERRY = replace(WOOD, material="lacquer").tinted([0.2, 0.058, 0.032])
IVORY = Finish("plaster", np.ones(3)).tinted(linear("#ddd3bd"))
BRASS = Finish("brass", np.full(3, 0.6), shifted=True).tinted([0.9, 0.62, 0.26])
GILT = Finish("gilt", np.full(3, 0.6), shifted=True).tinted([0.86, 0.6, 0.24])
POLISHED = replace(GILT, material="polished").tinted(0.62)
CARVING = Finish("carving", np.full(3, 0.4)).tinted([0.86, 0.6, 0.24])
GLAZE = Finish("glaze", np.ones(3))
LEATHER = Finish("leather", np.full(3, 0.7), shifted=True)
DAMASK = Finish("damask", linear("#14503a"))
PARQUET = Finish("parquet", linear("#b88d58"))
RUG = Finish("rug", linear("#5a2426"))
BAIZE = Finish("baize", linear("#14603c"))
RAIL = Finish("rail", linear("#5a341e"))
TUFTED = Finish("tufted", np.full(3, 0.6))
GLOW = Finish("glow", np.zeros(3))
# Deeper than the light it gives, because tone mapping pales whatever is bright.
LED = GLOW.tinted([0.28, 0.1, 0.012])

# The client lights these with the lamp itself, so that cards and people cast shadows on them.
UNDER_THE_LAMP = {"lacquer", "baize", "rail", "tufted", "leather", "brass"}


class Source(Enum):
    STEADY = 0
    BEAM = 1
    SCONCE = 2
    SCREEN = 3


@dataclass(frozen=True)
class Light:
    """A glowing line, or a point if its ends are the same. `power` is in candela, per metre for a line."""

    start: Array
    end: Array
    power: Array
    axis: Array
    spread: Callable[[Array], Array]  # From the cosine to the axis to a share of the power.
    radius: float
    source: Source

    def moved(self, matrix: Array) -> "Light":
        turn, shift = matrix[:3, :3], matrix[:3, 3]
        return replace(
            self, start=turn @ self.start + shift, end=turn @ self.end + shift, axis=turn @ self.axis
        )


def forward(cosine: Array) -> Array:
    return np.asarray(np.clip(cosine * 0.8 + 0.2, 0, 1))


@dataclass(frozen=True)
class Part:
    surface: Surface
    finish: Finish
    copies: Copies
    texels_per_metre: float


@dataclass(frozen=True)
class Site:
    """A place to build: what is added here is moved by `frame` and repeated for `copies`."""

    parts: list[Part] = field(default_factory=list)
    lights: list[Light] = field(default_factory=list)
    frame: Array = field(default_factory=place)
    copies: Copies = ONCE
    texels_per_metre: float = 56

    def at(self, matrix: Array) -> "Site":
        return replace(self, frame=self.frame @ matrix)

    def repeated(self, copies: Copies) -> "Site":
        return replace(self, copies=copies)

    def detailed(self, texels_per_metre: float) -> "Site":
        return replace(self, texels_per_metre=texels_per_metre)

    def add(self, finish: Finish, shape: Shape) -> None:
        for surface in shape:
            if finish.shifted:
                surface = surface.mapped(surface.uv + np.random.default_rng(len(self.parts)).random(2))
            self.parts.append(Part(surface.moved(self.frame), finish, self.copies, self.texels_per_metre))

    def shine(
        self,
        start: ArrayLike,
        power: ArrayLike,
        axis: ArrayLike,
        *,
        end: ArrayLike | None = None,
        spread: Callable[[Array], Array] = forward,
        radius: float = 0.004,
        source: Source = Source.STEADY,
    ) -> None:
        ends = np.array([start, start if end is None else end], dtype=float)
        direction = np.asarray(axis) / np.linalg.norm(np.asarray(axis, dtype=float))
        light = Light(ends[0], ends[1], np.asarray(power), direction, spread, radius, source)
        self.lights.extend(light.moved(quarter_turn(turns) @ self.frame) for turns in self.copies)
