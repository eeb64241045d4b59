"""The king of hearts: an old emperor with a white beard, who weighs a heart in his hand."""

import numpy as np

from ..parts.cloth import crease, ermine, ermine_band, pleats, trim, woven
from ..parts.faces import Face, face
from ..parts.furniture import arcade, block, cushion, finial, post, tiles
from ..parts.hair import moustache, tresses
from ..parts.hands import GRIP, OFFER, Hand
from ..parts.limbs import arm, shoe
from ..parts.regalia import chain, crown, sceptre
from ..suits import HEARTS, pip
from ..tools.curves import symmetric
from ..tools.hatching import carved, fold
from ..tools.palette import BARE, BLUE, GREEN, GREY, RED, YELLOW
from ..tools.sheet import Sheet

HEAD = (228, 168)


def _throne(sheet: Sheet) -> None:
    tiles(sheet, 612, RED)
    with carved(sheet, symmetric("228,92 280,104 314,150! 314,450! 228,450", 228), GREEN) as back:
        woven(sheet, back, "lily", YELLOW)
    trim(sheet, "140,156 174,106 228,92 282,106 316,156", 13, YELLOW, "pearls")
    for x in (146, 312):
        post(sheet, x, 170, 450, YELLOW)
        finial(sheet, (x, 166))
    arcade(sheet, block(52, 480, 404, 640), YELLOW, BLUE)
    trim(sheet, "44,640 412,640", 14, YELLOW, "bars")
    cushion(sheet, 48, 408, 464, GREEN)


def _robes(sheet: Sheet) -> None:
    pleats(sheet, "170,250 125,380 98,500 78,655", "200,300 170,480 150,660", (RED, RED))
    pleats(sheet, "260,300 290,480 310,660", "288,250 335,380 358,500 380,655", (RED, RED))
    shoe(sheet, np.array([176, 668]), -1, YELLOW, 6)
    shoe(sheet, np.array([282, 668]), 1, YELLOW, 6)
    with carved(sheet, "178,235! 278,235! 284,320 280,400! 176,400! 172,320", BLUE):
        fold(sheet, "205,310 207,350 204,385; 250,310 249,350 253,385", 7)
        trim(sheet, "228,280 228,390", 17, YELLOW, "gems")
    skirt = (
        "178,385! 146,420 126,462 134,530 138,600 126,662! 175,670 228,664"
        " 285,670 332,662! 322,590 326,520 330,462 311,420 278,385!"
    )
    with carved(sheet, skirt, BLUE, 14):
        fold(
            sheet,
            "190,400 170,425 160,450; 142,480 162,492 184,478;"
            " 186,490 180,570 186,660; 156,510 160,590 150,660",
        )
        crease(sheet, "200,520 208,580 206,640; 240,560 236,600 240,640")
        trim(sheet, "120,654 175,662 228,656 285,662 338,654", 18, YELLOW, "gems")
    lap = (
        "285,380! 322,412 345,462 340,540 346,610 352,668!"
        " 310,650 268,600 222,560 186,505 168,440! 215,436 255,412"
    )
    with carved(sheet, lap, RED, 14):
        fold(
            sheet,
            "190,455 235,466 278,440; 198,484 245,505 290,474;"
            " 222,530 265,548 300,505; 262,578 295,590 314,540",
        )
        fold(sheet, "296,470 316,484 336,470; 326,510 322,580 332,645", 7)
    ermine_band(sheet, "166,438 184,505 220,562 266,602 308,650 352,670", 21)
    trim(sheet, "174,384 228,394 282,384", 14, YELLOW, "pearls")


def _head(sheet: Sheet) -> None:
    tresses(sheet, "-34,-30 -50,10 -54,52", "-24,-20 -32,20 -34,60", 3, GREY, waves=2, curled=8)
    tresses(sheet, "34,-30 50,10 54,52", "24,-20 32,20 36,60", 3, GREY, waves=2, curled=8)
    face(
        sheet,
        Face(turn=0.15, jaw=0.6, nose=0.6, age=2, brow=3.4, frown=-0.3, lids=0.85, lips=0.8, gaze=(-1.4, 0)),
    )
    tresses(sheet, "-34,10 -33,45 -24,80 -14,104", "-12,36 -11,70 -3,122", 3, BARE, waves=1.8)
    tresses(sheet, "35,10 35,45 27,80 18,104", "16,36 15,70 7,122", 3, BARE, waves=1.8)
    tresses(sheet, "-3,39 -5,80 0,126", "7,39 9,80 4,132", 2, BARE, waves=1.8)
    moustache(sheet, 3, BARE, "0,0 -12,3 -21,13 -25,28", "0,0 12,3 20,13 24,28", 9)
    with sheet.at((0, -31), 0.98):
        crown(sheet, "leaves", cap=RED, arched=True)


def draw(sheet: Sheet) -> None:
    _throne(sheet)
    _robes(sheet)
    sceptre(sheet, (372, 450), (380, 62))
    arm(sheet, "172,270 162,372", Hand(OFFER, (82, 366), 4, flip=True), BLUE, (46, 44, 38, 27))
    arm(sheet, "286,270 300,368", Hand(GRIP, (374, 350), -6), BLUE, (46, 44, 38, 27))
    pip(sheet, HEARTS, (80, 322), 84)
    ermine(
        sheet, "200,210! 160,232 138,270 134,312! 180,322 228,318 278,322 324,312! 320,270 298,232 256,210!"
    )
    chain(sheet, "166,232 178,280 228,308 278,280 292,232", (229, 318))
    with sheet.at(HEAD):
        _head(sheet)
