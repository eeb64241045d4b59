"""The king of diamonds: a turbaned king in profile, legs crossed, who appraises the diamond he holds up."""

from ..parts.cloth import ermine, ermine_band, pleats, puff, trim, woven
from ..parts.faces import Face, ear, profile
from ..parts.furniture import cushion, lion_mask, tiles, volute
from ..parts.hair import lock, plume, tresses
from ..parts.hands import FIST, OFFER, Hand
from ..parts.limbs import arm, shod_leg
from ..parts.regalia import crown, jewel, sceptre
from ..suits import DIAMONDS, pip
from ..tools.curves import disc, limb, strip
from ..tools.hatching import carved, fold, solid
from ..tools.palette import BARE, BLUE, GREEN, RED, SKY, STRAW, TAWNY, YELLOW
from ..tools.sheet import Sheet

HEAD = (258, 166)


def _chair(sheet: Sheet) -> None:
    tiles(sheet, 606, GREEN, STRAW)
    solid(sheet, strip("352,480 366,360 372,260 386,200", 26, 24, 20, 18), YELLOW)
    trim(sheet, "352,470 366,360 372,260 384,206", 9, RED, "dots")
    volute(sheet, (388, 188), 20)
    for path, foot in (
        ("226,490 250,545 310,580 360,610 376,660", 380),
        ("380,490 360,545 305,580 256,610 240,660", 234),
    ):
        solid(sheet, limb(path, 22, 19, 17), YELLOW)
        volute(sheet, (foot, 662), 14)
    lion_mask(sheet, (306, 580), 0.9)
    cushion(sheet, 200, 396, 478, BLUE)


def _body(sheet: Sheet) -> None:
    pleats(sheet, "270,225 290,380 290,535", "304,226 350,330 366,520", (RED, RED, RED), hem=YELLOW)
    shod_leg(sheet, "270,450 168,482 176,652", -1, RED, YELLOW, garter=YELLOW)
    shod_leg(sheet, "270,430 142,436 96,590", -1, RED, YELLOW, tilt=22, garter=YELLOW)
    coat = (
        "236,212! 212,245 204,300 212,360 204,388 160,400! 166,450"
        " 196,500! 260,500 322,482 338,430 322,360 326,280 312,232 284,208!"
    )
    with carved(sheet, coat, YELLOW, 14) as cloth:
        woven(sheet, cloth, "flower", RED, 24)
        fold(sheet, "240,392 222,430 230,485; 275,395 262,440 272,490; 304,395 304,440 298,480")
        trim(sheet, "232,220 218,290 224,370", 14, BLUE, "pearls")
    ermine_band(sheet, "160,398 168,452 196,500 260,502 322,484", 20)
    with carved(sheet, "208,352! 265,360 324,350! 328,380! 265,392 206,380!", GREEN, 6):
        sheet.line("210,362 260,374 322,360; 212,372 270,381 324,371", 1.3)
    ermine(sheet, "234,206! 216,234 214,256! 262,262 322,252! 314,224 288,200!", 21)


def _head(sheet: Sheet) -> None:
    profile(sheet, Face(nose=1, age=1, brow=3.2, frown=0.5, lids=0.85, smile=0.5, iris=TAWNY))
    tresses(sheet, "-38,-10 -44,15 -40,40", "-18,-10 -22,15 -20,38", 3, TAWNY, waves=1.5, curled=7)
    tresses(sheet, "0,-8 0,25 12,58 34,88", "8,18 22,42 38,66 52,88", 3, TAWNY, waves=1.4)
    tresses(sheet, "24,37 32,58 50,90", "36,39 44,58 60,80", 2, TAWNY, waves=1.4)
    lock(sheet, "41,25 31,27 23,35 21,48", 8, TAWNY)
    ear(sheet, (-8, 5))
    sheet.outline(disc((-9, 25), 5), 2)
    with sheet.at((-5, -58), 0.78, -8):
        crown(sheet, "pearls", cap=RED)
    turban = "39,-18! 50,-32 42,-52 0,-62 -44,-54 -60,-28 -46,-4! -8,-12"
    with carved(sheet, turban, BARE, 9):
        for path in ("40,-22 0,-36 -36,-62", "22,-14 -20,-28 -54,-50", "-8,-8 -40,-16 -64,-34"):
            trim(sheet, path, 6, RED, "plain")
        fold(sheet, "46,-32 18,-44 -2,-62; 30,-20 -10,-32 -46,-56; 4,-13 -30,-22 -58,-42", 4, 1.5)
    plume(sheet, "40,-40 50,-75 38,-105 14,-116", 20, SKY)
    jewel(sheet, (40, -36), 10, BLUE)


def draw(sheet: Sheet) -> None:
    _chair(sheet)
    arm(sheet, "226,270 176,366", Hand(OFFER, (84, 364), 4, flip=True), GREEN, (40, 38, 32, 25), RED)
    pip(sheet, DIAMONDS, (82, 314), 94)
    _body(sheet)
    sceptre(sheet, (205, 440), (148, 180), "leaves")
    arm(sheet, "288,280 296,376", Hand(FIST, (194, 392), -8, flip=True), GREEN, (46, 42, 36, 26), RED)
    puff(sheet, "286,250 290,285 294,322", 56, RED, YELLOW)
    with sheet.at(HEAD, flip=True):
        _head(sheet)
