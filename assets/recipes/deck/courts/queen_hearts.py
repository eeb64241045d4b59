"""The queen of hearts: young, with loose golden hair, who bends her head to a rose before a scallop shell."""

import numpy as np

from ..parts.cloth import beads, crease, pleats, puff, trim
from ..parts.faces import Face, face
from ..parts.furniture import arcade, block, cushion, post, tiles
from ..parts.hair import combed, tresses
from ..parts.hands import PINCH, REST, Hand
from ..parts.limbs import arm, shoe
from ..parts.plants import leaf, rose, stem
from ..parts.regalia import crown, jewel
from ..suits import HEARTS, pip
from ..tools.curves import symmetric
from ..tools.hatching import carved, darken, fold, solid
from ..tools.palette import BARE, BLUE, FLESH, GREEN, RED, SKY, STRAW, YELLOW
from ..tools.sheet import EVEN, Sheet

HEAD = (238, 162)


def _throne(sheet: Sheet) -> None:
    tiles(sheet, 616, SKY)
    solid(sheet, block(142, 200, 334, 470), GREEN)
    with sheet.at((238, 196)):
        for angle in (-84, 84, -63, 63, -42, 42, -21, 21, 0):
            with sheet.at((0, 0), angle=angle):
                solid(sheet, symmetric("0,0! 17,-88 12,-102 0,-107"), SKY, 8)
    for x in (146, 330):
        post(sheet, x, 212, 470, YELLOW, BARE)
    arcade(sheet, block(96, 480, 396, 636), YELLOW, GREEN, 30)
    cushion(sheet, 84, 404, 466, YELLOW)


def _gown(sheet: Sheet) -> None:
    pleats(sheet, "240,240 270,450 280,668", "288,236 340,380 366,520 394,664", (BLUE,) * 3, hem=YELLOW)
    pleats(sheet, "192,236 150,380 112,500 92,640", "220,240 200,450 190,650", (BLUE,) * 2, hem=YELLOW)
    shoe(sheet, np.array([150, 666]), -1, YELLOW, 4)
    skirt = (
        "208,345! 180,395 138,430 122,470 128,550 122,620 104,668! 150,672 190,684"
        " 240,676 290,686 340,674! 318,600 312,520 316,450 298,395 270,345!"
    )
    with carved(sheet, skirt, RED, 15):
        fold(sheet, "222,362 196,410 160,440; 244,366 240,410 228,445; 262,364 282,410 286,450", 7)
        fold(sheet, "152,470 186,492 222,472; 158,504 190,536 226,504; 166,552 194,584 226,546", 9)
        fold(sheet, "144,486 148,580 134,664; 238,476 242,570 232,672; 262,480 274,580 290,680")
        crease(
            sheet,
            "176,590 172,620 170,650; 204,600 206,630 204,658;"
            " 290,490 296,560 306,630; 254,560 257,610 259,652",
        )
        trim(sheet, "98,660 150,664 190,676 240,668 290,678 346,666", 18, YELLOW, "zigzag")
    sheet.shape("222,190! 220,220 190,238! 190,290! 286,290! 286,238! 258,220 256,190!", FLESH)
    darken(sheet, "222,190! 220,218! 240,222 257,208! 256,190!")
    bodice = "188,238! 204,262 236,272 270,262 288,238! 286,290 272,350! 236,370! 206,350! 190,295"
    with carved(sheet, bodice, RED, 12), carved(sheet, "212,260! 258,260! 236,368!", STRAW, 0, 1.7):
        sheet.line("214,280! 252,292! 220,304! 246,316! 226,328! 242,340", 1.4, EVEN)
    trim(sheet, "187,238 204,262 236,272 270,262 289,238", 10, YELLOW, "pearls")
    trim(sheet, "204,346 236,366! 274,346", 11, YELLOW, "gems")
    beads(sheet, "219,222 236,240 259,222", 2.8)
    jewel(sheet, (236, 248), 6.5)


def _head(sheet: Sheet) -> None:
    face(
        sheet,
        Face(
            turn=0.85,
            jaw=-0.5,
            nose=-0.6,
            brow=1.5,
            frown=-0.3,
            smile=0.7,
            painted=True,
            gaze=(0.6, 0.6),
            lids=0.9,
        ),
    )
    combed(sheet, "14,-32 28,-24 35,-8 37,14", "10,-53 34,-44 44,-14 42,20", YELLOW, 3)
    tresses(sheet, "-38,-20 -52,30 -68,90 -78,150", "-26,-10 -30,30 -42,90 -52,160", 4, YELLOW, waves=3)
    combed(sheet, "14,-32 -4,-25 -20,-8 -27,20", "10,-53 -26,-48 -45,-18 -47,22", YELLOW)
    with sheet.at((-4, -40), 0.84, -6):
        crown(sheet, "pearls")


def draw(sheet: Sheet) -> None:
    _throne(sheet)
    with sheet.at(HEAD, 0.94, -7, flip=True):
        tresses(sheet, "38,-10 48,40 62,100", "-30,-10 -30,40 -30,100", 7, YELLOW, waves=3)
    _gown(sheet)
    pip(sheet, HEARTS, (368, 76), 76)
    stem(sheet, "106,372 100,330 84,298", 4, colour=GREEN)
    leaf(sheet, "100,334 76,336 54,352", 18, lobes=4)
    leaf(sheet, "98,324 112,304 116,280", 16, lobes=4)
    with sheet.at((78, 288), 1.1):
        rose(sheet)
    arm(
        sheet,
        "186,262 174,372",
        Hand(PINCH, (103, 346), 8, flip=True, scale=0.82),
        STRAW,
        (32, 31, 28, 21),
        RED,
    )
    arm(
        sheet,
        "290,262 314,360",
        Hand(REST, (262, 404), -22, flip=True, scale=0.82),
        STRAW,
        (32, 31, 28, 21),
        RED,
    )
    puff(sheet, "188,240 180,264 177,292", 40, RED, BARE)
    puff(sheet, "288,240 296,264 300,292", 42, RED, BARE)
    with sheet.at(HEAD, 0.94, -7, flip=True):
        _head(sheet)
