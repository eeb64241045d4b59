"""Between cards that are about as good, the one that a club player would read rightly.

A partner reads signals whether or not the table has agreed on them. Manners lean only on the card that a
seat really plays. Nobody is expected to keep them, but for `tens_under_aces`.
"""

from klaverjas.bots.board.bitboards import ACE, ACES, DECK, SIGNALS, TEN, TRUMPS, beaters_of, suit_of
from klaverjas.bots.board.jit import kernel
from klaverjas.bots.board.position import Position
from klaverjas.bots.tactics.signals import HIDES_MASTER, LOOKS_FALSE, MISLEADS, meaning


@kernel
def tens_under_aces(position: Position, cards: int) -> int:
    """No seat leads these. Self-play would agree that a ten shows the ace, which no person could know."""
    return (cards & ACES & ~TRUMPS) >> ACE - TEN & cards if position.ply & 3 == 0 else 0


@kernel
def reading(position: Position, hand: int, card: int) -> int:
    """A place in MEANINGS."""
    said = meaning(position, hand, card)
    if said == MISLEADS:
        return MISLEADS if position.rules & SIGNALS else LOOKS_FALSE
    higher = beaters_of(card) & suit_of(card) & DECK & ~position.gone
    # The partner would take it for a loser, and trump it.
    if position.ply & 3 == 0 and card >= 8 and higher and not higher & ~hand:
        return HIDES_MASTER
    return int(said) if position.rules & SIGNALS else 0
