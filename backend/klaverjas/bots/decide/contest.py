"""Comparing options over the same imagined deals, and dropping those that have clearly lost."""

import time
from collections.abc import Callable

import numpy as np

from klaverjas.bots.board.position import Array
from klaverjas.bots.decide.stakes import Stakes

# An option is dropped once it is this many standard errors from beating the best by a negligible gain.
_CONFIDENCE = 2.2
_NEGLIGIBLE = 0.5
DEALS_BEFORE_DROPPING = 48


def _same_everywhere(values: Array) -> Array:
    """Without the last bits, in which processors' exponentials differ."""
    return values.astype(np.float32).astype(float)


def _summed(weights: Array, rows: Array) -> Array:
    """`weights @ rows` would add in an order that differs by processor, and so break ties differently."""
    return np.asarray((weights[:, None] * rows).sum(axis=0))


class Clock:
    """Counts this thread's own processor time, so that a busy machine does not weaken the player."""

    def __init__(self, ms: float) -> None:
        self._last = time.thread_time()
        self._end = self._last + ms / 1000

    def allows_another_round(self) -> bool:
        """Is there time for a round as long as the one since the last call?"""
        now = time.thread_time()
        took, self._last = now - self._last, now
        return now + took < self._end


class Contest:
    """Weighted sums over the deals so far. A table's [a, b] covers the deals in which both were tried."""

    def __init__(
        self, stakes: Stakes, impressions: Array, intuition: float, leanings: Array | float = 0
    ) -> None:
        """`impressions` are the options' values at first sight, trusted like `intuition` deals.

        `leanings` are added to the values however many deals there have been.
        """
        size = len(impressions)
        self.running = np.arange(size)
        self.deals = 0
        self._stakes, self._impressions, self._intuition = stakes, impressions, intuition
        self._leanings = leanings
        self._weight = self._weight_squared = 0.0
        self._worth = np.zeros(size)
        self._squared_gaps, self._ahead = np.zeros((size, size)), np.zeros((size, size))

    def add(self, scores: Array, weights: Array) -> None:
        """Count a round of scores[deal, running option, team]."""
        worth, weights = _same_everywhere(self._stakes.worth(scores)), _same_everywhere(weights)
        gaps = (worth[:, :, None] - worth[:, None, :]).reshape(len(weights), -1)
        pairs, shape = np.ix_(self.running, self.running), (len(self.running), -1)
        self._worth[self.running] += _summed(weights, worth)
        self._squared_gaps[pairs] += _summed(weights**2, gaps**2).reshape(shape)
        self._ahead[pairs] += _summed(weights, gaps > 0).reshape(shape)
        self._weight += weights.sum()
        self._weight_squared += (weights**2).sum()
        self.deals += len(weights)

    def _trust(self) -> float:
        effective_deals = self._weight**2 / self._weight_squared
        return effective_deals / (effective_deals + self._intuition)

    def values(self) -> Array:
        """By option; only the running ones are up to date."""
        trust = self._trust()
        return trust * self._worth / self._weight + (1 - trust) * self._impressions + self._leanings

    def best_of(self, options: Array) -> int:
        return int(options[np.argmax(self.values()[options])])

    def behind(self, best: int) -> Array:
        """By option: has it clearly nothing to offer over `best`?"""
        values = self.values()
        errors = np.sqrt(self._trust() * self._squared_gaps[best]) / self._weight
        return np.asarray(values[best] - values + _NEGLIGIBLE > _CONFIDENCE * errors)

    def leads_over(self, other: int) -> tuple[Array, Array]:
        """By running option: its mean lead in the deals alone, and that lead's standard error."""
        leads, errors = self._worth - self._worth[other], np.sqrt(self._squared_gaps[other])
        return leads / self._weight, errors / self._weight

    def run(self, play_round: Callable[[], tuple[Array, Array] | None], most_deals: int, clock: Clock) -> int:
        """Add rounds until one option, or no deal or time, is left. Returns the best."""
        while len(self.running) > 1 and (played := play_round()):
            self.add(*played)
            best = self.best_of(self.running)
            if self.deals >= most_deals or not clock.allows_another_round():
                break
            if self.deals >= DEALS_BEFORE_DROPPING:
                self.running = self.running[~self.behind(best)[self.running] | (self.running == best)]
        return best

    def share_ahead(self) -> Array:
        """[a, b]: the weighted share of deals in which a did better than b."""
        return self._ahead / self._weight
