"""Reasons against a lead. What speaks for one is its purpose."""

from collections.abc import Iterator

from klaverjas.bots.explain.causes.case import FIRST_THOUGHT, HUNCH, PROBABLE, Case, Cause, cause
from klaverjas.bots.reasons import Theme, because
from klaverjas.rules.cards import of_suit, suit_of

_RUFFS = ("may-ruff", "few-out", "none-out")


def draw_trumps(case: Case) -> Iterator[Cause]:
    if not case.is_trump(case.card) or case.is_trump(case.instead) or case.no_trumps_against():
        return
    ruffed_now = sum(case.bad.ruffed_by[seat] for seat in case.opponents_behind)
    size = case.bad.lost_to_ruffs - case.good.lost_to_ruffs + ruffed_now * case.points(case.instead)
    if size >= 1:
        size = max(size, (FIRST_THOUGHT if case.is_ours(case.course.maker) else HUNCH) * case.gain)
        yield cause(size, "drawing", because("draw-first"))


def spare_trumps(case: Case) -> Iterator[Cause]:
    instead = case.instead
    if not case.is_trump(instead) or case.is_trump(case.card):
        return
    if none_against := case.no_trumps_against():
        yield cause(case.gain, "drawing", none_against, because("spare-trumps", instead=instead))
        return
    if not case.is_ours(case.course.maker) and case.bad.ours < PROBABLE:
        yield cause(FIRST_THOUGHT * case.gain, "drawing", because("their-trumps"))
    if (ruffs := case.good.own_ruffs - case.bad.own_ruffs) > 0:
        yield cause(2 * ruffs, "trumping", because("keep-to-ruff", instead=instead))


def avoid_danger(case: Case) -> Iterator[Cause]:
    if not (danger := case.danger()):
        return
    theme: Theme = "counting" if danger.code in _RUFFS else "tens"
    if case.points(case.instead) >= 10:
        yield cause(
            max(case.banked(case.instead), FIRST_THOUGHT * (case.good.points - case.bad.points)),
            theme,
            danger,
        )
    elif not case.higher(case.instead):
        yield cause(FIRST_THOUGHT * (case.good.points - case.bad.points), theme, danger)


def wait_to_catch(case: Case) -> Iterator[Cause]:
    instead = case.instead
    prey = [card for card in of_suit(case.count.out, suit_of(instead)) if case.points(card) >= 10]
    if prey and not case.higher(instead):
        yield cause(
            1.5 * case.banked(prey[0]), "tens", because("wait-to-catch", instead=instead, prey=prey[0])
        )


CAUSES = draw_trumps, spare_trumps, avoid_danger, wait_to_catch
