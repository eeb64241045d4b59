"""The page of spades: a moustached halberdier in morion and slashed breeches."""

from ..parts.cloth import beads, pleats, puff, trim
from ..parts.faces import Face, ear, face
from ..parts.furniture import tassel
from ..parts.hair import curls, moustache, plume
from ..parts.hands import GRIP, OFFER, Hand
from ..parts.limbs import arm, shod_leg
from ..parts.plants import ground, lily, tuft
from ..parts.regalia import jewel, staff
from ..suits import SPADES, pip
from ..tools.curves import limb, stations, strip, symmetric
from ..tools.hatching import carved, fold, solid
from ..tools.palette import BARE, BLACK, BLUE, GREY, RED, SAGE, SKY, TAWNY, YELLOW
from ..tools.sheet import Sheet

HEAD = (226, 146)


def _halberd(sheet: Sheet) -> None:
    staff(sheet, (362, 690), (362, 120))
    with sheet.at((362, 140)):
        solid(sheet, symmetric("0,-108! 9,-62 4,-40! 5,30! 0,30"), GREY, 4)
        solid(sheet, "4,-20! 20,-24 30,-44! 44,-10 34,30! 22,10 4,8!", GREY, 8)
        solid(sheet, "-4,-16! -22,-14 -40,6! -20,0 -4,6!", GREY, 4)
        jewel(sheet, (0, -5), 7)
        tassel(sheet, (0, 34), RED, 1.3)


def _body(sheet: Sheet) -> None:
    shod_leg(sheet, "200,400 178,530 156,656", -1, YELLOW, BLACK, tilt=8, stripe=BLACK)
    shod_leg(sheet, "250,400 272,530 286,656", 1, RED, BLACK, tilt=8)
    puff(sheet, "252,360 262,436 271,514", 74, BLUE, YELLOW)
    puff(sheet, "200,360 188,436 180,514", 74, RED, BARE)
    trim(sheet, "156,516 180,523 204,520", 11, BLUE, "bars")
    trim(sheet, "248,521 272,523 295,515", 11, YELLOW, "bars")
    pleats(sheet, "188,336 170,360 160,388", "264,336 282,360 292,386", (SKY,) * 5, hem=YELLOW, bow=8, sag=4)
    with carved(
        sheet, "202,200! 174,216 176,280 188,338! 218,356! 264,338! 276,280 278,216 252,200!", SKY, 15
    ):
        fold(sheet, "220,220 211,290 218,354", 7)
        with carved(sheet, strip("176,214 220,280 274,334", 22, 26, 18), RED, 5):
            sheet.line("184,222 222,284 266,328; 196,236 230,282 268,322", 1.2)
    trim(sheet, "186,336 218,352! 266,336", 10, YELLOW, "dots")


def _head(sheet: Sheet) -> None:
    plume(sheet, "-24,-50 -48,-92 -86,-96 -106,-60", 28, RED)
    plume(sheet, "-30,-42 -60,-62 -82,-42 -84,-10", 22, YELLOW)
    for place, angle in stations("-42,40 -24,62 6,69 30,62 42,44", 8):
        with sheet.at(place, angle=angle):
            sheet.shape(limb("0,-18 0,7", 7, 9.5), BARE, 1.4)
    curls(sheet, "-41,-8 -42,7 -37,21 38,-8", 7.5, TAWNY)
    face(sheet, Face(jaw=0.8, nose=0.3, brow=3.2, frown=0.7, smile=0.3, lips=0.8, lids=0.85, gaze=(-1.6, 0)))
    moustache(sheet, 19, TAWNY, "0,0 -11,2 -22,2 -31,-5", "0,0 8,1 16,0 23,-7", 6.5)
    ear(sheet, (-29, 6))
    solid(sheet, "-34,-50! -22,-82 4,-90 26,-76 30,-50!", YELLOW, 6)
    with carved(sheet, "-42,-20! -38,-52 -2,-72 32,-54 38,-22!", SKY, 12):
        jewel(sheet, (-6, -46), 9)
    solid(sheet, "-68,-38! -42,-28 0,-30 38,-32 64,-50! 46,-22 0,-18 -44,-14", SKY, 4)
    beads(sheet, "-38,-31 0,-33 36,-35", 2.8, YELLOW)


def draw(sheet: Sheet) -> None:
    ground(sheet, "0,610 120,626 300,612 440,628", SAGE)
    _halberd(sheet)
    _body(sheet)
    arm(
        sheet,
        "282,240 302,322",
        Hand(GRIP, (362, 300), -12, scale=0.9),
        YELLOW,
        (40, 38, 32, 23),
        BARE,
        BLACK,
    )
    arm(
        sheet,
        "170,240 156,352",
        Hand(OFFER, (78, 366), -2, flip=True, scale=0.88),
        YELLOW,
        (40, 38, 32, 23),
        BARE,
        BLACK,
    )
    puff(sheet, "176,212 166,242 162,276", 54, BLUE, YELLOW)
    puff(sheet, "276,212 286,242 291,274", 54, RED, BARE)
    pip(sheet, SPADES, (78, 320), 88)
    with sheet.at(HEAD, 0.88, flip=True):
        _head(sheet)
    tuft(sheet, (58, 668), 1.0, lily)
    tuft(sheet, (222, 676), 0.7)
