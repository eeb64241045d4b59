"""What hangs on a wall: sconces and the frame of a screen."""

import numpy as np

from ..arrays import Array, smoothstep, vectors
from ..measures import SCREEN_FROM_WALL, SCREEN_HEIGHT, SCREEN_WIDTH
from .parts import CARVING, GILT, IVORY, Finish, Site, Source
from .shapes import arc, banded, curve, flower, flutes, lathe, leaf, moulding, rectangle, sharp, tube
from .surface import moved, place

SCONCE_COLOUR = np.array([1.1, 0.6, 0.27])
FRAME_WIDTH = 0.085
# The client flickers the glowing parts that are made of this.
SILK = Finish("silk", np.zeros(3))


def _through_shade(cosine: Array) -> Array:
    """Silk passes a little light all round; the open ends pass the rest."""
    return 0.09 + 3.4 * smoothstep(0.68, 0.8, cosine) + 0.85 * smoothstep(0.58, 0.7, -cosine)


def _candle(site: Site) -> None:
    cup = [(0, -0.02), (0.012, -0.012), (0.008, -0.002), (0.034, 0.008), (0.034, 0.011), (0.012, 0.012)]
    site.add(GILT, lathe([*cup, (0.016, 0.036), (0.01, 0.038)], 10))
    site.add(IVORY, lathe([(0.01, 0.036), (0.01, 0.1)], 8))
    heights = np.linspace(0, 1, 6)
    profile = vectors(0.074 - 0.046 * heights + 0.012 * heights**2, 0.095 + 0.125 * heights)
    (shade,) = lathe(profile, 28, swell=flutes(14, 28, 0.06))
    hot = np.exp(-(((heights - 0.4) / 0.33) ** 2))[None, :, None]
    pleats = np.where(np.arange(29) % 2, 1, 0.72)[:, None, None]
    site.add(SILK, [shade.shaded(pleats * ([0.075, 0.025, 0.005] + hot * [0.25, 0.13, 0.034]))])
    for radius, height in profile[[0, -1]]:
        site.add(SILK.tinted([0.04, 0.017, 0.003]), lathe(arc(radius, height, 0.0035, -90, 90, 3), 14))
    site.shine(
        (0, 0.15, 0),
        SCONCE_COLOUR * 0.62,
        (0, 1, 0),
        spread=_through_shade,
        radius=0.014,
        source=Source.SCONCE,
    )


def sconce(site: Site) -> None:
    """Two shaded candles on scrolled arms; the origin is on the wall, level with the bulbs."""
    body = site.at(place(y=-0.2))
    stem = [(0, -0.17), (0.011, -0.155), (0.005, -0.135), (0.02, -0.1), (0.012, -0.06), (0.032, -0.03)]
    stem += [(0.04, 0), (0.03, 0.03), (0.011, 0.05), (0.018, 0.08), (0.008, 0.12), (0.014, 0.14), (0, 0.175)]
    body.add(GILT, moved(lathe(stem, 8, -100, 100), place(z=0.008)))
    body.add(GILT, moved(flower(0.026, 8), place(z=0.042)))
    for roll in (28, -28, 155, -155):
        body.add(GILT.tinted(0.7), moved(leaf(0.12, 0.05, 0.012), place(z=0.003, roll=roll)))
    for side in (-1, 1):
        arm = curve(
            [
                (0.01, 0, 0.03),
                (0.035, 0, 0.07),
                (0.06, -0.055, 0.11),
                (0.105, -0.045, 0.15),
                (0.11, 0.035, 0.155),
            ],
            14,
        )
        body.add(GILT, tube(arm * [side, 1, 1], 0.0065, 5, across=(side, 0, -0.8)))
        _candle(body.at(place(side * 0.11, 0.05, 0.155)))


def screen_frame(site: Site) -> None:
    """A gilt frame that stands clear of the wall, lit from behind; the origin is the screen's middle."""
    x, y = SCREEN_WIDTH / 2 + FRAME_WIDTH, SCREEN_HEIGHT / 2 + FRAME_WIDTH
    outline = rectangle(-x, -y, x, y)
    front = site.at(place(z=SCREEN_FROM_WALL)).detailed(80)
    back = [(0.3, -0.02), *sharp((0.004, -0.02))]
    front.add(GILT, moulding(outline, [*back, *arc(0.009, 0.03, 0.009, 190, -20, 5)]))
    front.add(
        CARVING,
        banded(moulding(outline, [(0.017, 0.028), (0.034, 0.028), (0.052, 0.02), (0.066, 0.01)]), 0.055),
    )
    front.add(
        GILT,
        moulding(
            outline,
            [*arc(0.072, 0.01, 0.006, 180, 0, 4), (FRAME_WIDTH, 0.006), (FRAME_WIDTH + 0.002, -0.002)],
        ),
    )
    for index, (corner_x, corner_y) in enumerate(outline):
        corner = front.at(place(corner_x, corner_y, 0.034, roll=90 * index) @ place(0.028, 0.028))
        corner.add(GILT, moved(flower(0.036, 7), place(z=0.006)))
        for roll, length in [(0, 0.13), (-90, 0.13), (135, 0.065)]:
            corner.add(GILT, moved(leaf(length, 0.055, 0.004), place(roll=roll)))
    crest = front.at(place(0, y - 0.03, 0.036))
    crest.add(GILT, moved(flower(0.03, 8), place(z=0.012)))
    for roll in (-88, -58, -29, 0, 29, 58, 88):
        crest.add(GILT, moved(leaf(0.095 + 0.075 * (roll / 88) ** 2, 0.048, 0.008), place(roll=roll)))

    # Stands for what the sconces, which hang close to the wall, throw back from the room.
    site.shine((-0.35, 0, 0.3), SCONCE_COLOUR * 0.1, (0, 0, -1), end=(0.35, 0, 0.3))
    for (x0, y0), (x1, y1) in zip(outline, outline[1:] + outline[:1], strict=True):
        outward = np.array([y1 - y0, x0 - x1, 0]) / np.hypot(x1 - x0, y1 - y0)
        start, end = np.array([(x0, y0, 0.13), (x1, y1, 0.13)]) + outward * 0.004
        site.shine(start, np.ones(3) * 0.7, outward - [0, 0, 0.3], end=end, source=Source.SCREEN)
