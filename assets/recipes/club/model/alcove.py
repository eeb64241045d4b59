"""The arched, lit alcove in each cut corner: books in two of them, drinks in the others."""

import numpy as np

from ..arrays import Array, linear, vectors
from ..measures import CORNER_HALF_WIDTH, DADO_HEIGHT, FRIEZE_HEIGHT
from .parts import CARVING, GILT, GLAZE, IVORY, LED_COLOUR, WALNUT, Finish, Site
from .shapes import (
    FACE_DOWN,
    FACE_UP,
    arc,
    banded,
    bent_moulding,
    curve,
    face,
    flower,
    flutes,
    lathe,
    slab,
    tube,
)
from .surface import grid, moved, place
from .walls import framed_panels, led_line, rail_and_skirting

HALF_WIDTH = 0.43
DEPTH = 0.26
SPRING = 1.98
SHELVES = (DADO_HEIGHT, 1.27, 1.72)
BINDINGS = ["#6e1c1a", "#1d4030", "#7a4c26", "#22304e", "#4a2416", "#8a2e1c", "#b09868"]
SPINE = Finish("spines", np.full(3, 0.8))
SPINE_DESIGNS = 4

BOTTLE = [(0.034, 0), (0.037, 0.01), (0.037, 0.16), (0.03, 0.19), (0.015, 0.215), (0.013, 0.28), (0, 0.28)]
FLASK = [(0.04, 0), (0.046, 0.012), (0.046, 0.13), (0.036, 0.155), (0.014, 0.17), (0.014, 0.22), (0, 0.22)]
DECANTER = [
    (0.04, 0),
    (0.066, 0.025),
    (0.068, 0.06),
    (0.045, 0.105),
    (0.016, 0.15),
    (0.014, 0.19),
    (0.026, 0.2),
]
DECANTER += [(0.008, 0.205), (0.021, 0.23), (0.014, 0.25), (0, 0.256)]
VASE = [(0.045, 0), (0.04, 0.02), (0.07, 0.09), (0.088, 0.16), (0.07, 0.215), (0.036, 0.24), (0.04, 0.262)]
VASE += [(0.048, 0.266), (0.028, 0.29), (0.008, 0.3), (0.013, 0.316), (0, 0.33)]
CUP = [(0.05, 0), (0.05, 0.012), (0.02, 0.03), (0.01, 0.06), (0.018, 0.08), (0.01, 0.1), (0.045, 0.125)]
CUP += [(0.064, 0.17), (0.064, 0.22), (0.076, 0.245), (0.06, 0.24), (0, 0.2)]


def _recess(site: Site) -> None:
    head = arc(0, SPRING, HALF_WIDTH, 0, 180, 19)
    opening = [(HALF_WIDTH, DADO_HEIGHT), *head, (-HALF_WIDTH, DADO_HEIGHT)]
    site.add(WALNUT.tinted(1.5), bent_moulding(opening, [(0, 0), (0, -DEPTH)]))
    lining = face(-HALF_WIDTH, DADO_HEIGHT, HALF_WIDTH, SPRING + HALF_WIDTH, -DEPTH, upright=True)
    site.add(WALNUT.tinted([1.3, 1.35, 1.3]), lining)
    site.add(
        CARVING, banded(bent_moulding(opening, [(-0.062, 0.012), (-0.035, 0.022), (-0.012, 0.014)]), 0.055)
    )
    site.add(GILT, bent_moulding(opening, arc(-0.006, 0.008, 0.009, 170, -70, 4)))
    site.add(
        WALNUT.tinted(0.7),
        bent_moulding(opening, [(-0.085, 0), (-0.082, 0.022), (-0.068, 0.026), (-0.062, 0.012)]),
    )
    x, y = np.array(head[::-1]).T
    spandrel = vectors(x[:, None], np.stack([y, np.full_like(y, FRIEZE_HEIGHT)], axis=1), 0)
    site.add(WALNUT, [grid(spandrel).mapped(spandrel[..., :2])])
    for side in (-1, 1):
        left, right = sorted([side * HALF_WIDTH, side * CORNER_HALF_WIDTH])
        site.add(WALNUT, face(left, DADO_HEIGHT, right, FRIEZE_HEIGHT, upright=True))
        site.add(GILT, moved(flower(0.05, 8), place(side * 0.43, FRIEZE_HEIGHT - 0.11)))
    # The head of the niche is a scallop shell.
    ribs = flutes(13, 39, 0.07)
    (shell,) = lathe([(0.46, 0.2), (0.38, 0.08), (0.25, 0.02), (0, 0.002)], 39, 90, 270, swell=ribs)
    shell = shell.shaded(ribs[..., None] ** 14)
    site.add(WALNUT.tinted(2), [shell.moved(place(0, SPRING, -DEPTH) @ FACE_DOWN)])


def alcove(site: Site) -> None:
    _recess(site)
    framed_panels(site, -CORNER_HALF_WIDTH, 0.18, CORNER_HALF_WIDTH, DADO_HEIGHT - 0.08, 2)
    rail_and_skirting(site, [(-CORNER_HALF_WIDTH, 0), (CORNER_HALF_WIDTH, 0)])
    for height in SHELVES:
        board = slab(-HALF_WIDTH, 0.01, HALF_WIDTH, DEPTH, 0.026)
        site.add(WALNUT, moved(board, place(y=height - 0.026) @ FACE_UP))
        site.add(
            WALNUT, moved(face(-HALF_WIDTH, -DEPTH, HALF_WIDTH, -0.01), place(y=height - 0.026, pitch=90))
        )
    for height in SHELVES[1:]:
        under = height - 0.029
        led_line(site, (-HALF_WIDTH, under, -0.04), (HALF_WIDTH, under, -0.04), (0, -1, -0.7), 0.38)
    top = SPRING + HALF_WIDTH - 0.06
    site.shine((-0.15, top, -0.02), np.multiply(LED_COLOUR, 0.9), (0, -1, -0.6), end=(0.15, top, -0.02))


def _books(site: Site, left: float, right: float, random: np.random.Generator) -> None:
    """Sets of volumes in matching bindings."""
    while left < right - 0.03:
        width, height = random.uniform(0.03, 0.046), random.uniform(0.19, 0.28)
        binding, design = linear(random.choice(BINDINGS)), random.integers(SPINE_DESIGNS)
        for _ in range(min(int(random.integers(2, 6)), max(1, int((right - left) / width)))):
            front = -0.115 - random.uniform(0, 0.012)
            x = left + width * np.array([0.02, 0.02, 0.25, 0.75, 0.98, 0.98])[:, None]
            z = np.array([-DEPTH, front - 0.008, front, front, front - 0.008, -DEPTH])[:, None]
            across = (design + np.array([0.02, 0.04, 0.27, 0.73, 0.96, 0.98])[:, None]) / SPINE_DESIGNS
            book = grid(vectors(x, np.array([[0, height]]), z)).mapped(vectors(across, np.array([[0, 1]])))
            site.add(SPINE.tinted(binding * random.uniform(1.3, 1.9)), [book])
            pages = face(left, -front + 0.006, left + width, DEPTH, height - 0.004)
            site.add(IVORY.tinted(0.5), moved(pages, FACE_UP))
            left += width


def _vase(site: Site) -> None:
    """A lidded Delft jar."""
    (jar,) = lathe(curve(VASE, 20), 14)
    site.add(Finish("delft", np.full(3, 0.5)), [jar.mapped(jar.uv / jar.uv[-1, -1])])


def _cup(site: Site) -> None:
    site.add(GILT, lathe(CUP, 14))
    handle = curve([(0.06, 0.21, 0), (0.1, 0.235, 0), (0.11, 0.18, 0), (0.05, 0.135, 0)], 9)
    for side in (-1, 1):
        site.add(GILT, tube(handle * [side, 1, 1], 0.005, 4, across=(0, 0, 1)))


def _bottle(site: Site, profile: list[tuple[float, float]], glass: Array) -> None:
    site.add(GLAZE.tinted(glass), lathe(profile, 10))
    radius, (neck, top) = profile[1][0] + 0.001, profile[-2]
    site.add(IVORY.tinted(0.62), lathe([(radius, 0.04), (radius, 0.115)], 5, -72, 72))
    site.add(GILT, lathe([(neck + 0.002, top - 0.04), (neck + 0.002, top), (0, top + 0.003)], 6))


def library(site: Site) -> None:
    random = np.random.default_rng(4)
    lower, middle, upper = (site.at(place(y=height)) for height in SHELVES)
    _books(lower, -HALF_WIDTH, HALF_WIDTH, random)
    _books(middle, -HALF_WIDTH, 0.14, random)
    _cup(middle.at(place(0.29, 0, -0.13)))
    _books(upper, -HALF_WIDTH, -0.16, random)
    _books(upper, 0.16, HALF_WIDTH, random)
    _vase(upper.at(place(z=-0.13)))


def drinks(site: Site) -> None:
    random = np.random.default_rng(8)
    lower, middle, upper = (site.at(place(y=height)) for height in SHELVES)
    glasses = [linear(code) for code in ("#173a1c", "#5e300c", "#3a120e", "#7a4a14", "#1c2e24")]
    for index, x in enumerate(np.linspace(-0.35, 0.35, 7)):
        spot = middle.at(place(x, 0, random.uniform(-0.17, -0.09), yaw=random.uniform(-20, 20)))
        _bottle(spot, FLASK if index % 3 == 1 else BOTTLE, glasses[index % len(glasses)])
    for x, glass in [(-0.3, glasses[3]), (-0.13, glasses[2])]:
        lower.add(
            GLAZE.tinted(glass), moved(lathe(DECANTER, 16, swell=flutes(8, 16, 0.07)), place(x, 0, -0.12))
        )
    _books(lower, 0.03, HALF_WIDTH, random)
    _cup(upper.at(place(z=-0.13)))
    for x in (-0.27, 0.27):
        _vase(upper.at(place(x, 0, -0.13)))
