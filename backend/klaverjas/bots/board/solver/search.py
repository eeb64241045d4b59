"""Null-window search of a hand with all cards open, a whole trick at a time."""

from klaverjas.bots.board.bitboards import (
    LAST_TRICK,
    PIT_BONUS,
    beats,
    points_of,
    suit_of,
    trick_roem,
)
from klaverjas.bots.board.jit import count, inlined, kernel, lowest
from klaverjas.bots.board.solver.memory import UNBOUNDED, Memory, ceiling, duplicates, recall, remember
from klaverjas.bots.board.solver.ordering import order_leads, order_replies

# Who can still make a pit, seen from the team that leads.
WE_MAY_PIT, THEY_MAY_PIT = 1, 2


@inlined
def _last_trick(memory: Memory, rest: int, leader: int, pit: int) -> int:
    best = lowest(memory.hands[leader & 3] & rest)
    worth, winner = points_of(best) + trick_roem(rest, memory.rules) + LAST_TRICK, 0
    for place in range(1, 4):
        card = lowest(memory.hands[leader + place & 3] & rest)
        worth += points_of(card)
        if beats(card, best):
            best, winner = card, place
    if winner & 1:
        return -worth - (PIT_BONUS if pit & THEY_MAY_PIT else 0)
    return worth + (PIT_BONUS if pit & WE_MAY_PIT else 0)


@kernel
def search(memory: Memory, rest: int, leader: int, pit: int, goal: int) -> int:
    """Does the leader's team make `goal` or more from the cards in `rest`, two tricks at least?

    A result of `goal` or more is a lower bound on the true value, and any other an upper bound.
    """
    upper = ceiling(memory, rest, leader) + LAST_TRICK + (PIT_BONUS if pit & WE_MAY_PIT else 0)
    if upper < goal:
        return upper
    lower = -ceiling(memory, rest, leader + 1) - LAST_TRICK - (PIT_BONUS if pit & THEY_MAY_PIT else 0)
    if lower >= goal:
        return lower
    key = rest | leader << 32 | pit << 34
    lower, upper, best_lead = recall(memory, key)
    if lower >= goal:
        return lower
    if upper < goal:
        return upper

    distinct = rest & ~duplicates(memory, rest)
    leaders, seconds = memory.hands[leader & 3] & distinct, memory.hands[leader + 1 & 3] & distinct
    thirds, fourths = memory.hands[leader + 2 & 3] & distinct, memory.hands[leader + 3 & 3] & distinct
    two_tricks_left = count(rest) == 8

    value = -UNBOUNDED
    leads = order_leads(memory, leaders, rest, leader, best_lead)
    while leads and value < goal:
        first, leads = leads & 31, leads >> 8
        led = suit_of(first)
        after_first = UNBOUNDED
        replies2 = order_replies(memory, seconds, rest, leader + 1, 1 << first, led, first, False)
        while replies2 and after_first >= goal:
            second, replies2 = replies2 & 31, replies2 >> 8
            trick2 = 1 << first | 1 << second
            best2, winner2 = (second, 1) if beats(second, first) else (first, 0)
            after_second = -UNBOUNDED
            replies3 = order_replies(memory, thirds, rest, leader + 2, trick2, led, best2, winner2 == 0)
            while replies3 and after_second < goal:
                third, replies3 = replies3 & 31, replies3 >> 8
                trick3 = trick2 | 1 << third
                best3, winner3 = (third, 2) if beats(third, best2) else (best2, winner2)
                points3 = points_of(first) + points_of(second) + points_of(third)
                after_third = UNBOUNDED
                replies4 = order_replies(memory, fourths, rest, leader + 3, trick3, led, best3, winner3 == 1)
                while replies4 and after_third >= goal:
                    fourth, replies4 = replies4 & 31, replies4 >> 8
                    trick = trick3 | 1 << fourth
                    winner = 3 if beats(fourth, best3) else winner3
                    worth = points3 + points_of(fourth) + trick_roem(trick, memory.rules)
                    # The winner leads next, so the rest is searched from that team's side.
                    lost = winner & 1
                    next_leader, next_pit = leader + winner & 3, pit >> lost & 1
                    if two_tricks_left:
                        later = _last_trick(memory, rest ^ trick, next_leader, next_pit)
                    else:
                        next_goal = (1 - goal if lost else goal) - worth
                        later = search(memory, rest ^ trick, next_leader, next_pit, next_goal)
                    after_third = min(after_third, -worth - later if lost else worth + later)
                after_second = max(after_second, after_third)
            after_first = min(after_first, after_second)
        value = max(value, after_first)
        if value >= goal:
            best_lead = first

    if value >= goal:
        remember(memory, key, value, upper, best_lead)
    else:
        remember(memory, key, lower, value, best_lead)
    return value


@kernel
def last_trick(memory: Memory, rest: int, leader: int) -> int:
    return _last_trick(memory, rest, leader, 0)
