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
from klaverjas.bots.decide.stakes import Stakes
from klaverjas.bots.klaberjass.imagination import Cards, known_and_possible, opponent_hands
from klaverjas.bots.klaberjass.judgement import likely_bid, rule_based_move
from klaverjas.bots.klaberjass.outcomes import OpenHand, after_bete
from klaverjas.bots.klaberjass.stakes import KlaberjassStakes
from klaverjas.bots.levels import Mind
from klaverjas.bots.reasons import TELLING_CHANCE, Decision, Reason, because, percent
from klaverjas.rules.actions import Bid, Move, Play, Swap
from klaverjas.rules.cards import Card, Suit, suit_of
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

    best, runner_up = contest.run(play_round, mind.most_deals, clock)
    if better := proof.better_than(best):
        move, other = moves[better[0]], moves[best]
        assert isinstance(move, Play)
        assert isinstance(other, Play)
        return Decision(move, because(better[1], card=move.card, instead=other.card))
    return Decision(moves[best], _explain(view, contest, stakes, best, runner_up))


def _compare(contest: Contest, stakes: Stakes, first: int, second: int) -> tuple[int, Array, int]:
    """What the first option gains over the second, each one's chance of the hand, and in how many deals."""
    scores, weights = contest.side_by_side(first, second)
    differences = stakes.difference(scores)
    return round(weights @ (differences[:, 0] - differences[:, 1])), weights @ (differences > 0), len(weights)


def _for_the_game(contest: Contest, stakes: Stakes, first: int, second: int) -> dict[str, int]:
    """Each option's chance of the game, if the first one's is the better."""
    if not stakes.for_game:
        return {}
    scores, weights = contest.side_by_side(first, second)
    chance, other_chance = map(percent, weights @ stakes.chance_of_game(scores))
    return {"chance": chance, "other_chance": other_chance} if chance > other_chance else {}


def _explain(view: SeatView, contest: Contest, stakes: Stakes, best: int, runner_up: int) -> Reason:
    assert view.course is not None
    assert view.stock is not None
    move, other = view.legal[best], view.legal[runner_up]
    if isinstance(move, Bid) and move.suit:
        runner_up = view.legal.index(Bid(view.seat, None))
    gain, won, deals = _compare(contest, stakes, best, runner_up)
    if gain < 1 and (chances := _for_the_game(contest, stakes, best, runner_up)):
        if isinstance(move, Play) and isinstance(other, Play):
            return because("wins-game", card=move.card, instead=other.card, **chances)
        if isinstance(move, Bid):
            return because("bid-wins-game", **chances)
    if isinstance(move, Bid) and move.suit:
        return because("bid-pays", suit=move.suit, gain=max(gain, 0), chance=percent(won[0]))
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
