"""Play or pass: each choice is played out in the same imagined deals."""

import random
from functools import partial

import numpy as np

from klaverjas.bots.belief.imagination import Imagination
from klaverjas.bots.board.position import Array
from klaverjas.bots.decide.contest import Clock, Contest
from klaverjas.bots.decide.stakes import Stakes
from klaverjas.bots.decide.trump import (
    DEALS_PER_ROUND,
    LEAST_DEALS,
    POINTS_PER_APPEAL,
    scores_with,
    with_trump,
)
from klaverjas.bots.levels import Mind
from klaverjas.bots.models.policy.network import Weights
from klaverjas.bots.tactics.rules_of_thumb import APPEAL, may_kraak, playing_chance
from klaverjas.rules.actions import Bid
from klaverjas.rules.cards import SUITS, Suit
from klaverjas.rules.play.course import Course
from klaverjas.rules.seats import Seat, clockwise_from, team_of
from klaverjas.rules.view import SeatView

# The rule of thumb starts this many points ahead when it is sure, and counts as much as so many deals.
_HEAD_START, _INTUITION = 80.0, 24


def _playing_chance(course: Course, hand: int) -> float:
    return playing_chance(hand, sum(1 << SUITS.index(suit) for suit in course.biddable_suits))


def _appeal(hand: int, suit: Suit) -> float:
    return float(APPEAL[with_trump(hand, suit) & 0xFF])


def _after_passing(course: Course, hands: list[int]) -> tuple[Seat, Suit]:
    """Who makes which suit trump if the seat in turn passes and the others go by rule of thumb."""
    later = clockwise_from(course.voorhand)[len(course.bids) + 1 :]
    willing = ((seat, course.biddable_suits) for seat in later if _playing_chance(course, hands[seat]) > 0.5)
    maker, suits = next(willing, (course.voorhand, course.nameable_suits))
    return maker, max(suits, key=partial(_appeal, hands[maker]))


def _scores(policy: Weights, course: Course, deals: Array, maker: Seat, trump: Suit) -> Array:
    """A seat that may pass has a kraak to fear: from every defender whom tactic 10 allows one."""
    scores = scores_with(policy, course, deals, maker, trump)
    if not course.rules.kraken:
        return scores
    defenders = with_trump(deals[:, 1 - team_of(maker) :: 2], trump).tolist()
    return np.asarray(scores << np.array([[any(map(may_kraak, hands))] for hands in defenders]))


def scores_after(policy: Weights, course: Course, bid: Bid, deals: Array) -> Array:
    """The scores[deal, team], doubling included, of deals that were imagined with clubs as trump."""
    if bid.suit is not None:
        return _scores(policy, course, deals, bid.seat, bid.suit)
    outcomes = [_after_passing(course, hands) for hands in deals.tolist()]
    scores = np.zeros((len(deals), 2), np.int64)
    for outcome in set(outcomes):
        alike = np.array([each == outcome for each in outcomes])
        scores[alike] = _scores(policy, course, deals[alike], *outcome)
    return scores


def choose_bid(view: SeatView, mind: Mind, stakes: Stakes, rng: random.Random) -> Bid:
    course, clock = view.course, Clock(mind.ms)
    assert course is not None
    suits, imagination = course.biddable_suits, Imagination(view, SUITS[0], mind, rng)
    bids = [Bid(view.seat, suit) for suit in (*suits, None)]
    thumb = _playing_chance(course, imagination.dealt)
    appeals = POINTS_PER_APPEAL * np.array([_appeal(imagination.dealt, suit) for suit in suits])
    impressions = np.append(_HEAD_START * thumb + appeals - appeals.max(), _HEAD_START * (1 - thumb))
    contest = Contest(stakes, impressions, _INTUITION)
    most_deals = max(mind.most_deals, LEAST_DEALS)

    def play_round() -> tuple[Array, Array]:
        deals, weights = imagination.more(min(DEALS_PER_ROUND, most_deals - contest.deals))
        scores = [scores_after(imagination.policy, course, bids[each], deals) for each in contest.running]
        return np.stack(scores, axis=1), weights

    return bids[contest.run(play_round, most_deals, clock)]
