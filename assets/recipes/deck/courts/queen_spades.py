"""The queen of spades: a stern widow in wimple and veil, who sits in judgement with a sword."""

from ..parts.cloth import crease, pleats, trim, woven
from ..parts.faces import Face, face
from ..parts.furniture import arcade, block, finial, post, tassel, tiles
from ..parts.hands import GRIP, OFFER, Hand
from ..parts.limbs import arm
from ..parts.regalia import crown, jewel, sword
from ..suits import SPADES, pip
from ..tools.curves import symmetric
from ..tools.hatching import carved, fold, solid
from ..tools.palette import BARE, BLACK, BLUE, GREY, RED, STRAW, YELLOW
from ..tools.sheet import Sheet

HEAD = (222, 160)


def _throne(sheet: Sheet) -> None:
    tiles(sheet, 614, BLACK)
    with carved(sheet, block(142, 76, 304, 470), RED) as hanging:
        woven(sheet, hanging, "flower", YELLOW, 22)
    trim(sheet, "138,74 308,74", 14, YELLOW, "zigzag")
    for x in (146, 300):
        post(sheet, x, 84, 470, YELLOW)
        finial(sheet, (x, 76), BLUE)
    for left, right in ((58, 124), (322, 388)):
        arcade(sheet, block(left, 440, right, 640), STRAW, RED, 30)
        trim(sheet, f"{left - 6},436 {right + 6},436", 16, YELLOW, "dots")
        trim(sheet, f"{left - 6},642 {right + 6},642", 14, YELLOW, "bars")


def _gown(sheet: Sheet) -> None:
    pleats(sheet, "186,330 150,450 140,670", "260,330 296,450 306,670", (STRAW,) * 6, hem=RED, bow=6)
    with carved(sheet, "180,220! 264,220! 268,300 260,352! 186,352! 178,300", BLACK, 0) as bodice:
        woven(sheet, bodice, "star", YELLOW, 20, 0.7)
    trim(sheet, "222,350 223,560", 11, RED, "dots")
    tassel(sheet, (223, 562), RED, 1.2)
    trim(sheet, "184,346 222,354 262,346", 13, RED, "pearls")
    jewel(sheet, (222, 354), 11, BLUE)
    left = (
        "192,214! 156,240 140,310 134,390 114,450 116,530 108,610 88,676!"
        " 130,682 178,668! 168,590 190,520 198,462 176,400 178,300"
    )
    with carved(sheet, left, BLUE, 12):
        fold(sheet, "160,400 138,432 130,462; 128,474 152,490 180,474; 134,505 132,590 116,672")
        crease(sheet, "158,510 152,580 146,650")
    trim(sheet, "192,216 178,300 176,400 198,462 190,520 168,590 178,668", 12, YELLOW, "dots")
    right = (
        "252,214! 288,240 306,310 312,390 332,450 330,530 340,610 362,676!"
        " 316,684 262,672! 276,600 252,530 246,462 268,400 266,300"
    )
    with carved(sheet, right, BLUE, 14):
        fold(
            sheet,
            "286,400 306,432 314,462; 262,474 290,492 318,474;"
            " 314,505 316,590 334,672; 270,510 290,530 306,512",
        )
        crease(sheet, "288,545 296,600 298,655")
    trim(sheet, "252,216 266,300 268,400 246,462 252,530 276,600 262,672", 12, YELLOW, "dots")


def _head(sheet: Sheet) -> None:
    solid(sheet, symmetric("0,-54 36,-42 52,10 62,70 70,100! 40,92 0,80"), GREY, 10)
    with carved(sheet, symmetric("0,-20! 38,-10! 38,40 42,78 24,104 0,112"), BARE, 7, 1.9):
        fold(sheet, "-32,44 0,68 32,44; -36,62 0,84 36,62; -30,86 0,99 30,86", 4, 1.4)
    face(
        sheet,
        Face(
            turn=0.1,
            jaw=-0.3,
            nose=0.3,
            brow=1.8,
            frown=0.6,
            smile=-0.1,
            lids=0.8,
            lips=0.85,
            painted=True,
            gaze=(1.2, 0),
        ),
    )
    sheet.shape("-36,-20! 0,-25 36,-20! 30,-46! -30,-46!", BARE, 1.6)
    for _ in sheet.both_sides():
        with carved(
            sheet,
            "0,-52! 0,-30! 24,-24 35,0 38,40 46,70 42,96! 54,86 66,104! 64,60 54,10 42,-36",
            BARE,
            5,
            1.9,
        ):
            fold(sheet, "36,-22 45,20 54,84", 4, 1.4)
    with sheet.at((0, -37), 0.98):
        crown(sheet, "lilies", cap=BLACK)


def draw(sheet: Sheet) -> None:
    _throne(sheet)
    _gown(sheet)
    sword(sheet, (360, 358), (368, 50), 9.5)
    pleats(sheet, "122,362 124,420 134,470", "166,356 168,420 160,490", (BARE, BARE))
    arm(
        sheet,
        "164,270 158,366",
        Hand(OFFER, (80, 364), 4, flip=True, scale=0.85),
        BLUE,
        (40, 40, 36, 26),
        BARE,
    )
    arm(sheet, "282,270 292,366", Hand(GRIP, (360, 358), -3, scale=0.85), BLUE, (40, 40, 36, 26), BARE)
    pip(sheet, SPADES, (79, 318), 88)
    with sheet.at(HEAD, 0.94):
        _head(sheet)
