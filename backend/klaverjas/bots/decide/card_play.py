"""Choosing a card: the tactics narrow the choice, and the rest are played out in imagined deals."""

import random
from dataclasses import dataclass, replace

import numpy as np

from klaverjas.bots.belief.imagination import Imagination, history_of
from klaverjas.bots.belief.playout import HABITS, try_cards
from klaverjas.bots.board.bitboards import cards_in, mask_of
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
from klaverjas.rules.play.course import Course
from klaverjas.rules.view import SeatView

# A round plays about this many cards, which takes about a millisecond.
_CARDS_PER_ROUND = 2500
# Clockwise from the seat itself. Nobody need keep the tactics, and the opponents waver most.
EXPECTED_HABITS = np.array([(0, 0), (0, 2.5), (0, 0.5), (0, 2.5)], HABITS)


@dataclass(frozen=True)
class Verdict:
    """The outcome of a search. Options are places in `cards`."""

    cards: Array
    ratings: Array
    removed_by: Array  # the number of the tactic that removed the option, or 0
    meanings: Array  # as the partner would read them
    contest: Contest
    choice: int
    runner_up: int | None  # among the options that no tactic removed
    proven: str | None = None  # why it beats the runner-up for certain, which the search had chosen


def _options(course: Course, trump: str, imagination: Imagination) -> tuple[Array, Array, Array, Array]:
    """The legal cards, the policy's ratings of them, the tactic that removed each, and their meanings."""
    position, thoughts = imagination.history[-1], new_thoughts()
    hand = imagination.dealt & ~int(position["gone"])
    removed = np.zeros(max(ORDER) + 1, np.int64)
    legal = judge(position, hand, EVERY_TACTIC, removed) | int(removed.sum())
    rate(imagination.policy, thoughts, position, hand, legal)
    cards = np.array(cards_in(legal))
    removed_by = np.argmax(removed[:, None] >> cards & 1, axis=0)
    agreed = history_of(replace(course, rules=replace(course.rules, signals=True)), trump)[-1]
    meanings = np.array([reading(position, agreed, hand, card) for card in cards])
    return cards, thoughts["ratings"][cards], removed_by, meanings


def search_card(view: SeatView, trump: str, mind: Mind, stakes: Stakes, rng: random.Random) -> Verdict:
    clock = Clock(mind.ms)
    if not mind.makes_exceptions or len(view.hand) > MOST_TRICKS:
        return _search(view, trump, mind, stakes, rng, clock)
    fitting = Imagination(view, trump, replace(mind, infers=False), rng)
    position = fitting.history[-1]
    cards = np.array(cards_in(mask_of([move.card for move in view.legal if isinstance(move, Play)], trump)))
    endings = (endings_after(position, deals, cards) for deals in fitting.every_deal())
    proof = Proof(endings, len(cards), stakes, clock)
    verdict = _search(view, trump, mind, stakes, rng, clock)
    if better := proof.better_than(verdict.choice):
        return replace(verdict, choice=better[0], runner_up=verdict.choice, proven=better[1])
    return verdict


def _search(
    view: SeatView, trump: str, mind: Mind, stakes: Stakes, rng: random.Random, clock: Clock
) -> Verdict:
    assert view.course is not None
    imagination = Imagination(view, trump, mind, rng)
    options = cards, ratings, removed_by, meanings = _options(view.course, trump, imagination)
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
    best, runner_up = int(contest.running[0]), None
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
        rivals = contest.running[sound[contest.running] & (contest.running != best)]
        if len(rivals):
            runner_up = contest.best_of(rivals)
        elif runner_up == best:
            runner_up = None
        if contest.deals >= mind.most_deals or imagination.exhausted or not clock.allows_another_round():
            break
        if has_seen_enough and (imagination.has_visited_all or not visits_all):
            contest.running = still_running(contest, best, by_the_book)
    return Verdict(*options, contest, best, runner_up)
