"""Tactics 1 and 10 for one hand: which suit looks like trump, who plays, who may kraak."""

import math

import numpy as np

from klaverjas.bots.board.bitboards import ACE, ACES, DECK, JACK, NINE, TEN, TRUMPS
from klaverjas.bots.board.jit import count, inlined, kernel

_PER_CARD = 2.2
_HONOURS = {JACK: 3.2, NINE: 1.6, TEN: 0.2, ACE: -0.2}

# By holding: the log-odds, up to a constant, that a sensible player names this suit.
APPEAL = np.array(
    [sum(_PER_CARD + _HONOURS.get(rank, 0) for rank in range(8) if held >> rank & 1) for held in range(256)]
)
_ODDS = np.exp(APPEAL)
# The log-odds of playing on a turned suit, fitted to what `master` chooses, and where any suit will do.
_PLAYS_PER_APPEAL, _PLAYS_PER_SIDE_ACE, _PLAYS_FROM, _PLAYS_FREELY_FROM = 1.4, 0.95, 13.3, 12.5
ANY_SUIT = 0b1111


@inlined
def turned(cards: int, suit: int) -> int:
    """The same cards with the suits turned so that `suit` is trump."""
    return (cards >> 8 * suit | cards << 32 - 8 * suit) & DECK


@inlined
def naming_chance(hand: int, passed: int) -> float:
    """The chance that this hand names the trump suit. `passed` is a side suit that is out, or 0."""
    hand &= ~(0xFF << 8 * passed) | TRUMPS
    others = _ODDS[hand >> 8 & 0xFF] + _ODDS[hand >> 16 & 0xFF] + _ODDS[hand >> 24 & 0xFF]
    return float(_ODDS[hand & 0xFF] / (_ODDS[hand & 0xFF] + others))


@kernel
def playing_chance(hand: int, suits: int) -> float:
    """The chance that this hand plays rather than passes. `suits` has a bit for each that is on offer."""
    strength = 0.0
    for suit in range(4):
        if suits >> suit & 1:
            cards = turned(hand, suit)
            side_aces = count(cards & ACES & ~TRUMPS)
            strength = max(
                strength, _PLAYS_PER_APPEAL * APPEAL[cards & 0xFF] + _PLAYS_PER_SIDE_ACE * side_aces
            )
    return 1 / (1 + math.exp((_PLAYS_FREELY_FROM if suits == ANY_SUIT else _PLAYS_FROM) - strength))


@kernel
def may_kraak(hand: int) -> bool:
    """10. Kraak only with the trump jack or nine, three or more trumps and a side ace."""
    return hand & (1 << JACK | 1 << NINE) != 0 and count(hand & TRUMPS) >= 3 and hand & ACES & ~TRUMPS != 0
