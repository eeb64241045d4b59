"""Judging one move from the seat's own view. It loads the bots' search, so it runs in a worker."""

import math
from dataclasses import replace

import numpy as np

from klaverjas.bots.board.position import Array
from klaverjas.bots.levels import ADVICE_DEALS, MINDS
from klaverjas.bots.player import decide_as, explain, stakes_of, try_moves
from klaverjas.review.judgement import LEAST_POINTS, Estimate, Judgement, verdict_on
from klaverjas.rules.actions import Move, Play
from klaverjas.rules.cards import Card
from klaverjas.rules.view import SeatView

# Where there is no cost to measure, a third will do for the graph.
_SHARE_FOR_OUTLOOK = 3


def judge(view: SeatView, move: Move, in_person: bool = True, seed: int = 0) -> Judgement:
    """The engine chooses first, and the cost is measured in other deals.

    The best of several noisy means is too high in the deals that made it the best, but not in new ones.
    """
    stakes = stakes_of(view)
    for_choosing, for_measuring = 2 * seed, 2 * seed + 1
    scores, weights = try_moves(view, [move], ADVICE_DEALS[view.game] // _SHARE_FOR_OUTLOOK, for_measuring)
    outlook = estimate(stakes.difference(scores[:, 0]) * view.multiplier, weights).mean
    if not in_person or len(view.legal) == 1:
        return Judgement("forced" if in_person else "stand-in", outlook)

    # Fewer where deals that fit the announcements are hard to find, so that the job stays small.
    deals = _SHARE_FOR_OUTLOOK * len(weights)
    advice = decide_as(replace(MINDS["master"], ms=math.inf, most_deals=deals), view, for_choosing)
    if advice == move:
        return Judgement("best", outlook, advice, explain(view, move))

    scores, weights = try_moves(view, [move, advice], deals, for_measuring)
    points = stakes.difference(scores) * view.multiplier
    percents = 100 * stakes.chance_of_game(scores) if stakes.for_game else np.zeros_like(points)
    cost, game_cost = (estimate(each[:, 1] - each[:, 0], weights) for each in (points, percents))
    verdict = verdict_on(cost, game_cost, view.multiplier)
    why = explain(view, advice, move, deals, for_measuring) if verdict == "mistake" else explain(view, move)
    good = _good_cards(view, move, advice, deals) if verdict == "mistake" else ()
    return Judgement(verdict, estimate(points[:, 0], weights).mean, advice, why, cost, game_cost, good)


def _good_cards(view: SeatView, move: Move, advice: Move, deals: int) -> tuple[Card, ...]:
    if not isinstance(advice, Play):
        return ()
    plays = [advice, *(each for each in view.legal if isinstance(each, Play) and each not in (move, advice))]
    scores, weights = try_moves(view, plays, deals // _SHARE_FOR_OUTLOOK, 0)
    means = weights @ stakes_of(view).difference(scores) / weights.sum()
    return tuple(play.card for play, mean in zip(plays, means, strict=True) if means[0] - mean < LEAST_POINTS)


def estimate(values: Array, weights: Array) -> Estimate:
    """A weighted mean, whose error grows as the weight gathers in fewer deals."""
    shares = weights / weights.sum()
    mean = float(shares @ values)
    return Estimate(round(mean, 4), round(math.sqrt(shares**2 @ (values - mean) ** 2), 4))
