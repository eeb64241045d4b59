"""Which drawing belongs to which card."""

import zlib

from .aces import ACES
from .back import draw_back
from .courts import COURTS
from .frame import FIELD, RANKS, surround
from .numerals import draw_numeral
from .suits import SUITS
from .tools.sheet import Sheet

PICTURES = COURTS | ACES
CODES = (*(rank + suit for suit in SUITS for rank in RANKS), "back")


def draw(code: str) -> Sheet:
    seed = zlib.crc32(code.encode())
    if code == "back":
        return draw_back(seed)
    sheet = Sheet(seed)
    rank, suit = code[0], SUITS[code[1]]
    with sheet.inside(FIELD):
        if code in PICTURES:
            PICTURES[code](sheet)
        else:
            draw_numeral(sheet, suit, int(RANKS[rank][0]))
    surround(sheet, rank, suit)
    return sheet
