"""The queen of clubs: auburn braids and a standing lace collar, in a rose bower, calling a swallow."""

import numpy as np

from ..parts.cloth import beads, trim
from ..parts.drapery import draped, lap, troughs
from ..parts.faces import Face, face, jaw_shadow
from ..parts.furniture import cushion
from ..parts.hair import braid, combed
from ..parts.hands import GRIP, POINT, Hand
from ..parts.landscape import swallow
from ..parts.legs import shoe
from ..parts.plants import daisy, ground, leaf, pink_rose, stem, tuft, tulip
from ..parts.regalia import crown, jewel, rod
from ..parts.sleeves import Arm, gathered_sleeve
from ..suits import CLUBS, pip
from ..tools.curves import curve, disc, resample, stations, symmetric
from ..tools.hatching import carved, rule, solid
from ..tools.palette import BARE, BLUE, FLESH, GREEN, RED, SAGE, SKY, STRAW, TAWNY, YELLOW
from ..tools.sheet import Sheet

HEAD = (224, 160)


def _bower(sheet: Sheet) -> None:
    ground(sheet, "0,618 120,606 300,612 440,600", SAGE)
    arch = "144,460 143,300 144,150 166,82 224,54 282,82 304,150 305,300 304,460"
    trellis = sheet.shape(curve(arch), SKY)
    for slant in (55, -55):
        rule(sheet, trellis, slant, 17, 1.3)
    for number, (place, angle) in enumerate(stations(resample(arch, 60, 0.24, 0.76), 15)):
        with sheet.at(place, angle=angle + (42 if number % 2 else -42)):
            leaf(sheet, "0,0 14,-1 28,0", 14)
    stem(sheet, arch, 7, colour=TAWNY)
    for centre in ((148, 128), (182, 68), (266, 68), (300, 128)):
        with sheet.at(centre, 0.6):
            pink_rose(sheet)
    for x in (78, 372):
        with sheet.at((x, 0)):
            solid(sheet, symmetric("0,490! 16,490! 9,515 20,570 9,620 20,644! 0,644"), STRAW, 12)
    trim(sheet, "46,482 404,482", 24, STRAW, "zigzag")
    cushion(sheet, 70, 384, 454, BLUE)


def _skirts(sheet: Sheet) -> None:
    shoe(sheet, np.array([300, 668]), 1, RED, 4)
    near_edge = "234,372 246,408 278,436 276,490 262,580 258,686"
    far_edge = "238,372 272,398 322,422 328,480 318,570 326,676"
    knees = "130,440 170,470 226,466 276,456 322,446 376,432"
    with draped(
        sheet,
        "226,360 236,480 230,674",
        "250,360 336,420 336,560 344,668",
        RED,
        2,
        start=0.5,
        hem=YELLOW,
        motif=("flower", YELLOW),
    ):
        lap(sheet, knees)
    with draped(
        sheet, far_edge, "254,350 276,380! 330,394 366,420 366,470 352,560 376,664", GREEN, 1, start=0.5
    ):
        lap(sheet, knees)
    with draped(
        sheet, "196,350 158,386 140,430 160,466 194,480! 186,590 140,680", near_edge, GREEN, 3, start=0.58
    ):
        troughs(sheet, "190,370 172,416 226,444; 212,378 218,408 256,432", 11)
        lap(sheet, knees)
    trim(sheet, near_edge, 13, YELLOW, "pearls")
    trim(sheet, far_edge, 11, YELLOW, "pearls")


def _bodice(sheet: Sheet) -> None:
    sheet.shape("206,190! 204,224 178,240! 180,290! 272,290! 272,242! 242,224 240,190!", FLESH)
    with sheet.inside("206,190! 205,226! 241,226! 240,190!"):
        jaw_shadow(sheet, (222, 190))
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
    with sheet.at((224, 236), 1.08):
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
            turn=0.6,
            jaw=0.2,
            chin=-0.8,
            eyes=1.04,
            nose=-0.6,
            frown=0.2,
            arch=0.3,
            brow=1.9,
            smile=1.1,
            mouth=10.6,
            painted=True,
            iris=SAGE,
            gaze=(-0.5, 0),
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
    _skirts(sheet)
    _bodice(sheet)
    rod(sheet, (100, 442), (84, 352))
    pip(sheet, CLUBS, (76, 304), 86, -10)
    gathered_sleeve(
        sheet,
        Arm((172, 254), (168, 362), Hand(GRIP, (94, 404), -20, flip=True, scale=0.85), 40),
        YELLOW,
        RED,
        GREEN,
    )
    gathered_sleeve(
        sheet, Arm((276, 254), (308, 346), Hand(POINT, (344, 292), -44, scale=0.85), 40), YELLOW, RED, GREEN
    )
    swallow(sheet, (368, 204), 1.15, -24, flip=True)
    with sheet.at(HEAD, 1.02, 4):
        _head(sheet)
    tuft(sheet, (52, 690), 0.8, daisy)
    tuft(sheet, (390, 694), 0.8, tulip)
