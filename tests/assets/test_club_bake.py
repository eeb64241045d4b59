import numpy as np
import pytest

from assets.recipes.club.bake.atlas import lay_out
from assets.recipes.club.bake.denoise import smoothed
from assets.recipes.club.bake.direct import LIFT, direct_light
from assets.recipes.club.model.parts import IVORY, Site, Source
from assets.recipes.club.model.shapes import face, slab


class Air:
    def __init__(self, transparent=True):
        self.transparent = transparent

    def clear(self, origins, directions, distances):
        return np.full(len(origins), self.transparent)


def lit_board(air, **light):
    site = Site(texels_per_metre=10)
    site.add(IVORY, face(-1, -1, 1, 1))
    site.shine(power=np.full(3, 2.0), axis=(0, 0, -1), spread=np.ones_like, radius=0, **light)
    atlas = lay_out(site.parts)
    return atlas.points, direct_light(site.lights, atlas, air, 64).irradiance[Source.STEADY][:, 0]


def test_a_point_follows_the_inverse_square_and_cosine_laws():
    points, irradiance = lit_board(Air(), start=(0, 0, 0.5 + LIFT))
    distance = np.linalg.norm(points - (0, 0, 0.5), axis=1)
    assert irradiance == pytest.approx(2 * 0.5 / distance**3, rel=0.001)


def test_a_long_line_gives_what_the_integral_says():
    points, irradiance = lit_board(Air(), start=(-99, 0, 0.5 + LIFT), end=(99, 0, 0.5 + LIFT))
    assert irradiance == pytest.approx(2 * 2 * 0.5 / (points[:, 1] ** 2 + 0.25), rel=0.02)


def test_a_hidden_light_gives_nothing():
    assert not lit_board(Air(transparent=False), start=(0, 0, 0.5))[1].any()


@pytest.fixture
def boards():
    site = Site()
    for width, height in np.random.default_rng(0).uniform(0.03, 1.5, (30, 2)):
        site.add(IVORY, slab(0, 0, width, height, 0.02))
    return lay_out(site.parts)


def test_every_vertex_lies_on_its_own_chart_and_no_charts_overlap(boards):
    charts = boards.image(boards.chart)
    assert np.count_nonzero(charts) == len(boards.chart)
    for index, texels in enumerate(boards.vertex_texels):
        x, y = texels.reshape(-1, 2).astype(int).T
        assert (charts[y, x] == index + 1).all()


def test_smoothing_stays_within_charts_and_fills_buried_texels(boards):
    exposed = np.random.default_rng(1).random(len(boards.chart)) > 0.05
    values = np.where(exposed, boards.chart, 0)[:, None]
    assert np.abs(smoothed(boards, values, exposed, 1.5)[:, 0] / boards.chart - 1).max() < 0.01
