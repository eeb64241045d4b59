"""Naming trump: each suit is played out in the same imagined deals (tactic 1)."""

import random
from typing import Any

import numpy as np

from klaverjas.bots.belief.imagination import Imagination
from klaverjas.bots.belief.playout import score_deals, steady_habits
from klaverjas.bots.board.bitboards import DECK, rule_bits
from klaverjas.bots.board.position import Array
from klaverjas.bots.decide.contest import Clock, Contest
from klaverjas.bots.decide.stakes import Stakes
from klaverjas.bots.levels import Mind
from klaverjas.bots.models.policy.network import Weights
from klaverjas.bots.tactics.rules_of_thumb import APPEAL
from klaverjas.rules.actions import NameTrump
from klaverjas.rules.cards import SUITS, Suit
from klaverjas.rules.play.course import Course
from klaverjas.rules.seats import Seat
from klaverjas.rules.view import SeatView

DEALS_PER_ROUND = 24
# Even a beginner gives trump this much thought.
LEAST_DEALS = 12
# One unit of appeal is worth about this many points.
POINTS_PER_APPEAL = 12.0
# The first impression, which prefers jack and nine, counts as much as this many deals.
_INTUITION = 12


def with_trump(cards: Any, suit: Suit) -> Any:
    """A mask or an array of masks, made with clubs as trump, turned so that `suit` is."""
    turn = 8 * SUITS.index(suit)
    return (cards >> turn | cards << 32 - turn) & DECK


def scores_with(policy: Weights, course: Course, deals: Array, maker: Seat, trump: Suit) -> Array:
    """The scores[deal, team], doubled where the suit doubles, of deals imagined with clubs as trump."""
    turned, rules = with_trump(deals, trump), rule_bits(course.rules)
    scores = score_deals(policy, turned, maker, course.voorhand, steady_habits(), 0, rules)
    return 2 * scores if trump in course.doubling_suits else scores


def choose_trump(view: SeatView, mind: Mind, stakes: Stakes, rng: random.Random) -> NameTrump:
    course, clock = view.course, Clock(mind.ms)
    assert course is not None
    imagination = Imagination(view, SUITS[0], mind, rng)
    holdings = imagination.dealt >> 8 * np.arange(4) & 0xFF
    contest = Contest(stakes, POINTS_PER_APPEAL * APPEAL[holdings], _INTUITION)
    most_deals = max(mind.most_deals, LEAST_DEALS)
    contest.running = np.array([SUITS.index(suit) for suit in course.nameable_suits])

    def play_round() -> tuple[Array, Array]:
        deals, weights = imagination.more(min(DEALS_PER_ROUND, most_deals - contest.deals))
        suits = (SUITS[suit] for suit in contest.running.tolist())
        scores = [scores_with(imagination.policy, course, deals, course.maker, suit) for suit in suits]
        return np.stack(scores, axis=1), weights

    return NameTrump(view.seat, SUITS[contest.run(play_round, most_deals, clock)])
