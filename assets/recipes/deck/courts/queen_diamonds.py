"""The queen of diamonds: in profile, her hair in a net of gold, she lifts the diamond to the light."""

import numpy as np

from ..parts.cloth import beads, crease, ermine_band, pleats, puff, trim, woven
from ..parts.faces import Face, ear, profile
from ..parts.furniture import cushion, dais, volute
from ..parts.hair import combed
from ..parts.hands import OFFER, REST, Hand
from ..parts.limbs import arm, shoe
from ..parts.regalia import crown
from ..suits import DIAMONDS, pip
from ..tools.curves import disc, limb, strip, symmetric
from ..tools.hatching import carved, fold, solid
from ..tools.palette import BARE, BLUE, FLESH, GREEN, RED, SKY, TAWNY, YELLOW
from ..tools.sheet import Sheet

HEAD = (204, 160)


def _chair(sheet: Sheet) -> None:
    dais(sheet, 622, RED, YELLOW, "gems")
    with carved(sheet, strip("104,490 98,400 84,330 66,296", 40, 38, 32, 24), GREEN):
        trim(sheet, "92,490 85,400 72,335 56,300", 11, YELLOW, "dots")
    volute(sheet, (62, 292), 23, YELLOW, -1)
    solid(sheet, limb("94,500 70,545 92,600 78,655", 30, 28, 16, 15), YELLOW)
    volute(sheet, (70, 658), 14, YELLOW, -1)
    trim(sheet, "72,502 250,502", 22, YELLOW, "gems")
    cushion(sheet, 62, 250, 476, GREEN)


def _gown(sheet: Sheet) -> None:
    shoe(sheet, np.array([340, 664]), 1, RED, 2)
    pleats(sheet, "260,450 270,560 262,672", "324,446 340,560 368,662", (BARE,) * 3, hem=RED)
    skirt = (
        "176,350! 140,400 124,456 140,520 138,600 112,682! 170,688 230,682"
        " 286,684! 284,600 300,520 330,462! 314,424 270,402 236,350!"
    )
    with carved(sheet, skirt, YELLOW, 14) as cloth:
        woven(sheet, cloth, "lily", RED, 30, 1.05)
        fold(
            sheet,
            "186,372 164,430 176,486; 206,376 208,430 250,470;"
            " 226,374 254,418 300,440; 160,470 200,510 270,500",
        )
        fold(sheet, "170,520 168,600 150,680; 270,520 254,600 258,680")
        crease(sheet, "204,530 202,590 194,652; 236,530 230,590 228,648")
        trim(sheet, "108,674 170,680 230,674 290,676", 17, BLUE, "pearls")
    ermine_band(sheet, "330,458 300,520 284,600 288,684", 20)
    sheet.shape("184,180! 184,214 166,244! 170,290! 246,290! 240,258 218,228 216,190!", FLESH)
    bodice = "168,238! 204,262 242,260! 252,286 242,318 240,372! 206,362 174,356! 166,300"
    with carved(sheet, bodice, BLUE, 12):
        trim(sheet, "238,262 245,288 235,320 235,372", 11, YELLOW, "pearls")
    trim(sheet, "166,238 204,261 244,260", 10, BARE, "zigzag")
    trim(sheet, "172,354 206,361 242,372", 11, RED, "pearls")
    beads(sheet, "184,216 200,228 220,228", 3)
    beads(sheet, "180,224 204,243 230,244", 3)


def _head(sheet: Sheet) -> None:
    profile(sheet, Face(nose=-0.7, brow=1.6, frown=-0.3, smile=0.6, painted=True))
    combed(sheet, "33,-32 18,-22 6,-4 -8,12 -28,22", "28,-44 0,-54 -34,-42 -47,-8 -36,20", TAWNY, 10)
    with carved(sheet, disc((-40, 4), 27, 31), RED, 7):
        for angle in (45, -45):
            with sheet.at((-40, 4), angle=angle):
                for offset in range(-30, 31, 12):
                    sheet.tint(strip(f"-40,{offset} 40,{offset}", 2.2), YELLOW)
    beads(sheet, "-34,-27 -17,-8 -16,16 -30,34", 3.6)
    ear(sheet, (-3, 7))
    sheet.shape(symmetric("-4,22! 0,32 -4,37", -4), BARE, 1.3)
    with sheet.at((-4, -42), 0.82, -12):
        crown(sheet, "leaves")


def draw(sheet: Sheet) -> None:
    _chair(sheet)
    pleats(sheet, "160,130 140,240 116,350 110,450", "186,130 182,240 170,350 160,440", (SKY,) * 3)
    arm(sheet, "222,276 284,322", Hand(OFFER, (346, 222), -38, scale=0.85), RED, (32, 31, 28, 21), BARE)
    pip(sheet, DIAMONDS, (338, 168), 104)
    _gown(sheet)
    arm(sheet, "190,274 186,376", Hand(REST, (262, 408), 14, scale=0.82), RED, (34, 32, 28, 21), BARE)
    puff(sheet, "190,250 188,280 187,310", 50, BLUE, BARE)
    puff(sheet, "178,364 187,378 198,388", 38, BLUE, BARE)
    with sheet.at(HEAD, 0.94, -3):
        _head(sheet)
