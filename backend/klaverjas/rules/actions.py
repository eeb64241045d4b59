"""What can happen in a game. Chance is an action too, so a game holds no random generator."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from klaverjas.rules.cards import DECK, Card, Suit
from klaverjas.rules.seats import Seat


@dataclass(frozen=True)
class Draw:
    """Everyone draws for the first lead. The seed is mixed as a deal's is."""

    seed: str
    secret: str | None = None  # None for a draw that nobody can check
    salts: tuple[str, ...] = ()
    type: Literal["draw"] = "draw"


@dataclass(frozen=True)
class Deal:
    """The seed, mixed from a secret and the players' salts, decides the cards unless a deck is given."""

    seed: str
    secret: str | None = None  # None in games of format 1
    salts: tuple[str, ...] = ()
    deck: tuple[Card, ...] | None = None  # a given layout: the 32 cards from the top
    type: Literal["deal"] = "deal"

    def __post_init__(self) -> None:
        if self.deck is not None and sorted(self.deck) != sorted(DECK):
            raise ValueError("a given deck must hold each of the 32 cards once")


@dataclass(frozen=True)
class NameTrump:
    seat: Seat
    suit: Suit
    type: Literal["trump"] = "trump"


@dataclass(frozen=True)
class Kraak:
    """A kraak, rekraak or superkraak, or, when `raises` is false, a pass."""

    seat: Seat
    raises: bool
    type: Literal["kraak"] = "kraak"


@dataclass(frozen=True)
class Play:
    seat: Seat
    card: Card
    type: Literal["play"] = "play"


@dataclass(frozen=True)
class Bid:
    """Where a seat may pass: sets trump or, without a suit, passes."""

    seat: Seat
    suit: Suit | None
    type: Literal["bid"] = "bid"


@dataclass(frozen=True)
class Swap:
    """Where there is a stock: gives the seven of trumps for the turned card, or does not."""

    seat: Seat
    swaps: bool
    type: Literal["swap"] = "swap"


Move: TypeAlias = NameTrump | Kraak | Bid | Swap | Play
Action: TypeAlias = Draw | Deal | Move


def answer_of(move: Move) -> str | bool | None:
    """What the seat said or played, as the engine protocol writes it."""
    match move:
        case NameTrump() | Bid():
            return move.suit
        case Kraak():
            return move.raises
        case Swap():
            return move.swaps
        case Play():
            return move.card
