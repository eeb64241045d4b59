"""The draw for the first lead."""

from dataclasses import dataclass
from itertools import count

from klaverjas.rules.cards import Card, strength
from klaverjas.rules.seats import SEATS, Seat
from klaverjas.rules.shuffle import shuffled
from klaverjas.rules.tricks import Laid


@dataclass(frozen=True)
class Drawn:
    rounds: tuple[tuple[Laid, ...], ...]
    winner: Seat


def draw_for_lead(seed: str, seats: int = len(SEATS)) -> Drawn:
    """The highest card wins. Those tied for it draw again, from the cards that are not face up."""
    rounds: list[tuple[Laid, ...]] = []
    face_up: dict[Seat, Card] = {}
    drawing = list(range(seats))
    for number in count():
        stock = [card for card in shuffled(f"{seed}:{number}") if card not in face_up.values()]
        face_up.update(zip(drawing, stock, strict=False))
        rounds.append(tuple(Laid(seat, face_up[seat]) for seat in drawing))
        highest = max(strength(face_up[seat], None) for seat in drawing)
        drawing = [seat for seat in drawing if strength(face_up[seat], None) == highest]
        if len(drawing) == 1:
            break
    return Drawn(tuple(rounds), drawing[0])
