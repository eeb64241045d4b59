"""Hunts for dominated cards in the last three tricks of masters' hands.

python -m benchmarks.bots.dominated_cards klaverjassen --hands 5000

A card is dominated if in every deal that fits its seat's view, another card's worst ending is as good as its
best, and better in some. Deals and endings are enumerated here, by the plain rules and not the bots' code.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, zip_longest

from klaverjas.bots.player import decide, warm_up
from klaverjas.rules.actions import Play
from klaverjas.rules.cards import DECK, Card
from klaverjas.rules.play.hand import Hand
from klaverjas.rules.play.scoring import score_hand
from klaverjas.rules.play.tricks import legal_cards
from klaverjas.rules.seats import Seat, team_of
from klaverjas.rules.variants import VARIANTS
from klaverjas.rules.view import hand_view

TRICKS = 3
Cards = tuple[Card, ...]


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
    for rest in combinations(unseen, course.cards_dealt - len(own)):
        cards = [*(card for card, _ in own), *rest]
        if all(
            card in legal_cards(cards[number:], before, course.trump, course.rules)
            for number, (card, before) in enumerate(own)
        ):
            yield tuple(cards)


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


def differences(hand: Hand, team: int) -> Iterator[int]:
    if hand.course.turn is None:
        score = score_hand(hand.course).score
        yield score[team] - score[1 - team]
        return
    for move in plays_of(hand):
        yield from differences(replace(hand, course=hand.course.after(move)), team)


def dominates(hand: Hand, other: Play, played: Play) -> bool:
    team, is_ever_better = team_of(played.seat), False
    for deal in fitting_deals(hand, played.seat):
        after_other, after_played = set[int](), set[int]()
        # In step, so that most pairs are refuted after a few endings.
        for one, two in zip_longest(*(differences(deal.after(move), team) for move in (other, played))):
            after_other |= {one} - {None}
            after_played |= {two} - {None}
            if min(after_other) < max(after_played):
                return False
        is_ever_better |= max(after_other) > min(after_played)
    return is_ever_better


def better_cards(hand: Hand, played: Play) -> list[Card]:
    return [move.card for move in plays_of(hand) if move != played and dominates(hand, move, played)]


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
            move = decide(view, ms=None if is_ending else 0, seed=number).action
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
