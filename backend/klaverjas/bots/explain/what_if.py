"""Trying given moves in the same imagined deals, without choosing between them and without a clock."""

import random
from collections.abc import Iterator, Sequence

import numpy as np

from klaverjas.bots.belief.imagination import Imagination
from klaverjas.bots.belief.playout import score_deals, steady_habits, try_cards
from klaverjas.bots.board.bitboards import card_number, rule_bits
from klaverjas.bots.board.position import Array
from klaverjas.bots.decide.bidding import scores_after
from klaverjas.bots.decide.card_play import EXPECTED_HABITS
from klaverjas.bots.decide.trump import scores_with
from klaverjas.bots.levels import MINDS
from klaverjas.bots.models.policy.network import new_thoughts
from klaverjas.rules.actions import Bid, Kraak, Move, NameTrump, Play
from klaverjas.rules.cards import SUITS
from klaverjas.rules.view import SeatView

_MOST_ROUNDS = 6


def try_moves(view: SeatView, moves: Sequence[Move], deals: int, rng: random.Random) -> tuple[Array, Array]:
    imagination, imagined, weights = _imagine(view, deals, rng)
    luck = rng.getrandbits(62)
    return np.stack([_scores(view, move, imagination, imagined, luck) for move in moves], axis=1), weights


def lines_after(view: SeatView, plays: Sequence[Play], deals: int, rng: random.Random) -> tuple[Array, Array]:
    """The cards[deal, play] from the start of this trick on, and the deals' weights."""
    assert view.course is not None
    assert view.course.trump is not None
    imagination, imagined, weights = _imagine(view, deals, rng)
    cards = np.array([card_number(move.card, view.course.trump) for move in plays])
    positions = np.repeat(imagination.history[-1], 1 + len(imagined) * len(cards))
    scores, habits = np.zeros((len(imagined), len(cards), 2), np.int64), np.roll(EXPECTED_HABITS, view.seat)
    tools = imagination.policy, new_thoughts(), positions
    try_cards(*tools, imagined, cards, habits, rng.getrandbits(62), scores)
    orders = positions[1:].reshape(len(imagined), -1)["order"]
    return np.ascontiguousarray(orders[:, :, 4 * len(view.course.tricks) :]), weights


def _imagine(view: SeatView, deals: int, rng: random.Random) -> tuple[Imagination, Array, Array]:
    assert view.course is not None
    imagination = Imagination(view, view.course.trump or SUITS[0], MINDS["master"], rng)
    imagined, weights = (np.concatenate(part) for part in zip(*_rounds(imagination, deals), strict=True))
    return imagination, imagined, weights


def _rounds(imagination: Imagination, wanted: int) -> Iterator[tuple[Array, Array]]:
    """Fewer deals than wanted where fitting ones are rare."""
    for _ in range(_MOST_ROUNDS):
        if not wanted:
            return
        deals, weights = imagination.more(wanted)
        wanted -= len(deals)
        yield deals, weights


def _scores(view: SeatView, move: Move, imagination: Imagination, deals: Array, luck: int) -> Array:
    course, policy = view.course, imagination.policy
    assert course is not None
    if isinstance(move, Play):
        assert course.trump is not None
        scores = np.zeros((len(deals), 1, 2), np.int64)
        tools = policy, new_thoughts(), imagination.history[[-1, -1]]
        cards = np.array([card_number(move.card, course.trump)])
        try_cards(*tools, deals, cards, np.roll(EXPECTED_HABITS, view.seat), luck, scores)
        return scores[:, 0]
    if isinstance(move, NameTrump):
        return scores_with(policy, course, deals, course.maker, move.suit)
    if isinstance(move, Bid):
        return scores_after(policy, course, move, deals)
    assert isinstance(move, Kraak)
    seats, rules = (course.maker, course.voorhand), rule_bits(course.rules)
    return score_deals(policy, deals, *seats, steady_habits(), 0, rules) << move.raises
