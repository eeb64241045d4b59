"""The rules of a trick on bitboards.

A card is the number 8 * suit + rank, with ranks in run order and the suits turned so that trump is
suit 0. A set of cards is a mask with those bits. A *holding* is the eight bits of one suit.
"""

from collections.abc import Iterable

import numpy as np

from klaverjas.bots.board.jit import inlined
from klaverjas.rules.house import HouseRules

RANKS = "789TJQKA"
SUITS = "CDHS"
SEVEN, EIGHT, NINE, TEN, JACK, QUEEN, KING, ACE = range(8)

DECK = 0xFFFFFFFF
TRUMPS = 0xFF
EVERY_SUIT = 0x01010101
TENS = EVERY_SUIT << TEN
ACES = EVERY_SUIT << ACE
STUK = 1 << QUEEN | 1 << KING
LOW_CARDS = EVERY_SUIT * (1 << SEVEN | 1 << EIGHT | 1 << NINE)
COURTS = EVERY_SUIT * (1 << JACK | 1 << QUEEN | 1 << KING)

# The house rules that compiled code must know, as the bits of a number. The club's own rules are 0.
MUST_TRUMP_PARTNER, UNDER_PARTNER, NO_ROEM_IN_HAND, SIGNALS, MUST_UNDERTRUMP, LOW_FOURS = 1, 2, 4, 8, 16, 32

ALL_POINTS = 162
LAST_TRICK = 10
PIT_BONUS = 100
STUK_ROEM = 20

_TRUMP_POINTS = {"J": 20, "9": 14, "A": 11, "T": 10, "K": 4, "Q": 3, "8": 0, "7": 0}
_SIDE_POINTS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2, "9": 0, "8": 0, "7": 0}


def rule_bits(rules: HouseRules) -> int:
    return (
        MUST_TRUMP_PARTNER * (rules.trumping != "amsterdam")
        | MUST_UNDERTRUMP * (rules.trumping == "rotterdam")
        | UNDER_PARTNER * rules.under_partner
        | NO_ROEM_IN_HAND * (not rules.roem_in_hand)
        | SIGNALS * rules.signals
        | LOW_FOURS * rules.low_fours
    )


def card_number(card: str, trump: str) -> int:
    return 8 * ((SUITS.index(card[1]) - SUITS.index(trump)) % 4) + RANKS.index(card[0])


def card_name(card: int, trump: str) -> str:
    return RANKS[card % 8] + SUITS[(card // 8 + SUITS.index(trump)) % 4]


def mask_of(cards: Iterable[str], trump: str) -> int:
    return sum(1 << card_number(card, trump) for card in set(cards))


def cards_in(mask: int) -> list[int]:
    return [card for card in range(32) if mask >> card & 1]


def _beaters(card: int) -> int:
    strongest_first = list(_TRUMP_POINTS if card < 8 else _SIDE_POINTS)
    stronger = strongest_first[: strongest_first.index(RANKS[card % 8])]
    in_suit = sum(1 << (card & 24) + RANKS.index(rank) for rank in stronger)
    return in_suit if card < 8 else in_suit | TRUMPS


POINTS = np.array([(_SIDE_POINTS if card >= 8 else _TRUMP_POINTS)[RANKS[card % 8]] for card in range(32)])
# The cards that take over a trick which this card is winning.
BEATERS = np.array([_beaters(card) for card in range(32)])


@inlined
def suit_of(card: int) -> int:
    """All eight cards of this card's suit."""
    return 0xFF << (card & 24)


@inlined
def holding_of(cards: int, card: int) -> int:
    """What `cards` holds in the suit of `card`."""
    return cards >> (card & 24) & 0xFF


@inlined
def points_of(card: int) -> int:
    return int(POINTS[card & 31])


@inlined
def beaters_of(card: int) -> int:
    return int(BEATERS[card & 31])


@inlined
def beats(card: int, best: int) -> bool:
    return beaters_of(best) >> card & 1 != 0


@inlined
def legal_cards(hand: int, led: int, best: int, partner_winning: bool, rules: int) -> int:
    """What may be added to a trick: `led` is the mask of its suit and `best` its winning card."""
    follow = hand & led
    over = hand & TRUMPS & beaters_of(best)
    if follow:
        return over if led == TRUMPS and over else follow
    if over and (not partner_winning or rules & MUST_TRUMP_PARTNER):
        return over
    if rules & MUST_UNDERTRUMP:
        return hand & TRUMPS or hand
    if partner_winning and rules & UNDER_PARTNER:
        return hand
    allowed = over | hand & ~TRUMPS
    return allowed if allowed else hand


@inlined
def legal_replies(hand: int, lead: int) -> int:
    """What an opponent may play to a lead, which no house rule changes."""
    return legal_cards(hand, suit_of(lead), lead, False, 0)


@inlined
def fours_in(cards: int) -> int:
    """The ranks, as a holding, of which all four are among these cards."""
    return cards & cards >> 8 & cards >> 16 & cards >> 24


@inlined
def scoring_fours(from_rank: int, rules: int) -> int:
    """The ranks, as a holding, of which all four are roem."""
    return 0xFF >> from_rank << from_rank | (LOW_CARDS & 0xFF if rules & LOW_FOURS else 0)


@inlined
def run_starts(cards: int) -> int:
    """The lowest card of every three in a row."""
    return cards & cards >> 1 & cards >> 2 & EVERY_SUIT * 0x3F


@inlined
def trick_roem(trick: int, rules: int) -> int:
    """The roem in up to four cards on the table."""
    starts = run_starts(trick)
    roem = STUK_ROEM if trick & STUK == STUK else 0
    if starts:
        return roem + (50 if starts & starts - 1 else 20)
    four = fours_in(trick) & scoring_fours(TEN, rules)
    if four:
        return 200 if four == 1 << JACK else 100
    return roem


@inlined
def announced_cards(hand: int, rules: int) -> int:
    """The cards that a dealt hand announces: those in runs, and 32 bits higher those in fours."""
    starts = run_starts(hand)
    fours = fours_in(hand) & scoring_fours(JACK, rules)
    return starts | starts << 1 | starts << 2 | fours << 32
