"""The public side of a hand in play, as a record that compiled code can copy and advance.

A position holds no hidden card. Whatever takes a position and one hand sees what that seat sees.
"""

from typing import Any

import numpy as np

from klaverjas.bots.board.bitboards import (
    ALL_POINTS,
    DECK,
    EVERY_SUIT,
    JACK,
    LAST_TRICK,
    LOW_CARDS,
    MUST_TRUMP_PARTNER,
    MUST_UNDERTRUMP,
    NO_ROEM_IN_HAND,
    PIT_BONUS,
    STUK,
    STUK_ROEM,
    TRUMPS,
    UNDER_PARTNER,
    announced_cards,
    beaters_of,
    beats,
    legal_cards,
    points_of,
    suit_of,
    trick_roem,
)
from klaverjas.bots.board.jit import count, inlined, kernel, lowest

Position = Any
Array = np.typing.NDArray[Any]

POSITION = np.dtype(
    [
        ("rules", np.int64),  # as `rule_bits` gives them; beginning a hand leaves them as they are
        ("maker", np.int64),
        ("ply", np.int64),  # cards played so far
        ("seat", np.int64),  # whose turn it is
        ("gone", np.int64),
        # The trick on the table: its cards, their points, the suit led, the winning card and its seat.
        ("trick", np.int64),
        ("trick_points", np.int64),
        ("led", np.int64),
        ("best", np.int64),
        ("winner", np.int64),
        # By team.
        ("points", np.int64, 2),
        ("roem", np.int64, 2),
        ("tricks", np.int64, 2),
        # By seat: what it has played, the suits it has led, and what everyone knows it cannot hold.
        ("played", np.int64, 4),
        ("has_led", np.int64, 4),
        ("lacks", np.int64, 4),
        # By seat: the cards that would speak as signals, with the trump jack for a kleintje boer.
        ("signalled", np.uint32, 4),
        # By seat and suit: how it last led or followed, as `_showing` numbers it, or 0.
        ("showed", np.uint8, (4, 4)),
        ("order", np.uint8, 32),  # the cards played so far
    ],
    align=True,
)


@inlined
def begin(position: Position, maker: int, voorhand: int) -> None:
    position.maker, position.seat = maker, voorhand
    position.ply = position.gone = position.trick = position.trick_points = 0
    position.led = position.best = position.winner = 0
    for team in range(2):
        position.points[team] = position.roem[team] = position.tricks[team] = 0
    for seat in range(4):
        position.played[seat] = position.has_led[seat] = position.lacks[seat] = position.signalled[seat] = 0
        for suit in range(4):
            position.showed[seat, suit] = 0


@inlined
def _announcement(announced: int) -> tuple[int, int]:
    """An announcement's roem, and the rank of its highest run's top card (0 without a run)."""
    runs, fours = announced & DECK, announced >> 32
    roem, top = 100 * (count(fours) + (fours >> JACK & 1)), 0
    while runs:
        low = lowest(runs)
        length = lowest(~((runs & suit_of(low)) >> low))
        runs ^= (1 << length) - 1 << low
        roem += 20 if length == 3 else 50 if length == 4 else 100
        top = max(top, low % 8 + length - 1)
    return roem, top


@kernel
def announce(position: Position, announced: Array) -> None:
    """Score and show each seat's combinations, given as by `announced_cards`, before the first lead."""
    best, winner = 0, 0
    for step in range(4):
        seat = position.seat + step & 3
        roem, top = _announcement(announced[seat])
        position.roem[seat & 1] += roem
        if 8 * roem + top > best:
            best, winner = 8 * roem + top, seat
        shown = announced[seat] & DECK | (announced[seat] >> 32) * EVERY_SUIT
        for other in range(1, 4):
            position.lacks[seat + other & 3] |= shown
    position.roem[winner + 1 & 1] = 0


@inlined
def begin_deal(position: Position, maker: int, voorhand: int, hands: Array, announced: Array) -> None:
    """Start a hand whose cards are all known or imagined; `announced` is room to work in."""
    begin(position, maker, voorhand)
    if position.rules & NO_ROEM_IN_HAND:
        return
    for seat in range(4):
        announced[seat] = announced_cards(hands[seat], position.rules)
    announce(position, announced)


@inlined
def partner_winning(position: Position) -> bool:
    return bool(position.ply & 3 != 0 and (position.winner ^ position.seat) & 1 == 0)


@inlined
def legal_in(position: Position, hand: int) -> int:
    if position.ply & 3 == 0:
        return hand
    return legal_cards(hand, position.led, position.best, partner_winning(position), position.rules)


@inlined
def _given_away(position: Position, card: int) -> int:
    """The cards that a seat cannot hold if the rules let it add this one to the trick."""
    follows = position.led >> card & 1
    lacks = 0 if follows else position.led
    if beats(card, position.best):
        return int(lacks)
    higher_trumps = beaters_of(position.best) & TRUMPS
    if follows:
        return int(higher_trumps if card < 8 else 0)
    if position.rules & MUST_UNDERTRUMP:
        return int(lacks | (higher_trumps if card < 8 else TRUMPS))
    on_partner = partner_winning(position)
    if card < 8 and not (on_partner and position.rules & UNDER_PARTNER):
        return int(higher_trumps | DECK & ~TRUMPS)
    return int(lacks if on_partner and not position.rules & MUST_TRUMP_PARTNER else lacks | higher_trumps)


@inlined
def is_kleintje(position: Position, card: int) -> bool:
    """Would voorhand, on the playing side, open the hand with a low side card?"""
    opens = position.ply == 0 and (position.seat ^ position.maker) & 1 == 0
    return bool(opens and 1 << card & LOW_CARDS & ~TRUMPS != 0)


@inlined
def is_signal(position: Position, card: int) -> bool:
    """Would this be the seat's first discard of its suit on a trick that the partner is winning?"""
    spoken_for = TRUMPS | position.led | position.signalled[position.seat & 3]
    return bool(partner_winning(position) and spoken_for & suit_of(card) == 0)


@inlined
def _showing(position: Position, card: int) -> int:
    """1 to 7, for a card just played in the suit led. A ten thrown to the opponents hints at a short suit."""
    if position.ply & 3 == 0:
        return 7
    worth = (points_of(card) > 0) + (points_of(card) >= 10)
    return int(1 + 2 * worth + ((position.winner ^ position.seat) & 1))


@inlined
def play(position: Position, card: int) -> None:
    seat, bit = position.seat & 3, 1 << card
    position.signalled[seat] |= bit * is_signal(position, card) | is_kleintje(position, card) << JACK
    position.order[position.ply & 31] = card
    if position.ply & 3 == 0:
        position.led, position.best, position.winner = suit_of(card), card, seat
        position.has_led[seat] |= suit_of(card)
    else:
        position.lacks[seat] |= _given_away(position, card)
        if beats(card, position.best):
            position.best, position.winner = card, seat
    if bit & position.led:
        position.showed[seat, card >> 3 & 3] = _showing(position, card)
    position.gone |= bit
    position.trick |= bit
    position.trick_points += points_of(card)
    position.played[seat] |= bit
    if bit & STUK and position.played[seat] & STUK == STUK:
        position.roem[seat & 1] += STUK_ROEM
    position.ply += 1
    position.seat = seat + 1 & 3
    if position.ply & 3 == 0:
        team = position.winner & 1
        position.points[team] += position.trick_points + (LAST_TRICK if position.ply == 32 else 0)
        position.roem[team] += trick_roem(position.trick, position.rules)
        position.tricks[team] += 1
        position.seat = position.winner
        position.trick = position.trick_points = 0


@inlined
def final_score(position: Position, team: int) -> int:
    """A team's undoubled score once all cards are played, after pit and nat."""
    ours, theirs = team & 1, team + 1 & 1
    everything = ALL_POINTS + position.roem[0] + position.roem[1]
    if position.tricks[theirs] == 0:
        return int(everything + PIT_BONUS)
    if position.tricks[ours] == 0:
        return 0
    gathered = position.points[ours] + position.roem[ours]
    if ours == position.maker & 1:
        return int(gathered if 2 * gathered > everything else 0)
    return int(gathered if 2 * gathered < everything else everything)


@inlined
def possible_cards(position: Position, hand: int) -> tuple[int, int, int]:
    """What the seat to play must reckon with from its left, its partner and its right."""
    seat, out = position.seat, DECK & ~position.gone & ~hand
    left = out & ~position.lacks[seat + 1 & 3]
    partner = out & ~position.lacks[seat + 2 & 3]
    right = out & ~position.lacks[seat + 3 & 3]
    # A seat with no more possible cards than it holds has them all.
    if count(left | position.played[seat + 1 & 3]) == 8:
        partner, right = partner & ~left, right & ~left
    if count(partner | position.played[seat + 2 & 3]) == 8:
        left, right = left & ~partner, right & ~partner
    if count(right | position.played[seat + 3 & 3]) == 8:
        left, partner = left & ~right, partner & ~right
    return left, partner, right


@kernel
def replay(history: Array, announced: Array, plays: Array, maker: int, voorhand: int) -> None:
    """Fill `history[n]` with the position after n of the plays."""
    begin(history[0], maker, voorhand)
    announce(history[0], announced)
    for ply in range(len(plays)):
        history[ply + 1] = history[ply]
        play(history[ply + 1], plays[ply])
