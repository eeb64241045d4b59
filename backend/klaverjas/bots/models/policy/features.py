"""What the policy is told. Each feature is a number below FEATURE_VALUES that picks a row of weights.

All side suits share their features, and nothing says what a discard was meant to show, so the policy
cannot learn private signals from discards.
"""

import numpy as np

from klaverjas.bots.board.bitboards import (
    ACE,
    ALL_POINTS,
    JACK,
    LOW_FOURS,
    NINE,
    NO_ROEM_IN_HAND,
    POINTS,
    STUK,
    TEN,
    TRUMPS,
    beaters_of,
    holding_of,
    points_of,
    suit_of,
    trick_roem,
)
from klaverjas.bots.board.jit import count, inlined, lowest
from klaverjas.bots.board.position import Position
from klaverjas.bots.tactics.sound_play import Outlook, could_take

FEATURE_VALUES = 256
SITUATION_FEATURES = 21
SUIT_FEATURES = 3
CARD_FEATURES = 20
SIDE_SUITS = (8, 16, 24)  # by their first cards

# Reads up to five bits as digits in base 3, so that two masks combine into one number.
_TERNARY = np.array([int(f"{bits:b}", 3) for bits in range(32)], np.uint8)
_RANKS_BY_STRENGTH = ("78QKTA9J", "789JQKTA")
# The strongest rank in a holding: of trump, and of a side suit.
_TOP_RANK = np.array(
    [
        [max(range(8), key=lambda r: (held >> r & 1, order.index("789TJQKA"[r]))) for held in range(256)]
        for order in _RANKS_BY_STRENGTH
    ],
    np.uint8,
)
# The points in a holding: of trump, and of a side suit.
_POINTS_IN = (POINTS[:16].reshape(2, 8) @ (np.arange(256) >> np.arange(8)[:, None] & 1)).astype(np.uint8)


@inlined
def _either(first: int, second: int) -> int:
    """For each of a few cards: in the first set, in the second, or in neither."""
    return int(_TERNARY[first & 31] + 2 * _TERNARY[second & 31])


@inlined
def _top_card(cards: int, card: int) -> int:
    """The strongest of `cards` in the suit of `card`, or the suit's strongest if there is none."""
    return int(card & 24 | _TOP_RANK[int(card >= 8), holding_of(cards, card)])


@inlined
def _kind(card: int) -> int:
    """A card's rank, and whether it is trump: 16 values."""
    return card & 7 | (8 if card < 8 else 0)


@inlined
def _holders(sees: Outlook, cards: int) -> int:
    """Which other seats may hold any of the cards: 8 values."""
    return (sees.left & cards != 0) + 2 * (sees.partner & cards != 0) + 4 * (sees.right & cards != 0)


@inlined
def _certain(sees: Outlook, cards: int) -> int:
    """Which other seats must hold some of the cards: 8 values."""
    left, partner, right = sees.left & cards, sees.partner & cards, sees.right & cards
    return (
        (left & ~partner & ~right != 0)
        + 2 * (partner & ~left & ~right != 0)
        + 4 * (right & ~left & ~partner != 0)
    )


@inlined
def _points_in(cards: int) -> int:
    points = int(_POINTS_IN[0, cards & 0xFF])
    for first in SIDE_SUITS:
        points += _POINTS_IN[1, cards >> first & 0xFF]
    return points


@inlined
def _masters(hand: int, out: int, first: int) -> int:
    """The seat's cards in the suit that starts at card `first`, that no other seat can beat in that suit."""
    mine = hand & suit_of(first)
    return mine & beaters_of(_top_card(out, first)) if out & suit_of(first) else mine


@inlined
def _needs(position: Position, sees: Outlook) -> tuple[int, int]:
    """The points with which the seat's team, and the other, would win the hand if no more roem fell."""
    we, they = position.seat & 1, position.seat + 1 & 1
    half = (ALL_POINTS + position.roem[0] + position.roem[1]) // 2
    return (
        half + sees.playing_side - position.points[we] - position.roem[we],
        half + (not sees.playing_side) - position.points[they] - position.roem[they],
    )


@inlined
def _showed(position: Position, step: int, card: int) -> int:
    """How the seat so many places on last led or followed in the suit of `card`: 8 values."""
    return int(position.showed[position.seat + step & 3, card >> 3 & 3])


@inlined
def suit_features(sees: Outlook, first: int) -> tuple[int, ...]:
    """The features of the side suit that starts at card `first`."""
    out = sees.left | sees.partner | sees.right
    masters = count(_masters(sees.hand, out, first))
    mine, theirs = holding_of(sees.hand, first), holding_of(out, first)
    ace_and_ten = _either(mine >> ACE | mine >> TEN - 1 & 2, theirs >> ACE | theirs >> TEN - 1 & 2)
    if mine & 1 << ACE == 0 and masters:
        ace_and_ten = 9
    return (
        (ace_and_ten * 5 + min(count(mine), 4)) * 5 + min((count(theirs) + 1) // 2, 4),
        _either(mine >> 3, theirs >> 3),
        (_holders(sees, suit_of(first)) * 8 + _holders(sees, TRUMPS)) * 4 + min(masters, 3),
    )


@inlined
def situation_features(position: Position, sees: Outlook) -> tuple[int, ...]:
    """The features that all of the seat's cards share."""
    seat, place, tricks_done = position.seat, position.ply & 3, position.ply >> 2
    we, they = seat & 1, seat + 1 & 1
    hand, out = sees.hand, sees.left | sees.partner | sees.right
    role = seat - position.maker & 3

    we_need, they_need = _needs(position, sees)
    to_play_for = ALL_POINTS - position.points[0] - position.points[1]
    share_needed = min(max(16 * we_need // to_play_for + 4, 0), 23)
    pit = (position.tricks[we] == 0) + 2 * (position.tricks[they] == 0)

    top_trump_out = 1 << _top_card(out, 0) & out
    on_table = 0 if sees.leading else 1 + sees.partner_winning + 2 * sees.threatened
    maker_led_trump = position.has_led[position.maker & 3] & 1

    top_trumps = _masters(hand, out, 0)
    side_masters = _masters(hand, out, 8) | _masters(hand, out, 16) | _masters(hand, out, 24)
    unsure = we_need - _points_in(top_trumps | side_masters)
    led, takers_out = lowest(sees.led | 1 << 31), min(count(out & sees.led & sees.takers), 3)
    return (
        (tricks_done * 4 + place) * 4 + role,
        _either(hand & 7, out & 7) * 4 + role,
        _either(hand >> 3 & 31, out >> 3 & 31),
        (min(count(hand & TRUMPS), 5) * 9 + count(out & TRUMPS)) * 4 + role,
        (_holders(sees, TRUMPS) * 8 + _certain(sees, TRUMPS)) * 4 + role,
        (_holders(sees, top_trump_out) * 4 + min(count(hand & beaters_of(_top_card(out, 0))), 3)) * 4 + role,
        (_holders(sees, 1 << JACK) * 8 + _holders(sees, 1 << NINE)) * 4 + role,
        (share_needed * 2 + sees.playing_side) * 4 + tricks_done // 2,
        min(max(we_need + 3, 0) // 4, 31) * 2 + sees.playing_side,
        min(max(they_need + 3, 0) // 4, 31) * 2 + sees.playing_side,
        ((pit * 8 + tricks_done) * 2 + sees.playing_side) * 2 + maker_led_trump,
        position.rules & ~(NO_ROEM_IN_HAND | LOW_FOURS),
        (_showed(position, 1, 0) * 8 + _showed(position, 3, 0)) * 4 + role,
        (_showed(position, 2, 0) * 8 + tricks_done) * 4 + role,
        (min(count(top_trumps), 4) * 5 + min(count(side_masters), 4)) * 8 + tricks_done,
        (min(max(unsure + 20, 0) // 4, 31) * 2 + sees.playing_side) * 4 + tricks_done // 2,
        min(_points_in(hand) // 5, 15) * 16 + min(_points_in(out) // 9, 15),
        0 if sees.leading else (_showed(position, 1, led) * 4 + takers_out) * 4 + place,
        (min(position.trick_points // 3, 11) * 4 + place) * 5 + on_table,
        0 if sees.leading else (_kind(position.best) * 2 + (sees.led == TRUMPS)) * 5 + on_table,
        0 if sees.leading else (_holders(sees, sees.led) * 8 + count(out & sees.led)) * 4 + place,
    )


@inlined
def _danger(possible: int, certain: int, led: int, takers: int) -> int:
    """Can a seat take the trick? No; only by an unexpected ruff; perhaps; or it is known that it can."""
    if not could_take(possible, certain, led, takers):
        return 0
    if not possible & led or certain & led & takers:
        return 3
    return 2 if possible & led & takers else 1


@inlined
def _most_roem(trick: int, cards: int, rules: int) -> tuple[int, int]:
    """The most roem that one of the cards would add to the trick, and how many would add any."""
    before, most, makers = trick_roem(trick, rules), 0, 0
    cards &= trick << 1 | trick >> 1
    while cards:
        added = trick_roem(trick | 1 << lowest(cards), rules) - before
        cards &= cards - 1
        most, makers = max(most, added), makers + (added > 0)
    return most, makers


@inlined
def card_features(position: Position, sees: Outlook, card: int) -> tuple[int, ...]:
    """The features of playing one card."""
    place, kind, suit, trump = position.ply & 3, _kind(card), suit_of(card), int(card < 8)
    left, partner, right = sees.left, sees.partner, sees.right
    hand, out = sees.hand, left | partner | right
    mine, theirs = holding_of(hand, card), holding_of(out, card)
    led = suit if sees.leading else sees.led
    takes = sees.leading or sees.takers >> card & 1 != 0
    # Lead; follow under; follow over; discard; ruff.
    action = 0 if sees.leading else (1 if led == suit else 3) + takes
    ours = int(takes or sees.partner_winning)

    takers = beaters_of(card) if takes else sees.takers
    danger = _danger(left, left & ~partner & ~right, led, takers) if place < 3 else 0
    rescue = _danger(partner, partner & ~left & ~right, led, takers) if place < 2 else 0
    late_danger = _danger(right, right & ~left & ~partner, led, takers) if place == 0 else 0

    trick = position.trick | 1 << card
    roem = trick_roem(trick, position.rules)
    stuk_in_hand = 1 << card & STUK != 0 and (hand | position.played[position.seat & 3]) & STUK == STUK
    to_come = (left if place < 3 else 0) | (partner if place < 2 else 0) | (right if place == 0 else 0)
    later_roem, roem_makers = _most_roem(trick, to_come, position.rules)
    # The two ranks on either side, which could make a run with this card.
    near_out = holding_of(to_come if led == suit else out, card) << 2 >> (card & 7)
    near_mine = holding_of(trick if led == suit and place else hand, card) << 2 >> (card & 7)
    neighbours = _either(near_out & 3 | near_out >> 1 & 12, near_mine & 3 | near_mine >> 1 & 12)

    higher = beaters_of(card) & suit
    top_out = 1 << _top_card(out, card) & out
    leaders = 0
    for step in range(4):
        leaders = 2 * leaders + (position.has_led[position.seat + step & 3] >> card & 1)
    worth = min((position.trick_points + points_of(card) + roem) // 6, 7)
    standing = min(count(out & higher), 3) * 3 + min(count(hand & higher), 2)

    we_need, they_need = _needs(position, sees)
    # Roem also raises the half that must be passed.
    winner_needs = (we_need if ours else they_need) - position.trick_points - points_of(card) - roem // 2
    kept = hand & suit & ~(1 << card)
    top_kept = _top_card(kept, card)
    over_kept = min(count(out & suit & beaters_of(top_kept)), 3) if kept else 4
    return (
        (kind * 5 + action) * 2 + sees.partner_winning,
        (_either(mine & 7, theirs & 7) * 2 + trump) * 4 + min(action, 3),
        _either(mine >> 3, theirs >> 3) if card >= 8 else 243,
        (kind * 5 + min(count(mine) - 1, 4)) * 3 + (action + 1) // 2,
        kind * 12 + standing,
        ((count(theirs) * 4 + min(count(out & suit & ~higher), 3)) * 2 + trump) * 3 + (action + 1) // 2,
        (_holders(sees, suit) * 8 + _holders(sees, TRUMPS)) * 4 + 2 * trump + sees.leading,
        ((danger * 4 + rescue) * 4 + late_danger) * 4 + (2 * trump + takes if place else trump),
        ((worth * 2 + ours) * 4 + danger) * 4 + place,
        (((min(roem // 15, 3) * 2 + ours) * 4 + danger) * 2 + stuk_in_hand) * 4 + place,
        (((min(later_roem // 15, 3) * 4 + min(roem_makers, 3)) * 2 + ours) * 2 + (danger > 1)) * 4 + place,
        neighbours * 3 + (action + 1) // 2,
        (leaders * 2 + trump) * 8 + _holders(sees, top_out),
        (_certain(sees, suit) * 2 + trump) * 16 + (position.seat - position.maker & 3) * 4 + min(action, 3),
        (_showed(position, 1, card) * 8 + _showed(position, 3, card)) * 4 + 2 * trump + sees.leading,
        (_showed(position, 2, card) * 16 + kind) * 2 + sees.leading,
        ((min(max(winner_needs + 4, 0) // 5, 15) * 2 + ours) * 2 + sees.playing_side) * 4 + danger,
        (over_kept * 16 + _kind(top_kept)) * 3 + min(count(kept) // 2, 2),
        (kind * 8 + (position.ply >> 2)) * 2 + ours,
        ((action * 5 + min(count(hand & TRUMPS), 4)) * 5 + min(count(out & TRUMPS), 4)) * 2 + trump,
    )
