"""A small network that rates each card in points of the hand's final score difference.

A card's first layer is the sum of the rows that its features and the situation's pick. It works in whole
numbers, which is twice as fast as in floats and gives the same rating on every processor.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

from klaverjas.bots.board.jit import inlined, kernel, lowest
from klaverjas.bots.board.position import Array, Position
from klaverjas.bots.models.policy.features import (
    CARD_FEATURES,
    FEATURE_VALUES,
    SIDE_SUITS,
    SITUATION_FEATURES,
    SUIT_FEATURES,
    card_features,
    situation_features,
    suit_features,
)
from klaverjas.bots.models.policy.vectors import add_rows, project, rectified_dot, rectify
from klaverjas.bots.tactics.sound_play import Outlook, outlook_of

MOST_WIDTH, SECOND_WIDTH = 512, 32
POINTS_PER_UNIT = 20.0
# A weight or a layer's value of 1 is stored as 1 << FRACTION_BITS.
FRACTION_BITS = 11
_POINTS_PER_STEP = POINTS_PER_UNIT / (1 << 2 * FRACTION_BITS)

Weights = Any
Thoughts = Any
# Room to work in, and the ratings last worked out, by card.
THOUGHTS = np.dtype(
    [
        ("situation", np.int16, MOST_WIDTH),
        ("first", np.int16, MOST_WIDTH),
        ("second", np.int32, SECOND_WIDTH),
        ("ratings", np.float64, 32),
    ],
    align=True,
)


def _layout(width: int) -> np.dtype[Any]:
    return np.dtype(
        [
            ("situation", np.int16, (SITUATION_FEATURES, FEATURE_VALUES, width)),
            ("suit", np.int16, (SUIT_FEATURES, FEATURE_VALUES, width)),
            ("card", np.int16, (CARD_FEATURES, FEATURE_VALUES, width)),
            # By pair of inputs, output, and which of the pair.
            ("second", np.int16, (width // 2, SECOND_WIDTH, 2)),
            ("second_bias", np.int32, SECOND_WIDTH),
            ("output", np.int32, SECOND_WIDTH),
            ("first_bias", np.int16, width),
        ],
        align=True,
    )


def _aligned(dtype: np.dtype[Any]) -> Any:
    """One zeroed record, starting at a cache line so that no row straddles more than it must."""
    room = np.zeros(dtype.itemsize + 64, np.uint8)
    start = -room.ctypes.data % 64
    return room[start : start + dtype.itemsize].view(dtype)[0]


def weights_from(layers: Mapping[str, Array]) -> Weights:
    width = len(layers["first_bias"])
    if width > MOST_WIDTH or width.bit_count() != 1:
        raise ValueError(f"the first layer's width is {width}, and no power of two up to {MOST_WIDTH}")
    weights = _aligned(_layout(width))
    for name in weights.dtype.names:
        weights[name] = layers[name]
    return weights


def new_thoughts() -> Thoughts:
    return _aligned(THOUGHTS)


@inlined
def _rate_card(weights: Weights, thoughts: Thoughts, features: tuple[int, ...]) -> float:
    add_rows(thoughts.first, thoughts.situation, weights.card, features)
    rectify(thoughts.first, weights.first_bias)
    project(thoughts.second, weights.second_bias, weights.second, thoughts.first)
    return float(_POINTS_PER_STEP * rectified_dot(thoughts.second, FRACTION_BITS, weights.output))


@kernel
def rate(weights: Weights, thoughts: Thoughts, position: Position, hand: int, cards: int) -> None:
    """Set `thoughts.ratings` for some cards of the seat to play. Only their differences mean anything."""
    sees: Outlook = outlook_of(position, hand)
    add_rows(thoughts.situation, weights.first_bias, weights.situation, situation_features(position, sees))
    for first in SIDE_SUITS:
        add_rows(thoughts.situation, thoughts.situation, weights.suit, suit_features(sees, first))
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        thoughts.ratings[card & 31] = _rate_card(weights, thoughts, card_features(position, sees, card))
