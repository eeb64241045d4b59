"""From a seat's view to a stream of weighted deals that fit it."""

import math
import random
from collections.abc import Iterator

import numpy as np

from klaverjas.bots.belief.deal_weights import CLUES, imagine
from klaverjas.bots.belief.fitting_deals import DEALS, count_deals
from klaverjas.bots.board.bitboards import card_number, mask_of, rule_bits
from klaverjas.bots.board.endings import MOST_TRICKS
from klaverjas.bots.board.position import POSITION, Array, replay
from klaverjas.bots.levels import Mind
from klaverjas.bots.models.model import model_in
from klaverjas.bots.models.policy.network import new_thoughts
from klaverjas.bots.tactics.rules_of_thumb import ANY_SUIT
from klaverjas.rules.play.course import Course
from klaverjas.rules.play.roem import Combination
from klaverjas.rules.view import SeatView

# With no more deals than this, and in the last tricks, each is played out however unlikely it is.
_FEW_DEALS = 400
# The other seats waver, so a deal is worth playing out more than once.
_MOST_LAPS = 12
_VISITS_PER_DEAL = 50
_VISITS_BEFORE_DOUBT = 20_000
_FIRST_BATCH, _LARGEST_BATCH = 8, 128
_GOLDEN_SECTION = (math.sqrt(5) - 1) / 2


def _announced(combinations: tuple[Combination, ...], trump: str) -> int:
    """One seat's announcement in the form of `bitboards.announced_cards`."""
    cards = 0
    for combination in combinations:
        mask = mask_of(combination.cards, trump)
        cards |= (mask & 0xFF) << 32 if combination.kind == "four" else mask
    return cards


def announced_in(course: Course, trump: str) -> Array:
    return np.array([_announced(each, trump) for each in course.announcements or [()] * 4], np.int64)


def history_of(course: Course, trump: str) -> Array:
    """The position before each card played so far, and last the present one."""
    plays = np.array([card_number(laid.card, trump) for laid in course.plays], np.int64)
    history = np.zeros(len(plays) + 1, POSITION)
    history["rules"] = rule_bits(course.rules)
    replay(history, announced_in(course, trump), plays, course.maker, course.voorhand)
    return history


class Imagination:
    """Walks through all fitting deals in an evenly spread order, from a random start."""

    def __init__(self, view: SeatView, trump: str, mind: Mind, rng: random.Random) -> None:
        course = view.course
        assert course is not None
        self.history = history_of(course, trump)
        self.dealt = mask_of(view.dealt, trump)
        self.policy, self._thoughts = model_in(mind.model).policy, new_thoughts()
        self._deals = np.zeros(1, DEALS)[0]
        self.total = count_deals(self._deals, self.history[-1], view.seat, self.dealt)
        if self.total == 0:
            raise ValueError("no deal fits the cards played and announced")
        self._found = 0

        self._clues = clues = np.zeros(1, CLUES)[0]
        clues["announced"] = announced_in(course, trump)
        clues["heard_announcements"] = course.announcements is not None
        if mind.infers:
            took_turned = course.spare is not None and any(bid.suit for bid in course.bids)
            clues["heard_trump"] = course.trump is not None and not took_turned
            clues["turned_suit"] = card_number(course.spare, trump) // 8 if course.spare else 0
            clues["suits_on_offer"] = 1 << int(clues["turned_suit"]) if course.spare else ANY_SUIT
            for bid in course.bids:
                clues["played" if bid.suit else "declined"][bid.seat] = True
            clues["plies_read"] = len(self.history) - 1
            for call in course.raises:
                clues["raised" if call.raises else "passed"][call.seat] = True
        stride = max(round(self.total * _GOLDEN_SECTION), 1)
        while math.gcd(stride, self.total) > 1:
            stride += 1
        clues["total"], clues["stride"], clues["number"] = self.total, stride, rng.randrange(self.total)
        clues["thin_out"] = self.total > _FEW_DEALS and len(view.hand) > MOST_TRICKS

    @property
    def has_visited_all(self) -> bool:
        return bool(self._clues["visited"] >= self.total)

    @property
    def exhausted(self) -> bool:
        return bool(self._found and self._clues["visited"] >= _MOST_LAPS * self.total)

    def every_deal(self) -> Iterator[Array]:
        """In growing batches. Only a mind that does not infer leaves none out."""
        wanted = _FIRST_BATCH
        while not self.has_visited_all:
            yield self.more(min(wanted, self.total))[0]
            wanted = min(2 * wanted, _LARGEST_BATCH)

    def more(self, wanted: int) -> tuple[Array, Array]:
        """Between one and `wanted` deals, as each seat's eight cards, and their weights."""
        hands, weights = np.zeros((wanted, 4), np.int64), np.zeros(wanted)
        knowledge = self.policy, self._thoughts, self._deals, self._clues, self.history
        clues, dry_since = self._clues, int(self._clues["visited"])
        while not (found := imagine(*knowledge, hands, weights, _VISITS_PER_DEAL * wanted)):
            if clues["visited"] - dry_since <= min(_VISITS_BEFORE_DOUBT, 100 * self.total):
                continue
            # After several odd calls every deal is so unlikely that thinning would leave none.
            if clues["thin_out"]:
                clues["thin_out"], dry_since = False, int(clues["visited"])
            elif not self._found:  # a request from outside can report announcements that no deal has
                clues["heard_announcements"] = False
        self._found += found
        return hands[:found], weights[:found]
