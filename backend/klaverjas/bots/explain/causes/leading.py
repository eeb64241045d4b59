"""Reasons against a lead. What speaks for one is its purpose."""

from collections.abc import Iterator

from klaverjas.bots.explain.causes.case import FIRST_THOUGHT, HUNCH, PROBABLE, Case, Cause, cause
from klaverjas.bots.reasons import Theme, because
from klaverjas.rules.cards import of_suit

_RUFFS = ("may-ruff", "may-be-ruffed", "few-out", "none-out")


def draw_trumps(case: Case) -> Iterator[Cause]:
    if not case.is_trump(case.card) or case.is_trump(case.instead) or case.no_trumps_against():
        return
    ruffed_now = sum(case.bad.ruffed_by[seat] for seat in case.opponents_behind)
    size = case.bad.lost_to_ruffs - case.good.lost_to_ruffs + ruffed_now * case.points(case.instead)
    sides = [card for card in case.view.hand if not case.is_trump(card) and not case.higher(card)]
    if size >= 1 and sides:
        best = max(sides, key=case.points)
        size = max(size, (FIRST_THOUGHT if case.is_ours(case.course.maker) else HUNCH) * case.gain)
        yield cause(size, "drawing", because("draw-first", best=best))


def spare_trumps(case: Case) -> Iterator[Cause]:
    instead = case.instead
    if not case.is_trump(instead) or case.is_trump(case.card):
        return
    if none_against := case.no_trumps_against():
        yield cause(case.gain, "drawing", none_against, because("spare-trumps", instead=instead))
        return
    if not case.is_ours(case.course.maker) and case.bad.ours < PROBABLE:
        yield cause(FIRST_THOUGHT * case.gain, "drawing", because("their-trumps"))
    own, out = (len(of_suit(cards, case.trump)) for cards in (case.view.hand, case.count.out))
    if case.is_ours(case.course.maker) and case.course.seats == 4 and 2 * own < out:
        yield cause(case.gain, "drawing", because("too-few-to-draw", count=own))
    elif (ruffs := case.good.own_ruffs - case.bad.own_ruffs) > 0:
        code = "keep-an-entry" if own > 1 and not case.higher(instead) else "keep-to-ruff"
        yield cause(2 * ruffs, "trumping", because(code, instead=instead))


def avoid_danger(case: Case) -> Iterator[Cause]:
    is_no_richer = case.ranks_with(case.instead) and case.points(case.instead) < case.points(case.card)
    if case.are_equals or is_no_richer or not (danger := case.danger()):
        return
    theme: Theme = "counting" if danger.code in _RUFFS else "tens"
    if case.is_trump(case.card) and danger.code in ("may-be-ruffed", "few-out"):
        danger, theme = because("draw-first", best=case.instead), "drawing"
    if case.points(case.instead) >= 10:
        yield cause(
            max(case.banked(case.instead), FIRST_THOUGHT * (case.good.points - case.bad.points)),
            theme,
            danger,
        )
    elif not case.higher(case.instead):
        yield cause(FIRST_THOUGHT * (case.good.points - case.bad.points), theme, danger)


def wait_to_catch(case: Case) -> Iterator[Cause]:
    is_drawing = case.is_trump(case.card) and not case.no_trumps_against()
    if not (is_drawing or case.ranks_with(case.instead)) and (waiting := case.waiting()):
        yield cause(1.5 * case.banked(str(waiting.params["prey"])), "tens", waiting)


CAUSES = draw_trumps, spare_trumps, avoid_danger, wait_to_catch
