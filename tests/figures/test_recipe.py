"""The figures' modelling tools, on shapes whose answers are known, and the size of what they built."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from assets.recipes.figures.atlas import pack_together
from assets.recipes.figures.maths import Y, length
from assets.recipes.figures.mesh import join
from assets.recipes.figures.raster import openness, rasterise
from assets.recipes.figures.refine import borders, cut, subdivide
from assets.recipes.figures.shapes import bead, sheet
from assets.recipes.figures.skeleton import bound_to, share
from assets.recipes.figures.source import Source
from assets.recipes.figures.texture import Texels
from klaverjas.tables.figures import GUESTS

BUILT = Path(__file__).parents[2] / "assets" / "built" / "figures"


def square(size=1.0, cells=4):
    """Faces +Z, with its texture's v running down."""
    x, y = np.meshgrid(np.linspace(0, size, cells + 1), np.linspace(size, 0, cells + 1))
    return sheet(np.dstack([x, y, 0 * x]))


def area(mesh):
    a, b, c = mesh.points[mesh.triangulated().faces].swapaxes(0, 1)
    return length(np.cross(b - a, c - a)).sum() / 2


def test_a_cut_ends_exactly_on_its_line_with_one_border():
    whole = square()
    part = cut(whole, 0.6 - whole.points[:, 0])
    assert area(part) == pytest.approx(0.6)
    assert part.uv[..., 0].max() == pytest.approx(0.6)
    assert len(borders(part)) == 1


def test_subdividing_keeps_skin_weights_whole():
    coarse = square()
    on_right = coarse.points[:, :1] > 0.5
    fine = subdivide(coarse.given(weights=np.where(on_right, bound_to("hand_l"), bound_to("head"))))
    assert len(fine.faces) == 4 * len(coarse.faces)
    assert fine.data["weights"].sum(axis=1) == pytest.approx(1)
    assert area(fine) == pytest.approx(1)


def test_a_mirrored_part_faces_outward_and_follows_the_other_side():
    right = bead((0.3, 0, 0), 0.1).given(weights=bound_to("hand_l")).mirrored()
    assert share(right.data["weights"], "hand_r") == pytest.approx(1)
    assert (((right.points - [-0.3, 0, 0]) * right.normals()).sum(axis=1) > 0).all()


def test_packed_islands_share_no_texel_and_get_the_detail_asked_for():
    packed = pack_together([square(1), square(2), square(1)], details=(1, 1, 2))
    pictures = [
        rasterise(np.pad(uv * 256, ((0, 0), (0, 0), (0, 1))), 256)[0] >= 0 for uv in np.split(packed.uv, 3)
    ]
    assert sum(pictures).max() == 1
    texels = np.array([picture.sum() for picture in pictures])
    assert texels / texels[0] == pytest.approx([1, 4, 4], rel=0.1)


def test_relief_leans_away_from_rising_ground():
    texels = Texels(square(), 32)
    normal = texels.relief(texels.points[:, 0], np.zeros(32 * 32))[16, 16, :2] * 2 - 1
    assert normal == pytest.approx([-np.sqrt(0.5), 0], abs=1e-6)


def test_a_ball_overhead_hides_its_share_of_the_sky():
    ball = bead(Y * 2, 1, sides=32)
    scene = join([ball, bead(-Y * 0.2, 0.01)])
    up, down = openness(np.zeros((2, 3)), np.array([Y, -Y]), scene, directions=400, size=128)
    assert up == pytest.approx(0.75, abs=0.03)
    assert down > 0.95


def test_another_file_than_the_pinned_wheel_is_refused(tmp_path):
    wheel = tmp_path / "anny.whl"
    wheel.write_bytes(b"something else")
    with pytest.raises(ValueError, match="checksum differs"):
        Source(wheel)


def test_the_textures_of_the_usual_four_fit_in_45_megabytes_and_of_any_four_in_60():
    def megabytes(pattern):
        sizes = []
        for path in BUILT.glob(pattern):
            with Image.open(path) as picture:
                sizes.append(picture.width * picture.height * 4 * 4 / 3 / 1e6)
        return sum(sizes)

    own = sorted(megabytes(f"{model.stem}-*.jpg") for model in BUILT.glob("*.glb"))
    assert own[0] > 0
    assert megabytes("*.jpg") - sum(megabytes(f"{name}-*.jpg") for name in GUESTS[1:]) <= 45
    assert megabytes("*.jpg") - sum(own[:-4]) <= 60


def test_every_figure_that_the_server_gives_out_has_a_model_and_a_portrait():
    assert {path.stem for path in (BUILT.parent / "portraits").iterdir()} == {*GUESTS, "cheng-yi"}
    assert {path.stem for path in BUILT.glob("*.glb")} == {*GUESTS, "cheng-yi", "tesla"}
