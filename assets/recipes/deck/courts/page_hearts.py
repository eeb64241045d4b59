"""The page of hearts: a fair youth in a feathered cap and a short cape, a hand on his breast."""

from ..parts.cloth import pleats, puff, trim
from ..parts.faces import Face, face, neck
from ..parts.hair import plume, tresses
from ..parts.hands import GRIP, REST, Hand
from ..parts.limbs import arm, shod_leg
from ..parts.plants import ground, rose, tuft
from ..parts.regalia import jewel, staff
from ..suits import HEARTS, pip
from ..tools.hatching import carved, fold, solid
from ..tools.palette import BARE, BLUE, GREEN, RED, YELLOW
from ..tools.sheet import EVEN, Sheet

HEAD = (238, 140)


def _body(sheet: Sheet) -> None:
    pleats(
        sheet, "190,210 140,300 104,380 84,452", "280,210 296,330 300,470", (BLUE,) * 5, hem=YELLOW, bow=12
    )
    shod_leg(sheet, "214,400 200,530 172,650", -1, BARE, RED, tilt=22, stripe=RED, garter=YELLOW)
    shod_leg(sheet, "256,400 264,530 258,658", 1, RED, YELLOW, tilt=4, garter=YELLOW)
    pleats(
        sheet,
        "202,330 182,380 168,432",
        "274,330 292,380 304,430",
        (RED, YELLOW) * 3 + (RED,),
        hem=GREEN,
        bow=10,
    )
    with sheet.at(HEAD, 0.88):
        neck(sheet, 15)
    with carved(
        sheet, "212,196! 184,214 188,270 202,336! 240,344 274,336! 286,275 286,216 262,198! 240,210", RED, 13
    ):
        fold(sheet, "212,270 214,305 218,335; 264,270 263,305 259,335", 6)
        sheet.shape("222,200! 262,200! 244,300!", BARE)
        sheet.line("226,222! 256,232! 231,244! 252,256! 236,268! 247,280", 1.4, EVEN)
    trim(sheet, "210,196 240,210 264,198", 10, YELLOW, "pearls")
    trim(sheet, "200,334 240,342 276,334", 12, GREEN, "dots")
    jewel(sheet, (243, 342), 9)


def _head(sheet: Sheet) -> None:
    plume(sheet, "-20,-48 -52,-78 -88,-72 -104,-36", 30, BARE)
    tresses(sheet, "30,-24 44,6 46,38", "20,-20 30,10 32,44", 2, YELLOW, waves=1.5, curled=7.5)
    face(sheet, Face(turn=0.9, jaw=0.1, nose=-0.2, brow=2.3, frown=-0.3, smile=0.9, gaze=(0.4, -0.3)))
    tresses(sheet, "-38,-28 -50,6 -52,38", "-18,-30 -25,4 -26,40", 4, YELLOW, waves=1.8, curled=7.5)
    tresses(sheet, "-10,-44 -18,-30 -20,-14", "22,-44 32,-34 35,-18", 6, YELLOW)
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
    ground(sheet, "0,628 110,612 260,630 440,610")
    tuft(sheet, (66, 650), 1.15, rose)
    _body(sheet)
    staff(sheet, (362, 684), (366, 110), BARE, RED)
    pip(sheet, HEARTS, (366, 80), 80)
    arm(sheet, "286,236 304,318", Hand(GRIP, (365, 290), -16, scale=0.88), YELLOW, (36, 34, 30, 22), BARE)
    arm(sheet, "184,236 158,322", Hand(REST, (214, 298), -34, scale=0.88), YELLOW, (38, 36, 31, 22), BARE)
    puff(sheet, "188,210 178,236 170,266", 50, RED, BARE)
    puff(sheet, "282,212 290,236 294,264", 42, RED, BARE)
    with sheet.at(HEAD, 0.88, 3):
        _head(sheet)
    tuft(sheet, (396, 690), 0.7)
