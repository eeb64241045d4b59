"""Cuts clothes to fit a body."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.ndimage import gaussian_filter

from ..body import Body
from ..finish import Finish
from ..maths import MM, Array, X, Y, Z, blob, dot, length, ramp, unit
from ..mesh import Mesh, both_sides, join
from ..refine import borders, cut, subdivide
from ..shapes import bound_like, circle, nearest_values, outward, reach, sheet
from ..skeleton import FINGERS, share
from .arms import down_upper_arm


def stretched_over(skin: Mesh, gap: Array, tension: int, clinging: ArrayLike = 0) -> Mesh:
    """Cloth that lies at least `gap` over the skin and spans its hollows, save where `clinging`."""
    edges, _, on_border = skin.edges()
    free = np.isin(np.arange(len(skin.points)), edges[on_border], invert=True)[:, None]
    average = skin.neighbours()
    form = skin.points
    # Shrinking and swelling in turn irons out small features and keeps the volume.
    for step in (0.5, -0.52) * 25:
        form = form + (average @ form - form) * step * free
    normals = unit(skin.blurred(skin.moved(form).normals(), 6))
    points = form + normals * gap[:, None]
    pull = 0.6 * (1 - np.asarray(clinging))
    for _ in range(tension):
        points = points + normals * (dot(average @ points - points, normals).clip(0) * pull)[:, None] * free
    for step in (0.5, -0.5) * 4:
        points = points + (average @ points - points) * step * free
    return skin.moved(points).given(weights=skin.blurred(skin.data["weights"], 2))


def top_for(body: Body, skin: Mesh, gap: Array, tension: int) -> Mesh:
    """A finely divided top that hugs the neck and rounds off the shoulders."""
    at_neck = ramp(length(skin.points - body.joints["neck_01"]), 0.17, 0.1)
    form = stretched_over(skin, gap, tension, clinging=at_neck)
    # Skinning squares a shoulder when the arm comes down from the rest pose; this makes up for it.
    left = np.column_stack([np.abs(form.points[:, 0]), form.points[:, 1:]])
    cap = blob(left, body.joints["upperarm_l"] + np.array([0.03, 0.035, 0]), (0.065, 0.06, 0.09))
    return subdivide(form.moved(form.points - form.normals() * cap[:, None] * 13 * MM))


def upper_body(body: Body) -> Mesh:
    """The skin from the hips to the jaw and the elbows."""
    skin = body.mesh
    beyond = share(skin.data["weights"], "head", "lowerarm", "hand", *FINGERS) > 0.6
    inside = ~beyond & (skin.points[:, 1] > body.joints["thigh_l"][1] - 0.04)
    return skin.select(np.asarray(inside[skin.faces].all(axis=1))).largest_piece()


def short_of_cuff(points: Array, body: Body, sleeve_end: float) -> Array:
    """Metres from the sleeve's end; the torso counts as far from it."""
    joints = body.joints
    bone = joints["lowerarm_l"] - joints["upperarm_l"]
    on_arm = share(nearest_values(points, body.mesh, "weights"), "upperarm", "lowerarm") > 0.5
    return np.where(on_arm, (sleeve_end - down_upper_arm(points, joints)) * length(bone), 0.1)


def armhole(garment: Mesh) -> Array:
    """Positive on the sleeves and negative on the torso."""
    return garment.blurred(share(garment.data["weights"], "upperarm", "lowerarm"), 2) - 0.42


def with_own_sleeves(garment: Mesh) -> Mesh:
    """Keeps the sleeves in first person, each closed by a dome that otherwise hides in the chest."""
    garment = garment.given(normal=garment.normals(), seam=armhole(garment)[:, None])
    seam = garment.data["seam"][:, 0]
    sleeves = cut(garment, seam)
    domes = [_dome(sleeves, loop) for loop in borders(sleeves) if sleeves.data["seam"][loop].max() < 1e-6]
    return join([join([sleeves, *domes]).given(first_person=1), cut(garment, -seam)])


def _dome(sleeves: Mesh, loop: Array) -> Mesh:
    rim = sleeves.points[loop]
    centre = rim.mean(axis=0)
    angle = np.radians([0, 30, 60, 89])[:, None, None]
    grid = centre + (rim - centre) * np.cos(angle) - (X * np.sign(centre[0]) + Y * 0.5) * 0.03 * np.sin(angle)
    uv = np.broadcast_to(sleeves.uv[0, 0], (len(angle), len(rim) + 1, 2))
    data = {name: np.tile(sleeves.data[name][loop], (len(angle), 1)) for name in ("weights", "colour")}
    return outward(sheet(grid, closed=True, uv=uv).given(**data), centre)


def hull_rings(points: Array, axis: Array, stations: Array, sides: int, gap: ArrayLike) -> Array:
    """Rings that enclose `points` at the given distances along `axis`, which is Y or Z."""
    plane = np.array([X, np.cross(X, axis)])
    ways = np.column_stack([np.sin(circle(sides)), np.cos(circle(sides))])
    centres, radii = [], []
    for station in stations:
        distance = np.abs(points @ axis - station)
        section = points[distance < distance.min() + 0.009] @ plane.T
        centres.append((section.min(axis=0) + section.max(axis=0)) / 2)
        radii.append(reach(section - centres[-1], ways))
    radius = gaussian_filter(np.array(radii), 0.6, mode=("nearest", "wrap")) + np.reshape(gap, (-1, 1))
    flat = np.array(centres)[:, None] + ways * radius[..., None]
    return np.asarray(flat @ plane + stations[:, None, None] * axis)


def shoes(body: Body, upper: Finish, sole: Finish, ankle: Finish) -> Mesh:
    skin = body.mesh
    leg = subdivide(skin.where((skin.points[:, 0] > 0) & (skin.points[:, 1] < 0.3)))
    foot = leg.points[leg.points[:, 1] < 0.085]
    t = (1 - np.cos(np.linspace(0, np.pi, 12))) / 2
    rings = hull_rings(foot, Z, foot[:, 2].min() + np.ptp(foot[:, 2]) * (0.02 + 0.93 * t), 12, 5 * MM)
    heel, toe = (
        rings[end].mean(axis=0) + Z * step + 0 * rings[end] for end, step in ((0, -0.008), (-1, 0.028))
    )
    last = np.concatenate([[heel], rings, [(rings[-1] + toe) / 2 + Z * 0.006], [toe]])
    last[..., 1] = last[..., 1].clip(0.004)
    tread = last.copy()
    tread[..., 1] = 0.013 * ramp(last[..., 1], 0.004, 0.016)
    centre = foot.mean(axis=0) * [1, 0, 1]
    tread = centre + (tread - centre) * [1.07, 1, 1.03]
    shin = hull_rings(leg.points, Y, np.linspace(0.06, 0.28, 6), 10, 1 * MM)
    parts = ((upper, last), (sole, tread), (ankle, shin))
    shoe = join(
        finish.on(outward(sheet(grid, closed=True), grid.mean(axis=(0, 1)))) for finish, grid in parts
    )
    return both_sides(bound_like(shoe, leg))
