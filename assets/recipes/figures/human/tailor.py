"""Cuts clothes to fit a body."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.ndimage import gaussian_filter, gaussian_filter1d
from scipy.spatial import cKDTree

from ..body import Body
from ..finish import OWNER, Finish, seen_by
from ..maths import (
    MM,
    Array,
    X,
    Y,
    Z,
    across,
    arc_length,
    blob,
    dot,
    length,
    mix,
    noise,
    profile,
    ramp,
    spline,
    unit,
)
from ..mesh import Mesh, both_sides, join
from ..pose import Seated
from ..refine import subdivide
from ..shapes import bound_like, circle, laid_on, nearest_values, outward, reach, sheet, tube_grid
from ..skeleton import FINGERS, bound_to, share
from .arms import down_upper_arm

# Where the left first-person sleeve ends when seated: over the chair, behind the viewpoint.
SLEEVE_ANCHOR = np.array([0.33, 0.92, -0.32])


def stretched_over(skin: Mesh, gap: Array, tension: int, clinging: ArrayLike = 0) -> Mesh:
    """Cloth that lies at least `gap` over the skin and spans its hollows, save where `clinging`."""
    edges, _, on_border = skin.edges()
    free = np.isin(np.arange(len(skin.points)), edges[on_border], invert=True)[:, None]
    average = skin.neighbours()
    form = skin.points
    # Shrinking and swelling in turn irons out small features and keeps the volume.
    for step in (0.5, -0.51) * 45:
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
    cap += blob(
        left, (body.joints["upperarm_l"] + body.joints["neck_01"]) / 2 + X * 0.035, (0.04, 0.06, 0.07)
    )
    return subdivide(form.moved(form.points - form.normals() * cap[:, None] * 8 * MM))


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


def on_front(drawing: Array, throat: Array, form: Mesh) -> Array:
    """Lays a drawing, in millimetres from the throat as seen from the front, on the cloth."""
    front = form.where(form.normals()[:, 2] > 0.1)
    flat = throat[:2] + drawing * MM
    depth = front.points[cKDTree(front.points[:, :2]).query(flat, 4)[1], 2].mean(axis=1)
    return laid_on(np.column_stack([flat, gaussian_filter1d(depth, 1, mode="nearest")]), form, 1 * MM)


def armhole(garment: Mesh) -> Array:
    """Positive on the sleeves and negative on the torso."""
    return garment.blurred(share(garment.data["weights"], "upperarm", "lowerarm"), 10) - 0.42


def own_sleeve(body: Body, sleeve_end: float, gap: float) -> Mesh:
    """The left sleeve for first person. The viewpoint is behind the shoulder, so it runs back into shadow."""
    seated = Seated(body.joints)
    skin = subdivide(body.mesh.where(share(body.mesh.data["weights"], "upperarm_l") > 0.7))
    at_cuff = seated.posed(skin).points[np.abs(down_upper_arm(skin.points, body.joints) - sleeve_end) < 0.04]
    cuff, up_arm = at_cuff.mean(axis=0), unit(seated.joints["upperarm_l"] - seated.joints["lowerarm_l"])
    girth = np.quantile(length(across(at_cuff - cuff, up_arm)), 0.9) + gap
    bend = cuff + up_arm * 0.05
    onward = unit(up_arm + unit(SLEEVE_ANCHOR - bend))
    path = spline([cuff, cuff + up_arm * 0.03, bend + onward * 0.035, SLEEVE_ANCHOR], 100)
    steps = np.array([0, 1, 4, 7, 10, 14, 18, 22, 26, 31, 36, 42, 49, 57, 66, 78, 90, 96, 99])
    t, angle = np.broadcast_arrays(steps[:, None] / 100, np.linspace(0, 2 * np.pi, 27))
    swell = profile(t[:, 0], ((0, 0.8), (0.01, 1), (0.25, 1.08), (0.9, 0.95), (0.96, 0.7), (0.99, 0.05)))
    spokes = tube_grid(path[steps], girth * swell, 26, up=X) - path[steps, None]
    slant = angle + 4 * t
    folds = noise(np.dstack([np.cos(slant), np.sin(slant), t]), (0.5, 0.5, 0.14)) * ramp(t, -0.08, 0.2)
    grid = path[steps, None] + np.hstack([spokes, spokes[:, :1]]) * (1.04 + 0.16 * folds)[..., None]
    sleeve = sheet(
        grid,
        uv=np.dstack([angle, t]),
        weights=mix(bound_to("upperarm_l"), bound_to("spine_03"), ramp(t, 0.1, 0.8)),
        # Metres round the sleeve and from its cuff, to paint by.
        on_sleeve=np.dstack([angle * girth, t * arc_length(path)[-1]]),
        colour=np.dstack([(0.8 + 0.3 * folds) * (1 - 0.9 * ramp(t, 0.15, 0.9))] * 3),
    )
    return seated.at_rest(sleeve).given(seen_by=OWNER)


def with_right_sleeve(garment: Mesh) -> Mesh:
    """Adds the other first-person sleeve, which shares the left one's texture."""
    return join([garment, garment.where(seen_by(garment) == OWNER).mirrored()])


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
