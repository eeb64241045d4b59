"""The king of spades: a black-bearded warrior in armour, with his sword raised and a hand on his shield."""

import numpy as np

from ..parts.cloth import pleats, trim, woven
from ..parts.faces import Face, ear, face
from ..parts.furniture import arcade, block, dais, lion_mask, pinnacle, post
from ..parts.hair import curls, moustache
from ..parts.hands import GRIP, REST, Hand
from ..parts.limbs import arm, leg, shoe
from ..parts.regalia import crown, jewel, sword
from ..suits import SPADES, pip
from ..tools.curves import disc, points, resample, rim, stations, strip, symmetric, wave
from ..tools.hatching import carved, fold, solid
from ..tools.palette import BARE, BLACK, BLUE, GREEN, GREY, RED, SKY, STRAW, TAWNY, YELLOW
from ..tools.sheet import Sheet

HEAD = (238, 156)


def _throne(sheet: Sheet) -> None:
    dais(sheet, 622, GREEN)
    with carved(sheet, symmetric("238,60! 278,112 320,160! 320,470! 238,470", 238), BLUE) as back:
        woven(sheet, back, "star", STRAW, 24, 0.8)
    trim(sheet, "152,166 197,112 238,56! 279,112 324,166", 12, YELLOW, "bars")
    for x in (152, 324):
        post(sheet, x, 170, 470, STRAW)
        pinnacle(sheet, (x, 166))
    arcade(sheet, block(110, 474, 392, 636), STRAW, BLUE, 30)
    trim(sheet, "100,470 400,470", 18, YELLOW, "zigzag")


def _armoured_leg(sheet: Sheet, joints: str, facing: int) -> None:
    _, knee, ankle = points(joints)
    leg(sheet, joints, facing, SKY)
    shoe(sheet, ankle, facing, SKY, 8)
    trim(sheet, np.array([np.add(ankle, (-13, -8)), np.add(ankle, (13, -8))]), 8, YELLOW, "dots")
    solid(sheet, disc(knee, 23, 25), YELLOW, 6)
    jewel(sheet, knee, 12)


def _body(sheet: Sheet) -> None:
    pleats(sheet, "180,230 140,400 128,600", "300,230 358,400 384,604", (RED,) * 6, bow=8)
    _armoured_leg(sheet, "210,420 176,505 196,650", -1)
    _armoured_leg(sheet, "268,420 322,500 296,648", 1)
    pleats(
        sheet,
        "192,372 166,410 148,458",
        "286,372 322,408 346,452",
        (BLUE, YELLOW) * 3 + (BLUE,),
        hem=RED,
        bow=14,
    )
    cuirass = "208,212! 178,232 180,290 190,340 194,374! 236,388 284,374! 290,335 300,285 298,232 268,212!"
    with carved(sheet, cuirass, SKY, 16):
        fold(sheet, "232,240 224,300 232,380", 7)
        trim(sheet, "186,338 206,328 226,308! 256,328 296,336", 8, YELLOW, "dots")
        sheet.line("188,354 230,352 292,354", 1.6)
        trim(sheet, "296,236 246,305 184,362", 19, RED, "pearls")
    trim(sheet, "190,372 234,384 288,372", 14, YELLOW, "gems")
    solid(sheet, "210,198! 198,228! 234,250 278,228! 266,198!", YELLOW, 6)


def _shield(sheet: Sheet) -> None:
    with sheet.at((94, 545), angle=-4):
        outline = symmetric("0,-88! 28,-78 60,-84! 62,-10 48,62 0,122")
        solid(sheet, outline, YELLOW, 5)
        with carved(sheet, outline.buffer(-11), BARE, 7, 1.7):
            pass
        for place, _ in stations(rim(outline.buffer(-5.5)), 17):
            sheet.black(disc(place, 1.6))
        pip(sheet, SPADES, (0, -2), 92)


def _head(sheet: Sheet) -> None:
    curls(sheet, "40,-16 42,-2 39,12", 8, BLACK)
    face(sheet, Face(jaw=0.9, nose=0.5, age=1, brow=3.6, frown=1, lids=0.8, smile=-0.2, lips=0.7, iris=TAWNY))
    beard = "-29,2! -22,4! -16,20 -2,30 8,37 18,38.5 27,34 34,22! 34,42 28,60 20,76! 4,66 -16,50 -28,28"
    with carved(sheet, beard, BLACK, 0, 1.8):
        for mix in np.linspace(0, 1, 8):
            strand = (1 - mix) * resample("-24,16 -16,40 12,66", 12) + mix * resample("29,38 28,52 22,68", 12)
            sheet.tint(strip(wave(np.add(strand, (0, 9 * np.sin(np.pi * mix))), 1, 18), 0.2, 1.5, 0.2), GREY)
    moustache(sheet, 19, BLACK, "0,0 -10,2 -19,7 -28,2", "0,0 7,1 13,5 20,0")
    curls(sheet, "-42,-16 -46,-2 -45,13 -39,26 -30,-14", 8.5, BLACK)
    ear(sheet, (-29, 6))
    with sheet.at((-2, -28), angle=-4):
        crown(sheet, "rays", cap=RED)


def draw(sheet: Sheet) -> None:
    _throne(sheet)
    _body(sheet)
    _shield(sheet)
    sword(sheet, (376, 372), (380, 44))
    arm(
        sheet, "174,262 140,350", Hand(REST, (112, 428), -68, flip=True), SKY, (42, 38, 34, 26), stripe=YELLOW
    )
    arm(sheet, "302,262 308,372", Hand(GRIP, (376, 372), -3), SKY, (42, 38, 34, 26), stripe=YELLOW)
    for shoulder in ((174, 252), (302, 252)):
        lion_mask(sheet, shoulder, 1.2)
    with sheet.at(HEAD, flip=True):
        _head(sheet)
