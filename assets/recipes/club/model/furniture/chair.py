"""A buttoned Chesterfield card chair. The origin is on the floor under the hips; it faces -Z."""

from dataclasses import replace

import numpy as np

from ...arrays import Array, linear, smoothstep, unit, vectors
from ...measures import SEAT_HEIGHT, TUFT_WIDTH
from ...textures.leather import tuft_height
from ..parts import BRASS, CHERRY, LEATHER, TUFTED, Site
from ..shapes import FACE_UP, arc, bent_moulding, flower, flutes, lathe, sharp, stud, tube
from ..surface import grid, moved, place, running_total

OXBLOOD = linear("#6c2420")
INSIDE_HALF_WIDTH = 0.286
INSIDE_BACK = 0.175
CORNER_RADIUS = 0.15
ARM_FRONT = -0.19
ARM_TOP = 0.655
BACK_TOP = 0.92
ROLL_RADIUS = 0.052
THICKNESS = 0.07
FRAME_TOP = 0.34
COLUMNS_PER_TUFT = 6


def _plan() -> tuple[Array, Array, Array]:
    """The inner face from one arm round to the other: points, outward directions and metres along."""
    x, z = INSIDE_HALF_WIDTH - CORNER_RADIUS, INSIDE_BACK - CORNER_RADIUS
    bends = arc(x, z, CORNER_RADIUS, 0, 90, 24) + arc(-x, z, CORNER_RADIUS, 90, 180, 24)
    outline = np.array([(INSIDE_HALF_WIDTH, ARM_FRONT), *bends, (-INSIDE_HALF_WIDTH, ARM_FRONT)])
    lengths = running_total(np.linalg.norm(np.diff(outline, axis=0), axis=1))
    tufts = round(lengths[-1] / TUFT_WIDTH * 1.15)
    even = np.linspace(0, lengths[-1], tufts * COLUMNS_PER_TUFT + 1)
    points = vectors(np.interp(even, lengths, outline[:, 0]), 0, np.interp(even, lengths, outline[:, 1]))
    outward = np.cross([0, 1, 0], unit(np.gradient(points, axis=0)))
    return points, outward, np.linspace(0, tufts * TUFT_WIDTH, len(even))


def _section(top: float) -> tuple[Array, Array]:
    """(outward, y) from the inside, over the roll, down the outside; and metres from the roll's crown."""
    centre = top - ROLL_RADIUS
    roll = arc(ROLL_RADIUS, centre, ROLL_RADIUS, 180, -50, 12)
    tuck = roll[-1][1] - 0.016
    inside = [(0.0, y) for y in np.linspace(SEAT_HEIGHT - 0.06, centre, 11)[:-1]]
    outside = [(THICKNESS, y) for y in np.linspace(tuck, FRAME_TOP, 13)]
    section = np.array(inside + roll + outside)
    lengths = running_total(np.linalg.norm(np.diff(section, axis=0), axis=1))
    return section, lengths - lengths[len(inside) + 5]


def _arm_front(site: Site, edge: Array) -> None:
    """Closes the scroll with a cherry facing in a row of nails."""
    spine = vectors(edge[:, 0].mean(), np.minimum(edge[:, 1], ARM_TOP - ROLL_RADIUS), ARM_FRONT - 0.014)
    inward = unit((spine - edge) * [1, 1, 0])
    border = edge + inward * 0.016 + [0, 0, -0.012]
    site.add(
        LEATHER.tinted(OXBLOOD),
        [grid(np.stack([edge, edge + inward * 0.005 + [0, 0, -0.009], border], axis=1))],
    )
    site.add(CHERRY.tinted(1.8), [grid(np.stack([border, spine], axis=1))])
    lengths = running_total(np.linalg.norm(np.diff(border, axis=0), axis=1))
    for at in np.arange(0.01, lengths[-1], 0.017):
        x, y, z = (np.interp(at, lengths, border[:, axis]) for axis in range(3))
        site.add(BRASS, moved(stud(0.0056, 0.004, 6), place(x, y, z, yaw=180)))
    centre = np.sign(edge[0, 0]) * (INSIDE_HALF_WIDTH + ROLL_RADIUS)
    site.add(BRASS, moved(flower(0.02, 6), place(centre, ARM_TOP - ROLL_RADIUS, ARM_FRONT - 0.014, yaw=180)))


def _back_and_arms(site: Site) -> None:
    plan, outward, along = _plan()
    tops = ARM_TOP + (BACK_TOP - ARM_TOP) * smoothstep(0.15, 0.38, 0.5 - np.abs(along / along[-1] - 0.5))
    sections, over = (np.array(column) for column in zip(*map(_section, tops), strict=True))
    points = plan[:, None] + outward[:, None] * sections[..., :1] + sections[..., 1:] * [0, 1, 0]
    smooth = grid(points).mapped(vectors(along[:, None], over))
    # The normal map shades the tufts, so the normals stay those of the smooth shape.
    dents = (
        tuft_height(along[:, None], over) * smoothstep(0, 0.03, np.minimum(along, along[-1] - along))[:, None]
    )
    site.add(
        TUFTED.tinted(OXBLOOD), [replace(smooth, points=points + smooth.normals * dents[..., None] * 0.7)]
    )
    for edge in (points[0], points[-1, ::-1]):
        foot = edge[[0, -1]] * [1, 0, 1] + [0, FRAME_TOP - 0.001, 0]
        _arm_front(site, np.concatenate([foot[:1], edge, foot[1:]]))
    for point, direction in zip(plan[1:-1], outward[1:-1], strict=True):
        x, _, z = point + direction * (THICKNESS - 0.002)
        yaw = np.degrees(np.arctan2(direction[0], direction[2]))
        site.add(BRASS, moved(stud(0.0068, 0.007, 5), place(x, FRAME_TOP + 0.012, z, yaw=yaw)))


def _outline(half_width: float, front: float, back: float, back_radius: float) -> list[tuple[float, float]]:
    """A seat seen from above, anticlockwise; y is minus z."""
    x, y, small = half_width - back_radius, -back + back_radius, 0.035
    rear = arc(-x, y, back_radius, 180, 270, 7) + arc(x, y, back_radius, 270, 360, 7)
    x, y = half_width - small, -front - small
    return rear + arc(x, y, small, 0, 90, 4) + arc(-x, y, small, 90, 180, 4)


def _seat(site: Site) -> None:
    outline = np.array(_outline(INSIDE_HALF_WIDTH, ARM_FRONT - 0.04, INSIDE_BACK, CORNER_RADIUS))
    ring = vectors(outline[:, 0], 0, -outline[:, 1])[[*range(len(outline)), 0]]
    swell = np.array([0.97, 0.97, 0.95, 1.0, 1.015, 1.0, 0.93, 0.7, 0.35, 0])
    drop = np.array([0.14, 0.105, 0.1, 0.092, 0.06, 0.028, 0.014, 0.003, 0, 0])
    points = ring[:, None] * swell[None, :, None] + vectors(0, SEAT_HEIGHT - drop, 0)
    cushion = grid(points)
    site.add(LEATHER.tinted(OXBLOOD), [cushion.mapped(points[..., [0, 2]] * (1 + drop * 3)[None, :, None])])
    for row in (3, 5):
        site.add(LEATHER.tinted(OXBLOOD * 0.6), tube(points[:, row], 0.005, 4))


def _frame(site: Site) -> None:
    half, back = INSIDE_HALF_WIDTH + THICKNESS + 0.006, INSIDE_BACK + THICKNESS + 0.006
    outline = _outline(half, ARM_FRONT - 0.045, back, CORNER_RADIUS + THICKNESS)
    rail = [(0.02, 0.28), (0.002, 0.28), (-0.003, 0.288), (0.004, 0.298), (0.004, 0.325), (-0.002, 0.333)]
    (frame,) = moved(
        bent_moulding(outline, [*rail, (0.004, FRAME_TOP), (0.03, FRAME_TOP)], closed=True), FACE_UP
    )
    site.add(CHERRY, [frame])
    for edge, order in [(frame.points[:, 0], -1), (frame.points[:, -1], 1)]:
        site.add(CHERRY.tinted(0.5), [grid(np.stack([edge, edge * [0, 1, 0]][::order], axis=1))])
    leg = [(0.014, 0.04), (0.02, 0.05), (0.016, 0.062), (0.026, 0.15), (0.034, 0.2), (0.02, 0.226)]
    leg += [(0.031, 0.24), (0.022, 0.254), *sharp((0.034, 0.264)), (0.034, 0.282)]
    reeds = flutes(6, 12, [0, 0, 0.1, 0.14, 0.14, 0, 0, 0, 0, 0, 0])
    for x, z in [(0.31, -0.185), (-0.31, -0.185), (0.25, 0.16), (-0.25, 0.16)]:
        site.add(CHERRY, moved(lathe(leg, 12, swell=reeds), place(x, 0, z)))
        site.add(BRASS, moved(lathe([(0.011, 0.005), (0.017, 0.02), (0.015, 0.042)], 8), place(x, 0, z)))


def chair(site: Site) -> None:
    _back_and_arms(site.detailed(110))
    _seat(site.detailed(70))
    _frame(site)
