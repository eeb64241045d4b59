"""The hands that the opponent may hold, given every card that was shown, played or betrayed."""

import itertools
import math
import random
from collections.abc import Iterator

from klaverjas.bots.klaberjass.judgement import chance_of_bid
from klaverjas.rules.cards import DECK, Card
from klaverjas.rules.play.tricks import legal_cards
from klaverjas.rules.variants.klaberjass import FIRST_CARDS, KlaberjassCourse, shown_sequences

Cards = tuple[Card, ...]

# Up to this many possible hands are each taken once; beyond it they are drawn at random.
_FEW_HANDS = 3000
_DRAWS_BEFORE_DOUBT = 3000
_KEEPS_SEVEN = 0.05


def known_and_possible(course: KlaberjassCourse, seat: int, dealt: Cards) -> tuple[list[Card], list[Card]]:
    """The cards that the opponent must have been given, and those that could be the rest."""
    stock, opponent = course.stock, 1 - seat
    known = {laid.card for laid in course.plays if laid.seat == opponent}
    if course.announcements:
        known.update(card for sequence in course.announcements[opponent] for card in sequence.cards)
    if stock.swapper == opponent:
        known.add(stock.turned)
    possible = [card for card in DECK if card not in {*known, *dealt, stock.face_up, stock.bottom}]
    for lead, reply in (trick.cards for trick in course.tricks):
        if reply.seat == opponent and (trump := course.trump):
            possible = [
                card for card in possible if reply.card in legal_cards((card, reply.card), [lead.card], trump)
            ]
    return sorted(known), possible


def _likelihood(course: KlaberjassCourse, opponent: int, hand: Cards, rng: random.Random) -> float:
    """How well a hand explains the opponent's bids, made on six of its cards, and a swap not made."""
    stock, chance = course.stock, 1.0
    unswapped = [stock.seven if card == stock.turned else card for card in hand]
    six = rng.sample(unswapped, FIRST_CARDS)
    for number, bid in enumerate(stock.bids):
        if bid.seat == opponent:
            chance *= chance_of_bid(six, stock.biddable_after(number), stock.turned, bid.suit)
    declined = any(swap.seat == opponent and not swap.swaps for swap in stock.swaps)
    return chance * (_KEEPS_SEVEN if declined and stock.seven in hand else 1)


def _candidates(known: list[Card], possible: list[Card], size: int, rng: random.Random) -> Iterator[Cards]:
    wanted = size - len(known)
    if not 0 <= wanted <= len(possible):
        raise ValueError("no hand fits the cards played and shown")
    if math.comb(len(possible), wanted) > _FEW_HANDS:
        return ((*known, *rng.sample(possible, wanted)) for _ in itertools.count())
    every = [(*known, *rest) for rest in itertools.combinations(possible, wanted)]
    rng.shuffle(every)
    return iter(every)


def opponent_hands(
    course: KlaberjassCourse, seat: int, dealt: Cards, rng: random.Random
) -> Iterator[tuple[Cards, float]]:
    """Hands as dealt so far, each with a weight. It ends only when every possible one has been given."""
    known, possible = known_and_possible(course, seat, dealt)

    def shows_the_same(hand: Cards) -> bool:
        if course.announcements is None or course.trump is None:
            return True
        hands = (hand, dealt) if seat else (dealt, hand)
        return shown_sequences(hands, course.trump, course.rules) == course.announcements

    hands = _candidates(known, possible, course.cards_dealt, rng)
    if first := next(filter(shows_the_same, itertools.islice(hands, _DRAWS_BEFORE_DOUBT)), None):
        hands = itertools.chain([first], filter(shows_the_same, hands))
    else:
        # A request from outside can report sequences that no deal has.
        hands = _candidates(known, possible, course.cards_dealt, rng)
    return ((hand, _likelihood(course, 1 - seat, hand, rng)) for hand in hands)
