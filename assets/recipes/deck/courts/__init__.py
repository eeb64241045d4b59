"""The twelve court figures, one to a file. Each is drawn back to front in card pixels."""

from collections.abc import Callable

from ..tools.sheet import Sheet
from . import (
    king_clubs,
    king_diamonds,
    king_hearts,
    king_spades,
    page_clubs,
    page_diamonds,
    page_hearts,
    page_spades,
    queen_clubs,
    queen_diamonds,
    queen_hearts,
    queen_spades,
)

COURTS: dict[str, Callable[[Sheet], None]] = {
    "JC": page_clubs.draw,
    "QC": queen_clubs.draw,
    "KC": king_clubs.draw,
    "JD": page_diamonds.draw,
    "QD": queen_diamonds.draw,
    "KD": king_diamonds.draw,
    "JH": page_hearts.draw,
    "QH": queen_hearts.draw,
    "KH": king_hearts.draw,
    "JS": page_spades.draw,
    "QS": queen_spades.draw,
    "KS": king_spades.draw,
}
