"""A small network that rates each card in points of the hand's final score difference.

A card's first layer is the sum of the rows that its features and the situation's pick.
"""

from typing import Any

import numpy as np

from klaverjas.bots.board.jit import inlined, kernel, lowest
from klaverjas.bots.board.position import Array, Position
from klaverjas.bots.models.policy.features import (
    CARD_FEATURES,
    FEATURE_VALUES,
    SITUATION_FEATURES,
    card_features,
    situation_features,
)
from klaverjas.bots.models.policy.vectors import add_rows, project, rectified_dot
from klaverjas.bots.tactics.sound_play import Outlook, outlook_of

FIRST_WIDTH, SECOND_WIDTH = 64, 32
POINTS_PER_UNIT = 20.0

Weights = Any
WEIGHTS = np.dtype(
    [
        ("situation", np.float32, (SITUATION_FEATURES, FEATURE_VALUES, FIRST_WIDTH)),
        ("card", np.float32, (CARD_FEATURES, FEATURE_VALUES, FIRST_WIDTH)),
        ("first_bias", np.float32, FIRST_WIDTH),
        ("second", np.float32, (FIRST_WIDTH, SECOND_WIDTH)),
        ("second_bias", np.float32, SECOND_WIDTH),
        ("output", np.float32, SECOND_WIDTH),
    ],
    align=True,
)

# What the network last worked out, by card.
Thoughts = Any
THOUGHTS = np.dtype(
    [
        ("situation", np.float32, FIRST_WIDTH),
        ("first", np.float32, (32, FIRST_WIDTH)),
        ("second", np.float32, (32, SECOND_WIDTH)),
        ("ratings", np.float32, 32),
    ],
    align=True,
)


def aligned_floats(dtype: np.dtype[Any]) -> Array:
    """Zeroed floats for one record, starting at a cache line so that no row straddles more than it must."""
    room = np.zeros(dtype.itemsize + 64, np.uint8)
    start = -room.ctypes.data % 64
    return room[start : start + dtype.itemsize].view(np.float32)


def new_thoughts() -> Thoughts:
    return aligned_floats(THOUGHTS).view(THOUGHTS)[0]


@inlined
def _rate_card(weights: Weights, thoughts: Thoughts, features: tuple[int, ...], card: int) -> None:
    first, second = thoughts.first[card & 31], thoughts.second[card & 31]
    add_rows(first, thoughts.situation, weights.card, features)
    for unit in range(FIRST_WIDTH):
        first[unit] = max(first[unit], np.float32(0))
    project(second, weights.second_bias, weights.second, first)
    thoughts.ratings[card & 31] = POINTS_PER_UNIT * rectified_dot(second, weights.output)


@kernel
def rate(weights: Weights, thoughts: Thoughts, position: Position, hand: int, cards: int) -> None:
    """Set `thoughts.ratings` for some cards of the seat to play. Only their differences mean anything."""
    sees: Outlook = outlook_of(position, hand)
    add_rows(thoughts.situation, weights.first_bias, weights.situation, situation_features(position, sees))
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        _rate_card(weights, thoughts, card_features(position, sees, card), card)
