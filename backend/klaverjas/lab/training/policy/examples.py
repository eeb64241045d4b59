"""What the policy learns from: at each choice in a hand, every legal card played out in the true deal.

An example holds only what the seat could see, so over many hands the hidden cards average out.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from klaverjas.bots.belief.playout import HABITS, choose_card, play_out
from klaverjas.bots.board.jit import count, kernel, lowest, parallel_kernel
from klaverjas.bots.board.position import POSITION, Array, begin_deal, final_score, legal_in, play
from klaverjas.bots.board.random_draws import mix, uniform
from klaverjas.bots.models.policy.features import (
    CARD_FEATURES,
    SIDE_SUITS,
    SITUATION_FEATURES,
    SUIT_FEATURES,
    card_features,
    situation_features,
    suit_features,
)
from klaverjas.bots.models.policy.network import Thoughts, Weights, new_thoughts
from klaverjas.bots.tactics.sound_play import EVERY_TACTIC, outlook_of
from klaverjas.lab.training.dealing import deal, some_rules
from klaverjas.lab.training.records import Record

# The line of play that is learned from wavers by this many points, so that it meets odd positions too.
_EXPLORING = 2.0
# Club players keep the tactics, and a master knows when not to.
_KEEPS_TACTICS = 0.3
# The last trick leaves no choice.
_PLIES_WITH_CHOICE = 28
_MOST_CARDS_A_HAND = 4 * sum(range(2, 9))

CHOICE = np.dtype([("situation", np.uint8, SITUATION_FEATURES), ("suits", np.uint8, (3, SUIT_FEATURES))])
# `choice` is a place among the choices, and `result` the seat's team's score less the other's.
OPTION = np.dtype([("choice", np.int32), ("result", np.float32), ("card", np.uint8, CARD_FEATURES)])

Desk = Any
_DESK = np.dtype(
    [
        ("hands", np.int64, 4),
        ("announced", np.int64, 4),
        # How the hand ends for team 0 if everyone plays their first choice from here, once that is known.
        ("outcome", np.int64),
        ("outcome_known", np.bool_),
        ("results", np.int64, 32),
        # How many are written.
        ("choices", np.int64),
        ("options", np.int64),
    ],
    align=True,
)


@kernel
def _note_choice(
    weights: Weights,
    thoughts: Thoughts,
    desk: Desk,
    positions: Array,
    habits: Array,
    choices: Array,
    options: Array,
) -> None:
    """Play out each legal card of `positions[0]` in the deal on the desk, and write the example."""
    position, trial = positions[0], positions[1]
    seat = position.seat & 3
    hand = desk.hands[seat] & ~position.gone
    cards = legal_in(position, hand)
    if count(cards) == 1:
        return
    sees, choice = outlook_of(position, hand), choices[desk.choices]
    for number, pick in enumerate(situation_features(position, sees)):
        choice.situation[number] = pick
    for suit, first in enumerate(SIDE_SUITS):
        for number, pick in enumerate(suit_features(sees, first)):
            choice.suits[suit, number] = pick

    known = choose_card(weights, thoughts, position, hand, habits[seat], 0) if desk.outcome_known else -1
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if card == known:
            desk.results[card] = -desk.outcome if seat & 1 else desk.outcome
        else:
            positions[1] = position
            play(trial, card)
            play_out(weights, thoughts, trial, desk.hands, habits, 0)
            desk.results[card] = final_score(trial, seat) - final_score(trial, seat + 1)
        option = options[desk.options]
        option.choice, option.result = desk.choices, desk.results[card]
        for number, pick in enumerate(card_features(position, sees, card)):
            option.card[number] = pick
        desk.options += 1
    desk.choices += 1


@parallel_kernel
def _note_self_play(
    weights: Weights,
    thoughts: Thoughts,
    desk: Desk,
    positions: Array,
    habits: Array,
    choices: Array,
    options: Array,
    hands: int,
    seed: int,
) -> None:
    position = positions[0]
    for number in range(hands):
        luck = mix(seed, number)
        deal(desk.hands, luck)
        position.rules, voorhand = some_rules(luck)
        begin_deal(position, 0, voorhand, desk.hands, desk.announced)
        for seat in range(4):
            habits[seat].tactics = EVERY_TACTIC if uniform(luck, 40 + seat) < _KEEPS_TACTICS else 0
        desk.outcome_known = False
        while position.ply < _PLIES_WITH_CHOICE:
            _note_choice(weights, thoughts, desk, positions, habits, choices, options)
            seat = position.seat & 3
            hand = desk.hands[seat] & ~position.gone
            habits[seat].wavering = _EXPLORING
            card = choose_card(weights, thoughts, position, hand, habits[seat], mix(luck, 50))
            habits[seat].wavering = 0
            if count(legal_in(position, hand)) > 1:
                desk.outcome = -desk.results[card] if seat & 1 else desk.results[card]
                desk.outcome_known = True
            play(position, card)


def examples(weights: Weights, hands: int, seed: int, records: Sequence[Record] = ()) -> tuple[Array, Array]:
    """The choices and their options in so many self-played hands, and in hands that somebody played."""
    room = hands + len(records)
    choices, options = (
        np.zeros(room * _PLIES_WITH_CHOICE, CHOICE),
        np.zeros(room * _MOST_CARDS_A_HAND, OPTION),
    )
    desk, positions = np.zeros(1, _DESK)[0], np.zeros(2, POSITION)
    tools = weights, new_thoughts(), desk, positions, np.zeros(4, HABITS), choices, options
    _note_self_play(*tools, hands, seed)
    for record in records:
        desk["hands"], desk["outcome_known"] = record.hands, False
        for position in record.history[:_PLIES_WITH_CHOICE]:
            positions[0] = position
            _note_choice(*tools)
    return choices[: desk["choices"]], options[: desk["options"]]
