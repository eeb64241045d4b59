"""The cards that a game leaves undealt, with one turned up to offer its suit as trump."""

from dataclasses import dataclass
from typing import Final

from klaverjas.rules.actions import Bid, Swap
from klaverjas.rules.cards import SUITS, Card, Suit, suit_of
from klaverjas.rules.seats import Seat

_BIDS_IN_A_ROUND: Final = 2


@dataclass(frozen=True)
class Stock:
    """What is public about the stock, and what has been said about it."""

    turned: Card  # the card that was turned up; after a swap the seven lies in its place
    bottom: Card | None = None  # shown once trump is set
    bids: tuple[Bid, ...] = ()
    swaps: tuple[Swap, ...] = ()

    @property
    def seven(self) -> Card:
        return "7" + suit_of(self.turned)

    @property
    def swapper(self) -> Seat | None:
        return next((swap.seat for swap in self.swaps if swap.swaps), None)

    @property
    def face_up(self) -> Card:
        return self.turned if self.swapper is None else self.seven

    def biddable_after(self, bids: int) -> list[Suit]:
        return [suit for suit in SUITS if (suit == suit_of(self.turned)) == (bids < _BIDS_IN_A_ROUND)]
