"""Fitting the kraken model to played hands, and checking it on hands that it has not seen."""

from dataclasses import dataclass

import numpy as np

from klaverjas.bots.belief.playout import score_deals, steady_habits
from klaverjas.bots.board.position import Array
from klaverjas.bots.board.random_draws import mix
from klaverjas.bots.models.kraken_odds import chance_of_hand, features
from klaverjas.bots.models.policy.network import Weights
from klaverjas.bots.tactics.rules_of_thumb import may_kraak
from klaverjas.lab.training.dealing import deal

_RIDGE = 1.0
_NEWTON_STEPS = 8


@dataclass(frozen=True)
class PlayedHands:
    """Hands with seat 0 as maker: each seat's cards, and each team's undoubled score."""

    hands: Array
    scores: Array


@dataclass(frozen=True)
class Band:
    """The cases to which the model gave about the same chance."""

    cases: int
    predicted: float
    observed: float


def self_play(weights: Weights, count: int, seed: int) -> PlayedHands:
    hands = np.zeros((count, 4), np.int64)
    for number in range(count):
        deal(hands[number], mix(seed, number))
    return PlayedHands(hands, score_deals(weights, hands, 0, 0, steady_habits(), seed))


def _cases(played: PlayedHands) -> tuple[Array, Array]:
    """The features of each call that tactic 10 would allow, and whether the caller's team won the hand.

    A raise stands for a hand that meets tactic 10: that is all that a seat can count on.
    """
    able = np.array([[may_kraak(hand) for hand in deal] for deal in played.hands.tolist()])
    kraak, rekraak = able[:, 1] | able[:, 3], able[:, 0] | able[:, 2]
    reached = (np.ones(len(able), bool), kraak, kraak & rekraak)
    rows, won = [], []
    for raises, possible in enumerate(reached):
        for seat in (0, 2) if raises == 1 else (1, 3):
            cases = possible & able[:, seat]
            hands, scores = played.hands[cases, seat], played.scores[cases]
            rows.append(features(hands, np.full(len(hands), seat), np.full(len(hands), raises)))
            won.append(scores[:, seat % 2] > scores[:, 1 - seat % 2])
    return np.concatenate(rows), np.concatenate(won)


def fit_kraken(played: PlayedHands) -> Array:
    """Logistic regression by Newton's method."""
    rows, won = _cases(played)
    coefficients = np.zeros(rows.shape[1])
    for _step in range(_NEWTON_STEPS):
        chances = chance_of_hand(coefficients, rows)
        curvature = rows.T @ (rows * (chances * (1 - chances))[:, None]) + _RIDGE * np.eye(len(coefficients))
        coefficients += np.linalg.solve(curvature, rows.T @ (won - chances) - _RIDGE * coefficients)
    return coefficients


def calibration(coefficients: Array, unseen: PlayedHands) -> list[Band]:
    """Predicted against observed wins in tenths."""
    rows, won = _cases(unseen)
    chances = chance_of_hand(coefficients, rows)
    tenths = (10 * chances).astype(int)
    bands = (tenths == tenth for tenth in np.unique(tenths))
    return [Band(int(band.sum()), float(chances[band].mean()), float(won[band].mean())) for band in bands]
