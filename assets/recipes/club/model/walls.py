"""A wall: panelling, damask, pilasters and LED lines. X runs along it and Z into the room."""

import numpy as np

from ..arrays import vectors
from ..measures import DADO_HEIGHT, FRIEZE_HEIGHT, WALL_HALF_WIDTH
from .parts import CARVING, DAMASK, GILT, LED, LED_COLOUR, WALNUT, Site
from .shapes import (
    FACE_UP,
    Point,
    Profile,
    arc,
    banded,
    face,
    flower,
    lathe,
    leaf,
    moulding,
    rectangle,
    sharp,
    slab,
    tube,
)
from .surface import Shape, grid, moved, place

PILASTER_WIDTH = 0.24
PILASTER_DEPTH = 0.07
BAY_HALF_WIDTH = WALL_HALF_WIDTH - PILASTER_WIDTH
PANELLING_DEPTH = 0.03
SKIRTING_HEIGHT = 0.19

# Profiles that run round the room go from top to bottom as (distance from the wall, height).
SKIRTING = [(0, 0.19), (0.008, 0.186), (0.011, 0.168), (0.022, 0.152), *arc(0.022, 0.141, 0.009, 80, -60, 4)]
SKIRTING += [*sharp((0.026, 0.13)), *sharp((0.026, 0.024)), (0.037, 0.016), (0.04, 0)]
DADO_RAIL = [(-0.03, 0), (0.028, 0), *arc(0.032, -0.012, 0.012, 80, -80, 5), *sharp((0.024, -0.026))]
DADO_RAIL += [(0.022, -0.036), (0.011, -0.048), *sharp((0.008, -0.06))]
# Profiles of frames go from the outside in, as (inset, depth).
PANEL_MOULD = [
    (0, 0),
    (0.002, 0.008),
    (0.009, 0.011),
    (0.016, 0.007),
    (0.022, -0.004),
    *sharp((0.03, -0.014)),
]
PANEL_MOULD += [*sharp((0.038, -0.014)), *sharp((0.074, -0.003)), (0.076, 0.002), (0.08, 0.002)]
BEAD = [(-0.006, 0), (-0.003, 0.003), (0.003, 0.003), (0.006, 0)]


def run(plan: Profile, profile: Profile, height: float = 0) -> Shape:
    """A level moulding along a plan of (x, z) that goes from left to right."""
    path = [(x, -z) for x, z in reversed(plan)]
    return moved(moulding(path, profile, closed=False), place(y=height) @ FACE_UP)


def raised_panel(site: Site, left: float, bottom: float, right: float, top: float) -> None:
    """Fills an opening in a frame whose face is at z = 0."""
    outline = rectangle(left, bottom, right, top)
    inset, depth = PANEL_MOULD[-1]
    site.add(WALNUT.tinted(0.8), moulding(outline, PANEL_MOULD))
    field = face(left + inset, bottom + inset, right - inset, top - inset, depth, upright=True)
    site.add(WALNUT.tinted([1.4, 1.33, 1.2]), field)
    site.add(GILT.tinted(0.7), moulding(outline, [(0.034 + x, z - 0.012) for x, z in BEAD]))


def framed_panels(site: Site, left: float, bottom: float, right: float, top: float, count: int) -> None:
    """A row of raised panels between stiles and rails."""
    stile = 0.07
    site.add(WALNUT, face(left, bottom, right, bottom + stile) + face(left, top - stile, right, top))
    edges = np.linspace(left, right - stile, count + 1)
    for edge in edges:
        site.add(WALNUT, face(edge, bottom + stile, edge + stile, top - stile, upright=True))
    for start, end in zip(edges[:-1] + stile, edges[1:], strict=True):
        raised_panel(site, start, bottom + stile, end, top - stile)


def rail_and_skirting(site: Site, plan: list[Point]) -> None:
    site.add(WALNUT.tinted(0.7), run(plan, SKIRTING))
    site.add(WALNUT, run(plan, DADO_RAIL, DADO_HEIGHT))
    band = [(0.008, -0.06), (0.012, -0.07), (0.012, -0.09), (0, -0.1)]
    site.add(CARVING.tinted(0.8), banded(run(plan, band, DADO_HEIGHT), 0.045))


def led_line(
    site: Site,
    start: tuple[float, ...],
    end: tuple[float, ...],
    axis: tuple[float, ...],
    power: float,
    glow: float = 1,
) -> None:
    site.add(LED.tinted(glow), tube(np.array([start, end]), 0.0055, 4, across=(0, 0, 1)))
    site.shine(start, np.multiply(LED_COLOUR, power), axis, end=end)


def panelling(site: Site, left: float, right: float, count: int) -> None:
    """Everything below the damask, with LED lines on rail and skirting."""
    front = site.at(place(z=PANELLING_DEPTH))
    framed_panels(front, left, SKIRTING_HEIGHT - 0.01, right, DADO_HEIGHT - 0.08, count)
    rail_and_skirting(front, [(left, 0), (right, 0)])
    height = DADO_HEIGHT + 0.005
    led_line(site, (left, height, 0.055), (right, height, 0.055), (0, 1, -0.25), 0.3)
    height = SKIRTING_HEIGHT - 0.025
    led_line(site, (left, height, 0.07), (right, height, 0.07), (0, 1, 0.45), 0.42, glow=0.4)


def damask(site: Site, left: float, right: float, bottom: float = DADO_HEIGHT) -> None:
    site.detailed(84).add(DAMASK, face(left, bottom, right, FRIEZE_HEIGHT))


def damask_border(site: Site) -> None:
    path = [(BAY_HALF_WIDTH, DADO_HEIGHT), (BAY_HALF_WIDTH, FRIEZE_HEIGHT)]
    path += [(-x, y) for x, y in reversed(path)]
    fillet = [(0, 0.012), (0.012, 0.016), (0.03, 0.012), (0.04, 0)]
    site.add(CARVING, banded(moulding(path, fillet, closed=False), 0.045))


def _fluted_shaft(half: float, bottom: float, top: float) -> Shape:
    section: list[Point] = [(-half, -PILASTER_DEPTH), (-half, -0.004), (-half + 0.004, 0)]
    for centre in np.linspace(-half + 0.032, half - 0.032, 5):
        groove = arc(centre, 0, 0.0135, 180, 360, 5)
        section += [groove[0], *groove, groove[-1]]
    section += [(half - 0.004, 0), (half, -0.004), (half, -PILASTER_DEPTH)]
    x, z = np.array(section).T
    shaft = grid(vectors(x[None, :], np.array([[top], [bottom]]), z[None, :]))
    in_groove = (z < -0.005) & (np.abs(x) < half)
    return [shaft.shaded(np.where(in_groove, 0.15, 1.3)[None, :, None])]


def _capital(site: Site, half: float, plan: list[Point]) -> None:
    neck = FRIEZE_HEIGHT - 0.2
    site.add(GILT, run(plan, arc(0, 0, 0.012, 90, -90, 5), neck))
    site.add(GILT.tinted(0.45), run(plan, [(0.022, 0.17), (0.004, 0.1), (0, 0)], neck))
    site.add(GILT, run(plan, [(0.04, 0.2), *sharp((0.04, 0.185)), (0.03, 0.172), (0, 0.168)], neck))
    for x in np.linspace(-half + 0.03, half - 0.03, 3):
        site.add(GILT, moved(leaf(0.15, 0.075, 0.035), place(x, neck + 0.01, 0.003)))
    for x in np.linspace(-half + 0.022, half - 0.022, 4):
        site.add(GILT, moved(leaf(0.075, 0.055, 0.028, 2), place(x, neck + 0.01, 0.014)))
    for x in (-half, half):
        site.add(GILT, moved(flower(0.03, 6), place(x, neck + 0.145, 0.028)))


def pilaster(site: Site) -> None:
    """Stands against the wall, centred on x = 0."""
    half = PILASTER_WIDTH / 2
    front = site.at(place(z=PILASTER_DEPTH))
    plan: list[Point] = [(-half, -PILASTER_DEPTH), (-half, 0), (half, 0), (half, -PILASTER_DEPTH)]
    front.add(WALNUT, _fluted_shaft(half, DADO_HEIGHT, FRIEZE_HEIGHT))
    site.add(WALNUT, slab(-half, 0, half, DADO_HEIGHT, PILASTER_DEPTH))
    inlay = rectangle(-half + 0.045, SKIRTING_HEIGHT + 0.06, half - 0.045, DADO_HEIGHT - 0.15)
    front.add(GILT, moulding(inlay, BEAD))
    rail_and_skirting(front, plan)
    base = [(0, 0.07), *arc(0.002, 0.055, 0.009, 90, -70, 4), *arc(0.006, 0.02, 0.019, 90, -90, 5)]
    front.add(GILT, run(plan, base, DADO_HEIGHT))
    for x in np.linspace(-half + 0.032, half - 0.032, 5):
        reed = [(0.006, 0.07), (0.006, FRIEZE_HEIGHT - DADO_HEIGHT - 0.2)]
        front.add(GILT.tinted(0.7), moved(lathe(reed, 3, -90, 90), place(x, DADO_HEIGHT, -0.009)))
    _capital(front, half, plan)
