"""The four suits: their names, colours and signs."""

from dataclasses import dataclass

import shapely

from .tools.curves import Point, Shape, disc, symmetric
from .tools.hatching import carved
from .tools.palette import BLACK, STRAW
from .tools.sheet import Sheet, path_data, rings_of

SIGN_SIZE = 100


@dataclass(frozen=True)
class Suit:
    letter: str
    name: str
    colour: str
    sign: Shape  # centred on the origin, SIGN_SIZE high


_FOOT = symmetric("0,0! 3,14 7,36 19,50! 0,50")
_LEAVES = shapely.union_all([disc((0, -27), 23), disc((-26, 11), 23), disc((26, 11), 23), disc((0, 0), 13)])
_BLADE = symmetric("0,-50! 15,-32 35,-13 45,9 39,27 24,33 10,27 0,12")
_HEART = symmetric("0,-25! 8,-41 24,-48 41,-41 48,-22 40,2 18,27 0,50")

CLUBS = Suit("C", "Klaveren", "#12803f", _LEAVES.union(_FOOT))
DIAMONDS = Suit("D", "Ruiten", "#1a58bd", symmetric("0,-53! 21,-25 45,0! 21,25 0,53"))
HEARTS = Suit("H", "Harten", "#d4201f", _HEART)
SPADES = Suit("S", "Schoppen", BLACK, _BLADE.union(_FOOT))
SUITS = {suit.letter: suit for suit in (CLUBS, DIAMONDS, HEARTS, SPADES)}


def pip(sheet: Sheet, suit: Suit, centre: Point, size: float, angle: float = 0) -> None:
    """The suit sign as it appears in a picture: outlined, shaded and embossed."""
    with sheet.at(centre, size / SIGN_SIZE, angle), carved(sheet, suit.sign, suit.colour, 5.5, 2.6, relief=1):
        inlay = suit.sign.buffer(-10).buffer(3)
        sheet.tint(inlay.difference(inlay.buffer(-1.7 * sheet.pixel)), STRAW, 0.9)


def sign_svg(suit: Suit) -> str:
    data = path_data(rings_of(suit.sign.simplify(0.04)))
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-53 -53 106 106"><path d="{data}"/></svg>\n'
