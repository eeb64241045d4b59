"""Tactics 2 to 8 of the handbook. Each is a rule that objects to some of a seat's cards.

Tactics 1 (trump) and 10 (kraken) start in `rules_of_thumb`. Tactic 9 (count, make roem, keep a winner) is
the search's.
"""

from typing import NamedTuple

from klaverjas.bots.board.bitboards import (
    ACE,
    ACES,
    JACK,
    LOW_CARDS,
    NINE,
    SIGNALS,
    TEN,
    TENS,
    TRUMPS,
    beaters_of,
)
from klaverjas.bots.board.jit import inlined, kernel
from klaverjas.bots.board.position import Array, Position, legal_in, partner_winning, possible_cards

ORDER = (3, 4, 5, 6, 7, 8, 2)
# A set of tactics is a mask with a bit for each number.
EVERY_TACTIC = sum(1 << number for number in ORDER)

_SIDE_ACES = ACES & ~TRUMPS
_SIDE_ACES_AND_TENS = (ACES | TENS) & ~TRUMPS


class Outlook(NamedTuple):
    """What the seat to play knows. `left`, `partner` and `right` are the cards those seats may hold."""

    hand: int
    left: int
    partner: int
    right: int
    leading: bool
    playing_side: bool
    may_ask_for_trump: bool  # with a kleintje boer
    # Only when following:
    led: int
    takers: int  # the cards that would take the trick over
    behind: int  # the possible cards of the opponent who is still to play
    partner_winning: bool
    threatened: bool  # that opponent could take the trick as it lies


@inlined
def could_take(possible: int, certain: int, led: int, takers: int) -> bool:
    """Might a seat take the trick, given the cards that it may hold and those that it must?"""
    return possible & takers & (led if certain & led else led | TRUMPS) != 0


@inlined
def outlook_of(position: Position, hand: int) -> Outlook:
    left, partner, right = possible_cards(position, hand)
    place, takers = position.ply & 3, beaters_of(position.best)
    behind = left if 0 < place < 3 else 0
    return Outlook(
        hand,
        left,
        partner,
        right,
        place == 0,
        (position.seat ^ position.maker) & 1 == 0,
        position.rules & SIGNALS != 0 and position.ply == 0 and hand >> NINE & 1 == 0,
        position.led,
        takers,
        behind,
        partner_winning(position),
        could_take(behind, left & ~partner & ~right, position.led, takers),
    )


@inlined
def draw_trumps(sees: Outlook) -> int:
    """2. On the playing side with the trump jack in hand, draw the opponents' trumps."""
    has_jack = sees.hand >> JACK & 1 != 0
    to_draw = (sees.left | sees.right) & TRUMPS != 0
    draws = TRUMPS | (LOW_CARDS if sees.may_ask_for_trump else 0)
    return ~draws if sees.leading and sees.playing_side and has_jack and to_draw else 0


@inlined
def spare_trumps(sees: Outlook) -> int:
    """3. Lead no trump once nobody else can hold one."""
    return TRUMPS if sees.leading and not (sees.left | sees.partner | sees.right) & TRUMPS else 0


@inlined
def guard_ten(sees: Outlook) -> int:
    """4. Lead no ten while its ace is out, and play none that the ace can still follow and take."""
    aces = sees.left | sees.partner | sees.right if sees.leading else sees.behind & sees.led & sees.takers
    return (aces & ACES) >> ACE - TEN


@inlined
def leave_partners_trick(sees: Outlook) -> int:
    """5. Leave your partner's trick untrumped, unless an opponent behind you could take it."""
    return TRUMPS if sees.partner_winning and sees.led != TRUMPS and not sees.threatened else 0


@inlined
def keep_ace(sees: Outlook) -> int:
    """6. Discard no ace, except to smear it on a trick that is surely yours."""
    surely_ours = sees.partner_winning and not sees.threatened
    return 0 if sees.leading or surely_ours else _SIDE_ACES & ~sees.led


@inlined
def _known_to_ruff(possible: int, led: int, takers: int) -> bool:
    return possible & led == 0 and possible & takers & TRUMPS != 0


@inlined
def beware_ruff(sees: Outlook) -> int:
    """7. Where an opponent behind you is out of the suit and may hold trump, keep aces and tens."""
    if not sees.leading:
        return _SIDE_ACES_AND_TENS if _known_to_ruff(sees.behind, sees.led, sees.takers) else 0
    ruffed = 0
    for suit in (TRUMPS << 8, TRUMPS << 16, TRUMPS << 24):
        if _known_to_ruff(sees.left, suit, TRUMPS) or _known_to_ruff(sees.right, suit, TRUMPS):
            ruffed |= suit
    return ruffed & _SIDE_ACES_AND_TENS


@inlined
def smear_safely(sees: Outlook) -> int:
    """8. Smear (add an ace or ten to your partner's trick) only when nobody behind can take it."""
    return (ACES | TENS) & ~sees.takers if sees.partner_winning and sees.threatened else 0


@inlined
def _objections(sees: Outlook) -> tuple[int, ...]:
    """What each tactic objects to, in ORDER."""
    return (
        spare_trumps(sees),
        guard_ten(sees),
        leave_partners_trick(sees),
        keep_ace(sees),
        beware_ruff(sees),
        smear_safely(sees),
        draw_trumps(sees),
    )


@inlined
def _without(cards: int, objected: int) -> int:
    """No tactic removes the last move left."""
    return cards & ~objected if cards & ~objected else cards


@inlined
def sound_cards(sees: Outlook, cards: int, tactics: int) -> int:
    """Those of the cards that the given tactics leave."""
    objections = _objections(sees)
    for step in range(len(ORDER)):
        cards = _without(cards, objections[step] if tactics >> ORDER[step] & 1 else 0)
    return cards


@kernel
def judge(position: Position, hand: int, tactics: int, removed: Array) -> int:
    """The legal cards that the tactics leave; `removed[n]` gets those that tactic n took away."""
    cards = legal_in(position, hand)
    objections = _objections(outlook_of(position, hand))
    for step in range(len(ORDER)):
        left = _without(cards, objections[step] if tactics >> ORDER[step] & 1 else 0)
        removed[ORDER[step]] = cards ^ left
        cards = left
    return cards
