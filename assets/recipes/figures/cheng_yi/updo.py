"""Hair parted at the side, swept over the temples and coiled into a high knot."""

import numpy as np
from scipy.interpolate import CubicSpline
from scipy.spatial import cKDTree

from ..human.hair import combed, dyed, lock, strand_uv
from ..human.head import Head, bearing
from ..maths import MM, Array, length, noise, profile, ramp, spline, unit
from ..mesh import Mesh, join
from ..shapes import frame_of, outward, sheet, tube_grid
from ..skeleton import bound_to

COLOUR = "#1b1719"
HAIRLINE = (
    (0, 34), (22, 32), (40, 20), (52, 5), (64, -8), (73, -22),
    (79, -12), (87, 0), (102, -3), (118, -28), (140, -46), (180, -52),
)  # fmt: skip
KNOT = (180, 55, 5)

# Strands from the parting to the knot, from the forehead backward: (degrees round, degrees up, lift).
PARTING = ((17, 33, 0), (18, 41, 0), (22, 56, 0), (40, 75, 0), (140, 76, 0))
RIGHT_SWEEP = (
    ((2, 30, 5), (-20, 22, 6), (-43, 6, 6), (-66, -10, 8), (-90, -9, 16), (-122, 0, 11), (-160, 30, 5)),
    ((3, 41, 13), (-26, 33, 16), (-54, 20, 16), (-85, 13, 18), (-120, 21, 13), (-160, 38, 7)),
    ((0, 57, 13), (-45, 49, 18), (-85, 40, 17), (-125, 40, 13)),
    ((-10, 79, 10), (-100, 67, 14), (-150, 57, 10)),
    ((178, 72, 8), (184, 60, 8)),
)
LEFT_SWEEP = (
    ((26, 27, 4), (39, 14, 5), (52, 1, 5), (69, -10, 8), (92, -8, 15), (122, 0, 11), (160, 30, 5)),
    ((31, 37, 10), (50, 26, 14), (72, 17, 15), (98, 13, 17), (128, 22, 12), (160, 38, 7)),
    ((42, 51, 11), (70, 42, 15), (100, 38, 15), (135, 40, 12)),
    ((72, 66, 9), (115, 58, 12), (155, 53, 9)),
    ((155, 67, 7), (170, 58, 7)),
)
# Loose strands in front of the ears, in face coordinates.
WISP = ((56, 30, -26), (67, 8, -28), (71, -18, -30), (68, -44, -31), (62, -66, -29), (63, -88, -33))


def updo(head: Head) -> Mesh:
    random = np.random.default_rng(5)
    sweeps = [_sweep(head, guides) for guides in (LEFT_SWEEP, RIGHT_SWEEP)]
    # Inner layers come first, because hair is blended in the order it is drawn.
    hair = join(
        [
            _underlayer(head),
            *_knot(head, random),
            *(_mass(head, sweep) for sweep in sweeps),
            *(strand for sweep in sweeps for strand in _locks(head, sweep, random)),
            *_wisps(head, random),
        ]
    )
    return dyed(hair.given(weights=bound_to("head")), COLOUR)


def knot_frame(head: Head) -> tuple[Array, Array]:
    """Where the knot sits on the head, and the way it stands."""
    way = bearing(*KNOT[:2])
    return head.scalp(way, KNOT[2]), unit(way + np.array([0, 0.25, 0]))


def from_parting(head: Head, points: Array) -> Array:
    return np.asarray(cKDTree(combed(head, PARTING, 400)).query(points, distance_upper_bound=0.02)[0] / MM)


def from_sweeps(head: Head, points: Array) -> Array:
    """Millimetres from the front edge of the hair."""
    edges = [combed(head, (PARTING[0], *guides[0]), 200) for guides in (LEFT_SWEEP, RIGHT_SWEEP)]
    return np.asarray(cKDTree(np.concatenate(edges)).query(points, distance_upper_bound=0.02)[0] / MM)


def _underlayer(head: Head) -> Mesh:
    """Everything below the sweeps, combed straight from the hairline to the knot."""
    around = np.linspace(40, 320, 45)
    roots = bearing(around, profile(np.minimum(around, 360 - around), HAIRLINE) - 1)
    t = np.array([0, 0.05, 0.12, 0.25, 0.45, 0.7, 0.95])[:, None]
    lift = (0.5 + 6 * ramp(t, 0, 0.4)) * (0.25 + 0.75 * ramp(np.abs(around - 180), 100, 60))
    lift = lift * (1 + 0.3 * noise(around[:, None], 9))
    grid = head.scalp(roots * (1 - t[..., None]) + bearing(*KNOT[:2]) * t[..., None], lift)
    density = np.broadcast_to(ramp(t, -0.01, 0.12), lift.shape)
    return outward(sheet(grid, uv=strand_uv(grid), density=density), head.centre).given(shade=0.8)


def _sweep(head: Head, guides: tuple[tuple[tuple[int, int, int], ...], ...]) -> CubicSpline:
    """All strands of one side, from 0 at the forehead to 1 at the crown."""
    strands = [combed(head, (root, *guide, KNOT), 200) for root, guide in zip(PARTING, guides, strict=True)]
    # More points near the root, where the hair rises from the parting.
    picks = np.round(np.linspace(0, 1, 17) ** 1.5 * 199).astype(int)
    return CubicSpline((0, 0.22, 0.5, 0.8, 1), np.array(strands)[:, picks], bc_type="natural")


def _mass(head: Head, sweep: CubicSpline) -> Mesh:
    s = np.linspace(0, 1, 22) ** 1.25
    grid = sweep(s).swapaxes(0, 1)
    t = np.linspace(0, 1, len(grid))[:, None]
    ridges = noise(np.dstack(np.broadcast_arrays(s, t)), (0.07, 0.6), 2) * ramp(t, 0, 0.25)
    grid = grid + unit(grid - head.centre) * ridges[..., None] * 1.8 * MM
    density = ramp(s, -0.015, 0.075) * (0.4 + 0.6 * ramp(t, 0, 0.08))
    return outward(sheet(grid, uv=strand_uv(grid), density=density, shade=1 + 0.3 * ridges), head.centre)


def _locks(head: Head, sweep: CubicSpline, random: np.random.Generator) -> list[Mesh]:
    locks = []
    for start in np.linspace(0.05, 0.85, 10):
        t = np.linspace(0, 1, 17)[:, None]
        path = sweep(start) * (1 - t) + sweep(max(start + random.normal(0, 0.07), 0)) * t
        path += unit(path - head.centre) * np.sin(t * np.pi) * random.uniform(1.5, 3) * MM
        locks.append(
            lock(head, path[[0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 16]], random.uniform(9, 16), random, 0.8)
        )
    return locks


def _knot(head: Head, random: np.random.Generator) -> list[Mesh]:
    """Thick strands twisted round a ring, and one more across its top."""
    base, axis = knot_frame(head)
    first, second = frame_of(axis)
    t = np.linspace(0, 1, 26)[:, None]
    around = first * np.cos(t * 2 * np.pi) + second * np.sin(t * 2 * np.pi)
    paths = []
    for phase in np.arange(3) / 3:
        twist = (t + phase) * 2 * np.pi
        paths.append(base + around * (27 + 8 * np.cos(twist)) * MM + axis * (17 + 11 * np.sin(twist)) * MM)
    t = np.linspace(0, np.pi, 10)[:, None]
    paths += [
        base + (first * np.cos(t) * 22 + second * shift + axis * (18 + 17 * np.sin(t))) * MM
        for shift in (-9, 9)
    ]
    coils = []
    for path in paths:
        rings = tube_grid(path, 15 * MM, 8)
        uv = strand_uv(np.concatenate([rings, rings[:, :1]], axis=1), random.uniform(0, 0.3))
        coils.append(sheet(rings, closed=True, uv=uv).given(shade=random.uniform(0.85, 1.15)))
    return coils


def _beside_cheek(head: Head, path: Array) -> Array:
    """The least x at which a strand hangs clear of the face."""
    face = head.face(head.dense.points)
    return np.array([face[length(face[:, 1:] - place[1:]) < 12, 0].max() + 2.5 for place in path])


def _wisps(head: Head, random: np.random.Generator) -> list[Mesh]:
    """Each is a few thin ribbons that drift apart and face different ways."""
    t = np.linspace(0, 1, 11)[:, None]
    wisps = []
    for side in (1, -1):
        for facing in (0.2, 0.8, 1.4):
            path = spline(WISP, len(t)) + t**2 * random.uniform((-1, 0, -5), (7, 22, 5))
            path[:, 0] = np.maximum(path[:, 0], _beside_cheek(head, path))
            width = np.array([np.cos(facing), 0, -np.sin(facing)]) * 3.5 * (1 - 0.5 * t)
            grid = head.origin + np.stack([path - width, path, path + width], axis=1) * [side, 1, 1] * MM
            density = np.array([0.1, 0.5, 0.1]) * ramp(t, 1.15, 0.5)
            uv = strand_uv(grid, random.uniform(0, 0.3)) * [2, 0.5]
            wisps.append(sheet(grid, uv=uv, density=density).given(shade=1.2))
    return wisps
