"""The exact value of a deal with all cards open."""

from collections.abc import Sequence
from functools import cache

from klaverjas.bots.board.bitboards import mask_of, rule_bits
from klaverjas.bots.board.solver.memory import UNBOUNDED, Memory, new_memory, prepare
from klaverjas.bots.board.solver.search import THEY_MAY_PIT, WE_MAY_PIT, last_trick, search
from klaverjas.rules.house import CLUB_RULES, HouseRules

# How far to look beyond a bound while the value has no bound on its other side.
_STRIDE = 40


@cache
def _memory() -> Memory:
    return new_memory()


def solve(hands: Sequence[Sequence[str]], trump: str, leader: int, rules: HouseRules = CLUB_RULES) -> int:
    """Team 0 minus team 1 under best play: card points, last trick, roem in tricks, pit on a full deal."""
    masks = [mask_of(hand, trump) for hand in hands]
    tricks, rest = len(hands[0]), sum(masks)
    if len(hands) != 4 or rest.bit_count() != 4 * tricks or any(len(hand) != tricks for hand in hands):
        raise ValueError("a deal is four hands of the same size, with no card twice")
    if tricks == 0:
        return 0
    memory = _memory()
    memory["hands"], memory["rules"] = masks, rule_bits(rules)
    if tricks == 1:
        value = last_trick(memory, rest, leader)
    else:
        prepare(memory)
        value = _close_in(memory, rest, leader, WE_MAY_PIT | THEY_MAY_PIT if tricks == 8 else 0)
    return -value if leader % 2 else value


def _close_in(memory: Memory, rest: int, leader: int, pit: int) -> int:
    lower, upper, goal = -UNBOUNDED, UNBOUNDED, 0
    while lower < upper:
        bound = search(memory, rest, leader, pit, goal)
        if bound >= goal:
            lower = bound
        else:
            upper = bound
        if upper == UNBOUNDED:
            goal = lower + _STRIDE
        elif lower == -UNBOUNDED:
            goal = upper - _STRIDE + 1
        else:
            goal = (lower + upper + 1) // 2
    return lower
