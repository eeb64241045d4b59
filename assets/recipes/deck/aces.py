"""The aces: a hand reaches out of a cloud with the suit sign, in a rain of coloured drops."""

from .parts import plants
from .parts.hands import OFFER, Hand, hand
from .parts.sky import cloud, glory
from .suits import Suit, pip
from .tools.palette import SAGE
from .tools.sheet import Sheet


def draw_ace(sheet: Sheet, suit: Suit) -> None:
    plants.ground(sheet, "0,660 120,645 280,662 440,640", SAGE)
    with sheet.at((250, 290)):
        glory(sheet, 90, 160, 14)
    hand(sheet, Hand(OFFER, (245, 440), scale=2.7))
    cloud(sheet, "50,420 70,470 60,530", 42)
    pip(sheet, suit, (250, 300), 200)
