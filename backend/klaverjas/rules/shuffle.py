"""The shuffle: a secret seed in, an order of the deck out. Anyone with SHA-256 can repeat it."""

from collections.abc import Sequence
from hashlib import sha256

from klaverjas.rules.cards import DECK, Card
from klaverjas.rules.seats import Seat, clockwise_from

PACKETS = (3, 2, 3)


def shuffled(seed: str) -> list[Card]:
    """The deck from the top, sorted by the hash of "<seed>:<card>". Stored games depend on this order."""
    return sorted(DECK, key=lambda card: sha256(f"{seed}:{card}".encode()).digest())


def deal(seed: str, voorhand: Seat) -> tuple[tuple[Card, ...], ...]:
    """Each seat's eight cards in klaverjassen."""
    return hand_out(shuffled(seed), PACKETS, clockwise_from(voorhand))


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
