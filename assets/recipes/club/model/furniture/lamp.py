"""The louvred brass lamp over the table."""

import numpy as np

from ...arrays import Array, smoothstep, vectors
from ...measures import (
    BEAM_ANGLE,
    BEAM_CANDELA,
    BEAM_COLOUR,
    BEAM_HEIGHT,
    BEAM_PENUMBRA,
    CEILING_HEIGHT,
    LAMP_RIM_HEIGHT,
    LAMP_RIM_RADIUS,
)
from ..parts import CARVING, GLOW, LED, POLISHED, Site, Source
from ..shapes import arc, banded, flutes, lathe, sharp, tube
from ..surface import moved, place

SEGMENTS = 56
WARM_WHITE = np.array([1.0, 0.74, 0.4])


def _beam(cosine: Array) -> Array:
    return smoothstep(np.cos(BEAM_ANGLE), np.cos(BEAM_ANGLE * (1 - BEAM_PENUMBRA)), cosine)


def _shade(site: Site) -> None:
    """A carved band, and above it tiers of louvres with the light showing between them."""
    rim = LAMP_RIM_RADIUS
    site.add(LED.tinted([1.6, 1.9, 2.6]), lathe(arc(rim - 0.004, 0.004, 0.004, -200, 30, 6), SEGMENTS))
    site.add(POLISHED, lathe([(rim - 0.002, 0.006), *arc(rim, 0.011, 0.005, -90, 90, 4)], SEGMENTS))
    (band,) = lathe([(rim, 0.016), (rim - 0.002, 0.036)], SEGMENTS)
    site.add(CARVING, banded([band], band.uv[-1, 0, 0] / 60))
    site.add(POLISHED, lathe([(rim - 0.008, 0.038), (rim - 0.008, 0.005)], SEGMENTS))
    radius, height = rim + 0.004, 0.036
    for _ in range(4):
        inner, top = radius - 0.046, height + 0.02
        louvre = [(inner, top - 0.003), *sharp((radius - 0.002, height)), (radius, height + 0.004)]
        (blade,) = lathe([*louvre, (radius - 0.022, height + 0.014), (inner, top)], SEGMENTS)
        site.add(POLISHED.tinted(0.5), [blade.shaded(np.array([0.3, 0.5, 1, 1, 0.75, 0.3])[None, :, None])])
        slit = [(inner + 0.001, top - 0.002), (inner, top + 0.012)]
        site.add(LED.tinted(0.6), lathe(slit, 32))
        radius, height = inner + 0.012, top + 0.007
    dome = [(0, height), *sharp((radius, height)), (radius * 0.8, height + 0.024), (0.03, height + 0.042)]
    site.add(
        POLISHED, lathe([*dome, (0.018, height + 0.06), (0.028, height + 0.08), (0.009, height + 0.11)], 24)
    )


def _underside(site: Site) -> None:
    """A bowl of opal glass, held by rings and ribs of brass."""
    radii = np.linspace(0, LAMP_RIM_RADIUS - 0.008, 8)
    bowl = 0.003 - 0.023 * (1 - (radii / radii[-1]) ** 2)

    (glass,) = lathe(vectors(radii, bowl + 0.003), 40)
    site.add(GLOW, [glass.shaded(np.geomspace([0.6, 0.4, 0.16], [0.3, 0.15, 0.04], len(radii))[None])])
    for ring in (2, 4, 6):
        site.add(POLISHED, lathe(arc(radii[ring], bowl[ring], 0.003, -210, 30, 5), SEGMENTS))
    for yaw in range(15, 360, 30):
        site.add(POLISHED, moved(tube(vectors(0, bowl[2:], radii[2:]), 0.0016, 4), place(yaw=yaw)))
    boss = [(0, -0.012), (0.006, -0.007), (0.004, -0.002), (0.016, 0.001), (0.024, 0.007)]
    site.add(POLISHED, moved(lathe(boss, 16), place(y=-0.02)))
    site.shine((0, -0.06, 0), WARM_WHITE * 0.012, (0, 1, 0), radius=0.03)


def lamp(site: Site) -> None:
    shade = site.at(place(y=LAMP_RIM_HEIGHT))
    _shade(shade)
    _underside(shade)
    top = CEILING_HEIGHT + 0.05
    rod = [(0.009, LAMP_RIM_HEIGHT + 0.24)]
    for knop in (2.2, 2.7):
        rod += [(0.009, knop - 0.04), (0.016, knop - 0.025), (0.011, knop - 0.015), (0.024, knop)]
        rod += [(0.011, knop + 0.015), (0.016, knop + 0.025), (0.009, knop + 0.04)]
    site.add(POLISHED, lathe([*rod, (0.009, top - 0.12)], 10))
    canopy = [(0.009, top - 0.13), (0.03, top - 0.1), (0.06, top - 0.07), (0.075, top - 0.02), (0.07, top)]
    site.add(POLISHED, lathe(canopy, 36, swell=flutes(12, 36, 0.1)))

    beam = np.multiply(BEAM_COLOUR, BEAM_CANDELA)
    site.shine((0, BEAM_HEIGHT, 0), beam, (0, -1, 0), spread=_beam, radius=0.09, source=Source.BEAM)
    # What escapes between the louvres lights the rosette and, faintly, the whole room.
    for x, z in [(0.2, 0), (0, 0.2), (-0.2, 0), (0, -0.2)]:
        site.shine((x, LAMP_RIM_HEIGHT + 0.55, z), WARM_WHITE * 0.2, (x, 0.3, z), radius=0.05, spread=_spill)


def _spill(cosine: Array) -> Array:
    return 0.04 + 1.3 * smoothstep(-0.1, 0.9, cosine)
