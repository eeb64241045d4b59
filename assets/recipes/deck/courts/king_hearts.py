"""The king of hearts: an old emperor with a white beard, who weighs a heart in his hand."""

import numpy as np

from ..parts.cloth import ermine, ermine_band, trim, woven
from ..parts.drapery import draped, hanging, knee, troughs
from ..parts.faces import Face, face
from ..parts.furniture import arcade, cushion, finial, post, tiles
from ..parts.hair import beard, moustache, tresses
from ..parts.hands import GRIP, OFFER, Hand
from ..parts.legs import shoe
from ..parts.regalia import chain, crown, sceptre
from ..parts.sleeves import Arm, bell_sleeve
from ..suits import HEARTS, pip
from ..tools.curves import block, symmetric
from ..tools.hatching import carved
from ..tools.palette import BARE, BLUE, GREEN, GREY, RED, STRAW, YELLOW
from ..tools.sheet import Sheet

HEAD = (228, 160)


def _throne(sheet: Sheet) -> None:
    tiles(sheet, 612, RED)
    with carved(sheet, symmetric("228,70 284,86 320,146! 320,450! 228,450", 228), GREEN) as back:
        woven(sheet, back, "lily", YELLOW)
    trim(sheet, "138,150 170,90 228,70 286,90 318,150", 13, YELLOW, "pearls")
    for x in (144, 314):
        post(sheet, x, 170, 450, YELLOW)
        finial(sheet, (x, 166))
    arcade(sheet, block(44, 470, 402, 640), YELLOW, BLUE)
    trim(sheet, "36,640 410,640", 14, YELLOW, "bars")
    cushion(sheet, 44, 402, 454, GREEN)


def _robes(sheet: Sheet) -> None:
    hanging(sheet, "160,260 132,390 104,456 96,540 74,656", "296,260 324,390 354,456 360,540 384,656", RED, 7)
    shoe(sheet, np.array([172, 666]), -1, YELLOW, 6)
    shoe(sheet, np.array([270, 668]), 1, YELLOW, 4)
    with carved(sheet, "176,235! 280,235! 286,320 280,400! 176,400! 170,320", YELLOW) as tunic:
        woven(sheet, tunic, "flower", RED, 18, 0.8)
    trim(sheet, "228,280 228,390", 15, BLUE, "pearls")
    left, right = (
        "178,385 138,412 114,456 122,520 130,590 116,664",
        "278,385 316,412 338,456 330,520 326,590 334,664",
    )
    with draped(sheet, left, right, BLUE, 5, start=0.42, bow=4, hem=YELLOW):
        knee(sheet, (140, 456), -1)
        troughs(sheet, "206,396 186,418 166,450", 9)
    lap = (
        "280,384! 320,408 346,456 338,530 342,610 350,672!"
        " 306,650 262,604 218,566 188,506 180,432! 220,428 256,410"
    )
    with carved(sheet, lap, RED, 14):
        knee(sheet, (318, 456), 1)
        troughs(sheet, "192,446 234,456 276,428; 198,474 238,494 280,468", 12)
        troughs(sheet, "208,510 252,536 292,494; 236,560 272,574 298,526", 14)
    ermine_band(sheet, "178,430 186,506 216,568 260,606 304,650 350,674", 22)
    trim(sheet, "174,384 228,394 282,384", 14, BLUE, "pearls")


def _head(sheet: Sheet) -> None:
    for _ in sheet.both_sides():
        tresses(sheet, "34,-32 50,10 54,50", "24,-20 32,20 36,58", 3, GREY, waves=2, curled=8)
    face(
        sheet,
        Face(
            turn=0.15,
            jaw=0.6,
            nose=0.6,
            age=2,
            brow=3.4,
            frown=0.1,
            arch=-0.4,
            lids=0.85,
            lips=0.8,
            gaze=(-1, 0),
        ),
    )
    cheeks = "-35,8 -27,21 -16,28 -9,38 3,41 14,38 20,28 29,21 35,8"
    beard(sheet, cheeks, "-35,8 -36,45 -28,78 -16,102", "35,8 37,45 31,78 20,102", 8, BARE)
    moustache(sheet, 3, BARE, "0,0 -12,3 -21,13 -24,30", "0,0 12,3 20,13 23,30", 9)
    with sheet.at((0, -33), 0.98):
        crown(sheet, "leaves", cap=RED, arched=True)


def draw(sheet: Sheet) -> None:
    _throne(sheet)
    _robes(sheet)
    sceptre(sheet, (372, 420), (380, 50))
    bell_sleeve(
        sheet, Arm((166, 270), (166, 358), Hand(OFFER, (74, 362), 2, flip=True), 46), RED, STRAW, BLUE, 62
    )
    bell_sleeve(sheet, Arm((286, 270), (290, 358), Hand(GRIP, (375, 326), -18), 46), RED, STRAW, BLUE, 84)
    pip(sheet, HEARTS, (74, 312), 84)
    ermine(
        sheet, "196,206! 158,228 138,268 132,312! 180,322 228,318 278,322 324,312! 320,268 298,228 260,206!"
    )
    chain(sheet, "168,224 178,280 228,312 278,280 290,224", (229, 322))
    with sheet.at(HEAD, 1.06):
        _head(sheet)
