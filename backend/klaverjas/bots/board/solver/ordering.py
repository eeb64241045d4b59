"""The order in which the solver tries cards. It changes how long a search takes, never its value.

An order is a *queue*: one integer with a byte for each card, the first to try lowest.
"""

from klaverjas.bots.board.bitboards import (
    TRUMPS,
    beaters_of,
    beats,
    legal_cards,
    legal_replies,
    points_of,
    run_starts,
    suit_of,
    trick_roem,
)
from klaverjas.bots.board.jit import count, inlined, lowest
from klaverjas.bots.board.solver.memory import UNBOUNDED, Memory

# Set in each byte of a queue, so that card 0 differs from the end.
_PRESENT = 32

# How promising a card looks, in quarter points. Tuned for the fewest positions searched on random deals.
_PER_POINT = 4
_LEAD_WINS = 160
_LEAD_TO_PARTNER = 140
_TRUMP_TO_PARTNER = 50
_PER_REPLY = 52  # leads that leave the opponents few cards to choose from are settled sooner
_TRICK_IS_OURS = 400
_SPENDS_TRUMP = 100
_SPENDS_MASTER = 50
_TAKES_OVER = 20
_OPENS_RUN = 30


@inlined
def _insert(memory: Memory, size: int, card: int, promise: int) -> None:
    entry = promise << 8 | _PRESENT | card
    while size and memory.sorting[size - 1 & 7] > entry:
        memory.sorting[size & 7] = memory.sorting[size - 1 & 7]
        size -= 1
    memory.sorting[size & 7] = entry


@inlined
def _queue(memory: Memory, size: int) -> int:
    queue = 0
    for place in range(size):
        queue = queue << 8 | memory.sorting[place & 7] & 0xFF
    return queue


@inlined
def _can_take(hand: int, led: int, best: int) -> bool:
    return (hand & led or hand) & beaters_of(best) != 0


@inlined
def _can_secure(partner: int, opponent: int, other_opponent: int, led: int, best: int) -> bool:
    """Has the partner a card that takes the trick and that neither opponent can beat?"""
    takers = (partner & led or partner) & beaters_of(best)
    while takers:
        taker = lowest(takers)
        takers &= takers - 1
        if not (_can_take(opponent, led, taker) or _can_take(other_opponent, led, taker)):
            return True
    return False


@inlined
def order_leads(memory: Memory, cards: int, rest: int, leader: int, first: int) -> int:
    """The queue of leads; `first` is the one that did best before, if any."""
    left, partner = memory.hands[leader + 1 & 3] & rest, memory.hands[leader + 2 & 3] & rest
    right = memory.hands[leader + 3 & 3] & rest
    size = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        led, worth = suit_of(card), _PER_POINT * points_of(card)
        if not (_can_take(left, led, card) or _can_take(right, led, card)):
            promise = _LEAD_WINS + worth
        elif _can_secure(partner, left, right, led, card):
            promise = _LEAD_TO_PARTNER + worth + (_TRUMP_TO_PARTNER if led == TRUMPS else 0)
        else:
            promise = -worth
        replies = count(legal_replies(left, card)) + count(legal_replies(right, card))
        _insert(memory, size, card, UNBOUNDED if card == first else promise - _PER_REPLY * replies)
        size += 1
    return _queue(memory, size)


@inlined
def order_replies(
    memory: Memory, hand: int, rest: int, seat: int, trick: int, led: int, best: int, partner_winning: bool
) -> int:
    """The queue of the legal cards in `hand`."""
    cards = legal_cards(hand, led, best, partner_winning, memory.rules)
    if not cards & cards - 1:
        return int(_PRESENT | lowest(cards))
    opponent = memory.hands[seat + 1 & 3] & rest if count(trick) < 3 else 0
    partner = memory.hands[seat + 2 & 3] & rest if count(trick) < 2 else 0
    elsewhere = rest & ~trick & ~memory.hands[seat & 3]
    size = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        takes, table = beats(card, best), trick | 1 << card
        top = card if takes else best
        ours = (takes or partner_winning) and not _can_take(opponent, led, top)
        worth = _PER_POINT * (points_of(card) + trick_roem(table, memory.rules))
        pairs = table & (table >> 1 | table >> 2) & led
        if pairs and run_starts(table | (opponent | partner) & led) & (pairs | pairs >> 1):
            worth += _OPENS_RUN
        if ours or _can_secure(partner, opponent, 0, led, top):
            promise = _TRICK_IS_OURS + worth + (_TAKES_OVER if takes else 0)
            promise -= _SPENDS_TRUMP if card < 8 and led != TRUMPS else 0
            promise -= 0 if beaters_of(card) & suit_of(card) & elsewhere else _SPENDS_MASTER
        else:
            promise = -worth
        _insert(memory, size, card, promise)
        size += 1
    return _queue(memory, size)
