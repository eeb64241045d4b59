"""The king of clubs: a stout, genial king in a broad hat, at his ease under a canopy."""

from ..parts.cloth import ermine_band, pleats, puff, trim, woven
from ..parts.drapery import hanging, troughs
from ..parts.faces import Face, face
from ..parts.furniture import cushion, dais, lion_mask, post
from ..parts.hair import curls, moustache
from ..parts.hands import GRIP, REST, Hand
from ..parts.legs import shod_leg
from ..parts.regalia import chain, crown, jewel, rod
from ..parts.sleeves import Arm, sleeve
from ..suits import CLUBS, pip
from ..tools.curves import block, limb, region
from ..tools.hatching import carved, rule, solid
from ..tools.palette import BARE, BLUE, FLESH, GREEN, RED, SAGE, SKY, STRAW, TAWNY, YELLOW
from ..tools.sheet import Sheet

HEAD = (226, 168)


def _throne(sheet: Sheet) -> None:
    dais(sheet, 618, SKY, RED, "pearls")
    with carved(sheet, block(126, 30, 320, 460), STRAW) as cloth:
        woven(sheet, cloth, "lily", TAWNY, 26)
    trim(sheet, "316,30 316,460", 10, RED, "dots")
    pleats(sheet, "126,20 126,50", "326,20 326,50", (RED, BLUE) * 3 + (RED,), hem=YELLOW, sag=12)
    with carved(sheet, block(70, 470, 380, 610), TAWNY) as chest:
        woven(sheet, chest, "flower", YELLOW, 28)
    trim(sheet, "70,610 380,610", 14, YELLOW, "zigzag")
    cushion(sheet, 78, 372, 462, BARE)
    for x, back in ((62, 140), (386, 310)):
        solid(sheet, limb(f"{back},366 {x},412", 14, 24), YELLOW)
        post(sheet, x, 436, 640, YELLOW, RED)
        lion_mask(sheet, (x, 410))


def _body(sheet: Sheet) -> None:
    hanging(sheet, "160,250 128,380 112,452", "290,250 322,380 338,452", BLUE, 5, bow=16)
    hanging(sheet, "126,440 118,520 106,596", "324,440 332,520 344,596", BLUE, 4, hem=YELLOW)
    shod_leg(sheet, "204,420 146,484 160,650", -1, RED, YELLOW, tilt=8, garter=YELLOW)
    shod_leg(sheet, "250,420 300,484 250,642", 1, RED, YELLOW, tilt=30, garter=YELLOW)
    skirt = (
        "168,385! 132,410 112,458! 146,452 178,474 198,500 226,508"
        " 254,498 272,472 302,452 334,458! 320,410 286,385!"
    )
    with carved(sheet, skirt, GREEN, 12):
        troughs(sheet, "176,402 150,420 138,448; 278,402 300,420 308,446", 9)
        troughs(sheet, "184,418 226,442 272,418; 180,444 226,474 272,444", 13)
    ermine_band(sheet, "110,464 146,454 178,476 198,501 226,509 254,499 272,474 302,454 336,464", 19)
    doublet = "196,212! 162,238 164,310 158,360 168,394! 230,412 288,394! 300,350 292,300 290,238 258,212!"
    with carved(sheet, doublet, RED, 14) as cloth:
        woven(sheet, cloth, "spot", YELLOW, 15)
        troughs(sheet, "190,322 212,332 238,326; 184,362 210,378 240,374", 7)
        trim(sheet, "232,230 244,330 237,410", 15, YELLOW, "pearls")
    trim(sheet, "164,388 232,406 292,388", 14, YELLOW, "bars")
    jewel(sheet, (238, 406), 13, GREEN)


def _head(sheet: Sheet) -> None:
    brim = "-84,-6 -72,-34 -30,-48 20,-52 62,-56 84,-44 70,-20 36,-12 -20,0 -60,8"
    sheet.shape(region(brim).buffer(3), YELLOW, 2.1)
    rule(sheet, sheet.shape(region(brim).buffer(-4), BLUE), 70, 4.5)
    curls(sheet, "42,-10 46,4 44,19 38,32", 8.5, TAWNY)
    sheet.shape("-26,20! -28,52! 2,66 28,54! 26,20!", FLESH)
    trim(sheet, "-32,48 2,64 32,52", 14, BARE, "bars")
    face(
        sheet,
        Face(
            turn=0.8,
            jaw=1.5,
            nose=0.2,
            age=1,
            brow=3,
            frown=0,
            smile=1.2,
            mouth=13,
            arch=0.5,
            lids=0.85,
            iris=SAGE,
        ),
    )
    solid(sheet, "4,43! 12,42 15,39! 18,42 25,41! 24,54 16,70! 7,57", TAWNY, 0)
    sheet.line("9,44 11,53 15,63; 15,43 15.5,52 16,60; 21,44 20,52 18,60", 1.1)
    moustache(sheet, 16, TAWNY, "0,0 -11,3 -22,4 -30,-5", "0,0 9,2 17,2 23,-6", 8)
    curls(
        sheet,
        "-44,-12 -49,3 -48,19 -42,33 -37,-22 -33,-10 -35,5 -34,21 -29,35 28,-28 14,-30 0,-30 -14,-27 -26,-22",
        8.5,
        TAWNY,
    )
    with sheet.at((-3, -40), 0.95, -7):
        crown(sheet, "lilies", cap=GREEN)


def draw(sheet: Sheet) -> None:
    _throne(sheet)
    _body(sheet)
    rod(sheet, (366, 384), (368, 146))
    pip(sheet, CLUBS, (368, 98), 84)
    sleeve(sheet, Arm((152, 268), (96, 346), Hand(REST, (136, 414), 52)), YELLOW, BARE)
    sleeve(sheet, Arm((298, 268), (306, 352), Hand(GRIP, (366, 296), -34)), YELLOW, BARE)
    puff(sheet, "166,232 142,270 118,312", 68, GREEN, YELLOW)
    puff(sheet, "290,232 302,268 306,304", 54, GREEN, YELLOW)
    ermine_band(sheet, "198,212 176,262 176,330 162,384", 28)
    ermine_band(sheet, "258,212 278,262 282,330 292,384", 22)
    chain(sheet, "194,228 204,276 238,296 264,272 264,226", (240, 305), GREEN)
    with sheet.at(HEAD, 1.05):
        _head(sheet)
