"""The order in which the solver tries cards. It changes how long a search takes, never its value.

An order is a *queue*: one integer with a byte for each card, the first to try lowest.
"""

from klaverjas.bots.bitboards import TRUMPS, beaters_of, beats, legal_cards, points_of, suit_of, trick_roem
from klaverjas.bots.jit import count, inlined, lowest
from klaverjas.bots.solver.memory import Memory

# Set in each byte of a queue, so that card 0 differs from the end.
_PRESENT = 32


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
def order_leads(memory: Memory, cards: int, rest: int, leader: int, first: int) -> int:
    left, partner = memory.hands[leader + 1 & 3] & rest, memory.hands[leader + 2 & 3] & rest
    right = memory.hands[leader + 3 & 3] & rest
    size = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        led = suit_of(card)
        replies = count(legal_cards(left, led, card, False)) + count(legal_cards(right, led, card, False))
        if not (_can_take(left, led, card) or _can_take(right, led, card)):
            promise = 40 + points_of(card) + (20 if card < 8 and (left | right) & TRUMPS else 0)
        else:
            promise = -points_of(card)
            takers = (partner & led or partner) & beaters_of(card)
            while takers:
                taker = lowest(takers)
                takers &= takers - 1
                if not (_can_take(left, led, taker) or _can_take(right, led, taker)):
                    promise = 35
        _insert(memory, size, card, 1000 if card == first else promise - 4 * replies)
        size += 1
    return _queue(memory, size)


@inlined
def order_replies(
    memory: Memory, cards: int, rest: int, seat: int, place: int, trick: int, led: int, best: int, ours: bool
) -> int:
    if not cards & cards - 1:
        return int(_PRESENT | lowest(cards))
    left, partner = memory.hands[seat + 1 & 3] & rest, memory.hands[seat + 2 & 3] & rest
    size = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        takes = beats(card, best)
        top = card if takes else best
        safe = (takes or ours) and (place == 3 or not _can_take(left, led, top))
        if place == 1 and not safe:
            takers = (partner & led or partner) & beaters_of(top)
            while takers:
                safe |= not _can_take(left, led, lowest(takers))
                takers &= takers - 1
        gain = points_of(card) + trick_roem(trick | 1 << card)
        promise = 100 + gain - (25 if card < 8 and led != TRUMPS else 0) if safe else -gain
        _insert(memory, size, card, promise)
        size += 1
    return _queue(memory, size)
