import json
import struct
from pathlib import Path

import numpy as np
import pytest

from assets.recipes.club import measures
from assets.recipes.club.model.furniture.chair import chair
from assets.recipes.club.model.parts import Site, quarter_turn
from assets.recipes.club.model.room import club
from assets.recipes.club.model.shapes import arc, lathe, moulding, rectangle, slab, tube
from assets.recipes.club.model.suits import SUITS

BUILT = Path(__file__).parents[2] / "assets" / "built" / "club"


@pytest.fixture(scope="module")
def parts():
    return club().parts


def points_of(parts, *materials):
    chosen = [part for part in parts if not materials or part.finish.material in materials]
    return np.concatenate([part.surface.points.reshape(-1, 3) for part in chosen])


def test_a_turned_ball_has_radial_normals():
    (ball,) = lathe(arc(0, 0, 1, -90, 90, 33), 32)
    assert np.abs(ball.normals - ball.points).max() < 0.06


def test_a_tube_faces_outward():
    (rod,) = tube(np.array([(0.0, 0, 0), (1, 0, 0)]), 0.1, 8)
    assert np.allclose(rod.normals, rod.points * [0, 10, 10], atol=1e-3)


def test_a_slab_faces_away_from_its_middle():
    for surface in slab(-1, -1, 1, 1, 0.5):
        assert (np.einsum("...i,...i", surface.normals, surface.points) > 0).all()


def test_mitres_meet():
    sides = moulding(rectangle(0, 0, 2, 1), [(0, 0), (0.1, 0.05)])
    for side, following in zip(sides, sides[1:] + sides[:1], strict=True):
        assert np.allclose(side.points[-1], following.points[0])
    assert np.allclose(sides[0].points[0, 1], (0.1, 0.1, 0.05))


@pytest.mark.parametrize("suit", SUITS)
def test_inlaid_suits_face_up(suit):
    assert all(piece.normals[..., 2].mean() > 0.8 for piece in suit(1))


def test_a_chair_leaves_room_for_its_sitter():
    site = Site()
    chair(site)
    x, y, z = points_of(site.parts).T
    over_seat = y > measures.SEAT_HEIGHT + 0.01
    assert y.max() == pytest.approx(0.92, abs=0.005)
    assert y[z < -0.05].max() <= 0.66
    assert np.abs(x[over_seat & (z < 0)]).min() >= 0.28
    assert z[over_seat & (np.abs(x) < 0.1)].min() >= 0.17
    assert y[np.hypot(x, z) < 0.1].max() == pytest.approx(measures.SEAT_HEIGHT)


def test_nothing_on_the_table_stands_in_the_way_of_the_cards(parts):
    x, y, z = points_of(parts).T
    under_lamp = (y > measures.TABLE_TOP - 0.1) & (y < measures.LAMP_RIM_HEIGHT - 0.05)
    radius = np.hypot(x, z)
    assert y[under_lamp & (radius < measures.RAIL_INNER_RADIUS - 0.01)].max() < measures.TABLE_TOP + 0.001
    assert y[under_lamp & (radius < measures.TABLE_RADIUS)].max() == pytest.approx(
        measures.RAIL_TOP, abs=0.001
    )


def test_quarter_turns_go_clockwise_from_the_viewer():
    assert np.allclose(quarter_turn(1)[:3, :3] @ (0, 0, 1), (-1, 0, 0))


def test_the_built_model_is_the_recipes_and_keeps_to_its_budget(parts):
    data = (BUILT / "club.glb").read_bytes()
    (length,) = struct.unpack_from("<I", data, 12)
    document = json.loads(data[20 : 20 + length])
    built = 0
    for node in document["nodes"]:
        (primitive,) = document["meshes"][node["mesh"]]["primitives"]
        built += document["accessors"][primitive["indices"]]["count"] // 3 * len(node["extras"]["turns"])
    assert built == sum(len(part.surface.triangles()) * len(part.copies) for part in parts)
    assert built < 145_000
    assert sum(file.stat().st_size for file in BUILT.iterdir()) < 4_000_000
