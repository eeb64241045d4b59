"""Hunts for dominated cards in the last three tricks of masters' hands.

python -m benchmarks.bots.dominated_cards klaverjassen --hands 5000

A card is dominated if in every deal that fits its seat's view, another card's worst ending is as good as its
best, and better in some. Deals and endings are enumerated here, by the plain rules and not the bots' code.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations

from klaverjas.bots.player import decide, warm_up
from klaverjas.rules.actions import Play
from klaverjas.rules.cards import DECK, Card, Suit
from klaverjas.rules.house import CLUB_RULES
from klaverjas.rules.play import roem
from klaverjas.rules.play.hand import Hand
from klaverjas.rules.play.scoring import LAST_TRICK_POINTS, PIT_POINTS, Tally, tally
from klaverjas.rules.play.tricks import Laid, legal_cards
from klaverjas.rules.seats import Seat, team_of
from klaverjas.rules.variants import VARIANTS
from klaverjas.rules.view import hand_view

TRICKS = 3
COURSES = {variant.seats: variant.course_type for variant in VARIANTS.values()}
Cards = tuple[Card, ...]
Gain = tuple[int, int, int]  # each team's points with roem, and team 0's tricks


def plays_of(hand: Hand) -> list[Play]:
    course, seat = hand.course, hand.course.turn
    assert seat is not None
    assert course.trump is not None
    cards = legal_cards(course.unplayed(hand.dealt[seat]), course.trick_cards, course.trump, course.rules)
    return [Play(seat, card) for card in cards]


def holdings(hand: Hand, seat: Seat, unseen: Cards) -> Iterator[Cards]:
    """All that the seat could still hold, given the cards that it chose."""
    course = hand.course
    assert course.trump is not None
    tricks = [*(trick.cards for trick in course.tricks), course.trick]
    own = [
        (laid.card, [earlier.card for earlier in trick[:place]])
        for trick in tricks
        for place, laid in enumerate(trick)
        if laid.seat == seat
    ]
    # One card in the hand is always enough to make a play illegal.
    possible = [
        kept
        for kept in unseen
        if all(card in legal_cards((card, kept), before, course.trump, course.rules) for card, before in own)
    ]
    for rest in combinations(possible, course.cards_dealt - len(own)):
        yield *(card for card, _ in own), *rest


def fitting_deals(hand: Hand, seat: Seat) -> Iterator[Hand]:
    course, stock = hand.course, hand.course.shown_stock
    shown = (stock.face_up, stock.bottom) if stock else ()
    unseen = tuple(card for card in course.unplayed(DECK) if card not in (*hand.dealt[seat], *shown))
    options = [
        [hand.dealt[seat]] if other == seat else list(holdings(hand, other, unseen))
        for other in range(course.seats)
    ]
    if stock and stock.swapper is not None:
        options[stock.swapper] = [cards for cards in options[stock.swapper] if stock.turned in cards]

    def deals(given: tuple[Cards, ...], used: frozenset[Card]) -> Iterator[tuple[Cards, ...]]:
        if len(given) == course.seats:
            yield given
            return
        for cards in filter(used.isdisjoint, options[len(given)]):
            yield from deals((*given, cards), used.union(cards))

    unannounced = replace(course, announcements=None, tricks=(), trick=())
    for dealt in deals((), frozenset()):
        if (
            replace(hand, dealt=dealt, course=unannounced).announced().course.announcements
            == course.announcements
        ):
            yield replace(hand, dealt=dealt)


@cache
def gains(held: tuple[Cards, ...], trick: Cards, seat: Seat, trump: Suit) -> frozenset[Gain]:
    """What each team can still gather, whatever anyone plays. `seat` is to play."""
    seats = len(held)
    if len(trick) == seats:
        laid = [Laid((seat + place) % seats, card) for place, card in enumerate(trick)]
        taken = COURSES[seats].finished(laid, trump, CLUB_RULES)
        worth = taken.points + roem.total(taken.roem) + (0 if held[0] else LAST_TRICK_POINTS)
        later = gains(held, (), taken.winner, trump) if held[0] else [(0, 0, 0)]
        if team_of(taken.winner):
            return frozenset((even, odd + worth, tricks) for even, odd, tricks in later)
        return frozenset((even + worth, odd, tricks + 1) for even, odd, tricks in later)
    cards = legal_cards(held[seat], trick, trump)
    return frozenset().union(*(gains_after(held, trick, seat, trump, card) for card in cards))


def gains_after(
    held: tuple[Cards, ...], trick: Cards, seat: Seat, trump: Suit, card: Card
) -> frozenset[Gain]:
    rest = tuple(each for each in held[seat] if each != card)
    return gains((*held[:seat], rest, *held[seat + 1 :]), (*trick, card), (seat + 1) % len(held), trump)


def differences(deal: Hand, so_far: Tally, move: Play) -> set[int]:
    """The score differences, for the move's team, with which the hand can end."""
    course, found = deal.course, set()
    assert course.trump is not None
    gone = {laid.card for laid in course.plays}
    held = tuple(tuple(card for card in cards if card not in gone) for cards in deal.dealt)
    before = [points + bonus for points, bonus in zip(so_far.points, so_far.roem, strict=True)]
    for seat, cards in enumerate(deal.dealt):
        if {"K" + course.trump, "Q" + course.trump} <= set(cards) and course.stuk_seat is None:
            before[team_of(seat)] += roem.STUK_POINTS
    for even, odd, tricks in gains_after(held, tuple(course.trick_cards), move.seat, course.trump, move.card):
        lead, everything = before[0] + even - before[1] - odd, sum(before) + even + odd
        if course.has_pit and (taken := so_far.tricks[0] + tricks) in (0, course.tricks_in_hand):
            lead = (everything + PIT_POINTS) * (1 if taken else -1)
        elif (lead >= 0) if team_of(course.maker) else (lead <= 0):
            lead = everything if team_of(course.maker) else -everything
        found.add(-lead if team_of(move.seat) else lead)
    return found


def better_cards(hand: Hand, played: Play) -> list[Card]:
    gains.cache_clear()
    so_far = tally(hand.course)
    is_ever_better = {move: False for move in plays_of(hand) if move != played}
    for deal in fitting_deals(hand, played.seat):
        after_played = differences(deal, so_far, played)
        for move in list(is_ever_better):
            after = differences(deal, so_far, move)
            is_ever_better[move] |= max(after) > min(after_played)
            if min(after) < max(after_played):
                del is_ever_better[move]
        if not is_ever_better:
            break
    return [move.card for move, is_better in is_ever_better.items() if is_better]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=VARIANTS)
    parser.add_argument("--hands", type=int, default=5000)
    given = parser.parse_args()
    warm_up()
    choices = found = 0
    for number in range(given.hands):
        hand = VARIANTS[given.game].hand_type.dealt_from(f"dominated/{number}", number % 2)
        while (seat := hand.course.turn) is not None:
            view = hand_view(hand.course, seat, hand.dealt[seat])
            is_ending = len(view.hand) <= TRICKS
            move = decide(view, ms=None if is_ending else 0, seed=number)
            if is_ending and len(view.legal) > 1:
                assert isinstance(move, Play)
                choices += 1
                if better := better_cards(hand, move):
                    found += 1
                    print(f"hand {number}, card {len(hand.course.plays) + 1}: {move.card} for {better}")
            hand = hand.after(move)
    print(f"{found} dominated cards in {choices} choices of {given.hands} hands")


if __name__ == "__main__":
    main()
