"""A cloak draped over the seated robot and its chair, with a shoulder mantle and a standing collar."""

import numpy as np
from scipy.ndimage import gaussian_filter
from scipy.spatial import ConvexHull, cKDTree

from ..body import Body
from ..finish import TRIM
from ..maths import MM, Array, Y, Z, arc_length, dot, mix, noise, profile, ramp, spline, unit
from ..mesh import Mesh, join
from ..pose import Seated
from ..refine import subdivide
from ..shapes import nearest_values, tube
from ..skeleton import bound_to, share
from .ornament import with_hem
from .plating import hub

# The crown of the roll on the left half of the club's chair, from the middle of its back.
CHAIR_ROLL = (
    (0, 0.868, -0.227), (0.14, 0.866, -0.227), (0.25, 0.81, -0.19), (0.315, 0.71, -0.115),
    (0.338, 0.62, -0.01), (0.338, 0.603, 0.15),
)  # fmt: skip
ROLL_RADIUS = 0.052
HEM_HEIGHT = 0.2
NECK_RADIUS = 0.062
# How far the mantle reaches from the neck, by degrees round from the back.
MANTLE_LENGTH = ((0, 0.235), (45, 0.25), (90, 0.285), (125, 0.24), (150, 0.2), (163, 0.13))


def cloak(body: Body, torso: Mesh) -> tuple[Mesh, Mesh, Mesh, Mesh]:
    """The train, the mantle, the collar and their hard trimmings, in the rest pose."""
    seated = Seated(body.joints)
    neck = seated.joints["neck_01"] - Z * 0.008
    wearer = _wearer(body, seated)
    padded = wearer.points + wearer.normals() * 3 * MM

    train = _train(neck, np.concatenate([padded, _chair()]))
    over_train = train[train[..., 1] > 0.93] + np.array([0, 0.012, 0])
    plates = seated.posed(torso).points
    over_plates = plates[(plates[:, 1] > 0.88) & (plates[:, 1] < neck[1] - 0.04)] + np.array(
        [0, 0.008, 0.014]
    )
    mantle = _mantle(neck, np.concatenate([padded + wearer.normals() * 4 * MM, over_train, over_plates]))
    collar = _collar(neck, mantle[0])

    def bound(mesh: Mesh) -> Mesh:
        return seated.at_rest(mesh.given(weights=_weights(mesh.points, wearer)))

    def on_chest(mesh: Mesh) -> Mesh:
        return seated.at_rest(mesh.given(weights=bound_to("spine_03")))

    inside = neck - Y * 0.4
    mantle_edge = np.concatenate([mantle[:-1:2, 0], mantle[-1], mantle[-2::-2, -1]])
    collar_edge = np.concatenate([collar[:-1, 0], collar[-1], collar[-2::-1, -1]])
    trim = [
        bound(join([TRIM.on(tube(mantle_edge, 2.8 * MM, 3)), *_clasp(mantle[4, 1], mantle[4, -2])])),
        on_chest(TRIM.on(tube(collar_edge, 2.6 * MM, 4))),
    ]
    return (
        bound(with_hem(train, inside, border=1.35, stars=1, open_sides=True)),
        bound(with_hem(mantle, inside, border=0.8, stars=0.5)),
        on_chest(with_hem(collar, neck + Y * 0.1, border=0.6, stars=0)),
        join(trim),
    )


def _wearer(body: Body, seated: Seated) -> Mesh:
    """The seated man's trunk and shoulders, which the robot's plates lie within."""
    skin = body.mesh.where(share(body.mesh.data["weights"], "spine", "clavicle", "upperarm") > 0.7)
    trunk = seated.posed(subdivide(skin))
    weights = trunk.data["weights"]
    follows = np.array([share(weights, bone) for bone in ("neck", "head")]).sum(axis=0)
    steady = weights * (1 - bound_to("neck_01") - bound_to("head")) + follows[:, None] * bound_to("spine_03")
    trunk = trunk.given(weights=trunk.blurred(steady, 30))
    return trunk.where(trunk.points[:, 1] > 0.88)


def _chair() -> Array:
    roll = tube(spline(CHAIR_ROLL, 80), ROLL_RADIUS + 24 * MM, 16).points
    return np.concatenate([roll, roll * [-1, 1, 1]])


def _weights(points: Array, wearer: Mesh) -> Array:
    """Cloth moves with the body where it lies on it, and stays with the chair further away."""
    distance = cKDTree(wearer.points).query(points)[0]
    on_chair = np.maximum(ramp(distance, 0.03, 0.17), ramp(points[:, 1], 0.96, 0.68))
    return mix(nearest_values(points, wearer, "weights", count=40), bound_to("Root"), on_chair)


def _draped(neck: Array, degrees: float, obstacles: Array) -> Array:
    """A taut string from the neck over everything in one direction, and from there to the floor."""
    way = np.array([np.sin(np.radians(degrees)), 0, -np.cos(np.radians(degrees))])
    offsets = obstacles - neck
    near = (np.abs(dot(offsets, np.cross(way, Y))) < 0.012) & (dot(offsets, way) > NECK_RADIUS + 0.015)
    section = np.column_stack([dot(offsets[near], way), offsets[near, 1]])
    start = (NECK_RADIUS, max(section[:, 1].max() + 0.004, -0.03))
    floor = [(section[:, 0].max() + 0.012, -neck[1]), (0, -neck[1])]
    corners = np.concatenate([[start], section, floor])
    clockwise = ConvexHull(corners).vertices[::-1]
    string = corners[np.roll(clockwise, -int(np.flatnonzero(clockwise == 0)[0]))[:-1]]
    return np.asarray(neck + way * string[:, :1] + Y * string[:, 1:])


def _along(string: Array, distances: Array) -> Array:
    return np.column_stack([np.interp(distances, arc_length(string), axis) for axis in string.T])


def _pleated(grid: Array, phase: Array, depth: Array) -> Array:
    """Raises round ridges with narrow valleys between them, leaning sideways as hanging cloth does."""
    sideways = unit(np.gradient(grid, axis=1))
    out = unit(np.cross(sideways, np.gradient(grid, axis=0)))
    out *= np.sign(out[..., 1].sum())
    ridge = np.sqrt(np.sin(phase) ** 2 + 0.03) - 0.17
    lean = -0.2 * np.sin(2 * phase)
    return np.asarray(grid + (out * ridge[..., None] + sideways * lean[..., None]) * depth[..., None])


def _train(neck: Array, obstacles: Array) -> Array:
    degrees = np.linspace(-97, 97, 97)
    t = np.linspace(0, 1, 23)[:, None] ** 1.35
    strings = [_draped(neck, angle, obstacles) for angle in degrees]
    # The first 14 cm would lie unseen under the mantle.
    grid = np.stack([_along(s, 0.14 + t[:, 0] * (arc_length(s)[-1] - HEM_HEIGHT - 0.14)) for s in strings], 1)
    grid = gaussian_filter(grid, (1.0, 1.8, 0), mode="nearest")
    place = np.dstack(np.broadcast_arrays(degrees, t))
    phase = degrees * 0.19 + 1.3 * noise(place, (24, 0.9), 1)
    depth = profile(t, ((0, 0.002), (0.12, 0.007), (0.3, 0.028), (0.6, 0.048), (1, 0.07)))
    grid = _pleated(grid, phase, depth * (1 + 0.45 * noise(place, (14, 0.7), 2)))
    grid[1:-1] = gaussian_filter(grid, (0.8, 0, 0), mode="nearest")[1:-1]
    grid[..., 1] += 0.014 * np.cos(2 * phase) * t**3
    return grid


def _mantle(neck: Array, obstacles: Array) -> Array:
    degrees = np.linspace(-163, 163, 99)
    t = np.linspace(0, 1, 11)[:, None]
    phase = (degrees / 163 + 1) * 7 * np.pi
    lengths = profile(np.abs(degrees), MANTLE_LENGTH) * (1 + 0.05 * np.cos(2 * phase))
    strings = [_draped(neck, angle, obstacles) for angle in degrees]
    grid = np.stack([_along(s, t[:, 0] * size) for s, size in zip(strings, lengths, strict=True)], axis=1)
    grid[1:-1] = gaussian_filter(grid, (0.6, 1.2, 0), mode="nearest")[1:-1]
    grid[[0, -1]] = gaussian_filter(grid[[0, -1]], (0, 0.8, 0), mode="nearest")
    place = np.dstack(np.broadcast_arrays(degrees, t))
    wander = 0.9 * noise(place, (22, 0.8), 3) * (1 - t) + 0.6 * np.sign(degrees) * (1 - t) ** 2
    depth = profile(t, ((0, 0.002), (0.3, 0.011), (1, 0.027))) * (1 + 0.4 * noise(place, (20, 1), 4))
    return _pleated(grid, phase + wander, depth)


def _collar(neck: Array, neckline: Array) -> Array:
    """Rows from the neckline up to the flared edge."""
    base = neckline[7:-7:3]
    out = unit((base - neck) * [1, 0, 1])
    side = np.abs(np.linspace(-1, 1, len(base)))
    size = profile(side, ((0, 0.9), (0.5, 0.95), (0.82, 1), (1, 0.55)))[:, None]
    t = np.linspace(0, 1, 6)[:, None, None]
    return np.asarray(base + size * (Y * (0.09 * t - 0.022 * t**3) + out * (0.012 * t + 0.045 * t**2)))


def _clasp(left: Array, right: Array) -> list[Mesh]:
    """A brooch on each side of the mantle, and a cord between them."""
    facing = unit(Z + Y * 0.6)
    t = np.linspace(0, 1, 9)
    cord = mix(left, right, t) + facing * 0.008 + (Z * 0.4 - Y) * np.sin(t * np.pi)[:, None] * 0.022
    return [
        TRIM.on(tube(cord, 2.4 * MM, 5)),
        *(hub(end + facing * 0.007, facing, 16, 12) for end in (left, right)),
    ]
