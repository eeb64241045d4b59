"""The queen of spades: a stern widow in wimple and veil, who sits in judgement with a sword and a book."""

from ..parts.cloth import trim, woven
from ..parts.drapery import draped, hanging, knee, swags, troughs
from ..parts.faces import Face, face
from ..parts.furniture import arcade, finial, post, tiles
from ..parts.hands import GRIP, REST, Hand
from ..parts.regalia import crown, jewel, sword
from ..parts.sleeves import Arm, sleeve
from ..suits import SPADES, pip
from ..tools.curves import block, symmetric
from ..tools.hatching import carved, fold, rule, solid
from ..tools.palette import BARE, BLACK, BLUE, GREY, RED, STRAW, TAWNY, YELLOW
from ..tools.sheet import Sheet

HEAD = (246, 158)


def _throne(sheet: Sheet) -> None:
    tiles(sheet, 614, BLACK)
    with carved(sheet, block(160, 70, 334, 470), RED) as cloth:
        woven(sheet, cloth, "flower", YELLOW, 22)
    trim(sheet, "156,72 338,72", 14, YELLOW, "zigzag")
    for x in (160, 334):
        post(sheet, x, 84, 470, YELLOW)
        finial(sheet, (x, 78), BLUE)
    for left, right in ((56, 150), (334, 404)):
        arcade(sheet, block(left, 426, right, 640), STRAW, RED, 30)
        trim(sheet, f"{left - 6},422 {right + 6},422", 16, YELLOW, "dots")
        trim(sheet, f"{left - 6},642 {right + 6},642", 14, YELLOW, "bars")


def _skirts(sheet: Sheet) -> None:
    hanging(sheet, "290,440 300,670", "350,440 358,560 384,670", BLUE, 2, hem=YELLOW)
    hanging(sheet, "150,440 128,560 96,674", "200,440 190,668", BLUE, 1, hem=YELLOW)
    hanging(sheet, "204,340 172,450 160,672", "286,340 318,450 326,672", RED, 4, hem=YELLOW)
    # The mantle is drawn across both knees and falls open below them.
    left, right = (
        "180,340 164,390 132,424 122,462 132,530 130,580 122,636",
        "310,340 326,390 356,424 364,462 356,510 350,560",
    )
    with draped(sheet, left, right, BLUE, 5, start=0.6, bow=-4, hem=YELLOW):
        knee(sheet, (146, 462), -1)
        knee(sheet, (340, 462), 1)
        swags(sheet, "172,496 230,540 316,492; 176,464 240,498 312,462", BLUE, 15)
        troughs(sheet, "190,404 244,422 302,402; 180,432 244,458 308,430", 14)


def _bodice(sheet: Sheet) -> None:
    solid(sheet, "218,212! 180,238 168,300 176,352! 245,360 314,352! 324,300 312,238 274,212!", BLUE, 10)
    with carved(sheet, "216,216! 204,290 210,356! 245,392! 280,356! 286,290 276,216!", BLACK, 0) as bodice:
        woven(sheet, bodice, "star", YELLOW, 20, 0.7)
    trim(sheet, "216,216 204,290 210,356", 10, YELLOW, "dots")
    trim(sheet, "276,216 286,290 280,356", 10, YELLOW, "dots")
    trim(sheet, "176,348 212,358 245,374! 278,358 314,348", 13, RED, "pearls")
    jewel(sheet, (245, 374), 11, BLUE)


def _book(sheet: Sheet) -> None:
    with sheet.at((226, 438), 0.86, -20):
        rule(sheet, sheet.shape(block(-30, -44, 42, 42), STRAW), 90, 3)
        solid(sheet, block(-36, -40, 34, 46), YELLOW, 5)
        sheet.outline(block(-29, -33, 27, 39), 1.3)
        jewel(sheet, (-1, 16), 11)


def _head(sheet: Sheet) -> None:
    solid(sheet, symmetric("0,-54 36,-42 52,10 60,60 66,86! 40,84 0,80"), GREY, 10)
    with carved(sheet, symmetric("0,-20! 38,-10! 38,40 40,72 24,94 0,102"), BARE, 7, 1.9):
        fold(sheet, "-32,42 0,64 32,42; -35,58 0,78 35,58; -30,78 0,91 30,78", 5, 1.5)
    look = Face(
        turn=0.4,
        jaw=-0.4,
        nose=0.6,
        brow=1.9,
        frown=0.4,
        arch=0.8,
        smile=0,
        mouth=10,
        lids=0.66,
        iris=TAWNY,
        lips=0.85,
        painted=True,
    )
    with sheet.at((-2, 0)):
        face(sheet, look)
    sheet.shape("-36,-18! 2,-23 36,-18! 30,-46! -30,-46!", BARE, 1.6)
    for _ in sheet.both_sides():
        with carved(
            sheet,
            "0,-52! 0,-29! 24,-23 35,0 38,40 44,76 44,116! 55,106! 70,112! 66,60 54,10 42,-36",
            BARE,
            6,
            1.9,
        ):
            fold(sheet, "36,-22 45,20 55,104", 5, 1.5)
    with sheet.at((0, -37), 0.98):
        crown(sheet, "lilies", cap=BLACK)


def draw(sheet: Sheet) -> None:
    _throne(sheet)
    post(sheet, 78, 372, 410, YELLOW)
    pip(sheet, SPADES, (78, 318), 90)
    _skirts(sheet)
    _bodice(sheet)
    _book(sheet)
    sword(sheet, (376, 300), (378, 38), 9.5)
    sleeve(sheet, Arm((186, 260), (140, 346), Hand(REST, (182, 398), 38, scale=0.85), 44), BLUE, BARE)
    sleeve(sheet, Arm((302, 260), (318, 358), Hand(GRIP, (376, 300), -34, scale=0.85), 44), BLUE, BARE)
    with sheet.at(HEAD, 1.02, flip=True):
        _head(sheet)
