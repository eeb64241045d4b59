"""The king of diamonds: a turbaned king in profile, legs crossed, who appraises the diamond he holds up."""

from ..parts.cloth import ermine, ermine_band, trim, woven
from ..parts.drapery import hanging, troughs
from ..parts.faces import Face, ear, profile
from ..parts.furniture import cushion, lion_mask, tiles, volute
from ..parts.hair import beard, lock, plume, tresses
from ..parts.hands import FIST, OFFER, Hand
from ..parts.legs import shod_leg
from ..parts.regalia import crown, jewel, sceptre
from ..parts.sleeves import Arm, sleeve
from ..suits import DIAMONDS, pip
from ..tools.curves import disc, limb, strip
from ..tools.hatching import carved, solid
from ..tools.palette import BARE, BLUE, GREEN, RED, SKY, STRAW, TAWNY, YELLOW
from ..tools.sheet import Sheet

HEAD = (256, 166)


def _chair(sheet: Sheet) -> None:
    tiles(sheet, 606, GREEN, STRAW)
    solid(sheet, strip("366,480 372,360 374,260 386,200", 28, 26, 22, 20), YELLOW)
    trim(sheet, "366,470 372,360 374,260 384,206", 9, RED, "dots")
    volute(sheet, (386, 188), 21)
    for path, foot in (
        ("226,490 250,545 310,580 360,610 376,660", 380),
        ("380,490 360,545 305,580 256,610 240,660", 234),
    ):
        solid(sheet, limb(path, 26, 22, 19), YELLOW)
        sheet.line(path, 1.3)
        volute(sheet, (foot, 662), 15)
    lion_mask(sheet, (306, 580))
    cushion(sheet, 200, 398, 484, BLUE)


def _body(sheet: Sheet) -> None:
    hanging(
        sheet,
        "270,225 290,380 296,470 300,526",
        "306,222 348,310 368,420 378,490 394,566",
        BLUE,
        3,
        hem=YELLOW,
    )
    shod_leg(sheet, "280,470 156,486 176,650", -1, RED, YELLOW, garter=YELLOW)
    shod_leg(sheet, "260,436 122,430 96,588", -1, RED, YELLOW, tilt=24, garter=YELLOW)
    coat = (
        "234,212! 206,245 198,300 204,356 200,384 180,390! 192,446"
        " 226,502! 270,502 322,490 342,440 326,360 330,280 314,232 284,208!"
    )
    with carved(sheet, coat, YELLOW, 15) as cloth:
        woven(sheet, cloth, "flower", RED, 24)
        troughs(sheet, "268,396 240,418 200,422; 294,396 268,444 212,460; 318,400 308,458 254,484", 12)
        trim(sheet, "228,220 212,290 218,370", 14, BLUE, "pearls")
    ermine_band(sheet, "180,388 192,448 226,500 276,504 326,492", 20)
    solid(sheet, "202,352! 265,360 326,350! 330,380! 265,392 200,380!", RED, 6, "204,366 260,377 326,364")


def _head(sheet: Sheet) -> None:
    tresses(sheet, "-38,-14 -46,15 -44,38", "-16,-10 -20,15 -20,40", 3, TAWNY, waves=2, curled=7.5)
    profile(sheet, Face(nose=1, age=1, brow=3.2, frown=0.5, lids=0.9, smile=0.5, iris=TAWNY))
    tresses(sheet, "-38,-18 -44,12 -40,38", "-14,-16 -18,15 -18,40", 3, TAWNY, waves=2, curled=7.5)
    beard(
        sheet,
        "-3,-10 3,12 14,26 26,38 37,40",
        "-3,-10 -4,28 10,56 32,76",
        "37,40 44,52 52,64 60,70",
        6,
        TAWNY,
    )
    lock(sheet, "41,25 31,27 23,35 21,48", 8, TAWNY)
    ear(sheet, (-8, 5))
    sheet.shape(disc((-9, 25), 6).difference(disc((-9, 25), 3)), YELLOW, 1.2)
    with sheet.at((-5, -62), 0.8, -6):
        crown(sheet, "rays", cap=RED)
    solid(sheet, "39,-18! 50,-32 42,-52 0,-62 -44,-54 -60,-28 -46,-4! -8,-12", BARE, 8)
    twists = (
        "42,-36 20,-50 -8,-60",
        "42,-28 0,-40 -34,-56",
        "38,-22 -10,-28 -52,-44",
        "26,-19 -20,-17 -56,-24",
    )
    for twist, colour in zip(twists, (GREEN, BARE, GREEN, BARE), strict=True):
        solid(sheet, strip(twist, 4, 15, 16, 5), colour, 5)
        sheet.line(twist, 1.0)
    plume(sheet, "40,-40 52,-72 44,-102 20,-116", 22, SKY)
    jewel(sheet, (40, -34), 10, BLUE)


def draw(sheet: Sheet) -> None:
    _chair(sheet)
    sleeve(sheet, Arm((222, 266), (178, 356), Hand(OFFER, (80, 356), 6, flip=True), 40), GREEN, RED)
    pip(sheet, DIAMONDS, (78, 306), 90)
    _body(sheet)
    sceptre(sheet, (198, 418), (156, 166), "leaves")
    sleeve(sheet, Arm((290, 262), (298, 366), Hand(FIST, (192, 380), -8, flip=True), 48), GREEN, RED)
    ermine(sheet, "232,204! 210,236 206,262! 250,276 296,286 332,270! 322,228 288,198!", 21)
    with sheet.at(HEAD, 1.03, flip=True):
        _head(sheet)
