"""The back: moon, sun and moon in a starry sky. It is the same either way up."""

import numpy as np
from PIL import Image

from .parts.cloth import MOTIFS, beads
from .parts.sky import cloud, glory, moon, star
from .tools.curves import Shape, arc, block, disc, heading, points, stations, strip
from .tools.palette import BLUE, RED, SKY, STRAW, YELLOW
from .tools.sheet import HEIGHT, WIDTH, Sheet

NIGHT = "#1b3579"
MOON_HEIGHT = 246  # above the middle


def _border(sheet: Sheet) -> Shape:
    outer = block(-180, -360, 180, 360).buffer(19)
    sky = outer.buffer(-21)
    sheet.shape(outer, YELLOW, 2.4, relief=0.35)
    sheet.shape(outer.buffer(-4.5), RED, 1.4)
    sheet.shape(outer.buffer(-17), YELLOW, 1.4, relief=0.35)
    sheet.shape(sky, NIGHT, 1.6)
    return sky


def _sun(sheet: Sheet) -> None:
    """It has a whirl for a heart, because a face would show which way up the card is."""
    for radius in (150, 161):
        sheet.fill(disc((0, 0), radius + 1).difference(disc((0, 0), radius - 1)), YELLOW)
    beads(sheet, arc((0, 0), 155.5), 3.6, STRAW)
    for angle in np.arange(0, 360, 7.5):
        with sheet.at((0, 0), angle=angle + 3.75):
            sheet.fill(strip("0,-70 0,-144", 0.4, 1.8), SKY)
    glory(sheet, 66, 146, 12)
    sheet.shape(disc((0, 0), 68), RED, 2.2, relief=1)
    beads(sheet, arc((0, 0), 61), 4, STRAW)
    sheet.shape(disc((0, 0), 54), YELLOW, 2, relief=1)
    for number in range(12):
        with sheet.at((0, 0), angle=30 * number):
            flame = strip("0,-12 10,-26 10,-40 20,-49", 5, 11, 8, 0.5)
            sheet.shape(flame, RED if number % 2 else STRAW, 1.5, relief=1)
    sheet.shape(disc((0, 0), 16), YELLOW, 2, relief=1)
    star(sheet, (0, 0), 13, RED)
    sheet.emboss(disc((0, 0), 68))


def _half(sheet: Sheet, sky: Shape) -> None:
    for place, _ in stations("0,-368.2 168,-368.2", 14):
        for x in (-place[0], place[0]):
            sheet.fill(disc((x, place[1]), 2.6), STRAW)
    for _ in sheet.both_sides():
        for place, _ in stations("188.2,0 188.2,-350", 14):
            sheet.fill(disc(place, 2.6), STRAW)
        with sheet.inside(sky):
            cloud(sheet, "176,-296 112,-354 164,-342", 35)
        for x, y, radius in (
            (132, -224, 19),
            (92, -170, 12),
            (152, -140, 14),
            (104, -288, 10),
            (60, -338, 10),
        ):
            star(sheet, (x, y), radius)
        for place in points(
            "164,-184 126,-176 160,-250 98,-236 166,-102 122,-134 56,-176 126,-262 28,-346 84,-312"
        ):
            with sheet.at(place, 0.6):
                sheet.fill(MOTIFS["star"], STRAW)
    with sheet.at((0, -MOON_HEIGHT)):
        sheet.shape(disc((0, 0), 79), YELLOW, 1.8, relief=0.5)
        sheet.shape(disc((0, 0), 74), BLUE, 1.6)
        with sheet.at((0, 0), 1.15):
            moon(sheet)
        for x, y, radius in ((42, -6, 17), (34, 32, 8), (36, -38, 7)):
            star(sheet, (x, y), radius)


def draw_back(seed: int) -> Sheet:
    # Lit from straight above and printed in register, so that left and right match where the halves meet.
    sheet = Sheet(seed, shadow=heading(90))
    with sheet.in_register(), sheet.at((WIDTH / 2, HEIGHT / 2)):
        sky = _border(sheet)
        for angle in (0, 180):
            with sheet.at((0, 0), angle=angle):
                _half(sheet, sky)
        _sun(sheet)
    return sheet


def reversible(picture: Image.Image) -> Image.Image:
    """The top half and its half turn, so that not even shading or grain tells one end from the other."""
    seam = 8
    lower = np.clip((np.arange(picture.height) + 0.5 - picture.height / 2) / seam + 0.5, 0, 1)
    mask = Image.fromarray(np.tile((255 * lower).round().astype(np.uint8)[:, None], picture.width))
    return Image.composite(picture.rotate(180), picture, mask)
