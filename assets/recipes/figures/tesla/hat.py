"""A wizard's hat with a wavy brim and a creased crown that bends over at the tip."""

import numpy as np

from ..finish import TRIM, Finish
from ..maths import MM, Array, X, noise, profile, ramp, spline, turn, unit
from ..mesh import Mesh, join
from ..shapes import bead, circle, outward, sheet, tube, tube_grid
from ..skeleton import Joints, bound_to
from .ornament import with_hem
from .plating import hub

# In millimetres from the middle of the opening, before the hat is tilted back on the helmet.
OPENING = np.array([83, 103])
CROWN_AXIS = (
    (0, 0, 0),
    (0, 50, 0),
    (0, 105, -3),
    (2, 160, -11),
    (7, 208, -31),
    (13, 234, -68),
    (18, 228, -110),
)
CROWN_TAPER = ((0, 1), (0.1, 0.93), (0.22, 0.72), (0.45, 0.43), (0.7, 0.22), (0.9, 0.085), (1, 0.015))
BRIM_WIDTH = 84
SEAT_FROM_EYES = np.array([0, 43, -75])
TILT = -9

LEATHER = Finish("#1a1412", roughness=0.45)


def hat(joints: Joints) -> tuple[Mesh, Mesh, Mesh]:
    """The brim, the crown and their hard trimmings."""
    centre = joints["eye_l"] * [0, 1, 1] + SEAT_FROM_EYES * MM
    tilt = turn(X, TILT)

    def worn(points: Array) -> Array:
        return np.asarray(centre + points @ tilt.T * MM)

    brim, crown = worn(_brim()), worn(_crown())
    band = worn(_ring(np.array([0, 2, 29, 31]), np.array([1.02, 1.045, 0.995, 0.97])))
    clasp = (band[1, 0] + band[2, 0]) / 2
    trim = [
        TRIM.on(tube(brim[0], 2.6 * MM, 4)),
        LEATHER.on(outward(sheet(band), centre)),
        *(TRIM.on(tube(band[row], 1.7 * MM, 4)) for row in (1, 2)),
        hub(clasp, tilt @ unit((0, 0.2, 1)), 21),
        TRIM.on(bead(crown[0].mean(axis=0), 8 * MM)),
    ]
    pieces = [
        with_hem(brim[::-1], facing_from=centre - np.array([0, 9, 0]), border=0.7, stars=0),
        with_hem(crown, facing_from=crown.mean(axis=(0, 1)), border=0, stars=1),
        join(trim),
    ]
    brim_mesh, crown_mesh, trim_mesh = (piece.given(weights=bound_to("head")) for piece in pieces)
    return brim_mesh, crown_mesh, trim_mesh


def _ring(heights: Array, scales: Array, sides: int = 28) -> Array:
    angle = np.linspace(0, 2 * np.pi, sides + 1)
    x, z = np.sin(angle) * OPENING[0] * scales[:, None], np.cos(angle) * OPENING[1] * scales[:, None]
    return np.dstack([x, heights[:, None] + 0 * x, z])


def _brim() -> Array:
    t = np.array([1, 0.8, 0.55, 0.25, 0, -0.12])[:, None]
    angle = np.linspace(np.pi, 3 * np.pi, 45)
    wave = -11 * np.cos(2 * angle) + 6 * np.sin(3 * angle + 0.6) + 3 * np.sin(5 * angle) + 6 * np.cos(angle)
    x, z = np.sin(angle) * (OPENING[0] + BRIM_WIDTH * t), np.cos(angle) * (OPENING[1] + BRIM_WIDTH * 0.92 * t)
    return np.dstack([x, -13 * np.sin(t * 2.3) + wave * t**2, z])


def _crown() -> Array:
    """Rows run from the tip down to the opening."""
    axis = spline(CROWN_AXIS, 26)
    t = np.linspace(0, 1, len(axis))[:, None]
    rings = tube_grid(
        axis, profile(t[:, 0], CROWN_TAPER) * OPENING[1], 20, up=X, flat=OPENING[0] / OPENING[1]
    )
    spokes = rings - axis[:, None]
    angle = circle(20)
    # Felt buckles in slanting creases, deepest on the inside of the bend.
    buckle = np.abs(np.sin(t * 17 + 1.3 * np.sin(angle + 5 * t) + 1.4 * noise(rings, 90))) - 0.6
    rings = rings + spokes * (buckle * ramp(t, 0.12, 0.4) * (0.1 + 0.16 * t))[..., None]
    return np.concatenate([rings, rings[:, :1]], axis=1)[::-1]
