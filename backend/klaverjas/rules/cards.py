"""Cards, their strength and their points. A card is its rank and its suit: "JH" is the jack of hearts."""

from collections.abc import Iterable
from typing import Final, Literal, TypeAlias, cast

Card: TypeAlias = str
Suit: TypeAlias = Literal["C", "D", "H", "S"]

SUITS: Final[tuple[Suit, ...]] = ("C", "D", "H", "S")

# Each order runs from weakest to strongest.
RUN_ORDER: Final = "789TJQKA"
PLAIN_ORDER: Final = "789JQKTA"
TRUMP_ORDER: Final = "78QKTA9J"

DECK: Final[tuple[Card, ...]] = tuple(rank + suit for suit in SUITS for rank in RUN_ORDER)

_PLAIN_POINTS: Final = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}
_TRUMP_POINTS: Final = _PLAIN_POINTS | {"J": 20, "9": 14}


def rank_of(card: Card) -> str:
    return card[0]


def suit_of(card: Card) -> Suit:
    return cast(Suit, card[1])


def of_suit(cards: Iterable[Card], suit: Suit) -> list[Card]:
    return [card for card in cards if suit_of(card) == suit]


def points(card: Card, trump: Suit) -> int:
    return (_TRUMP_POINTS if suit_of(card) == trump else _PLAIN_POINTS).get(rank_of(card), 0)


def strength(card: Card, trump: Suit | None) -> int:
    """The card's place within its own suit, 0 for the weakest."""
    return (TRUMP_ORDER if suit_of(card) == trump else PLAIN_ORDER).index(rank_of(card))


def beats(card: Card, best: Card, trump: Suit) -> bool:
    """Whether `card` takes a trick in which `best` is winning so far."""
    if suit_of(card) == suit_of(best):
        return strength(card, trump) > strength(best, trump)
    return suit_of(card) == trump


def for_holding(cards: Iterable[Card], trump: Suit | None) -> tuple[Card, ...]:
    """Cards as a player sorts them: by suit with dark and light in turn, the strongest first."""
    return tuple(sorted(cards, key=lambda card: ("SHCD".index(suit_of(card)), -strength(card, trump))))
