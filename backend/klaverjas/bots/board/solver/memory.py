"""What the solver keeps about one deal: facts for every holding of each suit, and searched positions."""

from typing import Any

import numpy as np

from klaverjas.bots.board.bitboards import (
    EIGHT,
    EVERY_SUIT,
    JACK,
    NINE,
    STUK,
    STUK_ROEM,
    TEN,
    beaters_of,
    points_of,
    scoring_fours,
)
from klaverjas.bots.board.jit import count, inlined, kernel, lowest

TABLE_BITS = 17

Memory = Any
MEMORY = np.dtype(
    [
        ("hands", np.int64, 4),
        ("rules", np.int64),
        # The fours of a kind that lie in four different hands, as a holding of their ranks.
        ("fours", np.int64),
        # By suit and the holding that is left of it: the most that each team can make of it.
        ("ceiling", np.int16, (2, 4, 256)),
        # Likewise: the cards that need no search, because the card above them does the same.
        ("duplicates", np.uint8, (4, 256)),
        ("run_roem", np.int64, 256),
        ("sorting", np.int64, 8),
        ("table", np.int64, 1 << TABLE_BITS),
    ],
    align=True,
)


def new_memory() -> Memory:
    return np.zeros(1, MEMORY)[0]


@inlined
def _in_different_hands(memory: Memory, cards: int) -> bool:
    """Can all these cards fall in one trick?"""
    seats = 0
    for seat in range(4):
        seats += memory.hands[seat] & cards != 0
    return bool(seats == count(cards))


@inlined
def _runs(memory: Memory, suit: int, holding: int) -> tuple[int, int]:
    """The most roem from runs that can still fall in a suit, and the cards that can be in one."""
    most, in_runs = 0, 0
    for length, roem in ((3, 20), (4, 50)):
        for low in range(9 - length):
            run = (1 << length) - 1 << low
            if holding & run == run and _in_different_hands(memory, run << 8 * suit):
                most = max(most, roem + memory.run_roem[holding ^ run])
                in_runs |= run
    return most, in_runs


@inlined
def _sure_trump_points(memory: Memory, trumps: int, team: int) -> int:
    """The points of the team's trumps that no trump of the other team can beat."""
    ours = trumps & (memory.hands[team] | memory.hands[team + 2])
    theirs, points = trumps ^ ours, 0
    while ours:
        card = lowest(ours)
        ours &= ours - 1
        if not beaters_of(card) & theirs:
            points += points_of(card)
    return points


@inlined
def _duplicates(memory: Memory, suit: int, holding: int, in_roem: int) -> int:
    """Cards without points or roem whose next higher card is one too, and lies in the same hand."""
    blanks = holding & (2 << (NINE if suit else EIGHT)) - 1
    found = 0
    while blanks & blanks - 1:
        low = blanks & -blanks
        blanks ^= low
        pair = low | blanks & -blanks
        if not pair & in_roem and not _in_different_hands(memory, pair << 8 * suit):
            found |= low
    return found


@kernel
def prepare(memory: Memory) -> None:
    """Study the deal in `memory.hands`, and forget the one before."""
    memory.fours = 0
    for rank in range(8):
        if _in_different_hands(memory, EVERY_SUIT << rank):
            memory.fours |= 1 << rank & scoring_fours(TEN, memory.rules)
    for suit in range(4):
        for holding in range(256):
            most, in_roem = _runs(memory, suit, holding)
            memory.run_roem[holding] = most
            if suit == 0 and holding & STUK == STUK and _in_different_hands(memory, STUK):
                most += STUK_ROEM
            for rank in range(8):
                most += points_of(8 * suit + rank) * (holding >> rank & 1)
            memory.duplicates[suit, holding] = _duplicates(memory, suit, holding, in_roem | memory.fours)
            for team in range(2):
                lost = 0 if suit else _sure_trump_points(memory, holding, 1 - team)
                memory.ceiling[team, suit, holding] = most - 2 * lost
    for slot in range(1 << TABLE_BITS):
        memory.table[slot] = 0


@inlined
def ceiling(memory: Memory, rest: int, team: int) -> int:
    """The team cannot lead by more than this in card points and roem over the cards in `rest`."""
    most = 0
    for suit in range(4):
        most += memory.ceiling[team & 1, suit, rest >> 8 * suit & 0xFF]
    fours = memory.fours & rest & rest >> 8 & rest >> 16 & rest >> 24
    return int(most + 100 * (count(fours) + (fours >> JACK & 1)))


@inlined
def duplicates(memory: Memory, rest: int) -> int:
    found = 0
    for suit in range(4):
        found |= int(memory.duplicates[suit, rest >> 8 * suit & 0xFF]) << 8 * suit
    return found


# A table entry is one word: the position's key, a lower and an upper bound, and the best lead.
_KEY_BITS, _BOUND_BITS = 36, 11
UNBOUNDED = (1 << _BOUND_BITS - 1) - 1
NO_CARD = 32


@inlined
def slot_of(key: int) -> int:
    return key * 0x2545F4914F6CDD1D >> 64 - TABLE_BITS & (1 << TABLE_BITS) - 1


@inlined
def recall(memory: Memory, key: int) -> tuple[int, int, int]:
    """The bounds on a position's value and its best lead, as far as they are known."""
    entry = memory.table[slot_of(key)]
    if entry & (1 << _KEY_BITS) - 1 != key:
        return -UNBOUNDED, UNBOUNDED, NO_CARD
    field = (1 << _BOUND_BITS) - 1
    lower = (entry >> _KEY_BITS & field) - UNBOUNDED
    upper = (entry >> _KEY_BITS + _BOUND_BITS & field) - UNBOUNDED
    return lower, upper, entry >> _KEY_BITS + 2 * _BOUND_BITS & 63


@inlined
def remember(memory: Memory, key: int, lower: int, upper: int, lead: int) -> None:
    bounds = lower + UNBOUNDED | upper + UNBOUNDED << _BOUND_BITS
    memory.table[slot_of(key)] = key | bounds << _KEY_BITS | lead << _KEY_BITS + 2 * _BOUND_BITS
