"""The page of spades: a moustached halberdier in morion and slashed breeches."""

from ..parts.cloth import beads, pleats, puff, trim
from ..parts.faces import Face, ear, face
from ..parts.furniture import tassel
from ..parts.hair import curls, moustache, plume, tresses
from ..parts.hands import FIST, GRIP, Hand
from ..parts.landscape import hill
from ..parts.legs import shod_leg
from ..parts.plants import cast_shadow, ground, lily, tuft
from ..parts.regalia import jewel, staff
from ..parts.sleeves import Arm, gathered_sleeve
from ..suits import SPADES, pip
from ..tools.curves import disc, limb, rim, stations, strip, symmetric
from ..tools.hatching import carved, fold, lighten, solid
from ..tools.palette import BARE, BLACK, BLUE, GREY, RED, SAGE, SKY, TAWNY, YELLOW
from ..tools.sheet import Sheet

HEAD = (226, 144)


def _halberd(sheet: Sheet) -> None:
    staff(sheet, (362, 690), (362, 120))
    with sheet.at((362, 140)):
        solid(sheet, symmetric("0,-108! 9,-62 4,-40! 5,30! 0,30"), GREY, 4)
        solid(sheet, "4,-20! 20,-24 30,-44! 44,-10 34,30! 22,10 4,8!", GREY, 8)
        solid(sheet, "-4,-16! -22,-14 -40,6! -20,0 -4,6!", GREY, 4)
        jewel(sheet, (0, -5), 7)
        tassel(sheet, (0, 34), RED, 1.3)


def _body(sheet: Sheet) -> None:
    shod_leg(sheet, "200,400 178,530 156,656", -1, YELLOW, TAWNY, tilt=8, stripe=RED)
    shod_leg(sheet, "250,400 272,530 286,656", 1, BLUE, TAWNY, tilt=8)
    puff(sheet, "252,360 262,436 271,514", 76, RED, YELLOW, 4)
    puff(sheet, "200,360 188,436 180,514", 76, BLACK, YELLOW, 4)
    trim(sheet, "156,516 180,523 204,520", 11, BLUE, "bars")
    trim(sheet, "248,521 272,523 295,515", 11, YELLOW, "bars")
    pleats(sheet, "188,336 170,360 160,388", "264,336 282,360 292,386", (SKY,) * 5, hem=YELLOW, bow=8, sag=4)
    with carved(
        sheet, "202,200! 174,216 176,280 188,338! 218,356! 264,338! 276,280 278,216 252,200!", SKY, 15
    ):
        lighten(sheet, "190,262 206,276 204,326 192,312")
        fold(sheet, "220,220 211,290 218,354", 7)
        trim(sheet, "184,316 214,332! 270,316", 7, YELLOW, "plain")
        with carved(sheet, strip("176,214 220,280 274,334", 22, 26, 18), RED, 5):
            sheet.line("184,222 222,284 266,328; 196,236 230,282 268,322", 1.2)
    trim(sheet, "186,336 218,352! 266,336", 10, YELLOW, "dots")


def _head(sheet: Sheet) -> None:
    plume(sheet, "-24,-50 -48,-92 -86,-96 -106,-60", 28, RED)
    plume(sheet, "-30,-42 -60,-62 -82,-42 -84,-10", 22, YELLOW)
    for place, angle in stations("-42,40 -24,62 6,69 30,62 42,44", 8):
        with sheet.at(place, angle=angle):
            sheet.shape(limb("0,-18 0,7", 7, 9.5), BARE, 1.4)
    curls(sheet, "-41,-12 -42,3 -37,18 37,-14", 7.5, TAWNY)
    face(
        sheet,
        Face(
            jaw=0.8, nose=0.3, brow=3.2, frown=0.7, arch=-0.7, smile=0.3, lips=0.8, lids=0.85, gaze=(-0.8, 0)
        ),
    )
    moustache(sheet, 19, TAWNY, "0,0 -11,2 -22,2 -31,-5", "0,0 8,1 16,0 23,-7", 6.5)
    tresses(sheet, "-38,-26 -38,-14 -36,-2", "-24,-26 -24,-8 -22,12", 4, TAWNY)
    ear(sheet, (-29, 6))
    solid(sheet, "-40,-40! -34,-72 -2,-88 28,-74 37,-40!", YELLOW, 6)
    with carved(sheet, "-42,-20! -38,-52 -2,-72 32,-54 38,-22!", SKY, 12):
        lighten(sheet, "-24,-34 -20,-56 -6,-64 -12,-40")
        jewel(sheet, (-6, -48), 8)
    solid(sheet, "-66,-46! -40,-31 0,-27 38,-34 62,-56! 44,-26 0,-19 -44,-21", SKY, 4)
    beads(sheet, "-38,-33 0,-30 36,-37", 2.8, YELLOW)


def draw(sheet: Sheet) -> None:
    hill(
        sheet,
        "0,560 50,520! 96,556! 130,540! 210,590 320,570! 392,524! 440,556",
        SKY,
        "50,522 58,560 80,604; 392,526 396,566 414,606",
    )
    ground(sheet, "0,610 120,626 300,612 440,628", SAGE)
    cast_shadow(sheet, (240, 684), 128)
    _halberd(sheet)
    _body(sheet)
    gathered_sleeve(
        sheet, Arm((280, 228), (302, 314), Hand(GRIP, (362, 262), -32, scale=0.92), 46), RED, YELLOW, BLACK
    )
    gathered_sleeve(
        sheet,
        Arm((172, 228), (138, 316), Hand(FIST, (96, 392), -62, flip=True, scale=0.92), 46),
        BLACK,
        YELLOW,
        RED,
    )
    with sheet.at((94, 400)):
        solid(sheet, disc((0, 0), 62, 68), YELLOW, 0)
        solid(sheet, disc((0, 0), 52, 58), BARE, 8)
        for place, _ in stations(rim(disc((0, 0), 57, 63)), 15):
            sheet.black(disc(place, 1.6))
        pip(sheet, SPADES, (0, -3), 84)
    with sheet.at(HEAD, 0.98, flip=True):
        _head(sheet)
    tuft(sheet, (56, 680), 0.9, lily)
    tuft(sheet, (394, 690), 0.65)
