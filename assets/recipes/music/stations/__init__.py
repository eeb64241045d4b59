"""The scores, by station, in the order that the room shows them."""

from assets.recipes.music.stations import (
    baroque_organ,
    baroque_piano,
    cafe,
    funky,
    jazz,
    jazzrock,
    klassiek,
    natural,
    pop,
    rock,
)
from assets.recipes.music.writing.score import Piece

STATIONS: dict[str, tuple[Piece, ...]] = {
    "rock": rock.PIECES,
    "funky": funky.PIECES,
    "jazz": jazz.PIECES,
    "jazzrock": jazzrock.PIECES,
    "pop": pop.PIECES,
    "baroque-piano": baroque_piano.PIECES,
    "baroque-organ": baroque_organ.PIECES,
    "klassiek": klassiek.PIECES,
    "natural": natural.PIECES,
    "cafe": cafe.PIECES,
}
# Where parallel fifths and octaves are faults; elsewhere they are part of the style.
COUNTERPOINT = ("baroque-piano", "baroque-organ")
