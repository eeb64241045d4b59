"""The three compositions."""

import numpy as np

from ..arrays import Array, blend, linear, smoothstep
from .canvas import HORIZON, Layer, Weather, X, Y, finished, reflected, sky
from .subjects import bank, barge, house, town, tree, windmill

FOLIAGE = linear("#262812")


def _river(heavens: Array) -> Array:
    return blend(heavens, reflected(heavens, HORIZON, 1), Y > HORIZON)


def mill() -> Array:
    weather = Weather(11, (170, 262), "#4c6c84", "#e0b070", "#ffe6b0", "#4a4044", 0.2)
    far, middle, near = Layer(HORIZON + 2, 1), Layer(HORIZON + 20, 2), Layer(HORIZON + 52, 3)
    town(far, 0, 420, 300)
    barge(middle, 130, 104, linear("#a06c3c"))
    for x, height in [(650, 96), (720, 140), (770, 120)]:
        tree(near, x, 342, height, FOLIAGE)
    windmill(near, 540, 342, 168, linear(weather.light))
    house(near, 596, 338, 38, linear("#4e2a18"))
    bank(near, 340, 980, 32, FOLIAGE)
    return finished(near.over(middle.over(far.over(_river(sky(weather)), 0.3), 0.04)), 1)


def ships() -> Array:
    weather = Weather(31, (620, 150), "#48708e", "#d4c49c", "#fff0cc", "#555660", 0.1)
    far, middle, near = Layer(HORIZON + 2, 4), Layer(HORIZON + 18, 5), Layer(HORIZON + 62, 6)
    town(far, 440, 768, 690)
    for x, height in [(60, 44), (420, 56), (120, 30)]:
        barge(far, x, height, linear("#c8b088"))
    barge(middle, 550, 140, linear("#8c4626"), -1)
    barge(near, 270, 290, linear("#d8b67c"))
    return finished(near.over(middle.over(far.over(_river(sky(weather)), 0.28), 0.05)), 2)


def moonrise() -> Array:
    weather = Weather(52, (400, 205), "#14243a", "#4c5a60", "#e8d8a4", "#161c26", 0.15)
    from_moon = np.hypot(X - weather.sun[0], Y - weather.sun[1])
    picture = _river(blend(sky(weather), np.ones(3), smoothstep(16, 13, from_moon)))
    far, middle, near = Layer(HORIZON + 2, 7), Layer(HORIZON + 24, 8), Layer(HORIZON + 66, 9)
    town(far, 200, 768, 500)
    windmill(middle, 660, 326, 92, linear("#807860"))
    bank(middle, 560, 900, 14, FOLIAGE * 0.5)
    barge(middle, 318, 96, linear("#4a4030"), -1)
    for x, height in [(30, 250), (120, 190), (205, 80)]:
        tree(near, x, 356, height, FOLIAGE * 0.4)
    house(near, 128, 360, 44, linear("#302018"))
    bank(near, -260, 290, 34, FOLIAGE * 0.4)
    return finished(near.over(middle.over(far.over(picture, 0.16), 0.02)), 3)


PAINTINGS = [mill, ships, moonrise]
