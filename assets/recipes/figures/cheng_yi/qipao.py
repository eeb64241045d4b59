"""A silk qipao: standing collar, short sleeves, a piped opening with knot buttons, and plum blossom."""

from pathlib import Path

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.spatial import cKDTree

from ..atlas import pack_together
from ..body import Body
from ..embroidery import Canvas, polar
from ..finish import OWNER, TRIM
from ..human.tailor import (
    hull_rings,
    on_front,
    own_sleeve,
    short_of_cuff,
    top_for,
    upper_body,
    with_right_sleeve,
)
from ..maths import MM, Array, X, Y, Z, bell, dot, length, mix, noise, ramp, spline, unit
from ..mesh import Mesh, join
from ..refine import borders, cut, subdivide
from ..shapes import bead, bound_like, laid_on, loop_path, nearest_values, outward, reach, sheet, tube
from ..simplify import simplify
from ..skeleton import share
from ..texture import Texels, save

SLEEVE_END = 0.52
COLLAR_HEIGHT = 44 * MM
# The neck leans forward, and the collar with it.
NECK_AXIS = unit(Y + Z * 0.42)
# Drawn as seen from the front, in millimetres from the base of the throat.
OPENING = ((0, 0), (-14, -22), (-52, -38), (-92, -52), (-118, -84), (-128, -130))
BRANCHES = (
    ((-40, -400), (20, -300), (62, -215), (70, -140), (96, -70), (128, -10)),
    ((62, -215), (15, -170), (-22, -120), (-62, -98)),
    ((70, -140), (42, -100), (30, -56)),
    ((20, -300), (-35, -255), (-80, -205)),
    ((96, -70), (140, -62), (185, -66)),
    ((-190, -72), (-150, -32), (-100, -4)),
)


def qipao(body: Body, texture: Path) -> tuple[Mesh, Mesh]:
    """The silk, and the piping and buttons that go with the hard surfaces."""
    skin = upper_body(body)
    form = top_for(body, skin, np.full(len(skin.points), 3 * MM), tension=300)
    neck = body.joints["neck_01"] + NECK_AXIS * 6 * MM
    hips = body.joints["thigh_l"][1] + 0.03
    form = form.given(normal=form.normals())
    bodice = cut(form, -dot(form.points - neck, NECK_AXIS)).largest_piece()
    bodice = cut(bodice, short_of_cuff(bodice.points, body, SLEEVE_END))
    bodice = cut(bodice, bodice.points[:, 1] - hips)
    collar = _collar(body, bodice, neck)
    throat = collar[-1, 0]
    opening = on_front(spline(OPENING, 40), throat, form)

    wearer = subdivide(body.mesh)
    band = bound_like(outward(sheet(collar), neck), wearer)
    pieces = [
        simplify(bodice, 3000),
        band,
        _skirt(body, wearer, form, hips),
        own_sleeve(body, SLEEVE_END, 3 * MM),
    ]
    silk = pack_together(pieces, details=(1, 1, 0.22, 0.8))
    edge = np.concatenate([collar[::-1, 0], collar[0, 1:-1], collar[:, -1]])
    _embroider(silk, body, throat, np.concatenate([spline(edge, 400), spline(opening, 300)]), texture)

    collar_piping = [tube(spline(edge, 56), 1.9 * MM, 5), tube(collar[-1], 1.5 * MM, 4)]
    piping = [
        *(bound_like(cord, band) for cord in collar_piping),
        bound_like(join([tube(opening[::2], 1.9 * MM, 5), *_buttons(opening, form)]), form),
    ]
    for loop in borders(bodice):
        if np.abs(bodice.points[loop, 0]).min() > 0.1:
            cuff = tube(loop_path(bodice.points[loop], 24), 2.2 * MM, 5)
            piping.append(bound_like(cuff, bodice))
    return with_right_sleeve(silk), TRIM.on(join(piping))


def _collar(body: Body, bodice: Mesh, neck: Array) -> Array:
    """Rows from the collar's top down to the neckline, starting and ending at the throat."""
    neckline = bodice.points[min(borders(bodice), key=lambda loop: length(bodice.points[loop] - neck).mean())]
    plane = np.array([X, np.cross(X, NECK_AXIS)])
    s = np.linspace(0, 1, 37)
    angle = 2 * np.pi * (s - 0.11 * np.sin(2 * np.pi * s))
    ways = np.column_stack([np.sin(angle), np.cos(angle)])
    flat = (neckline - neck) @ plane.T
    heights = np.interp(angle, np.arctan2(*flat.T), dot(neckline - neck, NECK_AXIS), period=2 * np.pi)
    base = reach(flat, ways)
    skin = subdivide(upper_body(body)).points - neck
    section = skin[(np.abs(dot(skin, NECK_AXIS) - 0.034) < 0.004) & (length(skin) < 0.085)]
    top = np.minimum(reach(section @ plane.T, ways) + 3 * MM, base)
    # The two ends curve down to meet at the throat.
    rounding = np.sqrt(1 - (1 - np.minimum(angle, 2 * np.pi - angle).clip(0, 0.6) / 0.6) ** 2)
    t = np.linspace(1, 0, 4)[:, None] * (0.2 + 0.8 * rounding)
    radius = gaussian_filter1d(top + (base - top) * (1 - t) ** 2, 1, axis=1, mode="nearest") + 0.6 * MM
    up = (heights - 1 * MM) * (1 - t) + t * COLLAR_HEIGHT * (0.92 - 0.06 * np.cos(angle))
    return np.asarray(neck + ways @ plane * radius[..., None] + NECK_AXIS * up[..., None])


def _buttons(opening: Array, form: Mesh) -> list[Mesh]:
    """Each is a knot between two loops of cord."""
    parts = []
    t = np.linspace(0, 2 * np.pi, 17)[:, None]
    for index in (0, 12, 23):
        centre = opening[index]
        out = nearest_values(centre[None], form, "normal")[0]
        along = unit(opening[index + 1] - centre) if index else -Y
        side = unit(np.cross(along, out))
        eight = centre + (side * np.sin(t) * 19 + along * np.sin(2 * t) * np.abs(np.sin(t)) * 6) * MM
        parts += [
            tube(laid_on(eight, form, 2.5 * MM), 1.4 * MM, 4),
            bead(centre + out * 3 * MM, 3.8 * MM, sides=6),
        ]
    return parts


def _skirt(body: Body, wearer: Mesh, form: Mesh, hips: float) -> Mesh:
    legs = wearer.where(share(wearer.data["weights"], "pelvis", "spine", "thigh", "calf") > 0.5)
    heights = np.linspace(hips + 0.012, 0.2, 19)
    rings = hull_rings(legs.points, Y, heights, 24, 6 * MM)
    rings[0] = laid_on(rings[0], form, -1 * MM)
    skirt = bound_like(outward(sheet(rings, closed=True), rings.mean(axis=(0, 1))), legs)
    loose = ramp(skirt.points[:, 1], hips, body.joints["thigh_l"][1] - 0.1)[:, None]
    weights = skirt.data["weights"]
    return skirt.given(weights=weights + (skirt.blurred(weights, 3) - weights) * loose)


def _embroider(silk: Mesh, body: Body, throat: Array, piped_edges: Array, path: Path) -> None:
    texels = Texels(silk, 1024)
    own = texels["seen_by"] > OWNER - 0.5
    around, along = texels["on_sleeve"].T
    # The first-person sleeve is painted as if it were a piece of the front.
    points = mix(texels.points, throat + np.column_stack([around - 0.12, along - 0.3, 0 * along]), own)
    flat = (points - throat)[:, :2] / MM
    from_piping = np.minimum(cKDTree(piped_edges).query(points)[0], short_of_cuff(points, body, SLEEVE_END))
    from_edge = np.where(own, along - 2 * MM, from_piping) / MM
    facing = np.maximum(ramp(np.abs(texels.normals[:, 2]), 0.12, 0.3), own)
    off_collar = ramp(length(points - body.joints["neck_01"]), 0.07, 0.076)
    blossom = _plum_tree().read(flat) * facing * ramp(from_edge, 8, 10) * off_collar
    clouds = _cloud_damask().read(flat, repeat=True) * facing * ramp(from_edge, 8, 12)
    thread = np.maximum.reduce([blossom, ramp(bell(from_edge - 6, 0.9), 0.2, 0.7), clouds * 0.16])
    stitches = 1 + 0.3 * noise(points, 0.9 * MM)
    waist = bell(points[:, 1] - body.joints["spine_02"][1], 0.09)
    creases = (
        noise(points, (0.09, 0.016, 0.09), 1) * (0.4 + 1.3 * waist)
        + noise(points, (0.03, 0.06, 0.03), 2) * 0.6
    )
    armpit = body.joints["upperarm_l"][:2] - np.array([0.02, 0.07])
    from_armpit = np.column_stack([np.abs(points[:, 0]), points[:, 1]]) - armpit
    creases += noise(unit(from_armpit), 0.17, 3) * bell(length(from_armpit) - 0.06, 0.04) * 1.5
    save(path, texels.relief((texels.blurred(thread, 1) * stitches * 0.4 + creases) * MM, thread), 1024)


def _plum_tree() -> Canvas:
    random = np.random.default_rng(8)
    canvas = Canvas((-300, -450), (300, 60))
    flowers = []
    for order, branch in enumerate(BRANCHES):
        path = canvas.stroke(branch, (6, 4.5, 3, 1) if order == 0 else (3.4, 2.2, 0.8))
        count = round(length(np.diff(path, axis=0)).sum() / 21)
        for step, index in enumerate(np.linspace(12, len(path) - 1, count).astype(int)):
            ahead = path[index] - path[index - 4]
            angle = np.arctan2(ahead[1], ahead[0]) + (-1) ** step * random.uniform(0.6, 1.1)
            if step % 3 == 1:
                canvas.leaf(path[index], angle, random.uniform(19, 26))
                continue
            twig = path[index] + polar(
                angle + np.array([0, 0.1, -0.1]), np.array([0, 0.5, 1]) * random.uniform(10, 22)
            )
            canvas.stroke(twig, (1.7, 1))
            flowers.append((twig[-1], random.choice([3.2, 8, 10, 12.5]), angle))
    for centre, radius, angle in flowers:
        if radius > 4:
            canvas.blossom(centre, radius, angle)
        else:
            canvas.dot(centre, radius)
    return canvas


def _cloud_damask() -> Canvas:
    canvas = Canvas((0, 0), (76, 68))
    for x, y in ((19, 17), (57, 51)):
        canvas.scroll((x - 8, y - 2), 7, -np.pi / 2, -1, 1.5)
        canvas.scroll((x + 8, y - 2), 7, -np.pi / 2, 1, 1.5)
        canvas.scroll((x, y + 8), 6, 0, 1, 1.5)
        canvas.stroke(((x - 8, y - 9), (x, y - 11), (x + 14, y - 14)), (1, 1.8, 0.2))
    return canvas
