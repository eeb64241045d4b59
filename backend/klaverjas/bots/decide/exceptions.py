"""When a master sets a tactic aside: the search must show that this is better."""

import numpy as np

from klaverjas.bots.board.position import Array
from klaverjas.bots.decide.contest import Contest

# Standard errors: luck alone gives such a lead one time in twenty.
_BEYOND_NOISE = 1.645


def never_worse(contest: Contest, than: int) -> Array:
    """By option: better in some imagined deal, and worse in none."""
    ahead = contest.share_ahead()
    return np.asarray((ahead[than] == 0) & (ahead[:, than] > 0))


def best_allowed(contest: Contest, sound: Array, has_seen_enough: bool) -> tuple[int, int]:
    """The option to play, and the best of those that keep the tactics. Mostly they are one."""
    running = contest.running
    by_the_book = contest.best_of(running[sound[running]])
    leads, errors = contest.leads_over(by_the_book)
    shown = (leads > _BEYOND_NOISE * errors) | never_worse(contest, by_the_book) & has_seen_enough
    return contest.best_of(running[(sound | shown)[running]]), by_the_book


def still_running(contest: Contest, best: int, by_the_book: int) -> Array:
    """The best sound option stays to the end, since an exception is measured against it."""
    stays = ~contest.behind(best)
    stays[best] = False
    if not stays[contest.running].any():
        return np.array([best])
    stays[[best, by_the_book]] = True
    return contest.running[stays[contest.running]]
