"""Seinen and kleintje boer, for a table that has agreed on them.

A convention is a leaning: so many points for a card that says something true or heeds the partner, and
against one that misleads. Choosing, playing out and weighing deals all add the same leanings, so what one
computer player says is what another reads.
"""

import numpy as np

from klaverjas.bots.board.bitboards import ACES, COURTS, JACK, LOW_CARDS, NINE, SIGNALS, TENS, TRUMPS, suit_of
from klaverjas.bots.board.jit import inlined, kernel
from klaverjas.bots.board.position import Position, is_kleintje, is_signal

# What a card does. Each but the first is also the code of a sentence in `reasons`.
MEANINGS = (
    "",
    "signal-ace",
    "signal-ten",
    "signal-not-here",
    "signal-jack",
    "answer-signal",
    "answer-kleintje-boer",
    "false-signal",
    "unwanted-suit",
    # For `manners`.
    "false-signal",
    "hides-master",
)
(
    _NOTHING,
    _SHOWS_ACE,
    _SHOWS_TEN,
    _WARNS_OFF,
    _SHOWS_JACK,
    _ANSWERS,
    _ANSWERS_WITH_TRUMP,
    MISLEADS,
    _IS_UNWANTED,
    LOOKS_FALSE,
    HIDES_MASTER,
) = range(len(MEANINGS))
# By meaning, in points.
LEANINGS = np.array([0.0, 4.0, 1.0, 1.0, 4.0, 10.0, 10.0, -10.0, -3.0, -2.0, -4.0])


@inlined
def _said(position: Position, hand: int, card: int) -> int:
    """The meaning of a first discard. Once the card that it speaks of is gone, it says nothing."""
    bit, suit = 1 << card, suit_of(card)
    subject = suit & (TENS if bit & ACES else ACES)
    if bit & TENS or subject & position.gone:
        return _NOTHING
    if bit & COURTS:
        return MISLEADS if hand & subject else _WARNS_OFF
    if not hand & subject:
        return MISLEADS
    return _SHOWS_TEN if bit & ACES else _SHOWS_ACE


@inlined
def _heeded(position: Position, hand: int, card: int) -> int:
    """The meaning of a lead, given what the partner has said about its suit."""
    suit, partner = suit_of(card), position.seat + 2 & 3
    said = position.signalled[partner] & suit
    may_hold = suit & ~position.gone & ~hand & ~position.lacks[partner]
    if suit == TRUMPS:
        still_asked = said & may_hold and not position.has_led[position.seat & 3] & TRUMPS
        return _ANSWERS_WITH_TRUMP if still_asked else _NOTHING
    if (said & LOW_CARDS and may_hold & ACES) or (said & ACES and may_hold & TENS):
        return _ANSWERS
    return _IS_UNWANTED if said & COURTS and suit & ACES & ~position.gone & ~hand else _NOTHING


@kernel
def meaning(position: Position, hand: int, card: int) -> int:
    """What the card would mean at a table with signals: a place in MEANINGS."""
    if is_kleintje(position, card):
        if not hand >> JACK & 1:
            return MISLEADS
        return _NOTHING if hand >> NINE & 1 else _SHOWS_JACK
    if position.ply & 3 == 0:
        return _heeded(position, hand, card)
    return _said(position, hand, card) if is_signal(position, card) else _NOTHING


@inlined
def leaning(position: Position, hand: int, card: int) -> float:
    return float(LEANINGS[meaning(position, hand, card)]) if position.rules & SIGNALS else 0.0
