"""The queen of clubs: dark braids and a standing lace collar, on a garden seat under an arch of leaves."""

import numpy as np

from ..parts.cloth import beads, crease, pleats, puff, trim, woven
from ..parts.faces import Face, face
from ..parts.hair import braid, combed
from ..parts.hands import GRIP, OFFER, Hand
from ..parts.limbs import arm, shoe
from ..parts.plants import daisy, ground, leaf, rose, stem, tuft, tulip
from ..parts.regalia import crown, jewel, sceptre
from ..suits import CLUBS, pip
from ..tools.curves import disc, stations, symmetric
from ..tools.hatching import carved, darken, fold, solid
from ..tools.palette import BARE, FLESH, GREEN, RED, SAGE, STRAW, TAWNY, YELLOW
from ..tools.sheet import Sheet

HEAD = (224, 164)


def _bower(sheet: Sheet) -> None:
    ground(sheet, "0,618 120,606 300,612 440,600", SAGE)
    arch = "144,460 143,300 144,150 166,82 224,54 282,82 304,150 305,300 304,460"
    for number, (place, angle) in enumerate(stations(arch, 17)):
        with sheet.at(place, angle=angle + (42 if number % 2 else -42)):
            leaf(sheet, "0,0 14,-1 28,0", 14)
    stem(sheet, arch, 7)
    for centre in ((148, 128), (182, 68), (266, 68), (300, 128)):
        with sheet.at(centre, 0.52):
            rose(sheet)
    for x in (78, 372):
        solid(
            sheet,
            symmetric(
                f"{x},490! {x + 16},490! {x + 9},515 {x + 20},570 {x + 9},620 {x + 20},644! {x},644", x
            ),
            STRAW,
        )
    trim(sheet, "46,482 404,482", 24, STRAW, "zigzag")


def _gown(sheet: Sheet) -> None:
    shoe(sheet, np.array([286, 668]), 1, RED, 4)
    with carved(sheet, "214,360! 250,360! 306,450 322,560 330,668! 270,678 200,674!", RED, 12) as petticoat:
        woven(sheet, petticoat, "star", YELLOW, 24)
        fold(sheet, "236,470 264,488 292,468; 262,500 268,590 264,672")
        trim(sheet, "196,662 270,668 334,658", 18, YELLOW, "gems")
    pleats(
        sheet,
        "252,352 300,410 332,460 340,560 366,664",
        "238,372 280,430 298,480 302,570 312,676",
        (GREEN, GREEN),
    )
    left = (
        "196,350! 152,392 122,450 118,530 106,610 78,676! 130,688 180,680 226,686! 222,580 226,480 232,372!"
    )
    with carved(sheet, left, GREEN, 13):
        fold(
            sheet,
            "200,368 164,410 146,462; 216,378 196,420 190,460;"
            " 142,480 172,500 208,480; 140,510 134,600 114,680",
        )
        crease(sheet, "168,520 164,590 156,660; 196,520 196,590 194,655")
    trim(sheet, "232,372 226,480 222,580 226,686", 13, YELLOW, "pearls")
    trim(sheet, "238,372 280,430 298,480 302,570 312,676", 11, YELLOW, "pearls")
    sheet.shape("206,190! 204,224 178,240! 180,290! 272,290! 272,242! 242,224 240,190!", FLESH)
    darken(sheet, "206,190! 205,210! 226,224 241,222! 240,190!")
    with carved(
        sheet,
        "176,238! 198,236! 202,268! 256,268! 256,238! 274,240! 272,296 256,352! 234,384! 196,352! 180,296",
        GREEN,
        11,
    ):
        sheet.shape("208,266! 252,266! 234,384!", YELLOW)
        for height, size in ((290, 9), (316, 7.5), (338, 6)):
            jewel(sheet, (231.5, height), size)
    trim(sheet, "198,268 230,271 260,268", 9, BARE, "zigzag")
    beads(sheet, "204,224 226,242 243,225", 2.8, RED)
    beads(sheet, "194,352 216,366 234,386! 246,366 258,352", 3.4, YELLOW)


def _collar(sheet: Sheet) -> None:
    with sheet.at((224, 240)):
        for angle in (*range(-96, 0, 12), *range(96, 0, -12)):
            with sheet.at((0, 0), angle=angle):
                sheet.shape(symmetric("0,0! 7.4,-66 5,-73 0,-78"), BARE, 1.4)
                sheet.outline(disc((0, -66), 2.6), 1.1)
                sheet.line("0,-30 0,-58", 0.9)


def _head(sheet: Sheet) -> None:
    braid(sheet, "34,10 40,60 42,130", 15, TAWNY)
    face(
        sheet,
        Face(
            turn=0.65,
            jaw=0,
            nose=-0.3,
            brow=1.9,
            smile=1.1,
            painted=True,
            iris=GREEN,
            gaze=(-1.2, 0),
            lips=1.1,
        ),
    )
    braid(sheet, "-34,6 -38,60 -36,140", 17, TAWNY)
    combed(sheet, "10,-33 26,-24 34,-8 36,14", "8,-53 33,-45 44,-14 40,18", TAWNY, 4)
    combed(sheet, "10,-33 -8,-25 -22,-10 -29,16", "8,-53 -27,-48 -46,-16 -40,20", TAWNY)
    with sheet.at((-2, -42), 0.76, 2):
        crown(sheet, "rays")


def draw(sheet: Sheet) -> None:
    _bower(sheet)
    _collar(sheet)
    _gown(sheet)
    sceptre(sheet, (346, 430), (372, 120), "leaves")
    arm(
        sheet,
        "172,264 160,366",
        Hand(OFFER, (82, 368), 2, flip=True, scale=0.82),
        BARE,
        (34, 33, 29, 21),
        RED,
        RED,
    )
    arm(sheet, "278,264 292,360", Hand(GRIP, (354, 340), -8, scale=0.82), BARE, (34, 33, 29, 21), RED, RED)
    puff(sheet, "176,240 168,264 166,290", 46, GREEN, YELLOW)
    puff(sheet, "274,242 281,264 283,290", 42, GREEN, YELLOW)
    pip(sheet, CLUBS, (80, 322), 88)
    with sheet.at(HEAD, 0.94, 4):
        _head(sheet)
    tuft(sheet, (52, 690), 0.8, daisy)
    tuft(sheet, (388, 694), 0.8, tulip)
