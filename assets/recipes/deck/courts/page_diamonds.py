"""The page of diamonds: a messenger in profile, striding off with a pennon over his shoulder."""

import shapely

from ..parts.cloth import beads, pleats, trim
from ..parts.faces import Face, profile
from ..parts.furniture import tassel
from ..parts.hair import combed, curls, plume
from ..parts.hands import FIST, POINT, Hand
from ..parts.limbs import arm, shod_leg
from ..parts.plants import ground, tree, tuft, tulip
from ..parts.regalia import jewel, staff
from ..suits import DIAMONDS, pip
from ..tools.curves import disc, region, stations
from ..tools.hatching import carved, solid
from ..tools.palette import BLUE, FLESH, GREEN, RED, STRAW, TAWNY, YELLOW
from ..tools.sheet import Sheet

HEAD = (212, 150)


def _pennon(sheet: Sheet) -> None:
    with carved(
        sheet, "352,72! 380,90 412,96! 408,170 412,260! 376,222! 340,262! 328,200 300,160!", STRAW, 8
    ):
        pass
    pip(sheet, DIAMONDS, (362, 156), 88)


def _body(sheet: Sheet) -> None:
    pleats(sheet, "230,206 262,320 280,450", "256,204 330,290 388,400", (RED,) * 4, hem=YELLOW, bow=14)
    shod_leg(sheet, "236,400 262,528 334,628", -1, YELLOW, RED, tilt=48, garter=RED)
    shod_leg(sheet, "210,400 164,520 146,654", -1, GREEN, RED, tilt=-2, garter=RED)
    pleats(sheet, "186,336 164,390 142,440", "256,336 274,390 290,446", (BLUE,) * 5, hem=YELLOW, bow=10)
    with carved(
        sheet, "196,200! 176,240 174,290 186,342! 222,348 256,342! 262,280 258,224 238,198!", BLUE, 13
    ):
        beads(sheet, "184,240 182,290 192,338", 3.6, YELLOW)
    trim(sheet, "184,340 222,347 258,340", 12, RED, "dots")
    solid(sheet, "232,356! 264,354! 272,388 252,404 228,392", TAWNY)
    sheet.shape("230,354! 266,352! 264,372 248,380 232,373", YELLOW)
    tassel(sheet, (250, 402), RED, 0.7)
    dags = [disc(place, 10) for place, _ in stations("172,244 214,258 266,240", 19)]
    cape = region("196,194! 180,216 170,244! 214,258 268,240! 258,212 240,190!")
    solid(sheet, shapely.union_all([cape, *dags]), YELLOW)


def _head(sheet: Sheet) -> None:
    plume(sheet, "-6,-50 -30,-92 -70,-112", 20, RED)
    sheet.shape("-22,20! -24,56! 14,62! 16,40!", FLESH)
    profile(sheet, Face(nose=0.1, brow=2.5, smile=0.7, iris=TAWNY))
    combed(sheet, "28,-30 10,-18 2,10 0,36", "10,-46 -38,-34 -52,6 -48,36", TAWNY, 11)
    curls(sheet, "-46,36 -32,39 -18,40 -5,37", 8, TAWNY)
    solid(sheet, "-44,-22! -44,-52 -24,-76! 10,-60 34,-34!", GREEN, 9)
    solid(sheet, "68,-26! 30,-22 -10,-16 -48,-8! -60,-44! -20,-42 24,-34", RED, 6)
    jewel(sheet, (-22, -29), 8, BLUE)


def draw(sheet: Sheet) -> None:
    ground(sheet, "0,632 120,618 280,630 440,604")
    tree(sheet, (386, 612), 0.9)
    arm(sheet, "196,240 158,320", Hand(POINT, (104, 312), 14, flip=True, scale=0.88), RED, (34, 33, 29, 22))
    _pennon(sheet)
    _body(sheet)
    staff(sheet, (150, 420), (366, 48), YELLOW, BLUE)
    arm(sheet, "236,262 262,346", Hand(FIST, (192, 348), 22, flip=True, scale=0.88), RED, (38, 36, 31, 23))
    with sheet.at(HEAD, 0.88, flip=True):
        _head(sheet)
    tuft(sheet, (52, 660), 1.1, tulip)
    tuft(sheet, (230, 690), 0.7)
