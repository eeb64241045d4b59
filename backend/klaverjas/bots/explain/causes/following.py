"""Reasons about a trick that has been led: taking it, leaving it, and the points that go into it."""

from collections.abc import Iterator
from dataclasses import replace

from klaverjas.bots.explain.causes.case import FIRST_THOUGHT, HUNCH, POSSIBLE, PROBABLE, Case, Cause, cause
from klaverjas.bots.reasons import Sentence, Theme, because
from klaverjas.rules.cards import beats, suit_of


def _theme(case: Case) -> Theme:
    is_ruff = suit_of(case.trick[0]) != case.trump and (
        case.is_trump(case.card) or case.is_trump(case.instead)
    )
    return "trumping" if is_ruff else "tricks"


def smear(case: Case) -> Iterator[Cause]:
    card, instead = case.card, case.instead
    if case.points(card) <= case.points(instead):
        return
    size = case.banked(card) + case.banked(instead)
    if case.is_safe(card) and case.points(card) >= 10 > case.points(instead):
        size = max(size, FIRST_THOUGHT * case.gain)
    if not case.takes(card) and (ours := case.ours()):
        yield cause(
            size, "tens", ours, because("smear", card=card, points=case.points(card)), _too_good(case)
        )
    elif not case.takes(card):
        if case.points(card) >= 10 and case.good.ours >= max(2 * POSSIBLE, case.bad.kept[card]):
            yield cause(size, "tens", because("best-chance-home", card=card))
    elif min(case.good.takers[case.view.seat], case.bad.ours) >= PROBABLE and case.may_be_lost_later():
        size = max(size, HUNCH * case.gain * case.takes(instead))
        yield cause(size, "tens", because("bring-home", card=card, points=case.points(card)))


def _too_good(case: Case) -> Sentence | None:
    """Why a richer card is not smeared."""
    for card in case.playable:
        is_richer = case.points(card) >= 10 > case.points(case.card)
        if is_richer and not (case.higher(card) or case.is_trump(card) or case.takes(card)):
            return replace(case, instead=card).keeping()
    return None


def save_points(case: Case) -> Iterator[Cause]:
    card, instead = case.card, case.instead
    if case.points(instead) <= case.points(card) or not (danger := case.danger()):
        return
    is_given = not case.is_ours(case.winner_with(instead).seat)
    if is_given or case.points(instead) >= 10 > case.points(card) or case.points(instead) > 11:
        risk = because("do-not-risk", instead=instead, points=case.points(instead))
        advice = case.giving_little() if is_given else risk
        least = (FIRST_THOUGHT if case.is_lost(instead) or case.points(instead) >= 10 else HUNCH) * case.gain
        yield cause(max(case.banked(card) + case.banked(instead), least), "tens", danger, advice)


def take(case: Case) -> Iterator[Cause]:
    card, instead, size = case.card, case.instead, case.good.points - case.bad.points
    if not case.takes(card) or case.ranks_with(instead):
        return
    if case.good.ours - case.bad.ours < POSSIBLE / 2:
        if (
            case.partner_is_winning
            and not case.takes(instead)
            and case.good.takers[case.view.seat] >= PROBABLE
        ):
            winners = (each for each in case.view.hand if each != card and not case.higher(each))
            if kept := max(winners, key=case.spared, default=None):
                yield cause(HUNCH * case.gain, "counting", because("take-the-lead", kept=kept))
        return
    if case.is_ours(case.winner_with(instead).seat):
        advice = because("unbeatable" if case.is_safe(card) else "go-higher", card=card)
        yield cause(size, _theme(case), case.danger(), advice)
    elif case.good.ours >= 2 * POSSIBLE:
        code = "try-to-take"
        if case.is_safe(card):
            code = "take" if case.is_lost(instead) else "take-in-time"
        yield cause(size, _theme(case), because(code, card=card, instead=instead))


def force(case: Case) -> Iterator[Cause]:
    card, instead = case.card, case.instead
    is_higher = not case.takes(instead) or (case.keeps_the_lower and not case.ranks_with(instead))
    if (
        case.takes(card)
        and is_higher
        and not case.is_safe(card)
        and case.good.takers[case.view.seat] < PROBABLE
    ):
        yield cause(HUNCH * case.gain, _theme(case), case.forcing())


def spare_the_winner(case: Case) -> Iterator[Cause]:
    card, instead = case.card, case.instead
    if not case.takes(instead) or case.good.wins[instead] < 2 * POSSIBLE:
        return
    size = max(case.good.spoils[instead] - case.bad.spoils[card], HUNCH * case.gain)
    if case.takes(card):
        if beats(instead, card, case.trump) and case.good.ours >= PROBABLE:
            code = "enough" if case.is_safe(card) else "likely-enough"
            yield cause(size, _theme(case), because(code, card=card, instead=instead))
    elif ours := case.ours():
        yield cause(size, _theme(case), ours, because("do-not-waste", instead=instead))
    elif case.bad.ours >= PROBABLE and case.spared(instead) > 0:
        yield cause(size, _theme(case), case.waiting() or because("let-it-go", instead=instead))
    elif case.bad.ours < PROBABLE and (danger := case.danger()):
        yield cause(size, _theme(case), danger, case.keeping())


def throw_the_lowest(case: Case) -> Iterator[Cause]:
    card, instead = case.card, case.instead
    is_lower = suit_of(card) == suit_of(instead) and beats(instead, card, case.trump)
    if is_lower and not (case.takes(instead) or case.ranks_with(instead)):
        is_smear = case.ours() and case.points(instead) > case.points(card)
        advice = case.keeping() if is_smear else because("neither-takes", instead=instead)
        yield cause(HUNCH * case.gain, "tricks", *case.standing(), advice)


CAUSES = smear, save_points, take, force, spare_the_winner, throw_the_lowest
