"""The aces: a hand reaches out of a cloud with the suit sign, high over a landscape."""

from collections.abc import Callable

import shapely

from .frame import FIELD
from .parts.cloth import trim
from .parts.hands import GRIP, OFFER, PINCH, Hand, hand
from .parts.landscape import castle, hill, water, windmill
from .parts.plants import acorn, daisy, ground, leaf, lily, stem, tree, tuft, tulip
from .parts.regalia import crown, jewel
from .parts.sky import DROP, cloud, glory
from .suits import CLUBS, DIAMONDS, HEARTS, SIGN_SIZE, SPADES, Suit
from .tools.curves import Point, arc, block, coiled, disc, limb, resample, stations, strip, symmetric
from .tools.hatching import carved, rule, solid
from .tools.palette import BARE, BLUE, GREEN, RED, ROSE, SAGE, SKY, STRAW, TAWNY, YELLOW
from .tools.sheet import WIDTH, Sheet

HAND_SCALE = 2.35
# The scrolls in the right half of each sign: a stem, then the radius and the sense of its coil.
FILIGREE = {
    "C": (("0,0 12,3 24,-1", 12, 1), ("0,0 1,-16 2,-28", 7, 1)),
    "D": (("0,0 8,-4 18,-7", 7, 1), ("0,0 0.5,-14 1,-23", 5.5, 1), ("0,0 0.5,14 1,23", 5.5, -1)),
    "H": (("0,4 8,-10 12,-24", 12.5, 1), ("0,34 4,22 10,10", 6.5, 1)),
    "S": (("0,0 12,0 24,-1", 11.5, 1), ("0,0 0.5,-12 1,-21", 6.5, 1)),
}
SKY_LINE = 560  # no drops fall below this


def _drops(sheet: Sheet, source: Point, colours: tuple[str, ...]) -> None:
    """The coloured drops that fill what air is left in a Marseille ace, flying out from `source`."""
    air = FIELD.buffer(-13).intersection(block(0, 0, WIDTH, SKY_LINE))
    for ring, radius in enumerate(range(124, 420, 32)):
        for number, (place, angle) in enumerate(
            stations(arc(source, radius, ring * 17, ring * 17 + 360), 34)
        ):
            if shapely.contains_xy(air, *place) and sheet.is_bare(place, 15):
                with sheet.at(place, 0.95, angle):
                    sheet.shape(DROP, colours[(ring + number) % len(colours)], 1.6)


def _reach(sheet: Sheet, held: Hand, colour: str) -> None:
    """The hand, its sleeve, and the cloud that hides the rest."""
    hand(sheet, held)
    with sheet.at(held.place(0), 1, held.angle, flip=held.flip):
        with sheet.at((-24, 0), angle=-90):
            for x in (-30, 30, -20, 20, -10, 10, 0):
                solid(sheet, limb(f"{x * 0.8},-8 {x * 1.05},{10 - abs(x) / 7}", 9, 13), BARE, 3)
        solid(
            sheet,
            "-28,-29! -25,0 -28,31! -60,44 -110,50! -110,-46! -60,-40",
            colour,
            11,
            "-40,-14 -62,-20 -90,-20; -40,12 -62,18 -90,18",
        )
        trim(sheet, "-32,-32 -28,0 -32,34", 13, YELLOW, "gems")
        cloud(sheet, "-140,-98 -142,102 -104,-78 -106,84 -146,-44 -148,48 -140,0", 36)
        cloud(sheet, "-84,-48 -86,54 -94,2", 36)


def _filigree(sheet: Sheet, *scrolls: tuple[str, float, int]) -> None:
    for lead, radius, way in scrolls:
        line = coiled(lead, radius, way)
        sheet.tint(strip(line, 0.8, 2, 1.7, 1.2, 1), YELLOW)
        sheet.tint(disc(line[-1], 1.7), YELLOW)
        for place, angle in stations(resample(line, 30, 0.15, 0.55), 5.5):
            with sheet.at(place, angle=angle - 50 * way):
                sheet.tint(strip("0,0 5.5,0", 0.3, 2.2, 0.1), YELLOW)


def _emblem(sheet: Sheet, suit: Suit, centre: Point, size: float) -> None:
    """A great suit sign, edged with gold and inlaid with scrolls."""
    with sheet.at(centre, size / SIGN_SIZE):
        sheet.shape(suit.sign.buffer(3.4, join_style="mitre", mitre_limit=2), YELLOW, 2.6, relief=0.6)
        with carved(sheet, suit.sign, suit.colour, 5, 2.4, relief=1):
            for _ in sheet.both_sides():
                _filigree(sheet, *FILIGREE[suit.letter])
        with sheet.at((0, 0), 0.4):
            daisy(sheet, STRAW)
        sheet.emboss(suit.sign)


def _hearts(sheet: Sheet) -> None:
    centre = (262, 272)
    hill(sheet, "0,612 120,606 300,596 440,580", SAGE)
    castle(sheet, (344, 594), 0.75)
    water(sheet, 628)
    for x, y in ((86, 668), (200, 680), (326, 664)):
        solid(sheet, disc((x, y + 5), 34, 10), GREEN, 4)
        for angle in (-72, 72, -46, 46, -22, 22, 0):
            with sheet.at((x, y + 4), angle=angle):
                sheet.shape(
                    symmetric("0,0! 6.5,-16 0,-31"), ROSE if abs(angle) == 46 or not angle else BARE, 1.5
                )
    with sheet.at(centre):
        glory(sheet, 74, 146, 14)
    _emblem(sheet, HEARTS, (262, 290), 186)
    with sheet.at((262, 172), 1.35):
        crown(sheet, "leaves", cap=RED, arched=True)
    _reach(sheet, Hand(OFFER, (258, 404), -8, scale=HAND_SCALE), BLUE)
    _drops(sheet, centre, (RED, YELLOW, BLUE))


def _diamonds(sheet: Sheet) -> None:
    centre = (246, 226)
    hill(sheet, "0,606 140,600 300,606 440,604", SAGE)
    windmill(sheet, (92, 604), 0.9)
    for row, colour in enumerate((YELLOW, BARE, ROSE, RED, YELLOW, BARE, ROSE)):
        bed = f"{42 * row},618! {42 * row + 42},618! {92 * row - 90},720! {92 * row - 182},720!"
        rule(sheet, sheet.shape(bed, colour), 0, 5)
    rule(sheet, sheet.shape("294,618! 440,618! 462,720!", YELLOW), 0, 5)
    for x, size in ((58, 0.8), (136, 1.0), (300, 0.85), (378, 1.05)):
        tuft(sheet, (x, 706), size, tulip)
    with sheet.at(centre):
        for number in range(32):
            with sheet.at((0, 0), angle=number * 360 / 32):
                reach = 116 if number % 2 else 146
                sheet.shape(
                    symmetric(f"0,-40! 7,{28 - reach}! 0,{-reach}"), RED if number % 2 else YELLOW, 1.6
                )
                sheet.line(f"0,-60 0,{8 - reach}", 1.0)
    _emblem(sheet, DIAMONDS, centre, 216)
    cloud(sheet, "392,330 400,560 362,540", 36)
    _reach(sheet, Hand(PINCH, (246, 346), 18, flip=True, scale=HAND_SCALE), RED)
    _drops(sheet, centre, (BLUE, RED, YELLOW))


def _clubs(sheet: Sheet) -> None:
    centre = (262, 200)
    hill(sheet, "0,620 140,604 300,600 440,616", STRAW)
    for x, y, size in ((232, 622, 0.7), (368, 628, 0.95), (300, 616, 0.55)):
        tree(sheet, (x, y), size)
    ground(sheet, "0,644 120,636 280,650 440,640", SAGE)
    tuft(sheet, (80, 690), 0.85, daisy)
    for _ in sheet.both_sides((262, 0)):
        leaf(sheet, "6,376 60,368 104,346 136,352", 44, (GREEN, SAGE), 6)
        leaf(sheet, "6,366 56,330 104,296 122,258", 38, (SAGE, YELLOW), 6)
    stem(sheet, "270,380 320,392 346,412", 5, colour=GREEN)
    with sheet.at((356, 426), 0.9, 145):
        acorn(sheet)
    solid(
        sheet, strip("262,290 263,400 260,470 258,522", 30, 30, 30, 34), TAWNY, 9, "256,310 258,350 255,392"
    )
    with sheet.at((258, 522), angle=8):
        sheet.shape(disc((0, 0), 17.5, 8), STRAW, 2)
        sheet.outline(disc((0, 0), 9, 3.5), 1.2)
    _emblem(sheet, CLUBS, centre, 206)
    _reach(sheet, Hand(GRIP, (260, 446), -4, scale=HAND_SCALE * 0.95), RED)
    _drops(sheet, centre, (GREEN, RED, YELLOW))


def _spades(sheet: Sheet) -> None:
    centre = (236, 252)
    hill(
        sheet,
        "0,606 66,556! 124,604! 170,584! 240,626 330,612! 384,588! 440,616",
        SKY,
        "66,558 76,596 104,636; 170,586 178,612 196,636",
    )
    ground(sheet, "0,650 120,640 280,652 440,642")
    castle(sheet, (300, 656), 0.8, BLUE)
    tuft(sheet, (70, 694), 0.8, lily)
    for _ in sheet.both_sides((236, 0)):
        bough = "10,372 84,350 122,280 110,200 76,150"
        for number, (place, angle) in reversed(list(enumerate(stations(bough, 17)))):
            with sheet.at(place, angle=angle + (34 if number % 2 else -30)):
                leaf(sheet, "0,0 20,-1 40,0", 16)
        stem(sheet, bough, 5, 3, colour=RED)
    rule(sheet, sheet.shape(strip("236,370 236,500", 24), RED), 20, 6, 1.4)
    jewel(sheet, (236, 508), 19, BLUE)
    _emblem(sheet, SPADES, centre, 206)
    solid(sheet, limb("170,378 200,366 236,364 272,366 302,378", 11, 12, 20, 12, 11), YELLOW, 5)
    for x in (166, 306):
        jewel(sheet, (x, 380), 11)
    with sheet.at((236, 128), 1.3):
        crown(sheet, "rays", cap=BLUE)
    cloud(sheet, "356,528", 34)
    _reach(sheet, Hand(GRIP, (238, 438), 0, flip=True, scale=HAND_SCALE * 0.95), BLUE)
    _drops(sheet, centre, (RED, BLUE, YELLOW))


ACES: dict[str, Callable[[Sheet], None]] = {"AC": _clubs, "AD": _diamonds, "AH": _hearts, "AS": _spades}
