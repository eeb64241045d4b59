"""The page of diamonds: a messenger in profile, striding off with a pennon over his shoulder."""

import shapely

from ..parts.cloth import beads, trim, woven
from ..parts.drapery import hanging
from ..parts.faces import Face, profile
from ..parts.furniture import tassel
from ..parts.hair import plume, tresses
from ..parts.hands import FIST, POINT, Hand, hand
from ..parts.landscape import hill, windmill
from ..parts.legs import shod_leg
from ..parts.plants import cast_shadow, ground, tuft, tulip
from ..parts.regalia import jewel, staff
from ..parts.sleeves import Arm, cuff, sleeve
from ..suits import DIAMONDS, pip
from ..tools.curves import disc, region, stations, strip
from ..tools.hatching import carved, solid
from ..tools.palette import BARE, BLUE, FLESH, GREEN, RED, SAGE, STRAW, TAWNY, YELLOW
from ..tools.sheet import Sheet

HEAD = (212, 150)


def _pennon(sheet: Sheet) -> None:
    cloth = "356,58! 382,72 408,68! 410,160 404,268! 376,226! 350,276! 324,214 288,172!"
    with carved(sheet, cloth, YELLOW, 0) as flag:
        solid(sheet, flag.buffer(-8), STRAW, 6, "368,84 372,100 370,112; 340,196 348,220 352,250")
    pip(sheet, DIAMONDS, (359, 156), 90)


def _body(sheet: Sheet) -> None:
    hanging(sheet, "230,206 262,320 280,456", "252,206 296,270 346,320 396,392", RED, 3, bow=20, hem=YELLOW)
    shod_leg(sheet, "236,400 262,528 334,628", -1, BLUE, RED, tilt=48, garter=RED)
    shod_leg(sheet, "210,400 164,520 146,654", -1, GREEN, RED, tilt=-2, garter=RED)
    hanging(sheet, "186,336 164,390 138,436", "256,336 274,390 294,446", BLUE, 4, bow=12, hem=YELLOW)
    with carved(
        sheet, "196,200! 176,240 174,290 186,342! 222,348 256,342! 262,280 258,224 238,198!", BLUE, 13
    ) as jerkin:
        woven(sheet, jerkin, "spot", STRAW, 13, 0.8)
        beads(sheet, "184,240 182,290 192,338", 3.6, YELLOW)
    trim(sheet, "184,340 222,347 258,340", 12, RED, "dots")
    solid(sheet, "232,356! 264,354! 272,388 252,404 228,392", TAWNY)
    sheet.shape("230,354! 266,352! 264,372 248,380 232,373", YELLOW)
    tassel(sheet, (250, 402), RED, 0.7)


def _hood(sheet: Sheet) -> None:
    sheet.shape("198,180! 198,216! 238,206! 234,170!", FLESH)
    dags = [disc(place, 10) for place, _ in stations("174,246 216,262 264,244", 19)]
    cape = region("196,206! 180,222 170,246! 216,262 268,244! 260,212 242,192!")
    solid(
        sheet, shapely.union_all([cape, *dags]), YELLOW, 8, "202,222 196,240 196,256; 236,218 240,238 238,256"
    )
    solid(sheet, strip("192,206 220,209 248,192", 11, 17, 19), YELLOW, 5)


def _head(sheet: Sheet) -> None:
    plume(sheet, "-6,-46 -26,-88 -62,-112", 22, RED)
    profile(sheet, Face(nose=0.2, brow=2.7, smile=0.9))
    tresses(sheet, "-34,-34 -48,0 -54,30", "16,-34 4,-2 -6,34", 5, STRAW, waves=2, curled=7.5)
    solid(sheet, "-44,-22! -44,-52 -24,-76! 10,-60 34,-34!", GREEN, 9)
    solid(sheet, "68,-26! 30,-22 -10,-16 -48,-8! -60,-44! -20,-42 24,-34", RED, 6)
    jewel(sheet, (-22, -29), 8, BLUE)


def draw(sheet: Sheet) -> None:
    hill(sheet, "0,590 140,578 280,586 380,574 440,580", SAGE)
    windmill(sheet, (372, 580), 0.85)
    ground(sheet, "0,632 120,618 280,630 440,604")
    sleeve(
        sheet, Arm((196, 244), (166, 326), Hand(POINT, (98, 312), 16, flip=True, scale=0.9), 35), BARE, RED
    )
    cast_shadow(sheet, (226, 682), 126)
    _pennon(sheet)
    _body(sheet)
    bearing = Hand(FIST, (186, 352), -6, flip=True, scale=0.9)
    sleeve(sheet, Arm((238, 254), (268, 338), bearing, 40), BARE, RED)
    _hood(sheet)
    staff(sheet, (146, 420), (364, 46))
    hand(sheet, bearing)
    cuff(sheet, bearing, RED)
    with sheet.at(HEAD, 0.98, flip=True):
        _head(sheet)
    tuft(sheet, (52, 664), 1.1, tulip)
    tuft(sheet, (390, 692), 0.7)
