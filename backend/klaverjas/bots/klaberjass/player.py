"""Bids, swaps and cards: each option is scored in the same imagined deals, for this hand's difference."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, count, islice

import numpy as np

from klaverjas.bots.board.position import Array
from klaverjas.bots.decide.contest import Clock, Contest
from klaverjas.bots.decide.stakes import Stakes
from klaverjas.bots.klaberjass.imagination import Cards, known_and_possible, opponent_hands
from klaverjas.bots.klaberjass.judgement import likely_bid, rule_based_move
from klaverjas.bots.klaberjass.outcomes import after_bete, sums
from klaverjas.bots.levels import Mind
from klaverjas.bots.reasons import TELLING_CHANCE, Decision, Reason, because, percent
from klaverjas.rules.actions import Bid, Move, Play, Swap
from klaverjas.rules.cards import Suit, suit_of
from klaverjas.rules.play.stock import Stock
from klaverjas.rules.seats import PerTeam
from klaverjas.rules.variants.klaberjass import MOST_BIDS, KlaberjassCourse
from klaverjas.rules.view import SeatView

_DEALS_PER_ROUND = 8
# What the rules of thumb would do starts this many points ahead, which settles ties sensibly.
_HEAD_START, _INTUITION = 1.0, 4


def _swapped(hand: Cards, stock: Stock) -> Cards:
    return tuple(stock.turned if card == stock.seven else card for card in hand)


@dataclass(frozen=True)
class Trier:
    """Scores a seat's moves against one imagined hand of the opponent."""

    number: int
    dealt: Cards
    course: KlaberjassCourse
    rng: random.Random

    def _by_seat(self, mine: Cards, theirs: Cards) -> tuple[Cards, Cards]:
        return (theirs, mine) if self.number else (mine, theirs)

    def scores(self, moves: Sequence[Move], theirs: Cards) -> list[PerTeam]:
        course, trump = self.course, self.course.trump
        if trump is None:
            return self._after_bids([move.suit for move in moves if isinstance(move, Bid)], theirs)
        gathered = []
        for move in moves:
            if isinstance(move, Play):
                trick = [*course.trick_cards, move.card]
                gathered.append(sums(self._by_seat(self.dealt, theirs), trump, course, trick))
            else:
                mine = _swapped(self.dealt, course.stock) if move == Swap(self.number, True) else self.dealt
                gathered.append(sums(self._by_seat(mine, theirs), trump, course))
        return [after_bete(each, course.maker) for each in gathered]

    def _after_bids(self, bids: list[Suit | None], theirs: Cards) -> list[PerTeam]:
        course, stock = self.course, self.course.stock
        _, unseen = known_and_possible(course, self.number, self.dealt)
        more = self.rng.sample([card for card in unseen if card not in theirs], 6)
        sixes = self._by_seat(self.dealt, theirs)
        nines = self._by_seat((*self.dealt, *more[:3]), (*theirs, *more[3:]))

        @cache
        def gathered(trump: Suit) -> PerTeam:
            swaps = trump == suit_of(stock.turned)
            return sums([_swapped(hand, stock) if swaps else hand for hand in nines], trump, course)

        def after_pass() -> PerTeam:
            for number in range(len(stock.bids) + 1, MOST_BIDS):
                bidder = (course.voorhand + number) % 2
                if suit := likely_bid(sixes[bidder], stock.biddable_after(number), stock.turned):
                    return after_bete(gathered(suit), bidder)
            return 0, 0

        return [after_bete(gathered(suit), self.number) if suit else after_pass() for suit in bids]


def stakes_of(view: SeatView) -> Stakes:
    """Each hand's points, whatever the game's score."""
    return Stakes(replace(view, target=None))


def try_moves(view: SeatView, moves: Sequence[Move], deals: int, rng: random.Random) -> tuple[Array, Array]:
    course = view.course
    assert isinstance(course, KlaberjassCourse)
    seat = Trier(view.seat, view.dealt, course, rng)
    laps = chain.from_iterable(opponent_hands(course, view.seat, view.dealt, rng) for _ in count())
    hands, likelihoods = zip(*islice(laps, deals), strict=True)
    return np.array([seat.scores(moves, theirs) for theirs in hands]), np.array(likelihoods)


def choose_move(view: SeatView, mind: Mind, rng: random.Random) -> Decision:
    course, moves, clock = view.course, view.legal, Clock(mind.ms)
    assert isinstance(course, KlaberjassCourse)
    if len(moves) == 1:
        only = moves[0]
        return Decision(
            only, because("only-card", card=only.card) if isinstance(only, Play) else because("no-seven")
        )

    seat, stakes = Trier(view.seat, view.dealt, course, rng), stakes_of(view)
    hands, habit = opponent_hands(course, view.seat, view.dealt, rng), rule_based_move(view)
    contest = Contest(stakes, np.array([_HEAD_START * (move == habit) for move in moves]), _INTUITION)

    def play_round() -> tuple[Array, Array] | None:
        running = [moves[option] for option in contest.running]
        imagined = list(islice(hands, _DEALS_PER_ROUND))
        scores = np.array([seat.scores(running, theirs) for theirs, _ in imagined])
        return (scores, np.array([weight for _, weight in imagined])) if imagined else None

    best, runner_up = contest.run(play_round, mind.most_deals, clock)
    return Decision(moves[best], _explain(view, contest, stakes, best, runner_up))


def _compare(contest: Contest, stakes: Stakes, first: int, second: int) -> tuple[int, Array, int]:
    """What the first option gains over the second, each one's chance of the hand, and in how many deals."""
    scores, weights = contest.side_by_side(first, second)
    differences = stakes.difference(scores)
    return round(weights @ (differences[:, 0] - differences[:, 1])), weights @ (differences > 0), len(weights)


def _explain(view: SeatView, contest: Contest, stakes: Stakes, best: int, runner_up: int) -> Reason:
    assert view.course is not None
    assert view.stock is not None
    move, other = view.legal[best], view.legal[runner_up]
    if isinstance(move, Bid) and move.suit:
        gain, won, _ = _compare(contest, stakes, best, view.legal.index(Bid(view.seat, None)))
        return because("bid-pays", suit=move.suit, gain=max(gain, 0), chance=percent(won[0]))
    gain, won, deals = _compare(contest, stakes, best, runner_up)
    if isinstance(other, Bid) and other.suit:
        return because("bid-pass", suit=other.suit, gain=max(gain, 0), chance=percent(won[1]))
    if isinstance(move, Swap):
        return because("swap-pays" if move.swaps else "swap-keep", card=view.stock.turned, gain=max(gain, 0))

    assert isinstance(move, Play)
    assert isinstance(other, Play)
    cards = {"card": move.card, "instead": other.card}
    if gain < 1:
        return because("close-call", **cards)
    if won[0] - won[1] < TELLING_CHANCE:
        return because("best-average", **cards, gain=gain, deals=deals)
    code, bete = ("avoids-bete", 1 - won) if view.course.maker == view.seat else ("forces-bete", won)
    return because(code, **cards, chance=percent(bete[0]), other_chance=percent(bete[1]))
