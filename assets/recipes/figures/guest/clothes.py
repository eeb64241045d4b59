"""A cotton T-shirt with a ribbed neck, and dark trousers."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from ..atlas import pack_together
from ..body import Body
from ..embroidery import Canvas, polar
from ..finish import OWNER
from ..human.arms import down_upper_arm
from ..human.tailor import (
    armhole,
    own_sleeve,
    short_of_cuff,
    stretched_over,
    top_for,
    upper_body,
    with_right_sleeve,
)
from ..maths import MM, Array, Y, Z, bell, dot, length, linear, mix, noise, ramp, unit
from ..mesh import Mesh, join
from ..refine import borders, cut
from ..shapes import bound_like, loop_path, nearest_values, tube
from ..simplify import simplify
from ..skeleton import share
from ..texture import Texels, save

GOLD, RIB, CHARCOAL = "#cc9440", "#c48a34", "#2b2d36"
SLEEVE_END = 0.58


def clothes(body: Body, texture: Path) -> Mesh:
    shirt = _shirt(body)
    sleeve = own_sleeve(body, SLEEVE_END, gap=5 * MM)
    sleeve = sleeve.given(colour=sleeve.data["colour"] * linear(GOLD))
    worn = pack_together([simplify(shirt, 3000), _trousers(body), sleeve], details=(1, 0.25, 1.25))
    _stitch(worn, body, texture)
    hems = []
    for loop in borders(shirt):
        path = loop_path(shirt.points[loop], 36)
        is_cuff, is_neck = np.abs(path[:, 0]).min() > 0.1, path[:, 1].min() > body.joints["spine_03"][1]
        if is_cuff:
            hems.append(bound_like(tube(path, 2.2 * MM, 4), shirt).given(colour=linear(GOLD)))
        elif is_neck:
            out = nearest_values(path, shirt, "normal")
            hems.append(
                bound_like(tube(path + out * MM, 8 * MM, 6, out, flat=0.32), shirt).given(colour=linear(RIB))
            )
    plain = join(hems)
    return join([with_right_sleeve(worn), replace(plain, uv=np.broadcast_to(worn.uv[0, 0], plain.uv.shape))])


def _shirt(body: Body) -> Mesh:
    skin, joints = upper_body(body), body.joints
    on_arm = share(skin.data["weights"], "upperarm")
    sleeve = on_arm * ramp(down_upper_arm(skin.points, joints), 0.1, 0.6)
    belly = (1 - on_arm) * ramp(skin.points[:, 1], joints["spine_03"][1] + 0.12, joints["spine_01"][1])
    form = top_for(body, skin, (3 + 5 * sleeve + 12 * belly) * MM, tension=250)
    form = form.moved(form.points + form.normals() * _folds(form, body)[:, None])
    form = form.given(normal=form.normals(), colour=linear(GOLD))
    neck = joints["neck_01"] + Y * 0.008
    below_neckline = -dot(form.points - neck, unit(Y + Z * 0.62))
    shirt = cut(form, below_neckline)
    shirt = cut(shirt, short_of_cuff(shirt.points, body, SLEEVE_END))
    return cut(shirt, shirt.points[:, 1] - joints["thigh_l"][1] - 0.02).largest_piece()


def _folds(form: Mesh, body: Body) -> Array:
    """Ridges that fan out from the armpits and gather above the waist."""
    x, y, z = form.points.T
    armpit = body.joints["upperarm_l"][:2] - np.array([0.02, 0.06])
    offset = np.column_stack([np.abs(x), y]) - armpit
    fan = noise(np.column_stack([unit(offset), x + z]), 0.2, 3)
    fan = (fan + 0.6) * ramp(y, armpit[1] + 0.05, armpit[1] - 0.02)
    waist = noise(form.points, (0.13, 0.024, 0.13), 4) * bell(y - body.joints["spine_01"][1], 0.11)
    return np.asarray((fan * bell(length(offset) - 0.1, 0.065) * 6 + (waist + 0.3) * 8) * MM)


def _trousers(body: Body) -> Mesh:
    skin, waist = body.mesh, body.joints["thigh_l"][1] + 0.07
    on_legs = share(skin.data["weights"], "pelvis", "spine", "thigh", "calf", "foot") > 0.5
    legs = skin.where(on_legs & (skin.points[:, 1] > 0.1) & (skin.points[:, 1] < waist))
    height = legs.points[:, 1]
    gap = 3 + 6 * ramp(height, waist - 0.1, 0.6) + 13 * ramp(height, 0.4, 0.1)
    form = stretched_over(legs, gap * MM, tension=120)
    return simplify(cut(form, form.points[:, 1] - 0.115), 1200).given(colour=linear(CHARCOAL))


def _stitch(worn: Mesh, body: Body, path: Path) -> None:
    """The thread channel is dark here: it draws the badge, seams, flecks and the shade in creases."""
    texels = Texels(worn, 512)
    own = texels["seen_by"] > OWNER - 0.5
    around, along = texels["on_sleeve"].T
    points = mix(texels.points, np.column_stack([around, along + 0.4 * around, 0 * along]), own)
    from_cuff = np.where(own, along, short_of_cuff(texels.points, body, SLEEVE_END))
    seams = bell(texels.spread(armhole(worn)), 0.012) * ~own + bell(from_cuff - 0.02, 1.8 * MM)
    warp = points + noise(points, 0.09, 6)[:, None] * 0.025
    creases = noise(warp, (0.07, 0.016, 0.07), 1) * 0.8 + noise(warp, (0.018, 0.08, 0.03), 2) * 0.8
    badge_at = np.array([0.085, body.joints["upperarm_l"][1] - 0.065])
    badge = _club_sign().read((points[:, :2] - badge_at) / MM) * (texels.normals[:, 2] > 0) * ~own
    flecks = noise(points, (4 * MM, 1.5 * MM, 4 * MM), 5)
    height = (creases * 1.4 - 0.8 * seams + 0.5 * badge + 0.08 * flecks) * MM
    shade = 0.13 + 0.07 * flecks + 0.16 * seams - 0.07 * creases
    save(path, texels.relief(height, np.maximum(badge, shade)), 512)


def _club_sign() -> Canvas:
    canvas = Canvas((-25, -25), (25, 25))
    for leaf in polar(np.radians([90, 210, 330]), 8):
        canvas.dot(leaf, 7.4)
    canvas.stroke(((0, 3), (0, -9), (0, -19)), (4, 2, 3, 11))
    return canvas
