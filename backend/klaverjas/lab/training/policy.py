"""Teaching the policy by self-play.

At each choice in a hand, every legal card is played out in the true deal. The network, which sees
only the seat's own cards, is moved towards the results; over many hands the hidden cards average out.
"""

import math
from collections.abc import Callable

import numpy as np

from klaverjas.bots.belief.playout import HABITS, choose_card, play_out
from klaverjas.bots.board.jit import count, inlined, kernel, lowest
from klaverjas.bots.board.position import POSITION, Array, Position, begin_deal, final_score, legal_in, play
from klaverjas.bots.board.random_draws import mix, uniform
from klaverjas.bots.models.policy.features import card_features, situation_features
from klaverjas.bots.models.policy.network import (
    FIRST_WIDTH,
    POINTS_PER_UNIT,
    SECOND_WIDTH,
    WEIGHTS,
    Thoughts,
    Weights,
    aligned_floats,
    new_thoughts,
    rate,
)
from klaverjas.bots.tactics.sound_play import EVERY_TACTIC, outlook_of
from klaverjas.lab.training.dealing import deal

HANDS_PER_STEP = 128
_PEAK_RATE, _LAST_RATE = 2e-3, 4e-5
_WEIGHT_DECAY = 0.04
# The line of play that is learned from wavers by this many points, so that it meets odd positions too.
_EXPLORING = 2.0
# Errors count most for cards rated within about this many points of the best.
_FOCUS = 5.0
_LEAST_ATTENTION = 0.1

_DESK = np.dtype(
    [
        ("hands", np.int64, 4),
        ("announced", np.int64, 4),
        # How the hand ends for team 0 if everyone plays their first choice from here, once that is known.
        ("outcome", np.int64),
        ("outcome_known", np.bool_),
        ("results", np.float64, 32),
        ("attention", np.float64, 32),
        ("first_error", np.float32, FIRST_WIDTH),
        ("second_error", np.float32, SECOND_WIDTH),
        ("situation_error", np.float32, FIRST_WIDTH),
    ],
    align=True,
)


@inlined
def _add(target: Array, source: Array) -> None:
    for unit in range(FIRST_WIDTH):
        target[unit] += source[unit]


@inlined
def _back_through_card(
    weights: Weights, gradient: Weights, thoughts: Thoughts, desk: Thoughts, card: int, error: float
) -> None:
    """Backpropagate one rating's error as far as `desk.first_error`."""
    first, second = thoughts.first[card], thoughts.second[card]
    for unit in range(SECOND_WIDTH):
        gradient.output[unit] += error * max(second[unit], 0)
        desk.second_error[unit] = error * weights.output[unit] if second[unit] > 0 else 0
        gradient.second_bias[unit] += desk.second_error[unit]
    for source in range(FIRST_WIDTH):
        total = np.float32(0)
        if first[source] > 0:
            for unit in range(SECOND_WIDTH):
                total += weights.second[source, unit] * desk.second_error[unit]
            for unit in range(SECOND_WIDTH):
                gradient.second[source, unit] += first[source] * desk.second_error[unit]
        desk.first_error[source] = total


@kernel
def _learn_choice(
    weights: Weights, gradient: Weights, thoughts: Thoughts, desk: Thoughts, position: Position, hand: int
) -> None:
    """Add the gradient of the squared gap between ratings and `desk.results`, less their common offset."""
    cards = legal_in(position, hand)
    rate(weights, thoughts, position, hand, cards)
    top, attention, offset = -1e9, 0.0, 0.0
    for card in range(32):
        if cards >> card & 1:
            top = max(top, thoughts.ratings[card])
    for card in range(32):
        if cards >> card & 1:
            desk.attention[card] = _LEAST_ATTENTION + math.exp((thoughts.ratings[card] - top) / _FOCUS)
            attention += desk.attention[card]
            offset += desk.attention[card] * (thoughts.ratings[card] - desk.results[card])

    sees = outlook_of(position, hand)
    desk.situation_error[:] = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        gap = thoughts.ratings[card] - desk.results[card] - offset / attention
        error = np.float32(gap * desk.attention[card] / attention / POINTS_PER_UNIT)
        _back_through_card(weights, gradient, thoughts, desk, card, error)  # type: ignore[arg-type]
        for table, pick in enumerate(card_features(position, sees, card)):
            _add(gradient.card[table, pick], desk.first_error)
        _add(desk.situation_error, desk.first_error)
    for table, pick in enumerate(situation_features(position, sees)):
        _add(gradient.situation[table, pick], desk.situation_error)
    _add(gradient.first_bias, desk.situation_error)


@kernel
def _study_choice(
    weights: Weights, gradient: Weights, thoughts: Thoughts, desk: Thoughts, positions: Array, habits: Array
) -> None:
    """Play out each legal card of `positions[0]` in the deal on the desk, and learn from the results."""
    position, trial = positions[0], positions[1]
    hand = desk.hands[position.seat] & ~position.gone
    cards = legal_in(position, hand)
    if count(cards) == 1:
        return
    if desk.outcome_known:
        first_choice = choose_card(weights, thoughts, position, hand, habits[position.seat], position.ply)
        desk.results[first_choice] = -desk.outcome if position.seat & 1 else desk.outcome
        cards ^= 1 << first_choice
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        positions[1] = position
        play(trial, card)
        play_out(weights, thoughts, trial, desk.hands, habits, position.ply)
        desk.results[card] = final_score(trial, position.seat) - final_score(trial, position.seat + 1)
    _learn_choice(weights, gradient, thoughts, desk, position, hand)


@kernel
def _study_self_play(
    weights: Weights,
    gradient: Weights,
    thoughts: Thoughts,
    desk: Thoughts,
    positions: Array,
    habits: Array,
    luck: int,
) -> None:
    position = positions[0]
    deal(desk.hands, luck)
    begin_deal(position, 0, 0, desk.hands, desk.announced)
    # People need not keep the tactics, so some seats play without them.
    for seat in range(4):
        habits[seat].tactics = EVERY_TACTIC if uniform(luck, 40 + seat) < 0.7 else 0
    desk.outcome_known = False
    while position.ply < 28:
        _study_choice(weights, gradient, thoughts, desk, positions, habits)
        seat = position.seat
        habits[seat].wavering = _EXPLORING
        hand = desk.hands[seat] & ~position.gone
        card = choose_card(weights, thoughts, position, hand, habits[seat], mix(luck, 50))
        habits[seat].wavering = 0
        if count(legal_in(position, hand)) > 1:
            desk.outcome, desk.outcome_known = -desk.results[card] if seat & 1 else desk.results[card], True
        play(position, card)


@kernel
def _adam_step(values: Array, gradient: Array, mean: Array, square: Array, rate: float) -> None:
    step, keep = np.float32(rate), np.float32(1 - rate * _WEIGHT_DECAY)
    for n in range(len(values)):
        # The tiny terms keep idle moments out of the subnormal range, where arithmetic is slow.
        mean[n] += np.float32(0.1) * (gradient[n] - mean[n]) + np.float32(1e-20)
        square[n] += np.float32(0.002) * (gradient[n] * gradient[n] - square[n]) + np.float32(1e-20)
        values[n] = keep * values[n] - step * mean[n] / (np.sqrt(square[n]) + np.float32(0.3))
        gradient[n] = 0


class PolicyLearner:
    """A network in training, with the state of its optimiser (AdamW)."""

    def __init__(self, seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self._values, self._gradient, self._mean, self._square = (aligned_floats(WEIGHTS) for _ in range(4))
        self.weights = self._values.view(WEIGHTS)[0]
        spreads = {"situation": 0.04, "card": 0.06, "second": 0.15, "output": 0.1}
        for layer, spread in spreads.items():
            self.weights[layer] = self._rng.normal(0, spread, self.weights[layer].shape)
        self._desk = np.zeros(1, _DESK)[0]
        self._positions = np.zeros(2, POSITION)
        self._habits = np.zeros(4, HABITS)
        self._tools = (self.weights, self._gradient.view(WEIGHTS)[0], new_thoughts(), self._desk)

    def study_self_play(self) -> None:
        _study_self_play(*self._tools, self._positions, self._habits, int(self._rng.integers(1 << 62)))

    def study_recorded(self, hands: Array, history: Array) -> None:
        """Learn the best card in each position of a hand that somebody played."""
        self._desk["hands"], self._desk["outcome_known"] = hands, False
        self._habits["tactics"] = EVERY_TACTIC
        for position in history[:28]:
            self._positions[0] = position
            _study_choice(*self._tools, self._positions, self._habits)

    def step(self, progress: float) -> None:
        """Apply what was studied; the rate warms up and then falls as `progress` goes from 0 to 1."""
        rate = min(progress * 200 + 0.01, 1) * (_LAST_RATE + (_PEAK_RATE - _LAST_RATE) * (1 - progress))
        _adam_step(self._values, self._gradient, self._mean, self._square, rate)

    def finish(self) -> Weights:
        """The weights, with the rows that no position ever picked set to zero."""
        squares = self._square.view(WEIGHTS)[0]
        for layer in ("situation", "card"):
            self.weights[layer][squares[layer].max(axis=-1) < 1e-16] = 0
        return self.weights


def train_policy(
    hands: int, seed: int, recorded: list[tuple[Array, Array]], advance: Callable[[int], None]
) -> Weights:
    """Learn from `hands` self-played hands, with the recorded ones spread over the second half."""
    learner = PolicyLearner(seed)
    steps = max(hands // HANDS_PER_STEP, 2)
    late_steps = steps - steps // 2
    for step in range(steps):
        for _ in range(HANDS_PER_STEP):
            learner.study_self_play()
        if step >= steps // 2:
            for deal_and_history in recorded[step - steps // 2 :: late_steps]:
                learner.study_recorded(*deal_and_history)
        learner.step(step / steps)
        advance(HANDS_PER_STEP)
    return learner.finish()
