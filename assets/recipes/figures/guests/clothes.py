"""A guest's top, with its collar and any waistcoat, and dark trousers."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import numpy as np
from scipy.ndimage import gaussian_filter1d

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
from ..maths import MM, Array, X, Y, Z, bell, dot, length, linear, mix, noise, ramp, unit
from ..mesh import Mesh, join
from ..refine import borders, cut, subdivide
from ..shapes import bound_like, laid_on, loop_path, nearest_values, outward, sheet, tube
from ..simplify import simplify
from ..skeleton import share
from ..texture import Texels, save

CHARCOAL = "#2b2d36"
NECK_AXIS = unit(Y + Z * 0.62)
STRIPE_EVERY = 30 * MM


@dataclass(frozen=True)
class Outfit:
    """`sleeve_end` is a share of the upper arm, and `ease` runs from close-fitting at 0 to loose at 1."""

    colour: str
    sleeve_end: float = 0.58
    collar: Literal["ribbed", "rolled", "folded"] = "ribbed"
    ease: float = 1
    badge: bool = False
    striped: bool = False
    waistcoat: str | None = None


def clothes(body: Body, outfit: Outfit, texture: Path) -> tuple[Mesh, Mesh]:
    """The cloth, and the uncut form of the top, to lay things on."""
    form, colour = _form(body, outfit), linear(outfit.colour)
    shirt = cut(form, _below_neckline(body, form))
    shirt = cut(shirt, short_of_cuff(shirt.points, body, outfit.sleeve_end))
    shirt = cut(shirt, shirt.points[:, 1] - body.joints["thigh_l"][1] - 0.02).largest_piece()
    hems = [_collar(body, form, outfit).given(colour=colour * 0.92)]
    for loop in borders(shirt):
        if np.abs(shirt.points[loop, 0]).min() > 0.1:
            cuff = tube(loop_path(shirt.points[loop], 28), (6 if outfit.waistcoat else 2.2) * MM, 5)
            hems.append(bound_like(cuff, shirt).given(colour=colour))
    tops = [simplify(shirt, 3000)]
    if outfit.waistcoat:
        covered = _under_waistcoat(body, shirt)
        waistcoat = cut(shirt.moved(shirt.points + shirt.normals() * 4 * MM), covered)
        waistcoat = waistcoat.given(colour=linear(outfit.waistcoat))
        tops = [simplify(cut(shirt, 0.012 - covered), 1500), simplify(waistcoat, 1500)]
        for loop in borders(waistcoat):
            edge = bound_like(tube(loop_path(waistcoat.points[loop], 44), 2.6 * MM, 4), shirt)
            hems.append(edge.given(colour=linear(outfit.waistcoat) * 0.7))
    sleeve = own_sleeve(body, outfit.sleeve_end, gap=5 * MM)
    sleeve = sleeve.given(colour=sleeve.data["colour"] * colour)
    worn = pack_together([*tops, _trousers(body), sleeve], details=(*[1] * len(tops), 0.25, 1.25))
    bare = _stitch(worn, body, outfit, texture)
    plain = join(hems)
    return join([with_right_sleeve(worn), replace(plain, uv=np.broadcast_to(bare, plain.uv.shape))]), form


def neckline(body: Body, form: Mesh, angles: Array) -> Array:
    """Points on it, by radians round the neck from the throat."""
    top = cut(form, _below_neckline(body, form)).largest_piece()
    neck = body.joints["neck_01"]
    loop = top.points[min(borders(top), key=lambda each: length(top.points[each] - neck).mean())]
    offsets = loop - loop.mean(axis=0) * [0, 1, 1]
    around = np.arctan2(offsets[:, 0], dot(offsets, np.cross(X, NECK_AXIS)))
    return np.column_stack([np.interp(angles, around, axis, period=2 * np.pi) for axis in loop.T])


def throat(body: Body, form: Mesh) -> Array:
    return np.asarray(neckline(body, form, np.zeros(1))[0])


def _below_neckline(body: Body, form: Mesh) -> Array:
    return -dot(form.points - body.joints["neck_01"] - Y * 0.008, NECK_AXIS)


def _form(body: Body, outfit: Outfit) -> Mesh:
    skin, joints = upper_body(body), body.joints
    on_arm = share(skin.data["weights"], "upperarm")
    sleeve = on_arm * ramp(down_upper_arm(skin.points, joints), 0.1, 0.6)
    belly = (1 - on_arm) * ramp(skin.points[:, 1], joints["spine_03"][1] + 0.12, joints["spine_01"][1])
    form = top_for(body, skin, (3 + (5 * sleeve + 12 * belly) * outfit.ease) * MM, tension=250)
    form = form.moved(form.points + form.normals() * _folds(form, body)[:, None] * outfit.ease)
    return form.given(normal=form.normals(), colour=linear(outfit.colour))


def _collar(body: Body, form: Mesh, outfit: Outfit) -> Mesh:
    angles = np.linspace(0, 2 * np.pi, 37)
    base = neckline(body, form, angles)
    if outfit.collar == "ribbed":
        out = nearest_values(base, form, "normal")
        return bound_like(tube(base + out * MM, 8 * MM, 6, out, flat=0.32), form)
    skin = subdivide(body.mesh.where(length(body.mesh.points - body.joints["neck_01"]) < 0.15))
    centre = base.mean(axis=0) * [0, 1, 1]
    out, up = unit(base - centre), unit(Y + Z * 0.25)
    if outfit.collar == "rolled":
        rows = [
            laid_on(base + up * y * MM, skin, lift * MM) for y, lift in ((38, 0), (41, 5), (34, 9), (14, 10))
        ]
        rows += [laid_on(base + out * 4 * MM, form, 7 * MM), laid_on(base + out * 2 * MM, form, -MM)]
        return bound_like(outward(sheet(np.array(rows)), centre), skin)
    # The two points lie on the chest, and spread from the throat.
    from_throat = np.minimum(angles, 2 * np.pi - angles)[:, None]
    top = laid_on(base + up * (8 + 22 * ramp(from_throat, 0, 1.3)) * MM, skin, 5 * MM)
    spread = neckline(body, form, np.linspace(0.6, 2 * np.pi - 0.6, len(angles)))
    edge = spread + unit(spread - centre) * 13 * MM + (Z * 0.4 - Y) * ramp(from_throat, 1.5, -0.4) * 36 * MM
    edge = gaussian_filter1d(laid_on(edge, form, 8 * MM), 0.7, axis=0, mode="nearest")
    rows = [
        base - up * 4 * MM,
        top,
        top + out * 4 * MM,
        (top + edge) / 2 + out * 5 * MM,
        edge,
        edge - out * 5 * MM,
    ]
    return bound_like(outward(sheet(np.array(rows)), centre), form)


def _under_waistcoat(body: Body, shirt: Mesh) -> Array:
    """Roughly the metres by which each point lies inside its neck opening and armholes."""
    x, y, z = (shirt.points - body.joints["neck_01"]).T
    opening = np.abs(x) - np.where(z > 0, (y + 0.215) * 0.38, (y + 0.03) * 2).clip(max=0.078)
    shoulder = body.joints["upperarm_l"] - body.joints["neck_01"]
    armholes = shoulder[0] - 0.035 + 0.07 * ramp(y, shoulder[1] - 0.08, shoulder[1] - 0.2) - np.abs(x)
    return np.asarray(np.minimum.reduce([opening, armholes, -0.1 * armhole(shirt) - 0.012]))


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


def _stitch(worn: Mesh, body: Body, outfit: Outfit, path: Path) -> Array:
    """The thread channel is dark here: it draws badge or stripes, seams, flecks and the shade in creases.

    Returns a place in the texture where the cloth is plain.
    """
    texels = Texels(worn, 512)
    own = texels["seen_by"] > OWNER - 0.5
    around, along = texels["on_sleeve"].T
    points = mix(texels.points, np.column_stack([around, along + 0.4 * around, 0 * along]), own)
    from_cuff = np.where(own, along, short_of_cuff(texels.points, body, outfit.sleeve_end))
    seams = bell(texels.spread(armhole(worn)), 0.012) * ~own + bell(from_cuff - 0.02, 1.8 * MM)
    warp = points + noise(points, 0.09, 6)[:, None] * 0.025
    creases = noise(warp, (0.07, 0.016, 0.07), 1) * 0.8 + noise(warp, (0.018, 0.08, 0.03), 2) * 0.8
    badge_at = np.array([0.085, body.joints["upperarm_l"][1] - 0.065])
    badge = (
        _club_sign().read((points[:, :2] - badge_at) / MM) * (texels.normals[:, 2] > 0) * ~own * outfit.badge
    )
    flecks = noise(points, (4 * MM, 1.5 * MM, 4 * MM), 5)
    height = (creases * 1.4 - 0.8 * seams + 0.5 * badge + 0.08 * flecks) * MM
    shade = 0.13 + 0.07 * flecks + 0.16 * seams - 0.07 * creases
    on_sleeve = own | (texels.spread(armhole(worn)) > 0)
    down_arm = np.where(own, along, (down_upper_arm(texels.points, body.joints) - 0.2) * 0.27)
    down = np.where(on_sleeve, down_arm, body.joints["upperarm_l"][1] - points[:, 1])
    stripes = ramp(-np.cos(down / STRIPE_EVERY * 2 * np.pi), 0, 0.5) * (down > 0) * outfit.striped
    save(path, texels.relief(height, np.maximum.reduce([badge, shade, stripes])), 512)
    nape = length(
        worn.points[worn.faces[:, 0]] - body.joints["neck_01"] - np.array([0.07, 0, -0.06])
    ).argmin()
    return np.asarray(worn.uv[nape].mean(axis=0))


def _club_sign() -> Canvas:
    canvas = Canvas((-25, -25), (25, 25))
    for leaf in polar(np.radians([90, 210, 330]), 8):
        canvas.dot(leaf, 7.4)
    canvas.stroke(((0, 3), (0, -9), (0, -19)), (4, 2, 3, 11))
    return canvas
