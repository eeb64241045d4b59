"""What anybody at the table would say of a card that follows. It goes before a side issue."""

from dataclasses import replace

from klaverjas.bots.explain.causes.case import PROBABLE, Case, Cause, cause
from klaverjas.bots.reasons import because
from klaverjas.rules.cards import beats

# These tell more than that the card is worthless.
_TO_THE_POINT = {"guards", "makes-void", "do-not-risk"}
_WORTH_SMEARING = 3


def plain_reason(case: Case, found: Cause | None, is_pair: bool) -> Cause | None:
    """Where only two cards are compared, it has to tell them apart."""
    if not case.trick or (found and found.theme == "roem" and not found.is_remote):
        return None
    if case.takes(case.card):
        return _forced_over(case, is_pair)
    if found and (is_pair or case.takes(case.instead) or found.sentences[-1].code in _TO_THE_POINT):
        return None
    return None if is_pair and not case.points(case.instead) else _worthless(case)


def _forced_over(case: Case, is_pair: bool) -> Cause | None:
    card, playable = case.card, case.playable
    if not all(case.is_trump(each) and case.takes(each) for each in playable):
        return None
    kept = case.instead if is_pair else max(playable, key=case.points)
    is_lowest = all(beats(each, card, case.trump) or case.ranks_with(each) for each in playable)
    is_small = is_lowest or (case.is_safe(card) and case.points(card) < 10)
    if not is_small or case.ranks_with(kept) or not beats(kept, card, case.trump):
        return None
    if trumps := [each for each in case.trick if case.is_trump(each)]:
        best = max(trumps, key=lambda each: sum(beats(each, other, case.trump) for other in trumps))
        return cause(0, "trumping", because("must-go-over", card=card, best=best, kept=kept))
    return cause(0, "trumping", because("must-ruff", card=card, kept=kept))


def _worthless(case: Case) -> Cause | None:
    card = case.card
    if case.points(card) or case.is_safe(card):
        return None
    can_smear = any(case.points(each) >= _WORTH_SMEARING and not case.takes(each) for each in case.playable)
    if can_smear and (case.partner_is_winning or 1 - case.good.ours < PROBABLE):
        danger = replace(case, instead=card, bad=case.good).danger() if case.partner_is_winning else None
        return cause(0, "tens", danger, because("no-smear-yet", card=card))
    if case.good.ours < PROBABLE:
        return cause(0, "tens", *case.standing(), because("gives-nothing", card=card))
    return None
