"""Bids, swaps and cards: each option is scored in the same imagined deals, for the chance of the game."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, count, islice

import numpy as np

from klaverjas.bots.board.endings import MOST_TRICKS
from klaverjas.bots.board.position import Array
from klaverjas.bots.decide.contest import Clock, Contest
from klaverjas.bots.decide.proof import Proof
from klaverjas.bots.klaberjass.imagination import Cards, known_and_possible, opponent_hands
from klaverjas.bots.klaberjass.judgement import likely_bid, rule_based_move
from klaverjas.bots.klaberjass.outcomes import OpenHand, after_bete
from klaverjas.bots.klaberjass.stakes import KlaberjassStakes
from klaverjas.bots.levels import Mind
from klaverjas.rules.actions import Bid, Move, Play, Swap
from klaverjas.rules.cards import Card, Suit, suit_of
from klaverjas.rules.play.stock import Stock
from klaverjas.rules.seats import PerTeam
from klaverjas.rules.variants.klaberjass import MOST_BIDS, KlaberjassCourse
from klaverjas.rules.view import SeatView

_DEALS_PER_ROUND = 8
_MOST_LINES = 60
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
        if course.phase == "play":
            hand = OpenHand(self._by_seat(self.dealt, theirs), trump, course)
            gathered = [hand.best_play(trick) for trick in self._tricks(moves)]
        else:
            swapped = _swapped(self.dealt, course.stock)
            own = (swapped if move == Swap(self.number, True) else self.dealt for move in moves)
            gathered = [OpenHand(self._by_seat(mine, theirs), trump, course).best_play() for mine in own]
        return [after_bete(each, course.maker) for each in gathered]

    def endings(self, moves: Sequence[Move]) -> Iterator[tuple[Array, Array]]:
        """For a `Proof`. A score only rises with a seat's card points, so the two extremes stand for all."""
        course, tricks = self.course, self._tricks(moves)
        assert course.trump is not None
        hands = opponent_hands(course, self.number, self.dealt, self.rng)
        while batch := list(islice(hands, 2 * _DEALS_PER_ROUND)):
            opened = (
                OpenHand(self._by_seat(self.dealt, theirs), course.trump, course) for theirs, _ in batch
            )
            sums = (each for hand in opened for trick in tricks for each in hand.extremes(trick))
            scores = np.array([after_bete(each, course.maker) for each in sums])
            yield scores, np.arange(0, len(scores), 2).reshape(len(batch), -1)

    def lines(self, plays: Sequence[Play], theirs: Cards) -> list[list[int]]:
        """For each play, the cards from the start of its trick on, when both play their best."""
        assert self.course.trump is not None
        hand = OpenHand(self._by_seat(self.dealt, theirs), self.course.trump, self.course)
        return [hand.best_line(trick) for trick in self._tricks(plays)]

    def _tricks(self, moves: Sequence[Move]) -> list[list[Card]]:
        return [[*self.course.trick_cards, move.card] for move in moves if isinstance(move, Play)]

    def _after_bids(self, bids: list[Suit | None], theirs: Cards) -> list[PerTeam]:
        course, stock = self.course, self.course.stock
        _, unseen = known_and_possible(course, self.number, self.dealt)
        more = self.rng.sample([card for card in unseen if card not in theirs], 6)
        sixes = self._by_seat(self.dealt, theirs)
        nines = self._by_seat((*self.dealt, *more[:3]), (*theirs, *more[3:]))

        @cache
        def gathered(trump: Suit) -> PerTeam:
            swaps = trump == suit_of(stock.turned)
            hands = [_swapped(hand, stock) if swaps else hand for hand in nines]
            return OpenHand(hands, trump, course).best_play()

        def after_pass() -> PerTeam:
            for number in range(len(stock.bids) + 1, MOST_BIDS):
                bidder = (course.voorhand + number) % 2
                if suit := likely_bid(sixes[bidder], stock.biddable_after(number), stock.turned):
                    return after_bete(gathered(suit), bidder)
            return 0, 0

        return [after_bete(gathered(suit), self.number) if suit else after_pass() for suit in bids]


def _imagined(view: SeatView, deals: int, rng: random.Random) -> tuple[Trier, Sequence[Cards], Array]:
    course = view.course
    assert isinstance(course, KlaberjassCourse)
    laps = chain.from_iterable(opponent_hands(course, view.seat, view.dealt, rng) for _ in count())
    hands, likelihoods = zip(*islice(laps, deals), strict=True)
    return Trier(view.seat, view.dealt, course, rng), hands, np.array(likelihoods)


def try_moves(view: SeatView, moves: Sequence[Move], deals: int, rng: random.Random) -> tuple[Array, Array]:
    seat, hands, weights = _imagined(view, deals, rng)
    return np.array([seat.scores(moves, theirs) for theirs in hands]), weights


def lines_after(view: SeatView, plays: Sequence[Play], deals: int, rng: random.Random) -> tuple[Array, Array]:
    seat, hands, weights = _imagined(view, min(deals, _MOST_LINES), rng)
    return np.array([seat.lines(plays, theirs) for theirs in hands], np.uint8), weights


def choose_move(view: SeatView, mind: Mind, rng: random.Random) -> Move:
    course, moves, clock = view.course, view.legal, Clock(mind.ms)
    assert isinstance(course, KlaberjassCourse)
    seat, stakes = Trier(view.seat, view.dealt, course, rng), KlaberjassStakes(view)
    is_ending = mind.makes_exceptions and len(view.hand) <= MOST_TRICKS
    proof = Proof(seat.endings(moves) if is_ending else (), len(moves), stakes, clock)
    hands, habit = opponent_hands(course, view.seat, view.dealt, rng), rule_based_move(view)
    contest = Contest(stakes, np.array([_HEAD_START * (move == habit) for move in moves]), _INTUITION)

    def play_round() -> tuple[Array, Array] | None:
        running = [moves[option] for option in contest.running]
        imagined = list(islice(hands, _DEALS_PER_ROUND))
        scores = np.array([seat.scores(running, theirs) for theirs, _ in imagined])
        return (scores, np.array([weight for _, weight in imagined])) if imagined else None

    return moves[proof.improved(contest.run(play_round, mind.most_deals, clock))]
