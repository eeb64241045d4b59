"""Choosing a card: the tactics narrow the choice, and the rest are played out in imagined deals."""

import random
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from klaverjas.bots.belief.imagination import Imagination
from klaverjas.bots.belief.playout import HABITS, try_cards
from klaverjas.bots.board.bitboards import card_name, cards_in, mask_of
from klaverjas.bots.board.endings import MOST_TRICKS, endings_after
from klaverjas.bots.board.position import Array
from klaverjas.bots.decide.contest import DEALS_BEFORE_DROPPING, Clock, Contest
from klaverjas.bots.decide.exceptions import best_allowed, still_running
from klaverjas.bots.decide.proof import Proof
from klaverjas.bots.decide.stakes import Stakes
from klaverjas.bots.levels import Mind
from klaverjas.bots.models.policy.network import new_thoughts, rate
from klaverjas.bots.tactics.manners import reading, tens_under_aces
from klaverjas.bots.tactics.signals import LEANINGS
from klaverjas.bots.tactics.sound_play import EVERY_TACTIC, ORDER, judge
from klaverjas.rules.actions import Play
from klaverjas.rules.view import SeatView

# A round plays about this many cards, which takes about a millisecond.
_CARDS_PER_ROUND = 2500
# Clockwise from the seat itself. Nobody need keep the tactics, and the opponents waver most.
EXPECTED_HABITS = np.array([(0, 0), (0, 2.5), (0, 0.5), (0, 2.5)], HABITS)


class Options(NamedTuple):
    """The legal cards at first sight."""

    cards: Array
    ratings: Array  # the policy's
    removed_by: Array  # the number of the tactic that removed the card, or 0
    meanings: Array  # as the partner would read them


def options_in(imagination: Imagination) -> Options:
    position, thoughts = imagination.history[-1], new_thoughts()
    hand = imagination.dealt & ~int(position["gone"])
    removed = np.zeros(max(ORDER) + 1, np.int64)
    legal = judge(position, hand, EVERY_TACTIC, removed) | int(removed.sum())
    rate(imagination.policy, thoughts, position, hand, legal)
    cards = np.array(cards_in(legal))
    removed_by = np.argmax(removed[:, None] >> cards & 1, axis=0)
    meanings = np.array([reading(position, hand, card) for card in cards])
    return Options(cards, thoughts["ratings"][cards], removed_by, meanings)


def choose_card(view: SeatView, trump: str, mind: Mind, stakes: Stakes, rng: random.Random) -> Play:
    clock = Clock(mind.ms)
    cards = cards_in(mask_of([move.card for move in view.legal if isinstance(move, Play)], trump))
    endings: Iterable[tuple[Array, Array]] = ()
    if mind.makes_exceptions and len(view.hand) <= MOST_TRICKS:
        fitting = Imagination(view, trump, replace(mind, infers=False), rng)
        endings = (
            endings_after(fitting.history[-1], deals, np.array(cards)) for deals in fitting.every_deal()
        )
    proof = Proof(endings, len(cards), stakes, clock)
    best = proof.improved(_search(view, trump, mind, stakes, rng, clock))
    return Play(view.seat, card_name(cards[best], trump))


def _search(view: SeatView, trump: str, mind: Mind, stakes: Stakes, rng: random.Random, clock: Clock) -> int:
    """The best card's place among the legal ones."""
    imagination = Imagination(view, trump, mind, rng)
    cards, ratings, removed_by, meanings = options_in(imagination)
    sound, leanings = removed_by == 0, LEANINGS[meanings]
    # With few deals left the search sees everything, and needs no first impression.
    contest = Contest(stakes, ratings, min(mind.intuition, imagination.total / 10), leanings)
    likings = ratings + leanings
    considered = (likings >= likings[sound].max() - mind.horizon) & (sound | mind.makes_exceptions)
    considered &= (
        tens_under_aces(imagination.history[-1], int((1 << cards[considered]).sum())) >> cards & 1 == 0
    )
    if not mind.infers:
        # Its few deals know nothing of signals and would drown a leaning, so the first impression settles it.
        considered &= leanings >= leanings[sound][likings[sound].argmax()]
    contest.running = np.flatnonzero(considered)

    positions, habits = imagination.history[[-1, -1]], np.roll(EXPECTED_HABITS, view.seat)
    tools = imagination.policy, new_thoughts(), positions
    cards_to_play = 32 - int(positions[0]["ply"])
    visits_all = mind.makes_exceptions and len(view.hand) <= MOST_TRICKS
    best = int(contest.running[0])
    while len(contest.running) > 1:
        wanted = min(_CARDS_PER_ROUND // (cards_to_play * len(contest.running)), 64)
        # Later rounds are longer, so that less time goes to comparing.
        wanted *= min(1 + contest.deals // (8 * wanted), 3)
        deals, weights = imagination.more(min(wanted, mind.most_deals - contest.deals))
        scores = np.zeros((len(deals), len(contest.running), 2), np.int64)
        try_cards(*tools, deals, cards[contest.running], habits, rng.getrandbits(62), scores)
        contest.add(scores, weights)

        has_seen_enough = contest.deals >= DEALS_BEFORE_DROPPING or imagination.exhausted
        best, by_the_book = best_allowed(contest, sound, has_seen_enough)
        if contest.deals >= mind.most_deals or imagination.exhausted or not clock.allows_another_round():
            break
        if has_seen_enough and (imagination.has_visited_all or not visits_all):
            contest.running = still_running(contest, best, by_the_book)
    return best
