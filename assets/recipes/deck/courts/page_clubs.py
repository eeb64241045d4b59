"""The page of clubs: a curly-headed forester with a horn at his belt, who leans on a living staff."""

import numpy as np
import shapely

from ..parts.cloth import pleats, trim
from ..parts.faces import Face, face, neck
from ..parts.furniture import block
from ..parts.hair import curls
from ..parts.hands import FIST, GRIP, Hand
from ..parts.limbs import arm, leg, shoe
from ..parts.plants import acorn, daisy, ground, leaf, tree, tuft
from ..suits import CLUBS, pip
from ..tools.curves import angle_of, disc, limb, points, strip
from ..tools.hatching import carved, fold, solid
from ..tools.palette import BARE, BLUE, GREEN, RED, SAGE, TAWNY, YELLOW
from ..tools.sheet import EVEN, Sheet

HEAD = (222, 144)


def _staff(sheet: Sheet) -> None:
    for rib in ("352,200 330,180 318,150", "358,226 384,212 402,186", "354,470 380,452 398,424"):
        leaf(sheet, rib, 22, lobes=4)
    wood = limb("340,688 348,520 350,380 356,240 360,120", 12, 13, 15, 16, 13)
    knots = limb("349,560 336,544", 9, 7), limb("350,420 364,404", 9, 7)
    with carved(sheet, shapely.union_all([wood, *knots]), TAWNY, 5):
        sheet.line("344,640 345,590; 346,520 347,460; 349,380 350,330; 353,260 355,200", 1.1)
    pip(sheet, CLUBS, (361, 84), 90)


def _boot(sheet: Sheet, joints: str, facing: int, tilt: float) -> None:
    _, knee, ankle = points(joints)
    shape = leg(sheet, joints, facing, BLUE)
    top = knee + 0.25 * (ankle - knee)
    shoe(sheet, ankle, facing, TAWNY, tilt)
    solid(sheet, shape.intersection(disc(ankle, float(np.linalg.norm(top - ankle)))), TAWNY)
    with sheet.at(top, angle=angle_of(ankle - knee) - 90):
        solid(sheet, "-22,-8! 0,-4 22,-8! 24,20! 12,13! 0,24! -12,13! -24,20!", YELLOW, 5)


def _body(sheet: Sheet) -> None:
    pleats(sheet, "176,210 140,330 118,520", "262,210 286,330 296,520", (RED,) * 6, bow=10)
    _boot(sheet, "204,400 208,530 214,658", -1, 5)
    _boot(sheet, "246,400 268,524 262,646", 1, 32)
    pleats(
        sheet, "188,334 174,390 164,446", "262,334 282,390 296,440", (GREEN,) * 5, hem=YELLOW, bow=8, sag=13
    )
    with carved(
        sheet, "200,200! 172,218 176,280 188,340! 226,348 262,340! 272,280 272,220 246,200!", GREEN, 13
    ):
        fold(sheet, "202,280 204,310 208,338; 248,290 247,315 244,340", 6)
        trim(sheet, "268,224 226,286 180,340", 11, TAWNY, "dots")
    trim(sheet, "186,338 226,346 264,338", 13, TAWNY, "dots")
    sheet.outline(block(222, 338, 238, 354), 2.6)
    with carved(sheet, strip("168,372 190,402 226,408 252,388", 30, 19, 12, 6), BARE, 5):
        for band in ("164,396 192,376", "204,420 212,394"):
            trim(sheet, band, 7, YELLOW, "plain")
    sheet.line("184,384 200,346; 210,400 206,346", 2, EVEN)
    solid(
        sheet,
        "200,190! 172,208 160,244! 184,236! 192,260! 210,244! 226,266!"
        " 240,244! 258,258! 264,236! 284,242! 272,210 246,192!",
        YELLOW,
    )


def _head(sheet: Sheet) -> None:
    curls(sheet, "38,-18 42,-4 41,11 37,24", 8, TAWNY)
    neck(sheet, 15)
    face(sheet, Face(turn=0.5, jaw=0.4, nose=-0.3, brow=2.8, smile=1.3, iris=TAWNY, gaze=(-0.8, 0), lips=1.1))
    curls(sheet, "-44,-14 -47,1 -44,16 -38,29 -33,-16 -35,-2 28,-27 15,-30 2,-30 -11,-28 -23,-24", 8, TAWNY)
    cap = "-44,-24! -48,-56 -26,-86 10,-96 36,-84 38,-64! 26,-66! 34,-52 37,-34!"
    solid(sheet, cap, RED, 10, "26,-66 14,-72 2,-68; -30,-40 -28,-60 -14,-78")
    trim(sheet, "-46,-25 -4,-38 39,-35", 11, YELLOW, "zigzag")
    for rib in ("-34,-32 -56,-50 -66,-80", "-34,-30 -60,-32 -80,-48"):
        leaf(sheet, rib, 22, lobes=4)
    with sheet.at((-36, -32), 0.45, -40):
        acorn(sheet)


def draw(sheet: Sheet) -> None:
    ground(sheet, "0,604 110,620 280,626 440,612", SAGE)
    tree(sheet, (56, 612), 1.25)
    tree(sheet, (92, 622), 0.8)
    _staff(sheet)
    _body(sheet)
    arm(sheet, "274,262 298,322", Hand(GRIP, (354, 280), -24, scale=0.88), BARE, (38, 38, 33, 23), GREEN)
    arm(sheet, "170,262 118,310", Hand(FIST, (178, 348), 22, scale=0.88), BARE, (38, 38, 33, 23), GREEN)
    with sheet.at(HEAD, 0.88, -5):
        _head(sheet)
    tuft(sheet, (390, 690), 0.8, daisy)
    tuft(sheet, (104, 692), 0.7)
