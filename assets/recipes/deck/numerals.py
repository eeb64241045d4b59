"""Seven to ten: six pips in two columns and the rest on the trunk of a vine that grows from an urn."""

from dataclasses import dataclass

from .frame import FIELD, MIDDLE
from .parts.cloth import trim
from .parts.landscape import swallow
from .parts.plants import (
    FLOWER_RADIUS,
    Flower,
    acorn,
    berries,
    daisy,
    grapes,
    leaf,
    lily,
    marigold,
    periwinkle,
    pink_rose,
    pomegranate,
    rose,
    stem,
    tulip,
)
from .suits import Suit, pip
from .tools.curves import Point, coiled, limb, spiral, symmetric
from .tools.hatching import carved
from .tools.palette import BARE, BLUE, GREEN, RED, SAGE, SKY, STRAW, YELLOW
from .tools.sheet import Sheet

PIP_SIZE = 97
COLUMN = 122  # from the middle
ROWS = (322, 470, 618)

# The trunk has four places. Those that a rank does not need for pips carry a bloom.
TRUNK = (92, 244, 396, 544)
PIPS_ON_TRUNK = {7: (92,), 8: (92, 396), 9: (92, 244, 396), 10: TRUNK}

Colours = tuple[str, str]


@dataclass(frozen=True)
class Species:
    """What grows on the cards of one suit. Its leaves never have the colour of that suit's pips."""

    bloom: Flower
    blossom: Flower
    fruit: Flower
    leaves: Colours
    young_leaves: Colours
    lobes: int


SPECIES = {
    "C": Species(marigold, periwinkle, acorn, (BLUE, SKY), (YELLOW, STRAW), 5),
    "D": Species(tulip, daisy, berries, (GREEN, SAGE), (RED, YELLOW), 0),
    "H": Species(pink_rose, periwinkle, grapes, (GREEN, SAGE), (SAGE, YELLOW), 6),
    "S": Species(rose, lily, pomegranate, (GREEN, YELLOW), (BLUE, SKY), 4),
}


def urn(sheet: Sheet) -> None:
    for _ in sheet.both_sides():
        sheet.shape(limb(spiral((30, -48), 12, 120, -1.2, 0.35), 6, 4), YELLOW, 1.5)
    body = symmetric("0,-66! 23,-66! 15,-56 24,-42 22,-26 6,-15 8,-7 20,0! 0,0")
    with carved(sheet, body, SKY, 8):
        sheet.line("-12,-38 -10,-26 -3,-16; 0,-38 0,-16; 12,-38 10,-26 3,-16", 1.3)
        trim(sheet, "-28,-44 0,-41 28,-44", 9, RED, "pearls")
    sheet.shape(limb("-23,-66 23,-66", 7), YELLOW)
    sheet.shape(limb("-19,-2 19,-2", 7), YELLOW)


def _flower(sheet: Sheet, flower: Flower, centre: Point, radius: float, angle: float = 0) -> None:
    with sheet.at(centre, radius / FLOWER_RADIUS, angle):
        flower(sheet)


def _tendril(sheet: Sheet, path: str, radius: float, way: int) -> None:
    sheet.line(coiled(path, radius, way), 2.2, (1, 0.9, 0.7, 0.5))


def _fork(sheet: Sheet, species: Species, *, fruiting: bool) -> None:
    """What fills the room between the trunk and a column, below one of the trunk's places."""
    if fruiting:
        _tendril(sheet, "22,70 24,92 32,108", 7, -1)
        stem(sheet, "8,80 24,68 40,68", 4, colour=GREEN)
        _flower(sheet, species.fruit, (53, 80), 23, 135)
    else:
        leaf(sheet, "8,78 38,66 60,84 62,124", 32, species.leaves, species.lobes)


def _bough(sheet: Sheet, species: Species) -> None:
    """The branch that passes between two pips of a column."""
    leaf(sheet, "64,15 80,-8 84,-34", 16, species.young_leaves)
    leaf(sheet, "88,2 112,14 140,18", 16, species.leaves)
    _tendril(sheet, "166,-10 178,-30 184,-48", 7, -1)
    stem(sheet, "0,100 16,62 54,22 104,-2 150,-4", 7, 5.5, 4.5)
    _flower(sheet, species.blossom, (167, -4), 21, 60)


def _crest(sheet: Sheet, species: Species) -> None:
    leaf(sheet, "4,186 34,176 58,192 66,226", 30, species.leaves, species.lobes)
    leaf(sheet, "52,142 72,126 80,98", 17, species.young_leaves)
    stem(sheet, "0,200 16,166 52,142 64,100 62,66", 6.5, 5, 4)
    _flower(sheet, species.fruit, (64, 54), 18, 15)
    stem(sheet, "0,344 16,306 48,272 78,262", 7, 5.5, 4.5)
    _flower(sheet, species.blossom, (74, 256), 13, 60)


def _runner(sheet: Sheet, species: Species) -> None:
    """A shoot that creeps from the urn's foot into the corner."""
    for rib in ("52,692 70,678 92,672", "96,690 118,682 142,680"):
        leaf(sheet, rib, 14, species.leaves)
    stem(sheet, "10,690 70,692 130,692 166,680", 5, 4)
    _flower(sheet, species.fruit, (172, 672), 18, 45)


def _corner(sheet: Sheet, species: Species, count: int) -> None:
    """A tall spray that answers the index in the opposite corner."""
    leaf(sheet, "100,258 142,252 184,260", 20, species.young_leaves)
    leaf(sheet, "112,248 106,206 108,150", 30, species.leaves, species.lobes)
    leaf(sheet, "132,226 168,204 180,156", 30, species.leaves, species.lobes)
    leaf(sheet, "144,168 128,142 104,124", 17, species.young_leaves)
    leaf(sheet, "145,156 164,136 184,122", 17, species.young_leaves)
    stem(sheet, "70,263 112,248 140,200 142,100", 5, 5, 4.5)
    if count == 9:
        _flower(sheet, species.fruit, (142, 106), 17)
        swallow(sheet, (136, 68), 1.35, -14, flip=True)
    else:
        _flower(sheet, {7: species.blossom, 8: species.fruit, 10: species.bloom}[count], (141, 80), 38)


def _vine(sheet: Sheet, species: Species, count: int) -> None:
    for _ in sheet.both_sides():
        for tier, height in enumerate(TRUNK[1:3]):
            with sheet.at((0, height)):
                _fork(sheet, species, fruiting=(tier + count) % 2 == 0)
        leaf(sheet, "8,622 38,608 60,626 64,668", 28, species.leaves, species.lobes)
        for height in TRUNK[2:]:
            with sheet.at((0, height)):
                _bough(sheet, species)
        _crest(sheet, species)
        _runner(sheet, species)
    _corner(sheet, species, count)
    stem(sheet, f"0,640 0,{TRUNK[0]}", 9, 6)
    with sheet.at((0, 699)):
        urn(sheet)
    for height in TRUNK:
        if height not in PIPS_ON_TRUNK[count]:
            _flower(sheet, species.bloom, (0, height), 32)


def draw_numeral(sheet: Sheet, suit: Suit, count: int) -> None:
    # The vine is finely cut and thinly coloured, so that the pips stand out from across the table.
    with sheet.at((MIDDLE, 0)), sheet.finer(0.72):
        _vine(sheet, SPECIES[suit.letter], count)
    sheet.tint(FIELD, BARE, 0.38)
    for height in PIPS_ON_TRUNK[count]:
        pip(sheet, suit, (MIDDLE, height), PIP_SIZE)
    for row in ROWS:
        for side in (-1, 1):
            pip(sheet, suit, (MIDDLE + side * COLUMN, row), PIP_SIZE)
