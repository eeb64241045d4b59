"""Trying given moves in the same imagined deals, without choosing between them and without a clock."""

import random
from collections.abc import Iterator, Sequence
from itertools import chain, count, islice

import numpy as np

from klaverjas.bots import shipped
from klaverjas.bots.bitboards import DECK, card_number
from klaverjas.bots.card_play import _EXPECTED_HABITS
from klaverjas.bots.imagination import Imagination
from klaverjas.bots.klaberjass.imagination import opponent_hands
from klaverjas.bots.klaberjass.player import _Seat
from klaverjas.bots.levels import MINDS
from klaverjas.bots.playout import by_the_book, score_deals, try_cards
from klaverjas.bots.policy.network import new_thoughts
from klaverjas.bots.position import Array
from klaverjas.rules.actions import Kraak, Move, NameTrump, Play
from klaverjas.rules.cards import SUITS
from klaverjas.rules.klaberjass import KlaberjassCourse
from klaverjas.rules.view import SeatView


def try_moves(view: SeatView, moves: Sequence[Move], deals: int, seed: int) -> tuple[Array, Array]:
    """The scores[deal, move, team] as `Stakes` takes them, before `view.multiplier`, and each deal's weight."""
    course, rng = view.course, random.Random(seed)
    assert course is not None
    if isinstance(course, KlaberjassCourse):
        seat = _Seat(view.seat, view.dealt, course, rng)
        laps = chain.from_iterable(opponent_hands(course, view.seat, view.dealt, rng) for _ in count())
        hands, likelihoods = zip(*islice(laps, deals), strict=True)
        return np.array([seat.scores(moves, theirs) for theirs in hands]), np.array(likelihoods)
    imagination = Imagination(view, course.trump or SUITS[0], MINDS["master"], rng)
    imagined, weights = (np.concatenate(part) for part in zip(*_rounds(imagination, deals), strict=True))
    luck = rng.getrandbits(62)
    return np.stack([_scores(view, move, imagination, imagined, luck) for move in moves], axis=1), weights


def _rounds(imagination: Imagination, wanted: int) -> Iterator[tuple[Array, Array]]:
    while wanted:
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
        try_cards(*tools, deals, cards, np.roll(_EXPECTED_HABITS, view.seat), luck, scores)
        return scores[:, 0]
    if isinstance(move, NameTrump):
        turn = 8 * SUITS.index(move.suit)
        deals, doubles = (deals >> turn | deals << 32 - turn) & DECK, move.suit == "S"
    else:
        assert isinstance(move, Kraak)
        doubles = move.raises
    return score_deals(shipped.policy(), deals, course.maker, course.voorhand, by_the_book(), 0) << doubles
