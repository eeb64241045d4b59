"""Playing a known or imagined deal to its end, with every seat seeing only its own cards."""

from typing import Any

import numpy as np

from klaverjas.bots.board.jit import inlined, kernel, lowest
from klaverjas.bots.board.position import POSITION, Array, Position, begin_deal, final_score, legal_in, play
from klaverjas.bots.board.random_draws import gumbel, mix
from klaverjas.bots.models.policy.network import Thoughts, Weights, new_thoughts, rate
from klaverjas.bots.tactics.manners import tens_under_aces
from klaverjas.bots.tactics.signals import leaning
from klaverjas.bots.tactics.sound_play import outlook_of, sound_cards

# How a seat plays: the tactics that it keeps, and by how many points its judgement wavers.
Habits = Any
HABITS = np.dtype([("tactics", np.int64), ("wavering", np.float64)], align=True)


@inlined
def choose_card(
    weights: Weights, thoughts: Thoughts, position: Position, hand: int, habits: Habits, luck: int
) -> int:
    cards = legal_in(position, hand)
    if cards & cards - 1 and habits.tactics:
        cards = sound_cards(outlook_of(position, hand), cards, habits.tactics)
    cards &= ~tens_under_aces(position, cards)
    choice = lowest(cards)
    if not cards & cards - 1:
        return int(choice)
    rate(weights, thoughts, position, hand, cards)
    best = -1e9
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        liking = thoughts.ratings[card & 31] + habits.wavering * gumbel(luck, card + 8 * (position.ply & 28))
        liking += leaning(position, hand, card)
        if liking > best:
            best, choice = liking, card
    return int(choice)


@kernel
def play_out(
    weights: Weights, thoughts: Thoughts, position: Position, hands: Array, habits: Array, luck: int
) -> None:
    """Advance the position to the end of the hand. `hands` and `habits` are by seat."""
    while position.ply < 32:
        seat = position.seat & 3
        hand = hands[seat] & ~position.gone
        play(position, choose_card(weights, thoughts, position, hand, habits[seat], luck))


@kernel
def try_cards(
    weights: Weights,
    thoughts: Thoughts,
    positions: Array,
    deals: Array,
    cards: Array,
    habits: Array,
    luck: int,
    scores: Array,
) -> None:
    """scores[deal, card, team] after playing each card in `positions[0]`.

    The other positions take the endings in turn: one is enough as scratch, and one for each try keeps all.
    """
    place = 0
    for deal in range(len(deals)):
        for option in range(len(cards)):
            place = place + 1 if place + 1 < len(positions) else 1
            positions[place] = positions[0]
            trial = positions[place]
            play(trial, cards[option])
            play_out(weights, thoughts, trial, deals[deal], habits, mix(luck, deal))
            for team in range(2):
                scores[deal, option, team] = final_score(trial, team)


@kernel
def try_deals(
    weights: Weights,
    thoughts: Thoughts,
    position: Position,
    announced: Array,
    deals: Array,
    maker: int,
    voorhand: int,
    habits: Array,
    luck: int,
    scores: Array,
) -> None:
    """scores[deal, team] when each deal is announced and played; `position` and `announced` are scratch."""
    for deal in range(len(deals)):
        begin_deal(position, maker, voorhand, deals[deal], announced)
        play_out(weights, thoughts, position, deals[deal], habits, mix(luck, deal))
        for team in range(2):
            scores[deal, team] = final_score(position, team)


def score_deals(
    weights: Weights, deals: Array, maker: int, voorhand: int, habits: Array, luck: int, rules: int = 0
) -> Array:
    """The undoubled scores by deal and team, when whole hands are played by the policy."""
    scores = np.zeros((len(deals), 2), np.int64)
    position, announced = np.zeros(1, POSITION)[0], np.zeros(4, np.int64)
    position["rules"] = rules
    try_deals(weights, new_thoughts(), position, announced, deals, maker, voorhand, habits, luck, scores)
    return scores


def steady_habits() -> Array:
    """Four seats that play what the policy likes best, and never waver."""
    return np.zeros(4, HABITS)
