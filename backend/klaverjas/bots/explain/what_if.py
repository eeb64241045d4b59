"""Trying given moves in the same imagined deals, without choosing between them and without a clock."""

import random
from collections.abc import Iterator, Sequence
from itertools import chain, count, islice

import numpy as np

from klaverjas.bots.belief.imagination import Imagination
from klaverjas.bots.belief.playout import by_the_book, score_deals, try_cards
from klaverjas.bots.board.bitboards import card_number, rule_bits
from klaverjas.bots.board.position import Array
from klaverjas.bots.decide.bidding import scores_after
from klaverjas.bots.decide.card_play import EXPECTED_HABITS
from klaverjas.bots.decide.trump import scores_with
from klaverjas.bots.klaberjass.imagination import opponent_hands
from klaverjas.bots.klaberjass.player import Trier
from klaverjas.bots.levels import MINDS
from klaverjas.bots.models import shipped
from klaverjas.bots.models.policy.network import new_thoughts
from klaverjas.rules.actions import Bid, Kraak, Move, NameTrump, Play
from klaverjas.rules.cards import SUITS
from klaverjas.rules.variants.klaberjass import KlaberjassCourse
from klaverjas.rules.view import SeatView

_MOST_ROUNDS = 6


def try_moves(view: SeatView, moves: Sequence[Move], deals: int, seed: int) -> tuple[Array, Array]:
    """The scores[deal, move, team] as `Stakes` takes them, before `view.multiplier`, and deals' weights."""
    course, rng = view.course, random.Random(seed)
    assert course is not None
    if isinstance(course, KlaberjassCourse):
        seat = Trier(view.seat, view.dealt, course, rng)
        laps = chain.from_iterable(opponent_hands(course, view.seat, view.dealt, rng) for _ in count())
        hands, likelihoods = zip(*islice(laps, deals), strict=True)
        return np.array([seat.scores(moves, theirs) for theirs in hands]), np.array(likelihoods)
    imagination = Imagination(view, course.trump or SUITS[0], MINDS["master"], rng)
    imagined, weights = (np.concatenate(part) for part in zip(*_rounds(imagination, deals), strict=True))
    luck = rng.getrandbits(62)
    return np.stack([_scores(view, move, imagination, imagined, luck) for move in moves], axis=1), weights


def _rounds(imagination: Imagination, wanted: int) -> Iterator[tuple[Array, Array]]:
    """Fewer deals than wanted where fitting ones are rare."""
    for _ in range(_MOST_ROUNDS):
        if not wanted:
            return
        deals, weights = imagination.more(wanted)
        wanted -= len(deals)
        yield deals, weights


def _scores(view: SeatView, move: Move, imagination: Imagination, deals: Array, luck: int) -> Array:
    course = view.course
    assert course is not None
    if isinstance(move, Play):
        assert course.trump is not None
        scores = np.zeros((len(deals), 1, 2), np.int64)
        tools = shipped.policy(), new_thoughts(), imagination.history[[-1, -1]]
        cards = np.array([card_number(move.card, course.trump)])
        try_cards(*tools, deals, cards, np.roll(EXPECTED_HABITS, view.seat), luck, scores)
        return scores[:, 0]
    if isinstance(move, NameTrump):
        return scores_with(course, deals, course.maker, move.suit)
    if isinstance(move, Bid):
        return scores_after(course, move, deals)
    assert isinstance(move, Kraak)
    seats, rules = (course.maker, course.voorhand), rule_bits(course.rules)
    return score_deals(shipped.policy(), deals, *seats, by_the_book(), 0, rules) << move.raises
