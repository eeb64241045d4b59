"""Crowns, sceptres, swords and staves. Crowns sit on the origin; the rest stand between two points."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

import numpy as np

from ..tools.curves import Point, angle_of, disc, limb, strip, symmetric
from ..tools.hatching import carved, rule, solid
from ..tools.palette import BARE, BLUE, GREY, RED, SKY, TAWNY, YELLOW
from ..tools.sheet import Sheet
from .cloth import beads, trim

CrownKind = Literal["leaves", "rays", "pearls", "lilies"]

POINTS = {
    "leaves": symmetric("0,4! 12,4! 11,-7! 6,-8 3,-15! 9,-14 12,-20 8,-24 4.5,-23! 5,-30 0,-37"),
    "rays": symmetric("0,4! 11,4! 10,-6! 4,-18 0,-40"),
    "pearls": symmetric("0,4! 12,4! 11,-5! 5,-10 0,-25"),
    "lilies": symmetric("0,4! 12,4! 11,-5! 3,-8 2,-13! 8,-12! 8,-17! 12,-16! 10,-23 3,-19! 5,-28 0,-39"),
}


def jewel(sheet: Sheet, centre: Point, radius: float, colour: str = RED) -> None:
    with sheet.at(centre, radius / 10):
        for angle in range(0, 360, 45):
            with sheet.at((0, 0), angle=angle):
                sheet.shape(disc((0, -8), 3.6), YELLOW, 1.2)
        sheet.shape(disc((0, 0), 6.4), colour, 1.5)
        sheet.tint(disc((-2, -2), 1.7), BARE)


def crown(sheet: Sheet, kind: CrownKind, *, cap: str = "", arched: bool = False) -> None:
    """A crown 80 wide, seen a little from below."""
    if cap:
        solid(
            sheet,
            symmetric("0,0! 36,0! 41,-28 27,-47 0,-52" if arched else "0,0! 36,0! 34,-22 0,-34"),
            cap,
            9,
        )
    if arched:
        for _ in sheet.both_sides():
            trim(sheet, "37,-14 41,-36 24,-52 0,-50", 8, YELLOW, "dots")
        trim(sheet, "0,-20 0,-52", 8, YELLOW, "dots")
        sheet.shape(symmetric("0,-76! 4,-76! 2,-71! 7,-73! 7,-65! 2,-67! 3,-60! 0,-60"), YELLOW, 1.4)
        sheet.shape(disc((0, -57), 6), BLUE, 1.5)
    for x in (-36, 36, -20, 20, 0):
        with sheet.at((x, -7 + x * x / 330), 0.92 - abs(x) / 260, x * 0.5):
            with carved(sheet, POINTS[kind], YELLOW, 3, 1.7):
                sheet.line("0,-2 0,-20", 1.1)
            if kind in ("pearls", "rays"):
                sheet.shape(disc((0, POINTS[kind].bounds[1]), 4.8), BARE if kind == "pearls" else RED, 1.4)
    trim(sheet, "-41,3 0,-2 41,3", 12, YELLOW, "gems")


@contextmanager
def upright(sheet: Sheet, foot: Point, tip: Point) -> Iterator[float]:
    """A frame with `tip` at the origin and `foot` straight below it, at the distance given."""
    reach = np.subtract(foot, tip)
    with sheet.at(tip, angle=angle_of(reach) - 90):
        yield float(np.linalg.norm(reach))


def _knop(sheet: Sheet, height: float, radius: float, colour: str = YELLOW) -> None:
    sheet.shape(limb(f"0,{height - radius} 0,{height + radius}", radius * 1.2), YELLOW, 1.4)
    solid(sheet, disc((0, height), radius, radius * 0.72), colour, 3)


def rod(sheet: Sheet, foot: Point, tip: Point) -> None:
    """A sceptre's shaft, to be topped with anything."""
    with upright(sheet, foot, tip) as size:
        solid(sheet, limb(f"0,0 0,{size}", 8, 10), YELLOW, 3)
        _knop(sheet, 0, 11, RED)
        _knop(sheet, size * 0.3, 8, BLUE)
        _knop(sheet, size, 8, RED)


def sceptre(sheet: Sheet, foot: Point, tip: Point, head: CrownKind = "lilies") -> None:
    with upright(sheet, foot, tip) as size:
        with sheet.at((0, 64), 1.7):
            solid(
                sheet,
                POINTS[head].intersection(symmetric("0,-45! 16,-45! 16,-10! 3,-10! 3,0! 0,0")),
                YELLOW,
                3,
            )
        rod(sheet, (0, size), (0, 62))


def sword(sheet: Sheet, grip: Point, tip: Point, width: float = 11) -> None:
    with upright(sheet, grip, tip) as size:
        guard = size - 30
        sheet.shape(symmetric(f"0,0! {width * 0.75},26! {width},{guard}! 0,{guard}"), GREY, 2.0)
        far_side = f"0,2! {width * 0.72},26! {width},{guard}! 0,{guard}!"
        sheet.tint(far_side, SKY)
        rule(sheet, far_side, 25, 4.5, 0.9)
        sheet.line(f"0,3 0,{guard}", 1.4, (0.5, 1))
        rule(sheet, sheet.shape(strip(f"0,{guard} 0,{size + 26}", 10), RED), 20)
        sheet.shape(
            limb(f"-27,{guard - 6} -16,{guard + 1} 16,{guard + 1} 27,{guard - 6}", 8, 7, 11, 7, 8), YELLOW
        )
        for centre in ((-28, guard - 8), (28, guard - 8)):
            solid(sheet, disc(centre, 6), YELLOW, 3)
        jewel(sheet, (0, guard), 7)
        jewel(sheet, (0, size + 31), 9, BLUE)


def staff(sheet: Sheet, foot: Point, tip: Point, colour: str = TAWNY, ribbon: str = "") -> None:
    with upright(sheet, foot, tip) as size, carved(sheet, limb(f"0,0 0,{size}", 11, 10), colour, 3.5, 1.9):
        for height in range(0, int(size), 26) if ribbon else ():
            sheet.shape(strip(f"-9,{height + 12} 9,{height - 6}", 8), ribbon, 1.3)


def chain(sheet: Sheet, path: str, pendant: Point, colour: str = RED) -> None:
    beads(sheet, path, 3.8, YELLOW)
    jewel(sheet, pendant, 11, colour)
