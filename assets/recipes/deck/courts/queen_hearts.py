"""The queen of hearts: young, with loose golden hair, who bends her head to a rose before a scallop shell."""

import numpy as np

from ..parts.cloth import beads, puff, trim, woven
from ..parts.drapery import draped, hanging, lap, swags, troughs
from ..parts.faces import Face, face, jaw_shadow
from ..parts.furniture import arcade, armrest, post, tiles
from ..parts.hair import lock, tresses
from ..parts.hands import PINCH, REST, Hand
from ..parts.legs import shoe
from ..parts.plants import leaf, rose, stem
from ..parts.regalia import crown, jewel
from ..parts.sleeves import Arm, sleeve
from ..suits import HEARTS, pip
from ..tools.curves import block, disc, symmetric
from ..tools.hatching import carved, fold, solid
from ..tools.palette import BARE, BLUE, FLESH, GREEN, RED, SKY, STRAW, YELLOW
from ..tools.sheet import EVEN, Sheet

HEAD = (236, 158)


def _throne(sheet: Sheet) -> None:
    tiles(sheet, 616, SKY)
    with carved(sheet, block(142, 190, 334, 470), GREEN) as back:
        woven(sheet, back, "spot", YELLOW, 14)
    with sheet.at((236, 176)):
        for angle in (-94, 94, -75, 75, -56, 56, -37, 37, -18, 18, 0):
            with sheet.at((0, 0), angle=angle):
                sheet.shape(disc((0, -94), 17), YELLOW)
                solid(sheet, symmetric("0,0! 14.5,-88 10,-100 0,-104"), SKY, 9)
    for x in (144, 330):
        post(sheet, x, 204, 470, YELLOW, BARE)
    arcade(sheet, block(90, 470, 380, 620), YELLOW, GREEN, 30)
    armrest(sheet, (144, 384), (76, 424), 640)
    armrest(sheet, (330, 384), (386, 424), 644)


def _skirts(sheet: Sheet) -> None:
    hanging(sheet, "190,236 156,380 150,450", "240,236 240,450", BLUE, 1)
    hanging(
        sheet,
        "250,240 270,400 280,520 280,672",
        "288,236 326,340 350,460 356,560 380,672",
        BLUE,
        2,
        hem=YELLOW,
    )
    shoe(sheet, np.array([144, 668]), -1, YELLOW, 2)
    left, right = (
        "208,345 194,388! 140,404 104,428 102,470 122,540 124,606 100,668",
        "270,345 302,386 316,432 300,466 268,482! 272,590 316,676",
    )
    with draped(sheet, left, right, RED, 5, start=0.58, hem=YELLOW, ornament="zigzag"):
        troughs(sheet, "124,466 138,530 138,600; 230,490 234,550 242,610", 10)
        troughs(sheet, "226,388 196,416 150,432; 300,396 280,432 236,450", 10)
        swags(sheet, "154,528 184,562 220,534; 148,492 182,522 222,502", RED)
        lap(sheet, "96,440 126,456 168,456 212,474 262,474 322,440")


def _bodice(sheet: Sheet) -> None:
    sheet.shape("220,190! 219,220 190,238! 190,290! 286,290! 286,238! 257,220 255,190!", FLESH)
    with sheet.inside("220,190! 219,224! 257,224! 255,190!"):
        jaw_shadow(sheet, (236, 190))
    with carved(
        sheet, "188,238! 204,262 236,272 270,262 288,238! 286,290 272,350! 236,370! 206,350! 190,295", RED, 12
    ):
        sheet.shape("212,260! 258,260! 236,368!", STRAW)
        sheet.line("214,280! 252,292! 220,304! 246,316! 226,328! 242,340", 1.4, EVEN)
        fold(sheet, "196,296 206,305 218,304; 252,304 268,305 280,296", 6, 1.6)
    trim(sheet, "187,238 204,262 236,272 270,262 289,238", 10, YELLOW, "pearls")
    trim(sheet, "204,346 236,366! 274,346", 11, YELLOW, "gems")
    beads(sheet, "218,222 236,240 258,222", 2.8)
    jewel(sheet, (236, 248), 6.5)


def _head(sheet: Sheet) -> None:
    look = Face(
        turn=0.75,
        jaw=-0.3,
        chin=-0.9,
        lips=1.1,
        lids=0.95,
        nose=-0.8,
        eyes=1.06,
        brow=1.6,
        frown=0.1,
        smile=0.9,
        mouth=9.4,
        arch=0.3,
        painted=True,
    )
    tresses(sheet, "24,-46 42,-22 47,10 48,40 56,84", "20,-30 32,-10 35,14 33,44 40,88", 3, YELLOW, waves=2)
    face(sheet, look)
    lock(sheet, "8,-44 26,-36 38,-16 41,14", 14, YELLOW, (1, 1, 0.7, 0.1))
    outer, inner = (
        "12,-53 -26,-46 -46,-10 -54,40 -68,90 -74,146",
        "13,-38 -12,-28 -29,0 -33,40 -42,90 -50,158",
    )
    tresses(sheet, outer, inner, 5, YELLOW, waves=2.6)
    with sheet.at((-3, -45), 0.9, -5):
        crown(sheet, "pearls", cap=RED)


def draw(sheet: Sheet) -> None:
    _throne(sheet)
    with sheet.at(HEAD, 1.02, -7, flip=True):
        tresses(sheet, "32,-10 42,40 54,100", "-30,-10 -30,40 -30,100", 7, YELLOW, waves=3)
    _skirts(sheet)
    _bodice(sheet)
    pip(sheet, HEARTS, (372, 68), 70)
    stem(sheet, "102,362 94,324 80,298", 4, colour=GREEN)
    leaf(sheet, "92,322 70,326 48,344", 19, lobes=4)
    with sheet.at((72, 286), 1.15):
        rose(sheet)
    sleeve(
        sheet, Arm((186, 262), (178, 368), Hand(PINCH, (96, 334), 10, flip=True, scale=0.85), 33), STRAW, RED
    )
    sleeve(
        sheet, Arm((290, 262), (322, 354), Hand(REST, (262, 400), -26, flip=True, scale=0.85), 33), STRAW, RED
    )
    puff(sheet, "190,236 181,262 179,288", 40, RED, BARE)
    puff(sheet, "286,236 296,262 302,288", 42, RED, BARE)
    with sheet.at(HEAD, 1.02, -7, flip=True):
        _head(sheet)
