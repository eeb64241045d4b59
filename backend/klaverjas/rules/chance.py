"""The shuffle, the deal and the draw: a secret seed in, cards out. Anyone with SHA-256 can repeat them."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import count

from klaverjas.rules.cards import DECK, Card, strength
from klaverjas.rules.play.tricks import Laid
from klaverjas.rules.seats import SEATS, Seat, clockwise_from

PACKETS = (3, 2, 3)


def shuffled(seed: str) -> list[Card]:
    """The deck from the top, sorted by the hash of "<seed>:<card>". Stored games depend on this order."""
    return sorted(DECK, key=lambda card: sha256(f"{seed}:{card}".encode()).digest())


def deal(seed: str, voorhand: Seat, deck: Sequence[Card] | None = None) -> tuple[tuple[Card, ...], ...]:
    """Each seat's eight cards in klaverjassen."""
    return hand_out(deck or shuffled(seed), PACKETS, clockwise_from(voorhand))


def spare_card(seed: str) -> Card:
    """The top card of a second deck, for a table that turns trump. It tells nothing about the deal."""
    return shuffled(f"{seed}:spare")[0]


def hand_out(
    cards: Sequence[Card], packets: Sequence[int], order: Sequence[Seat]
) -> tuple[tuple[Card, ...], ...]:
    """By seat, what each gets when a packet of each size goes from the top to every seat in `order`."""
    receivers = [seat for size in packets for seat in order for _ in range(size)]
    dealt = list(zip(receivers, cards, strict=False))
    return tuple(tuple(card for receiver, card in dealt if receiver == seat) for seat in sorted(order))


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
