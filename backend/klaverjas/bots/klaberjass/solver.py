"""Best play for two with all cards open. A position is just the two hands, so one table serves every deal."""

from functools import cache

import numpy as np

from klaverjas.bots.board.bitboards import (
    BEATERS,
    LAST_TRICK,
    POINTS,
    beaters_of,
    beats,
    cards_in,
    legal_replies,
    points_of,
    suit_of,
)
from klaverjas.bots.board.jit import inlined, kernel, lowest
from klaverjas.bots.board.position import Array

_TABLE_BITS = 16
_UNBOUNDED = 200
_ENTRY = np.dtype([("key", np.int64), ("lower", np.int16), ("upper", np.int16), ("lead", np.int32)])
# Stands for the card of a seat that is free to choose, or of a trick that is yet to be led.
ANY_CARD = -1


@cache
def _table() -> Array:
    return np.zeros(1 << _TABLE_BITS, _ENTRY)


@inlined
def _sure_leads(leader: int, follower: int) -> int:
    sure, cards = 0, leader
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if not (follower & suit_of(card) or follower) & beaters_of(card):
            sure |= 1 << card
    return sure


@kernel
def _search(table: Array, leader: int, follower: int, alpha: int, beta: int) -> int:
    """The leader's points minus the follower's, by fail-soft alpha-beta."""
    if not leader:
        return LAST_TRICK  # whoever would lead now took the last trick
    key = leader | follower << 32
    entry = table[key * 0x2545F4914F6CDD1D >> 64 - _TABLE_BITS & (1 << _TABLE_BITS) - 1]
    lower, upper, best_lead = -_UNBOUNDED, _UNBOUNDED, 0
    if entry.key == key:
        lower, upper, best_lead = entry.lower, entry.upper, 1 << entry.lead
        if lower >= beta or lower == upper:
            return int(lower)
        if upper <= alpha:
            return int(upper)

    value, leads, sure = -_UNBOUNDED, leader, _sure_leads(leader, follower)
    while leads and value < beta:
        lead = lowest(leads & best_lead or leads & sure or leads)
        leads ^= 1 << lead
        floor, held_to = max(alpha, value), _UNBOUNDED
        replies = legal_replies(follower, lead)
        while replies and held_to > floor:
            reply = lowest(replies & beaters_of(lead) or replies)
            replies ^= 1 << reply
            worth, ceiling = points_of(lead) + points_of(reply), min(beta, held_to)
            mine, theirs = leader ^ 1 << lead, follower ^ 1 << reply
            if beats(reply, lead):
                result = -worth - _search(table, theirs, mine, -ceiling - worth, -floor - worth)
            else:
                result = worth + _search(table, mine, theirs, floor - worth, ceiling - worth)
            held_to = min(held_to, result)
        if held_to > value:
            value, best_lead = held_to, 1 << lead

    entry.key, entry.lead = key, lowest(best_lead)
    entry.lower = value if value > alpha else lower
    entry.upper = value if value < beta else upper
    return value


def open_value(leader: int, follower: int, lead: int = ANY_CARD, reply: int = ANY_CARD) -> int:
    """The leader's card points minus the follower's, last trick included. The hands hold the given cards."""
    return _open_value(_table(), leader, follower, lead, reply, _UNBOUNDED)


@kernel
def _open_value(table: Array, leader: int, follower: int, lead: int, reply: int, limit: int) -> int:
    if lead == ANY_CARD:
        return _search(table, leader, follower, -limit, limit)
    replies = legal_replies(follower, lead) if reply == ANY_CARD else 1 << reply
    value = limit
    while replies:
        card = lowest(replies)
        replies &= replies - 1
        worth, mine, theirs = points_of(lead) + points_of(card), leader ^ 1 << lead, follower ^ 1 << card
        if beats(card, lead):
            value = min(value, -worth - _search(table, theirs, mine, -value - worth, limit))
        else:
            value = min(value, worth + _search(table, mine, theirs, -limit, value - worth))
    return value


@kernel
def _replies(follower: int, lead: int) -> int:
    return legal_replies(follower, lead)


def open_line(leader: int, follower: int, lead: int, reply: int = ANY_CARD) -> list[int]:
    """The cards of the best play, from this lead on. Of equal cards the cheapest goes first."""
    line: list[int] = []
    while leader:
        if lead == ANY_CARD:
            lead = max(cards_in(leader), key=lambda card: (open_value(leader, follower, card), -POINTS[card]))
        if reply == ANY_CARD:
            replies = cards_in(_replies(follower, lead))
            reply = min(replies, key=lambda card: (open_value(leader, follower, lead, card), POINTS[card]))
        line += lead, reply
        leader, follower = leader ^ 1 << lead, follower ^ 1 << reply
        if BEATERS[lead] >> reply & 1:
            leader, follower = follower, leader
        lead = reply = ANY_CARD
    return line


def open_range(leader: int, follower: int, lead: int, reply: int = ANY_CARD) -> tuple[int, int]:
    """The least and the most that `open_value` can come to when both may play anything."""
    replies = follower if reply == ANY_CARD else 1 << reply
    return -_most(leader, follower, 1 << lead, replies, -1), _most(leader, follower, 1 << lead, replies, 1)


@kernel
def _most(leader: int, follower: int, leads: int, allowed: int, sign: int) -> int:
    """The greatest value of `sign` times the leader's points minus the follower's."""
    if not leader:
        return sign * LAST_TRICK
    most = -_UNBOUNDED
    while leads:
        lead = lowest(leads)
        leads &= leads - 1
        replies = legal_replies(follower, lead) & allowed
        while replies:
            reply = lowest(replies)
            replies &= replies - 1
            worth, mine, theirs = (
                points_of(lead) + points_of(reply),
                leader ^ 1 << lead,
                follower ^ 1 << reply,
            )
            if beats(reply, lead):
                most = max(most, -sign * worth + _most(theirs, mine, theirs, mine, -sign))
            else:
                most = max(most, sign * worth + _most(mine, theirs, mine, theirs, sign))
    return most
