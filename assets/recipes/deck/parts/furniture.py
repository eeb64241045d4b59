"""What the thrones are built from, and the floors they stand on."""

import numpy as np
import shapely

from ..tools.curves import Point, Shape, block, disc, limb, points, spiral, symmetric, through
from ..tools.hatching import carved, rule, solid
from ..tools.palette import BARE, RED, STRAW, TAWNY, YELLOW
from ..tools.sheet import EVEN, WIDTH, Sheet
from .cloth import Ornament, trim


def tiles(sheet: Sheet, horizon: float, dark: str, light: str = BARE) -> None:
    """A chequered floor in perspective."""
    sheet.shape(block(0, horizon, WIDTH, 720), light)

    def corner(column: int, depth: float) -> tuple[float, float]:
        return WIDTH / 2 + column * (36 + depth * 0.22), horizon + depth

    depths = (0, 13, 29, 49, 74, 104, 140)
    for row in range(len(depths) - 1):
        for column in range(-7 + row % 2, 7, 2):
            far, near = depths[row : row + 2]
            tile = shapely.Polygon(
                [corner(column, far), corner(column + 1, far), corner(column + 1, near), corner(column, near)]
            )
            rule(sheet, sheet.shape(tile, dark, 1.4), 0, 3.8, 0.9)


def dais(sheet: Sheet, top: float, colour: str, edge: str = YELLOW, ornament: Ornament = "zigzag") -> None:
    rule(sheet, sheet.shape(block(0, top, WIDTH, 720), colour), 0, 5.5, 0.9)
    trim(sheet, f"0,693 {WIDTH},693", 17, edge, ornament)


def post(sheet: Sheet, x: float, top: float, bottom: float, colour: str = YELLOW, twist: str = "") -> None:
    """A column, fluted or wound with a second colour."""
    with carved(sheet, block(x - 11, top, x + 11, bottom), colour, 6, 2):
        if twist:
            for height in range(int(top), int(bottom) + 20, 24):
                sheet.shape(
                    limb(f"{x - 14},{height + 7} {x},{height + 2} {x + 14},{height - 10}", 9), twist, 1.4
                )
        else:
            sheet.line(f"{x - 5},{top} {x - 5},{bottom}; {x + 1},{top} {x + 1},{bottom}", 1.1, EVEN)
    for end, way in ((top, 1), (bottom, -1)):
        solid(sheet, limb(f"{x - 10},{end + 8 * way} {x + 10},{end + 8 * way}", 7), YELLOW, 2)
        solid(sheet, limb(f"{x - 13},{end} {x + 13},{end}", 9), YELLOW, 3)


def finial(sheet: Sheet, foot: Point, colour: str = RED) -> None:
    with sheet.at(foot):
        solid(sheet, symmetric("0,0! 8,0! 4,-8 4,-30 3,-38 0,-46"), YELLOW, 3)
        with carved(sheet, disc((0, -20), 13), colour, 5, 1.9):
            sheet.line("-2,-33 -6,-20 -2,-7; 2,-33 6,-20 2,-7", 1.1)


def pinnacle(sheet: Sheet, foot: Point, colour: str = YELLOW) -> None:
    with sheet.at(foot):
        for step in range(4):
            for side in (-1, 1):
                sheet.shape(disc((side * (13 - 2.7 * step), -10 - 13 * step), 4), colour, 1.4)
        solid(sheet, symmetric("0,0! 13,0! 0,-66"), colour, 5)
        sheet.shape(disc((0, -66), 5), RED, 1.4)


def volute(sheet: Sheet, centre: Point, radius: float, colour: str = YELLOW, way: int = 1) -> None:
    solid(sheet, disc(centre, radius), colour, 4)
    sheet.line(spiral(centre, radius, 90, 2.1 * way), 1.8, (1, 1, 0.7))


def tassel(sheet: Sheet, knot: Point, colour: str = YELLOW, size: float = 1) -> None:
    with sheet.at(knot, size):
        sheet.shape("-3,3! -9,28! 0,30 9,28! 3,3!", colour, 1.5)
        sheet.line("-1,8 -4,28; 0,8 0,29; 1,8 4,28", 1.0)
        sheet.shape(disc((0, 2), 5.5), colour, 1.5)


def armrest(sheet: Sheet, back: Point, front: Point, floor: float, colour: str = YELLOW) -> None:
    """An arm that comes towards the viewer and ends in a scroll on a turned leg."""
    x, y = front
    solid(sheet, limb(np.array([back, front]), 14, 24), colour, 6)
    with sheet.at((x, y), 1):
        size = floor - y
        outline = points("0,0 13,0 9,14 18,34 8,56 14,62 8,68 11,90 19,100 0,100") * (1, size / 100)
        turned = through(outline, (1, 8))
        with carved(sheet, symmetric(turned), colour, 8):
            for share in (0.34, 0.62):
                trim(sheet, f"-20,{size * share} 0,{size * share + 3} 20,{size * share}", 9, RED, "pearls")
            sheet.line(f"-7,{size - 13} -8,{size}; 5,{size - 13} 6,{size}", 1.6)
    volute(sheet, front, 20, colour, 1 if x > WIDTH / 2 else -1)


def cushion(sheet: Sheet, left: float, right: float, height: float, colour: str) -> None:
    with carved(sheet, limb(f"{left + 16},{height} {right - 16},{height}", 36), colour, 8) as pad:
        rule(sheet, pad, 50, 11)
        rule(sheet, pad, -50, 11)
    for x in (left, right):
        tassel(sheet, (x, height + 2))


def arcade(sheet: Sheet, panel: Shape, colour: str, lights: str, pitch: float = 26) -> None:
    """A panel pierced by a row of pointed arches."""
    left, top, right, bottom = panel.bounds
    count = max(1, round((right - left) / pitch))
    with carved(sheet, panel, colour, 5):
        for number in range(count):
            with sheet.at((left + (number + 0.5) * (right - left) / count, top + 10)):
                half, foot = pitch * 0.3, bottom - top - 20
                light = symmetric(f"0,0! {half * 0.75},9 {half},22! {half},{foot}! 0,{foot}")
                rule(sheet, sheet.shape(light, lights, 1.6), -30, 4.2)


def lion_mask(sheet: Sheet, centre: Point, size: float = 1) -> None:
    with sheet.at(centre, size):
        for _ in sheet.both_sides():
            for angle in (172, 146, 118, 90, 62, 36, 10):
                with sheet.at((0, 1), angle=angle):
                    sheet.shape("-6,-10! -6,-22 0,-28 7,-26! 4,-22 6,-10!", TAWNY, 1.4)
                    sheet.line("0,-14 -1,-21 2,-25", 0.9)
            sheet.shape(disc((13, -14), 4.6), YELLOW, 1.4)
        solid(sheet, symmetric("0,-15! 9,-17 16,-8 16,3 10,11 6,21 0,22"), YELLOW, 3)
        sheet.shape(disc((0, 14), 5, 4), RED, 1.2)
        for _ in sheet.both_sides():
            sheet.shape("0,6! 6,3 10,9 6,13.5 0,11!", STRAW, 1.3)
            sheet.line("4,3 3,-4! 8,-8 14,-8; 1,-7 2,-13", 1.7)
            sheet.black("4.6,-3.6! 8,-6.4 12.4,-6! 9,-2.6")
        sheet.black("-5,3! 0,2 5,3! 0,8!")
