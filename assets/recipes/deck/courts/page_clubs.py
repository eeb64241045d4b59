"""The page of clubs: a curly-headed forester with a horn at his belt, who leans on a living staff."""

import numpy as np
import shapely

from ..parts.cloth import trim
from ..parts.drapery import hanging
from ..parts.faces import Face, face, neck
from ..parts.hair import curls
from ..parts.hands import FIST, GRIP, Hand
from ..parts.landscape import hill
from ..parts.legs import leg, shoe
from ..parts.plants import acorn, berries, cast_shadow, daisy, ground, leaf, tree, tuft
from ..parts.sleeves import Arm, sleeve
from ..suits import CLUBS, pip
from ..tools.curves import angle_of, block, disc, limb, points, strip
from ..tools.hatching import carved, fold, solid
from ..tools.palette import BARE, BLACK, BLUE, GREEN, RED, SAGE, STRAW, TAWNY, YELLOW
from ..tools.sheet import EVEN, Sheet

HEAD = (228, 144)


def _staff(sheet: Sheet) -> None:
    for rib in ("354,196 334,176 324,146", "356,206 382,196 402,170", "332,470 360,456 384,428"):
        leaf(sheet, rib, 22, lobes=4)
    wood = limb("316,688 328,520 339,380 352,240 362,120", 13, 14, 16, 17, 14)
    knots = limb("326,560 342,546", 9, 7), limb("336,424 352,410", 9, 7)
    with carved(sheet, shapely.union_all([wood, *knots]), TAWNY, 5):
        sheet.line("317,640 321,590; 326,520 330,460; 342,320 345,290; 351,220 355,170", 1.1)
    pip(sheet, CLUBS, (364, 84), 88, 4)


def _boot(sheet: Sheet, joints: str, facing: int, tilt: float) -> None:
    _, knee, ankle = points(joints)
    shape = leg(sheet, joints, facing, BLUE)
    top = knee + 0.25 * (ankle - knee)
    shoe(sheet, ankle, facing, TAWNY, tilt)
    solid(sheet, shape.intersection(disc(ankle, float(np.linalg.norm(top - ankle)))), TAWNY)
    with sheet.at(top, angle=angle_of(ankle - knee) - 90):
        solid(sheet, "-22,-8! 0,-4 22,-8! 24,20! 12,13! 0,24! -12,13! -24,20!", YELLOW, 5)


def _body(sheet: Sheet) -> None:
    hanging(sheet, "184,210 146,300 124,420 92,514", "262,210 282,330 284,520", RED, 5, bow=10)
    _boot(sheet, "204,400 204,530 222,658", 1, 2)
    _boot(sheet, "250,400 272,516 182,628", 1, 78)
    hanging(sheet, "188,334 172,390 162,448", "262,334 282,390 298,442", GREEN, 4, hem=YELLOW)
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


def _collar(sheet: Sheet) -> None:
    with sheet.at(HEAD, 0.98, 7):
        neck(sheet, 17)
    solid(
        sheet,
        "202,196! 168,210 146,250! 176,242! 186,268! 208,248! 226,274!"
        " 242,248! 264,266! 270,240! 298,248! 278,210 246,196! 228,218!",
        YELLOW,
        7,
        "192,214 180,238; 210,224 208,246; 240,224 242,246; 260,214 268,236",
    )


def _head(sheet: Sheet) -> None:
    curls(sheet, "38,-18 42,-4 41,11 37,24", 8, BLACK)
    face(
        sheet,
        Face(
            turn=0.5,
            jaw=0.9,
            chin=-0.2,
            nose=0.1,
            mouth=13,
            arch=-0.6,
            lids=0.85,
            brow=3.2,
            smile=1.4,
            iris=TAWNY,
            lips=0.85,
        ),
    )
    curls(sheet, "-44,-14 -47,1 -44,16 -38,29 -33,-16 -35,-2 28,-27 15,-30 2,-30 -11,-28 -23,-24", 8, BLACK)
    cap = "-44,-24! -48,-56 -26,-86 10,-96 36,-84 38,-64! 26,-66! 34,-52 37,-34!"
    solid(sheet, cap, RED, 10, "26,-66 14,-72 2,-68; -30,-40 -28,-60 -14,-78")
    trim(sheet, "-46,-25 -4,-38 39,-35", 11, YELLOW, "zigzag")
    for rib in ("-34,-32 -56,-50 -66,-80", "-34,-30 -60,-32 -80,-48"):
        leaf(sheet, rib, 22, lobes=4)
    with sheet.at((-36, -32), 0.45, -40):
        acorn(sheet)


def draw(sheet: Sheet) -> None:
    hill(sheet, "0,566 80,574 240,596 440,566", STRAW)
    tree(sheet, (58, 592), 0.95)
    tree(sheet, (384, 590), 0.7)
    ground(sheet, "0,604 110,620 280,626 440,612", SAGE)
    cast_shadow(sheet, (246, 686), 104)
    _staff(sheet)
    _body(sheet)
    sleeve(sheet, Arm((272, 238), (290, 304), Hand(GRIP, (351, 252), -28, scale=0.9)), BARE, GREEN)
    sleeve(sheet, Arm((180, 240), (226, 320), Hand(FIST, (340, 346), 6, scale=0.9)), BARE, GREEN)
    _collar(sheet)
    with sheet.at(HEAD, 0.98, 7):
        _head(sheet)
    tuft(sheet, (384, 690), 0.8, daisy)
    tuft(sheet, (74, 688), 0.8, berries)
