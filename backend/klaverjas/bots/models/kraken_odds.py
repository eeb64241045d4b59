"""A logistic model of the chance that a seat's team wins the hand, from its cards and the kraken so far.

It only knows hands that tactic 10 allows to kraak.
"""

import numpy as np

from klaverjas.bots.board.bitboards import ACE, ACES, EVERY_SUIT, JACK, NINE, STUK, TEN, TRUMPS
from klaverjas.bots.board.position import Array


def _hand_features(hands: Array, roem_in_hand: bool) -> list[Array]:
    trumps = np.bitwise_count(hands & TRUMPS)
    jack, nine = hands >> JACK & 1, hands >> NINE & 1
    side_aces = np.bitwise_count(hands & ACES & ~TRUMPS)
    sides = [hands >> 8 * suit & 0xFF for suit in (1, 2, 3)]
    threes = (hands & hands >> 1 & hands >> 2 & EVERY_SUIT * 0x3F) * roem_in_hand
    fours = (hands & hands >> 8 & hands >> 16 & hands >> 24) * roem_in_hand
    return [
        np.ones(len(hands)),
        *(trumps >= length for length in (4, 5)),
        *(hands >> rank & 1 for rank in (JACK, ACE, TEN)),
        jack & nine,
        jack * (trumps >= 4),
        hands & STUK == STUK,
        *(side_aces >= number for number in (2, 3)),
        sum((side >> TEN & side >> ACE & 1 for side in sides), np.zeros(len(hands))),
        sum((side >> TEN & 1 for side in sides), np.zeros(len(hands))),
        sum((side == 0 for side in sides), np.zeros(len(hands))),
        threes != 0,
        threes & threes >> 1 != 0,
        threes & threes >> 2 != 0,
        fours >> JACK != 0,
    ]


def features(hands: Array, roles: Array, raises: Array, roem_in_hand: bool = True) -> Array:
    """A row for each hand. A role is the seat counted from the maker; `raises` is how many went before."""
    columns = np.stack(_hand_features(hands, roem_in_hand), axis=1).astype(float)
    # Cards count differently for defenders, for the maker and for the maker's partner.
    by_role = [columns * plays[:, None] for plays in (roles % 2 == 1, roles == 0, roles == 2)]
    return np.column_stack([*by_role, roles == 1, raises == 1, raises == 2])


def chance_of_hand(coefficients: Array, rows: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-rows @ coefficients)))
