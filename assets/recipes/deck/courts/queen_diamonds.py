"""The queen of diamonds: in profile, her hair in a net of gold, she lifts the diamond to the light."""

import numpy as np

from ..parts.cloth import beads, ermine_band, puff, trim
from ..parts.drapery import draped, hanging, troughs
from ..parts.faces import Face, ear, profile
from ..parts.furniture import cushion, dais, tassel, volute
from ..parts.hair import combed
from ..parts.hands import OFFER, REST, Hand
from ..parts.legs import shoe
from ..parts.regalia import crown
from ..parts.sleeves import Arm, sleeve
from ..suits import DIAMONDS, pip
from ..tools.curves import disc, limb, strip, symmetric
from ..tools.hatching import carved, solid
from ..tools.palette import BARE, BLUE, FLESH, GREEN, RED, SKY, TAWNY, YELLOW
from ..tools.sheet import Sheet

HEAD = (206, 162)


def _chair(sheet: Sheet) -> None:
    dais(sheet, 622, RED, YELLOW, "gems")
    hanging(sheet, "392,330 384,480 376,628", "424,330 424,480 424,630", GREEN, 1, hem=YELLOW)
    with carved(sheet, "270,20! 330,66 384,150 394,330! 424,330! 424,20!", GREEN, 8):
        troughs(sheet, "320,20 376,90 402,240; 366,20 398,90 408,200", 11)
    trim(sheet, "270,20 330,66 384,150 394,330", 9, YELLOW, "bars")
    trim(sheet, "388,330 424,324", 9, YELLOW, "bars")
    tassel(sheet, (392, 334), YELLOW, 1.3)
    with carved(sheet, strip("104,490 98,400 84,330 66,296", 40, 38, 32, 24), GREEN):
        trim(sheet, "92,490 85,400 72,335 56,300", 11, YELLOW, "dots")
    volute(sheet, (62, 292), 23, YELLOW, -1)
    solid(sheet, limb("94,500 70,545 92,600 78,655", 30, 28, 16, 15), YELLOW)
    solid(sheet, limb("150,500 132,545 146,590 136,636", 24, 22, 13, 13), YELLOW)
    volute(sheet, (129, 638), 11, YELLOW, -1)
    volute(sheet, (70, 658), 14, YELLOW, -1)
    trim(sheet, "72,502 250,502", 22, YELLOW, "gems")
    cushion(sheet, 62, 250, 476, GREEN)


def _skirts(sheet: Sheet) -> None:
    shoe(sheet, np.array([334, 656]), 1, GREEN, 2)
    hanging(sheet, "260,450 270,560 262,672", "324,446 338,560 360,662", BARE, 2, hem=RED)
    left, right = (
        "176,350 140,400 126,456 156,510 158,600 128,684",
        "238,354 268,398 316,420 332,462 302,530 286,610 290,684",
    )
    with draped(sheet, left, right, YELLOW, 4, start=0.56, hem=BLUE, ornament="pearls", motif=("lily", RED)):
        troughs(
            sheet,
            "180,376 156,430 182,474; 204,390 216,440 296,452;"
            " 146,470 210,500 300,484; 170,516 220,536 282,520",
            12,
        )
    ermine_band(sheet, "330,458 300,520 284,600 288,684", 20)


def _bodice(sheet: Sheet) -> None:
    sheet.shape("182,176! 184,214 166,244! 170,290! 246,290! 240,258 220,230 219,190!", FLESH)
    bodice = "168,238! 204,262 242,260! 252,286 242,318 240,372! 206,362 174,356! 166,300"
    with carved(sheet, bodice, BLUE, 12):
        trim(sheet, "238,262 245,288 235,320 235,372", 11, YELLOW, "pearls")
    trim(sheet, "166,238 204,261 244,260", 10, YELLOW, "pearls")
    trim(sheet, "172,354 206,361 242,372", 11, RED, "pearls")
    beads(sheet, "183,218 202,234 225,237", 3)


def _head(sheet: Sheet) -> None:
    profile(sheet, Face(nose=-0.7, brow=1.6, frown=-0.1, smile=0.6, painted=True))
    combed(sheet, "33,-32 18,-22 6,-4 -8,12 -28,22", "26,-46 0,-54 -34,-42 -47,-8 -36,20", TAWNY, 10)
    with carved(sheet, disc((-40, 4), 27, 31), RED, 7):
        for angle in (45, -45):
            with sheet.at((-40, 4), angle=angle):
                for offset in range(-30, 31, 12):
                    sheet.tint(strip(f"-40,{offset} 40,{offset}", 2.2), YELLOW)
    beads(sheet, "-34,-27 -17,-8 -16,16 -30,34", 3.6)
    ear(sheet, (-3, 7))
    sheet.shape(symmetric("-4,22! 0,32 -4,37", -4), BARE, 1.3)
    with sheet.at((-4, -44), 0.82, -12):
        crown(sheet, "leaves")


def draw(sheet: Sheet) -> None:
    _chair(sheet)
    hanging(sheet, "160,140 134,230 124,330 100,430", "186,140 182,240 170,350 160,430", SKY, 2)
    raised = Arm((222, 276), (282, 330), Hand(OFFER, (336, 250), -42, scale=0.85), 35)
    sleeve(sheet, raised, RED, BARE)
    pip(sheet, DIAMONDS, (326, 194), 104)
    _skirts(sheet)
    _bodice(sheet)
    sleeve(sheet, Arm((192, 272), (184, 372), Hand(REST, (262, 404), 16, scale=0.85), 37), RED, BARE)
    puff(sheet, "191,254 191,276 189,298", 50, BLUE, YELLOW)
    with sheet.at(HEAD, 1.02, -3):
        _head(sheet)
