"""Proving in the last tricks that one card is better than another, over every deal that fits.

Either its worst ending is always as good as the other's best, or it always wins the game and the other does
not. Both hold whatever anyone plays afterwards, so no seat is assumed to play well or to see another's cards.
"""

from collections.abc import Iterable

import numpy as np

from klaverjas.bots.board.position import Array
from klaverjas.bots.decide.contest import Clock
from klaverjas.bots.decide.stakes import Stakes


class Proof:
    def __init__(
        self, endings: Iterable[tuple[Array, Array]], options: int, stakes: Stakes, clock: Clock
    ) -> None:
        """`endings` covers every deal that fits, a few at a time, as `endings_after` gives them."""
        never_worse, sometimes_better = ~np.eye(options, dtype=bool), np.zeros((options, options), bool)
        certain = np.ones(options, bool)
        for batch, (scores, starts) in enumerate(endings):
            if batch and not clock.allows_another_round():
                never_worse[:] = certain[:] = False
                break
            worth = stakes.worth(scores)
            worst, best = _each(np.minimum, worth, starts), _each(np.maximum, worth, starts)
            never_worse &= (worst[:, :, None] >= best[:, None, :]).all(axis=0)
            sometimes_better |= (best[:, :, None] > worst[:, None, :]).any(axis=0)
            certain &= _each(np.logical_and, stakes.wins_game(scores), starts).all(axis=0)
            if not (never_worse.any() or certain.any()):
                break
        self._beats = np.where(certain[:, None] == certain, never_worse & sometimes_better, certain[:, None])

    def improved(self, option: int) -> int:
        """An option that beats this one and that none beats, or else the same."""
        better = np.flatnonzero(self._beats[:, option] & ~self._beats.any(axis=0))
        return int(better[0]) if len(better) else option


def _each(combine: np.ufunc, values: Array, starts: Array) -> Array:
    """By [deal, option], over its endings."""
    return np.asarray(combine.reduceat(values, starts.ravel())).reshape(starts.shape)
