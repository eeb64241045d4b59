"""Frieze, cornice, cove and coffers: a quarter of each, repeated all round, and the rosette."""

import numpy as np

from ..arrays import vectors
from ..measures import CEILING_HEIGHT, FRIEZE_HEIGHT, WALL_DISTANCE, WALL_HALF_WIDTH
from .parts import ALL_ROUND, CARVING, GILT, IVORY, LED, WALNUT, Site
from .shapes import (
    FACE_DOWN,
    FACE_UP,
    Profile,
    arc,
    banded,
    face,
    flower,
    flutes,
    lathe,
    leaf,
    moulding,
    rectangle,
    sharp,
)
from .surface import Shape, grid, moved, place

COFFER = 0.65
COFFERS_FROM_CENTRE = 3
COFFER_DEPTH = 0.1
CORNICE_TOP = 2.86
COVE_RADIUS = CEILING_HEIGHT - CORNICE_TOP

_W, _D = WALL_HALF_WIDTH, WALL_DISTANCE
# One wall and one corner, with their neighbours for the mitres; y is minus z.
_PLAN = [(_D, _W), (_W, _D), (-_W, _D), (-_D, _W), (-_D, -_W)]


def _round_the_room(profile: Profile) -> Shape:
    return moved(moulding(_PLAN, profile, closed=False)[1:3], FACE_UP)


def _dentils(site: Site, bottom: float, top: float) -> None:
    for length in _round_the_room([(0.1, top), (0.1, bottom)]):
        start, end = length.points[:, 1]
        count = round(float(np.linalg.norm(end - start)) / 0.075)
        along = (np.arange(count)[:, None] + [0.2, 0.2, 0.2, 0.8, 0.8, 0.8]).ravel() / count
        out = np.tile([0, 1, 1, 1, 1, 0], count) * 0.028
        feet = start + along[:, None] * (end - start)
        teeth = feet + out[:, None] * length.normals[0, 0]
        rise = np.array([0, top - bottom, 0])
        site.add(
            GILT.tinted(0.8),
            [grid(np.stack([teeth + rise, teeth, teeth, feet - 1e-4 * length.normals[0, 0]], axis=1))],
        )


def _cornice(site: Site) -> None:
    base = FRIEZE_HEIGHT
    architrave = [
        (0.08, base + 0.045),
        *arc(0.086, base + 0.034, 0.01, 90, -70, 4),
        *sharp((0.082, base)),
        (0, base),
    ]
    site.add(WALNUT, _round_the_room(architrave))
    site.add(CARVING, banded(_round_the_room([(0.08, base + 0.155), (0.08, base + 0.045)]), 0.11))
    crown = [
        (0.2, CORNICE_TOP - 0.03),
        *sharp((0.2, CORNICE_TOP), (0.225, CORNICE_TOP), (0.225, CORNICE_TOP - 0.02)),
    ]
    crown += [(0.215, 2.825), (0.185, 2.812), (0.165, 2.79), *sharp((0.14, 2.78), (0.1, 2.78), (0.1, 2.728))]
    site.add(WALNUT.tinted(0.9), _round_the_room([*crown, (0.094, 2.717), (0.08, base + 0.155)]))
    _dentils(site, 2.74, 2.78)
    site.add(
        LED,
        _round_the_room(arc(0.184, 2.807, 0.009, 30, -150, 4)),
    )
    site.add(IVORY, _round_the_room([(0, CORNICE_TOP - 0.03), (0.2, CORNICE_TOP - 0.03)]))
    for length in _round_the_room([(0.15, CORNICE_TOP + 0.03), (0.15, CORNICE_TOP)]):
        start, end = length.points[:, 0]
        axis = length.normals[0, 0] * -0.1 + [0, 1, 0]
        site.shine(start, np.array([1.0, 0.6, 0.28]) * 0.56, axis, end=end, radius=0.01)


def _cove(site: Site) -> None:
    cove = arc(COVE_RADIUS, CORNICE_TOP, COVE_RADIUS, 90, 180, 9)
    site.add(IVORY, _round_the_room([*cove, (0, CORNICE_TOP - 0.03)]))
    wreath = [(COVE_RADIUS + 0.09, CEILING_HEIGHT), (COVE_RADIUS + 0.07, CEILING_HEIGHT - 0.014)]
    wreath += [(COVE_RADIUS + 0.02, CEILING_HEIGHT - 0.014), (COVE_RADIUS, CEILING_HEIGHT)]
    site.add(CARVING, banded(_round_the_room(wreath), 0.1))


def _coffer(site: Site, half: float) -> None:
    """Z points down from the underside of the beams."""
    outline = rectangle(-half, -half, half, half)
    beam = [(0, 0), *sharp((0.055, 0), (0.055, -0.018)), (0.066, -0.022), (0.072, -0.04)]
    site.add(IVORY, moulding(outline, beam))
    site.add(CARVING, banded(moulding(outline, [(0.072, -0.04), (0.1, -0.066)]), 0.04))
    site.add(IVORY, moulding(outline, [(0.1, -0.066), *sharp((0.118, -0.07)), (0.13, -COFFER_DEPTH)]))
    inner = half - 0.13
    site.add(IVORY.tinted(0.72), face(-inner, -inner, inner, inner, -COFFER_DEPTH))


def _rosette(site: Site) -> None:
    rings = [
        (0.5, 0),
        *arc(0.475, 0.012, 0.022, 0, 170, 5),
        (0.43, 0.008),
        (0.2, 0.02),
        *arc(0.17, 0.035, 0.02, 0, 170, 4),
    ]
    site.add(IVORY.tinted(1.15), moved(lathe([*rings, (0, 0.04)], 48), FACE_DOWN))
    beads = lathe(
        arc(0.435, 0.012, 0.012, 0, 180, 4), 120, swell=flutes(40, 120, [0.022, 0.012, -0.012, -0.022])
    )
    site.add(GILT, moved(beads, FACE_DOWN))
    for index in range(24):
        petal = leaf(0.225, 0.1, 0.022, 4) if index % 2 else leaf(0.17, 0.06, 0.03)
        turn = place(roll=15 * index) @ place(y=0.185, z=0.02 if index % 2 else 0.032)
        site.add(GILT if index % 2 else GILT.tinted(0.7), moved(petal, turn))
    site.add(GILT, moved(flower(0.15, 16), place(z=0.04)))


def ceiling(site: Site) -> None:
    quarter = site.repeated(ALL_ROUND).detailed(36)
    _cornice(quarter)
    _cove(quarter)
    below = place(y=CEILING_HEIGHT) @ FACE_DOWN
    beams = quarter.at(below)
    edge, outer = COFFER * COFFERS_FROM_CENTRE, WALL_DISTANCE - COVE_RADIUS
    border = vectors(np.array([[-edge, -outer], [edge, outer]]), np.array([[edge, outer]]), 0)
    beams.add(IVORY, [grid(border)])
    for column, row in np.ndindex(COFFERS_FROM_CENTRE, COFFERS_FROM_CENTRE):
        if column or row:
            coffer = beams.at(place((column + 0.5) * COFFER, (row + 0.5) * COFFER))
            _coffer(coffer, COFFER / 2)
            coffer.add(GILT, moved(flower(0.085, 8), place(z=-COFFER_DEPTH)))
    centre = site.at(below)
    _coffer(centre, COFFER)
    _rosette(centre.at(place(z=-COFFER_DEPTH)))
