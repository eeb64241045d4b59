"""Numbering the deals that fit what a seat knows, so that any one of them can be dealt on request."""

from typing import Any

import numpy as np

from klaverjas.bots.board.bitboards import DECK
from klaverjas.bots.board.jit import count, inlined, kernel, lowest
from klaverjas.bots.board.position import Array, Position

Deals = Any
DEALS = np.dtype(
    [
        ("seat", np.int64),
        ("unseen", np.int64),
        ("known", np.int64, 4),  # by seat: own cards, and those played
        ("lacks", np.int64, 4),
        # ways[n, a, b]: how the last n unseen cards can go, a to the left and b to the partner.
        # Indices are one higher than a and b, so that "one fewer than none" reads as no way.
        ("ways", np.int64, (25, 10, 10)),
    ],
    align=True,
)


@inlined
def _shares(deals: Deals, card: int, later: int, left: int, partner: int) -> tuple[int, int, int]:
    """In how many deals the card goes to the left, the partner and the right, with `later` to follow."""
    ways, seat = deals.ways[later], deals.seat
    return (
        0 if deals.lacks[seat + 1 & 3] >> card & 1 else ways[left, partner + 1],
        0 if deals.lacks[seat + 2 & 3] >> card & 1 else ways[left + 1, partner],
        0 if deals.lacks[seat + 3 & 3] >> card & 1 else ways[left + 1, partner + 1],
    )


@kernel
def count_deals(deals: Deals, position: Position, seat: int, dealt: int) -> int:
    """Set `deals` up for a seat with these eight cards, and return how many deals fit."""
    deals.seat, deals.unseen = seat, DECK & ~position.gone & ~dealt
    for other in range(4):
        deals.known[other] = dealt if other == seat else position.played[other]
        deals.lacks[other] = position.lacks[other]
    deals.ways[0, 1, 1] = 1
    later = 0
    for card in range(31, -1, -1):
        if deals.unseen >> card & 1:
            for left in range(9):
                for partner in range(9):
                    first, second, third = _shares(deals, card, later, left, partner)
                    deals.ways[later + 1, left + 1, partner + 1] = first + second + third
            later += 1
    return int(deals.ways[later, 9 - count(deals.known[seat + 1 & 3]), 9 - count(deals.known[seat + 2 & 3])])


@kernel
def deal_number(deals: Deals, number: int, hands: Array) -> None:
    """Fill in each seat's eight cards, played ones included. Every number gives another deal."""
    seat, cards = deals.seat, deals.unseen
    left, partner, right = deals.known[seat + 1 & 3], deals.known[seat + 2 & 3], deals.known[seat + 3 & 3]
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        to_left, to_partner, _ = _shares(deals, card, count(cards), 8 - count(left), 8 - count(partner))
        if number < to_left:
            left |= 1 << card
        elif number < to_left + to_partner:
            number, partner = number - to_left, partner | 1 << card
        else:
            number, right = number - to_left - to_partner, right | 1 << card
    hands[seat & 3], hands[seat + 1 & 3] = deals.known[seat & 3], left
    hands[seat + 2 & 3], hands[seat + 3 & 3] = partner, right
