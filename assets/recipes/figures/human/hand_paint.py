"""Paints an arm: nails, creases, tendons and veins, all placed from the hand's joints."""

import numpy as np
from numpy.typing import ArrayLike

from ..body import Body
from ..maths import MM, Array, across, bell, blob, dot, length, noise, ramp, spline, unit
from ..mesh import Mesh
from ..skeleton import FINGERS, finger_chain, share
from ..texture import Paint, Texels, strokes

# In palm coordinates: 0 at the wrist to 1 at the knuckles, and 0 at the index to 1 at the little finger.
PALM_LINES = (
    ((0.72, 1.3), (0.76, 0.8), (0.83, 0.4), (0.95, 0.15)),
    ((0.84, -0.3), (0.72, 0.15), (0.58, 0.6), (0.48, 0.95)),
    ((0.82, -0.3), (0.64, 0.12), (0.4, 0.33), (0.12, 0.36)),
)
VEINS = (
    ((0.85, 0.17), (0.6, 0.22), (0.38, 0.1), (0.1, 0.05), (-0.4, 0.0), (-1.2, 0.2)),
    ((0.86, 0.52), (0.62, 0.47), (0.45, 0.3), (0.38, 0.1)),
    ((0.8, 0.86), (0.58, 0.74), (0.3, 0.7), (0.0, 0.58), (-0.7, 0.66)),
    ((0.62, 0.47), (0.48, 0.6), (0.3, 0.7)),
)


class ArmPaint(Paint):
    """`weathering` runs from smooth young skin at 0 to a working man's at 1."""

    def __init__(self, arm: Mesh, body: Body, tone: str, weathering: float) -> None:
        super().__init__(Texels(arm, 1024), tone, roughness=0.52)
        self._arm, self._joints, self._weathering = arm, body.joints, weathering
        self.nails = np.zeros(len(self.height))
        self._ahead, self._sideways, self._back = body.hand_axes()
        self._flat = self._flatten(self.texels.points)
        self._facing = dot(self.texels.normals, self._back)
        self._wobble = noise(self.texels.points, 4 * MM, 8)
        self._skin()
        self._palm()
        self._back_of_hand()
        for finger in FINGERS:
            self._finger(finger, body.hinge(finger))

    def grow_hair(self, colour: str, count: int) -> None:
        random, texels = np.random.default_rng(4), self.texels
        likely = (
            ramp(self._flat[:, 0], 0, -60)
            * ramp(self._flat[:, 0], -290, -200)
            * ramp(self._facing, -0.5, 0.4)
        )
        roots = random.choice(len(likely), count, p=likely / likely.sum())
        ways = self._ahead + self._sideways + random.normal(0, 0.3, (count, 3))
        ways = unit(across(ways, texels.normals[roots]))
        marks = texels.points[roots] + ways * np.linspace(0, 7 * MM, 16)[:, None, None]
        self.coat(colour, strokes(texels.points, marks, 0.4 * MM) * 0.25)

    def lighten_palm(self, colour: str) -> None:
        self.coat(
            colour, ramp(self._facing, 0, -0.6) * ramp(self._flat[:, 0], -20, 15) * (1 - self.nails) * 0.8
        )

    def _flatten(self, points: Array) -> Array:
        """Millimetres from the wrist towards the fingers, and towards the little finger's side."""
        return np.asarray(
            (points - self._joints["hand_l"]) @ np.column_stack([self._ahead, self._sideways]) / MM
        )

    def _drawn(self, paths: tuple[ArrayLike, ...], width: float) -> Array:
        index, middle, pinky = self._flatten(
            np.array([self._joints[f"{f}_01_l"] for f in ("index", "middle", "pinky")])
        )
        size, corner = np.array([middle[0], pinky[1] - index[1]]), np.array([0, index[1]])
        marks = np.array([spline(np.asarray(path) * size + corner, 400) for path in paths])
        return strokes(self._flat + self._wobble[:, None] * 0.35, marks, width)

    def _crease(self, amount: Array, depth: float) -> None:
        self.height -= amount * depth * MM
        self.glaze("#dcb8b0", amount * depth * 2.6 * (0.4 + 0.6 * self._weathering))

    def _skin(self) -> None:
        points, rough = self.texels.points, 0.4 + 0.6 * self._weathering
        self.glaze("#fce6e2", (0.3 * noise(points, 14 * MM, 1) + 0.22 * noise(points, 3.5 * MM, 2)) * rough)
        self.glaze("#eee4dc", 0.5 * noise(points, 1 * MM, 3) * rough)
        self.glaze("#e4d8d0", ramp(self._facing, -0.5, 0.6) * 0.9 * self._weathering)
        self.glaze(
            "#d8b8a0",
            ramp(noise(points, 1.7 * MM, 9), 0.8, 0.97) * ramp(self._facing, 0, 0.5) * 0.5 * self._weathering,
        )
        self.glaze(
            "#f4dcd8", blob(points, self._joints["lowerarm_l"], 0.045) + 0.25 * ramp(self._flat[:, 0], 0, 130)
        )
        self.height += (noise(points, 0.9 * MM, 4) * 0.045 + noise(points, 2.2 * MM, 5) * 0.03) * MM
        self.roughness += 0.05 * noise(points, 2 * MM, 6)

    def _palm(self) -> None:
        inside = ramp(self._facing, 0.1, -0.4)
        on_hand = ramp(self._flat[:, 0], -15, 15)
        self.glaze("#fff0f0", inside * on_hand * (0.1 + 0.8 * noise(self.texels.points, 6 * MM, 7)))
        off_thumb = 1 - self.texels.spread(share(self._arm.data["weights"], "thumb_02", "thumb_03"))
        self._crease(
            (self._drawn(PALM_LINES, 0.65) * 0.8 + self._drawn(PALM_LINES, 2.5) * 0.3)
            * inside
            * off_thumb
            * (0.8 + 0.3 * noise(self.texels.points, 12 * MM)),
            0.22,
        )
        for distance in (-6, 2):
            self._crease(bell(self._flat[:, 0] - distance + self._wobble * 0.6, 0.7) * inside, 0.14)

    def _back_of_hand(self) -> None:
        outside = ramp(self._facing, 0.1, 0.6)
        tendons = tuple(
            ((0.1, 0.3 + 0.3 * k), (0.55, 0.12 + 0.7 * k), (1 - 0.14 * k**2, k)) for k in (0, 0.36, 0.69, 1)
        )
        ridges = self._drawn(tendons, 3.0) * ramp(self._flat[:, 0], 15, 70) * outside
        self.height += ridges * 0.9 * MM
        self.glaze("#f6e6e2", -0.4 * ridges)
        veins = (
            self._drawn(VEINS, 2.7)
            * outside
            * ramp(self._flat[:, 0], 88, 60)
            * ramp(self._flat[:, 0], -110, 10)
        )
        self.height += veins * 0.55 * MM
        self.glaze("#e2ecf4", veins * 0.4 * self._weathering)

    def _finger(self, finger: str, sideways: Array) -> None:
        arm, texels = self._arm, self.texels
        chain = np.array([self._joints[name] for name in finger_chain(finger, "l")])
        own = share(arm.data["weights"], finger)
        on_nail = (arm.data["fingernails"][:, 0] > 0.5) & (own > 0.5)
        bones = unit(np.diff(chain, axis=0))
        mine = ramp(texels.spread(own), 0.15, 0.45)
        for joint in range(3):
            axis = unit(bones[joint] + bones[max(joint - 1, 0)])
            offset = (texels.points - chain[joint]) / MM
            along, side = dot(offset, axis), dot(offset, sideways)
            facing = dot(texels.normals, unit(np.cross(axis, sideways)))
            top, under = ramp(facing, 0.05, 0.6), ramp(facing, 0.15, -0.4) * mine
            knuckle = bell(along, (9, 7, 4.5)[joint]) * bell(side, 9) * top * (length(offset) < 25)
            self.glaze("#e8d2ca", knuckle * 0.9)
            # Wrinkles bow away from the joint on both sides, like brackets.
            bowed = along * (1 + (side / 9) ** 2) + self._wobble * 0.7
            wrinkles = ramp(np.cos(bowed * 2 * np.pi / 2.5), 0.1, 1) * knuckle
            self._crease(wrinkles * (mine if joint else 1), (0.07, 0.26, 0.18)[joint])
            folds = ((), (-1.5,), (-1, 1.5)) if finger == "thumb" else ((17,), (-1.2, 1.2), (-0.5,))
            for distance in folds[joint]:
                self._crease(bell(along - distance + self._wobble * 0.35, 0.6) * under, 0.2)
        self.glaze("#fad8d6", blob(texels.points, chain[3], 0.015) * 0.5)
        self._nail(arm.points[on_nail], bones[2], sideways, mine)

    def _nail(self, outline: Array, axis: Array, sideways: Array, mine: Array) -> None:
        frame = np.column_stack([axis, sideways])
        low, high = (outline @ frame).min(axis=0), (outline @ frame).max(axis=0)
        # The modelled nails are stubby, so the plate starts further back.
        low[0] -= 2 * MM
        along, side = ((self.texels.points @ frame - (low + high) / 2) / ((high - low) / 2 + 0.3 * MM)).T
        on_top = mine * ramp(
            dot(self.texels.points - outline.mean(axis=0), np.cross(axis, sideways)), -5 * MM, -3.5 * MM
        )
        radius = (np.abs(along) ** 2.8 + np.abs(side) ** 2.8) ** (1 / 2.8)
        plate = ramp(radius, 1.02, 0.92) * on_top
        self.glaze("#f2dad6", bell(radius - 1.15, 0.25) * on_top * 0.7)
        self.coat("#d09a90", plate, roughness=0.3)
        self.coat("#dfbcb2", plate * ramp(np.hypot(along + 1.05, side * 0.8), 0.62, 0.42) * 0.8)
        self.coat("#e4d0c0", plate * ramp(along + 0.22 * side**2, 0.7, 0.82))
        self.height += plate * (0.12 * MM - self.height)
        self._crease(bell(radius - 1.02, 0.07) * on_top, 0.22)
        self.nails += plate
