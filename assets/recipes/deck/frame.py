"""What every face has round its picture: the border, the indices and the ribbon with its name."""

import shapely
from shapely import affinity

from .suits import SIGN_SIZE, Suit
from .tools.curves import Shape, strip
from .tools.hatching import carved, rule, solid
from .tools.lettering import fitted, text
from .tools.palette import BLACK, STRAW, YELLOW
from .tools.sheet import WIDTH, Sheet

MIDDLE = WIDTH / 2

# Each rank's index and name.
RANKS = {
    "7": ("7", "Zeven"),
    "8": ("8", "Acht"),
    "9": ("9", "Negen"),
    "T": ("10", "Tien"),
    "J": ("B", "Boer"),
    "Q": ("V", "Vrouw"),
    "K": ("H", "Heer"),
    "A": ("A", "Aas"),
}

# A slim 8 is not taken for a B.
INDEX_WIDTHS = {"8": 68, "10": 90}
# The inner serifs of the H are cut away: at a distance they close it into a B.
H_OPENINGS = shapely.box(-14, -70, 14, -9).union(shapely.box(-14, 9, 14, 70))

# The picture gives way to the big index, which is all that shows of a card in the fan.
_INDEX_CORNER = shapely.box(-50, -50, 100, 222).buffer(24)
BORDER = shapely.box(21, 21, 419, 706).difference(_INDEX_CORNER).buffer(-12).buffer(12)
FIELD = BORDER.buffer(-5.5)


def _index_letter(index: str) -> Shape:
    letter = fitted(text(index, "cinzel", 900, tracking=-1), (0, 0), INDEX_WIDTHS.get(index, 86), 117)
    # The font's hairlines would vanish on the table.
    bold = letter.buffer(2.6, join_style="mitre", mitre_limit=1.6)
    return bold.difference(H_OPENINGS) if index == "H" else bold


def _indices(sheet: Sheet, index: str, suit: Suit) -> None:
    letter = _index_letter(index)
    sign = fitted(suit.sign, (0, 113), 90, 0.88 * SIGN_SIZE)
    for origin, scale in (((67, 81), 1.0), ((41, 731), 0.27), ((WIDTH - 41, 731), 0.27)):
        with sheet.at(origin, scale):
            sheet.fill(letter.union(sign), suit.colour, relief=1)


def _ribbon(sheet: Sheet, name: str, suit: Suit) -> None:
    for _ in sheet.both_sides((MIDDLE, 0)):
        solid(sheet, "118,733! 140,730 160,734! 150,754! 160,776! 140,773 118,777!", suit.colour, 0)
        turn = sheet.shape("118,777! 140,766! 118,756!", YELLOW)
        rule(sheet, turn, 90, 3)
    with carved(sheet, "80,720! 220,715 360,720! 362,743 360,766! 220,761 80,766! 78,743", STRAW, 0):
        for _ in sheet.both_sides((MIDDLE, 0)):
            rule(sheet, strip("139,718 140,743 139,768", 7, 12, 7), 2, 3.4)
    words = affinity.scale(text(name, "im-fell-english-sc", 400, tracking=1), 0.39, 0.39, origin=(0, 0))
    _, top, _, bottom = words.bounds
    words = fitted(words, (MIDDLE, 751 + (top + bottom) / 2), 254, bottom - top).buffer(0.45)
    arched = shapely.transform(words, lambda at: at + ((at[:, :1] - MIDDLE) / 140) ** 2 * (0, 5))
    sheet.fill(arched, BLACK, relief=1)
    sheet.black(arched)


def surround(sheet: Sheet, rank: str, suit: Suit) -> None:
    index, name = RANKS[rank]
    sheet.tint(BORDER.difference(FIELD), YELLOW)
    sheet.outline(BORDER, 2.6)
    sheet.outline(FIELD, 1.5)
    _indices(sheet, index, suit)
    _ribbon(sheet, f"{suit.name} {name}", suit)
