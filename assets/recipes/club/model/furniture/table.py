"""The round card table."""

from itertools import pairwise

import numpy as np

from ...arrays import smoothstep, vectors
from ...measures import BAIZE_RADIUS, RAIL_INNER_RADIUS, RAIL_TOP, TABLE_RADIUS, TABLE_TOP
from ..parts import ALL_ROUND, BAIZE, BRASS, CHERRY, LED, LED_COLOUR, RAIL, Site
from ..shapes import FACE_UP, arc, curve, flutes, from_above, lathe, sharp, stud, tube
from ..suits import SUITS, dot
from ..surface import grid, moved, place

QUARTER_SEGMENTS = 36
INLAY_RADIUS = BAIZE_RADIUS + 0.005
NAILS_PER_QUARTER = 44
RAIL_TILES_PER_QUARTER = 5


def _rail(site: Site) -> None:
    """A padded roll, drawn in at four seams."""
    middle, half = (RAIL_INNER_RADIUS + TABLE_RADIUS) / 2, (TABLE_RADIUS - RAIL_INNER_RADIUS) / 2
    round_the_roll = np.radians(np.linspace(-60, 180, 17))
    near_seam = np.array([0, 0.15, 0.5, 1.1, 2.2])
    angles = np.radians(np.concatenate([near_seam, np.linspace(4.5, 85.5, 28), 90 - near_seam[::-1]]) - 45)[
        :, None
    ]
    padding = 1 - 0.085 * np.exp(-(np.pi / 4 - np.abs(angles)) / 0.007)
    across = np.sign(np.cos(round_the_roll)) * np.abs(np.cos(round_the_roll)) ** 0.8
    up = np.sign(np.sin(round_the_roll)) * np.abs(np.sin(round_the_roll)) ** 0.85
    radius = middle + half * across * padding
    height = TABLE_TOP - 0.002 + (RAIL_TOP - TABLE_TOP + 0.002) * up * padding
    roll = grid(vectors(radius * np.sin(angles), height, radius * np.cos(angles)))
    roll = roll.mapped(roll.uv / roll.uv[-1, -1] * [RAIL_TILES_PER_QUARTER, 1])
    site.add(RAIL, [roll.shaded(0.25 + 0.75 * smoothstep(0.915, 0.98, padding)[..., None])])
    for index in range(NAILS_PER_QUARTER):
        turn = place(yaw=90 * (index + 0.5) / NAILS_PER_QUARTER)
        nail = turn @ place(0, TABLE_TOP + 0.006, RAIL_INNER_RADIUS + 0.0015, yaw=180, pitch=-20)
        site.add(BRASS, moved(stud(0.0046, 0.0036, 7), nail))


def _border(site: Site) -> None:
    """The lacquered ring between baize and rail, with its inlay."""
    top = TABLE_TOP + 0.0002
    # A hollow runs along the rail, and its polish draws the lamp out into a line.
    hollow = [(0.006, 0.003), (-0.002, -0.002), (-0.008, -0.0035), (-0.014, -0.001), (-0.018, 0), (-0.021, 0)]
    ring = [*np.add(hollow, (RAIL_INNER_RADIUS, TABLE_TOP)).tolist(), (BAIZE_RADIUS, TABLE_TOP)]
    site.add(CHERRY.tinted(0.6), lathe(ring, QUARTER_SEGMENTS, 0, 90))
    light = [(INLAY_RADIUS + 0.002, top), (INLAY_RADIUS, top + 0.0002), (INLAY_RADIUS - 0.002, top)]
    (thread,) = lathe(light, QUARTER_SEGMENTS, 0, 90)
    site.add(LED, [thread.shaded(np.array([[0.2], [0.85], [0.2]]))])
    for radius, half in [(BAIZE_RADIUS + 0.001, 0.002), (INLAY_RADIUS + 0.0035, 0.0015)]:
        string = [(radius + half, TABLE_TOP), (radius, top + half * 0.15), (radius - half, TABLE_TOP)]
        site.add(BRASS.tinted(0.28), lathe(string, QUARTER_SEGMENTS, 0, 90))
    for index, suit in enumerate(SUITS * 2):
        for step, inlay in [(0.5, suit(0.0105)), (0, dot(0.0022))]:
            spot = place(yaw=(index + step) * 90 / 8) @ place(0, top, BAIZE_RADIUS + 0.026) @ FACE_UP
            site.add(LED.tinted([0.42, 0.5, 0.6]), moved(inlay, spot))
    corners = [place(yaw=yaw)[:3, :3] @ [0, TABLE_TOP + 0.012, INLAY_RADIUS] for yaw in np.linspace(0, 90, 7)]
    for start, end in pairwise(corners):
        site.shine(start, np.multiply(LED_COLOUR, 0.012), (0, 1, 0), end=end, spread=np.ones_like)


def _base(site: Site) -> None:
    edge = [
        *sharp((-0.06, 0.7), (-0.06, 0.675)),
        *arc(-0.035, 0.682, 0.007, -90, 60, 4),
        *sharp((-0.034, 0.69)),
    ]
    edge += [(-0.034, 0.715), (-0.02, 0.722), (-0.014, 0.732), *sharp((-0.02, 0.74))]
    apron = [(0, 0.7), *((TABLE_RADIUS + inward, height) for inward, height in edge), (0, 0.74)]
    site.add(CHERRY, lathe(apron, 64))
    column = curve(
        [(0.13, 0.16), (0.09, 0.22), (0.135, 0.32), (0.115, 0.42), (0.065, 0.52), (0.085, 0.6), (0.15, 0.7)],
        15,
    )
    site.add(CHERRY, lathe([(0, 0.12), (0.12, 0.12), *column], 36, swell=flutes(12, 36, 0.07)))
    site.add(BRASS, lathe(arc(0.066, 0.53, 0.012, -90, 90, 4), 20))
    foot = site.repeated(ALL_ROUND).at(place(yaw=45))
    leg = curve([(0, 0.2, 0.07), (0, 0.21, 0.23), (0, 0.1, 0.38), (0, 0.05, 0.5)], 9)
    foot.add(CHERRY, tube(leg, np.linspace(0.052, 0.026, 9), 8, across=(1, 0, 0)))
    foot.add(BRASS, moved(lathe(arc(0, 0.042, 0.036, -70, 90, 6), 10), place(z=0.51)))


def table(site: Site) -> None:
    radii = np.linspace(BAIZE_RADIUS + 0.001, 0, 4)
    site.detailed(90).add(BAIZE, from_above(lathe(vectors(radii, TABLE_TOP), 128)))
    quarter = site.repeated(ALL_ROUND).detailed(130)
    _rail(quarter)
    # Turned so that the joints between its quarters line up with the rail's seams.
    _border(quarter.at(place(yaw=45)))
    _base(site.detailed(30))
