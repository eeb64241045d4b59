"""Kraken, rekraken and superkraken: tactic 10's hand, then simulation and the learned model together."""

import random

import numpy as np

from klaverjas.bots.belief.imagination import Imagination
from klaverjas.bots.belief.playout import score_deals, steady_habits
from klaverjas.bots.board.bitboards import mask_of, rule_bits
from klaverjas.bots.board.position import Array
from klaverjas.bots.decide.contest import Clock
from klaverjas.bots.decide.stakes import Stakes
from klaverjas.bots.levels import Mind
from klaverjas.bots.models.kraken_odds import chance_of_hand, features
from klaverjas.bots.models.model import Model
from klaverjas.bots.tactics.rules_of_thumb import may_kraak
from klaverjas.rules.actions import Kraak
from klaverjas.rules.view import SeatView

_DEALS_PER_ROUND = 64
_LEAST_DEALS, _MOST_DEALS = 32, 1024
# The model's estimate counts as much as this many imagined deals.
_MODEL_DEALS = 200


def _simulate(view: SeatView, trump: str, mind: Mind, rng: random.Random) -> tuple[Array, Array]:
    """The scores[deal, team] of imagined deals, and weights that sum to 1."""
    course, clock = view.course, Clock(mind.ms)
    assert course is not None
    imagination = Imagination(view, trump, mind, rng)
    wanted = min(max(mind.most_deals, _LEAST_DEALS), _MOST_DEALS)
    seats, rules = (course.maker, course.voorhand), rule_bits(course.rules)
    scores, weights = [], []
    while True:
        deals, likelihoods = imagination.more(min(wanted, _DEALS_PER_ROUND))
        scores.append(score_deals(imagination.policy, deals, *seats, steady_habits(), 0, rules))
        weights.append(likelihoods)
        wanted -= len(deals)
        if wanted == 0 or not clock.allows_another_round():
            joined = np.concatenate(weights)
            return np.concatenate(scores), joined / joined.sum()


def choose_kraak(
    view: SeatView, trump: str, mind: Mind, model: Model, stakes: Stakes, rng: random.Random
) -> Kraak:
    assert view.course is not None
    hand = mask_of(view.dealt, trump)
    if not may_kraak(hand):
        return Kraak(view.seat, raises=False)

    scores, weights = _simulate(view, trump, mind, rng)
    won = stakes.difference(scores) > 0
    simulated = float(weights @ won)
    if simulated <= 0.5:
        return Kraak(view.seat, raises=False)

    role = (view.seat - view.course.maker) % 4
    row = features(np.array([hand]), np.array([role]), np.array([view.course.kraak]), view.rules.roem_in_hand)
    learned = float(chance_of_hand(model.kraken, row)[0])
    chance = (len(won) * simulated + _MODEL_DEALS * learned) / (len(won) + _MODEL_DEALS)
    # Won and lost deals are weighted again to match that chance; doubling must then pay on average.
    weights = weights * np.where(won, chance / simulated, (1 - chance) / max(1 - simulated, 1e-9))
    return Kraak(view.seat, raises=bool(weights @ (stakes.worth(2 * scores) - stakes.worth(scores)) > 0))
