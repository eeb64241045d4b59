"""The shuffle: a secret seed in, an order of the deck out. Anyone with SHA-256 can repeat it."""

from hashlib import sha256

from klaverjas.rules.cards import DECK, Card
from klaverjas.rules.seats import SEATS, Seat, clockwise_from

PACKETS = (3, 2, 3)


def shuffled(seed: str) -> list[Card]:
    """The deck from the top, sorted by the hash of "<seed>:<card>". Stored games depend on this order."""
    return sorted(DECK, key=lambda card: sha256(f"{seed}:{card}".encode()).digest())


def deal(seed: str, voorhand: Seat) -> tuple[tuple[Card, ...], ...]:
    """Each seat's eight cards, dealt 3, 2 and 3 from the top, starting with voorhand."""
    receivers = [seat for size in PACKETS for seat in clockwise_from(voorhand) for _ in range(size)]
    dealt = list(zip(receivers, shuffled(seed), strict=True))
    return tuple(tuple(card for receiver, card in dealt if receiver == seat) for seat in SEATS)
