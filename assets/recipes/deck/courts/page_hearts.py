"""The page of hearts: a fair youth in a feathered cap and a short cape, a hand on his breast."""

from ..parts.cloth import pleats, puff, trim, woven
from ..parts.drapery import hanging
from ..parts.faces import Face, face, neck
from ..parts.hair import lock, plume, tresses
from ..parts.hands import GRIP, REST, Hand
from ..parts.landscape import castle, hill
from ..parts.legs import shod_leg
from ..parts.plants import cast_shadow, ground, rose, tuft
from ..parts.regalia import jewel, staff
from ..parts.sleeves import Arm, sleeve
from ..suits import HEARTS, pip
from ..tools.hatching import carved, fold, solid
from ..tools.palette import BARE, BLUE, GREEN, RED, SAGE, YELLOW
from ..tools.sheet import EVEN, Sheet

HEAD = (238, 140)


def _body(sheet: Sheet) -> None:
    hanging(sheet, "192,208 146,270 122,360 80,446", "280,210 296,330 300,476", BLUE, 4, bow=16, hem=YELLOW)
    shod_leg(sheet, "214,400 200,530 172,650", -1, BARE, BLUE, tilt=22, stripe=RED, garter=YELLOW)
    shod_leg(sheet, "256,400 264,530 258,658", 1, RED, BLUE, tilt=4, garter=YELLOW)
    pleats(
        sheet,
        "202,330 182,380 168,432",
        "274,330 292,380 304,430",
        (RED, YELLOW) * 3 + (RED,),
        hem=GREEN,
        bow=10,
    )
    with sheet.at(HEAD, 0.98):
        neck(sheet, 15)
    with carved(
        sheet, "212,196! 184,214 188,270 202,336! 240,344 274,336! 286,275 286,216 262,198! 240,210", RED, 13
    ) as doublet:
        woven(sheet, doublet, "star", YELLOW, 17, 0.6)
        fold(sheet, "212,270 214,305 218,335; 264,270 263,305 259,335", 6)
        sheet.shape("222,200! 262,200! 244,292!", BARE)
        sheet.line("226,222! 256,232! 231,244! 252,256! 236,268! 247,280", 1.4, EVEN)
    trim(sheet, "210,196 240,210 264,198", 10, YELLOW, "pearls")
    trim(sheet, "200,334 240,342 276,334", 12, GREEN, "dots")
    jewel(sheet, (243, 342), 9)


def _head(sheet: Sheet) -> None:
    plume(sheet, "-20,-48 -52,-78 -88,-72 -104,-36", 30, BARE)
    tresses(sheet, "30,-24 44,6 46,38", "20,-20 30,10 32,44", 2, YELLOW, waves=1.5, curled=7.5)
    face(
        sheet,
        Face(
            turn=0.8,
            jaw=0.2,
            chin=-0.3,
            nose=-0.4,
            mouth=10,
            eyes=1.05,
            arch=0.4,
            brow=2.3,
            frown=0.2,
            smile=0.9,
            gaze=(0, -0.3),
        ),
    )
    tresses(sheet, "-38,-28 -50,6 -52,38", "-18,-30 -25,4 -26,40", 4, YELLOW, waves=1.8, curled=7.5)
    tresses(sheet, "24,-48 2,-42 -16,-34 -28,-12", "26,-44 14,-32 -4,-26 -20,-16", 3, YELLOW, waves=1)
    lock(sheet, "22,-42 33,-30 37,-12", 11, YELLOW)
    solid(
        sheet,
        "-44,-20! -60,-38 -42,-62 0,-72 40,-66 52,-50 36,-36!",
        RED,
        9,
        "-30,-36 -34,-48 -28,-62; 0,-42 0,-56 8,-68",
    )
    trim(sheet, "-45,-21 -6,-36 38,-37", 11, GREEN, "pearls")
    jewel(sheet, (-28, -32), 9, BLUE)


def draw(sheet: Sheet) -> None:
    hill(sheet, "0,566 40,546 100,542 180,572 300,580 440,548", SAGE)
    castle(sheet, (72, 546), 0.72)
    ground(sheet, "0,628 110,612 260,630 440,610")
    cast_shadow(sheet, (246, 684), 104)
    _body(sheet)
    staff(sheet, (366, 684), (368, 110), YELLOW, GREEN)
    pip(sheet, HEARTS, (368, 78), 80)
    sleeve(sheet, Arm((284, 234), (302, 326), Hand(GRIP, (367, 280), -28, scale=0.9), 36), YELLOW, BARE)
    sleeve(sheet, Arm((184, 234), (150, 326), Hand(REST, (212, 294), -34, scale=0.9), 38), YELLOW, BARE)
    puff(sheet, "190,208 177,236 167,266", 52, RED, BARE)
    puff(sheet, "280,210 289,236 293,264", 42, RED, BARE)
    with sheet.at(HEAD, 0.98, 4):
        _head(sheet)
    tuft(sheet, (62, 686), 1.0, rose)
    tuft(sheet, (396, 690), 0.7)
