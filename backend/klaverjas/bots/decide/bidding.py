"""Play or pass on a turned trump: both are played out in the same imagined deals."""

import random

import numpy as np

from klaverjas.bots.belief.imagination import Imagination
from klaverjas.bots.board.position import Array
from klaverjas.bots.decide.contest import Clock, Contest
from klaverjas.bots.decide.stakes import Stakes
from klaverjas.bots.decide.trump import DEALS_PER_ROUND, LEAST_DEALS, scores_with, with_trump
from klaverjas.bots.levels import Mind
from klaverjas.bots.reasons import Decision, because, percent
from klaverjas.bots.tactics.rules_of_thumb import APPEAL, may_kraak, playing_chance
from klaverjas.rules.actions import Bid
from klaverjas.rules.cards import SUITS, Suit, suit_of
from klaverjas.rules.play.course import Course
from klaverjas.rules.seats import Seat, clockwise_from, team_of
from klaverjas.rules.view import SeatView

# The rule of thumb starts this many points ahead when it is sure, and counts as much as so many deals.
_HEAD_START, _INTUITION = 80.0, 24


def _after_passing(course: Course, turned: Suit, hands: Array) -> tuple[Seat, Suit]:
    """Who makes which suit trump if the seat in turn passes and the others go by rule of thumb."""
    for seat in clockwise_from(course.voorhand)[len(course.bids) + 1 :]:
        if playing_chance(with_trump(hands[seat], turned)) > 0.5:
            return seat, turned
    voorhand = hands[course.voorhand]
    return course.voorhand, max(
        course.nameable_suits, key=lambda suit: APPEAL[with_trump(voorhand, suit) & 0xFF]
    )


def _scores(course: Course, deals: Array, maker: Seat, trump: Suit) -> Array:
    """A seat that may pass has a kraak to fear: from every defender whom tactic 10 allows one."""
    scores = scores_with(course, deals, maker, trump)
    if not course.rules.kraken:
        return scores
    defenders = with_trump(deals[:, 1 - team_of(maker) :: 2], trump).tolist()
    return np.asarray(scores << np.array([[any(map(may_kraak, hands))] for hands in defenders]))


def scores_after(course: Course, bid: Bid, deals: Array) -> Array:
    """The scores[deal, team], doubling included, of deals that were imagined with clubs as trump."""
    assert course.spare is not None
    if bid.suit is not None:
        return _scores(course, deals, bid.seat, bid.suit)
    outcomes = [_after_passing(course, suit_of(course.spare), hands) for hands in deals]
    scores = np.zeros((len(deals), 2), np.int64)
    for outcome in set(outcomes):
        alike = np.array([each == outcome for each in outcomes])
        scores[alike] = _scores(course, deals[alike], *outcome)
    return scores


def choose_bid(view: SeatView, mind: Mind, stakes: Stakes, rng: random.Random) -> Decision:
    course, clock = view.course, Clock(mind.ms)
    assert course is not None
    assert course.spare is not None
    suit = suit_of(course.spare)
    bids = Bid(view.seat, suit), Bid(view.seat, None)
    imagination = Imagination(view, SUITS[0], mind, rng)
    thumb = playing_chance(with_trump(imagination.dealt, suit))
    contest = Contest(stakes, _HEAD_START * np.array([thumb, 1 - thumb]), _INTUITION)
    most_deals = max(mind.most_deals, LEAST_DEALS)

    def play_round() -> tuple[Array, Array]:
        deals, weights = imagination.more(min(DEALS_PER_ROUND, most_deals - contest.deals))
        return np.stack([scores_after(course, bid, deals) for bid in bids], axis=1), weights

    best, other = contest.run(play_round, most_deals, clock)
    scores, weights = contest.side_by_side(0, 1)
    differences = stakes.difference(scores)
    gain = round(weights @ (differences[:, best] - differences[:, other]))
    chance = percent(weights @ (differences[:, 0] > 0))
    if stakes.for_game and gain < 1:
        game = [percent(each) for each in weights @ stakes.chance_of_game(scores)]
        if game[best] > game[other]:
            return Decision(bids[best], because("bid-wins-game", chance=game[best], other_chance=game[other]))
    if gain < 1:
        return Decision(bids[best], because("bid-close-call", suit=suit, chance=chance))
    return Decision(bids[best], because(("bid-pays", "bid-pass")[best], suit=suit, gain=gain, chance=chance))
