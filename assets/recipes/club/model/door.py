"""The double door behind the viewer."""

import numpy as np

from .parts import CARVING, GILT, WALNUT, Site
from .shapes import FACE_DOWN, arc, banded, curve, face, flower, lathe, leaf, moulding, sharp, slab, tube
from .surface import moved, place
from .walls import framed_panels, led_line, run

HALF_OPENING = 0.64
HEIGHT = 2.1
CASING = 0.13
HALF_WIDTH = HALF_OPENING + CASING


def _leaf_of_door(site: Site, side: int) -> None:
    left, right = sorted([side * 0.003, side * HALF_OPENING])
    for bottom, top in [(0.14, 0.88), (0.88, 1.2), (1.2, HEIGHT)]:
        framed_panels(site, left, bottom, right, top, 1)
    site.add(GILT.tinted(0.7), slab(left, 0.005, right, 0.14, 0.004, 0.002))
    medallion = site.at(place((left + right) / 2, 1.65, 0.003))
    medallion.add(GILT, moved(flower(0.04, 8), place(z=0.008)))
    for roll in range(0, 360, 36):
        medallion.add(GILT, moved(leaf(0.095, 0.045, 0.004), place(roll=roll)))
    handle = site.at(place(side * 0.04, 1.04))
    for roll, length in [(0, 0.12), (180, 0.16)]:
        handle.add(GILT, moved(leaf(length, 0.052, 0.002), place(roll=roll)))
    handle.add(GILT, flower(0.028, 8))
    handle.add(GILT, moved(lathe([(0.02, 0), (0.018, 0.014), (0.009, 0.02), (0.009, 0.05)], 10), FACE_DOWN))
    lever = curve([(0, 0, 0.04), (0.012, 0, 0.058), (0.06, 0.006, 0.06), (0.125, -0.008, 0.058)], 10)
    handle.add(GILT, tube(lever * [side, 1, 1], np.array([9, 9, 9, 8, 8, 8, 9, 10, 9, 1]) / 1000))


def door(site: Site) -> None:
    site.add(WALNUT.tinted(0.1), face(-0.01, 0, 0.01, HEIGHT, 0.005))
    for side in (-1, 1):
        _leaf_of_door(site.at(place(z=0.025)), side)
    outline = [
        (HALF_WIDTH, 0),
        (HALF_WIDTH, HEIGHT + CASING),
        (-HALF_WIDTH, HEIGHT + CASING),
        (-HALF_WIDTH, 0),
    ]
    casing = [(0, 0), *arc(0.014, 0.078, 0.014, 180, 10, 5), *sharp((0.034, 0.066))]
    site.add(WALNUT, moulding(outline, casing, closed=False))
    carved = [(0.034, 0.066), (0.06, 0.068), (0.088, 0.058)]
    site.add(CARVING, banded(moulding(outline, carved, closed=False), 0.06))
    reveal = [(0.088, 0.058), (0.115, 0.058), (0.126, 0.054), (CASING, 0.046), (CASING, 0.02)]
    site.add(WALNUT, moulding(outline, reveal, closed=False))

    top = HEIGHT + CASING
    site.add(WALNUT, slab(-HALF_WIDTH, top, HALF_WIDTH, top + 0.13, 0.06))
    plan = [(-HALF_WIDTH, 0), (-HALF_WIDTH, 0.06), (HALF_WIDTH, 0.06), (HALF_WIDTH, 0)]
    hood = [
        (-0.06, 0.08),
        *sharp((0.075, 0.08), (0.075, 0.062)),
        (0.055, 0.05),
        (0.04, 0.022),
        (0.014, 0.012),
        (0, 0),
    ]
    site.add(WALNUT, run(plan, hood, top + 0.13))
    lamp_height = HEIGHT + 0.03
    bar = np.array([(-0.42, lamp_height, 0.27), (0.42, lamp_height, 0.27)])
    site.add(GILT, tube(bar, 0.016, 8))
    for x in (-0.42, 0.42):
        arm = curve([(x, top + 0.05, 0.06), (x, top + 0.07, 0.2), (x, lamp_height, 0.27)], 8)
        site.add(
            GILT, tube(arm, 0.007, 5, across=(1, 0, 0)) + moved(flower(0.03, 6), place(x, top + 0.05, 0.06))
        )
        site.add(GILT, moved(lathe(arc(0, 0, 0.022, -90, 90, 6), 8), place(x, lamp_height, 0.27)))
    under = lamp_height - 0.024
    led_line(site, (-0.39, under, 0.27), (0.39, under, 0.27), (0, -1, -0.25), 3)
    garland = site.at(place(0, top + 0.065, 0.06))
    garland.add(GILT, flower(0.055, 10))
    for side in (-1, 1):
        for step in range(3):
            sprig = leaf(0.15, 0.075 - 0.01 * step, 0.012)
            garland.add(GILT, moved(sprig, place(side * (0.05 + 0.09 * step), roll=-90 * side)))
