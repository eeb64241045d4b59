"""Reasons about the cards that stay in the hand, and the tricks to come."""

from collections.abc import Iterator

from klaverjas.bots.explain.causes.case import HUNCH, POSSIBLE, PROBABLE, Case, Cause, cause
from klaverjas.bots.reasons import because
from klaverjas.rules.cards import of_suit, suit_of
from klaverjas.rules.play.scoring import LAST_TRICK_POINTS

_NEAR_THE_END = 5


def keep_a_winner(case: Case) -> Iterator[Cause]:
    instead = case.instead
    if case.good.wins[instead] < POSSIBLE / 2 or case.spared(instead) <= 0 or case.keeps_the_lower:
        return
    if case.ranks_with(instead):
        return
    size = case.spared(instead) + min(case.spared(case.card), 0)
    if case.higher(instead):
        # Of a ten under its ace, the danger now is the thing to say.
        if case.trick and not (case.points(instead) >= 10 and case.danger()):
            yield cause(1.5 * size, "tricks", *case.standing(), case.keeping())
    elif not case.trick:
        if case.is_entry(instead) and (not case.is_trump(case.card) or case.no_trumps_against()):
            yield cause(size, "counting", because("keep-an-entry", instead=instead))
    elif case.bad.wins[instead] < PROBABLE:
        yield cause(2 * size, "counting", *case.standing(), case.keeping())


def guard(case: Case) -> Iterator[Cause]:
    """A second-best card needs a lower one to give up when the best is played."""
    instead = case.instead
    suit = of_suit(case.view.hand, suit_of(instead))
    kept, higher = suit[0], case.higher(suit[0])
    if case.card not in suit and suit[1:] == [instead] and len(higher) == 1:
        is_dearer = case.points(case.card) > case.points(instead) and case.points(kept) >= 10
        size = max(case.banked(kept), 2 * case.spared(kept), HUNCH * case.gain * is_dearer)
        guards = because("guards", instead=instead, kept=kept, higher=higher[0])
        yield cause(1.5 * size, "tens", *case.standing(), guards)


def make_a_void(case: Case) -> Iterator[Cause]:
    if case.trick and case.makes_void():
        size = 2 * (case.good.own_ruffs - case.bad.own_ruffs)
        yield cause(
            size, "trumping", *case.standing(), because("makes-void", card=case.card, suit=suit_of(case.card))
        )


def last_trick(case: Case) -> Iterator[Cause]:
    if len(case.view.hand) > _NEAR_THE_END or case.ranks_with(case.instead):
        return
    more_often = case.good.last - case.bad.last
    if case.good.wins_last[case.instead] >= max(POSSIBLE / 2, more_often / 2) and not case.keeps_the_lower:
        yield cause(
            3 * LAST_TRICK_POINTS * more_often,
            "points",
            *case.standing(),
            because("for-the-last", instead=case.instead),
        )


CAUSES = keep_a_winner, guard, make_a_void, last_trick
