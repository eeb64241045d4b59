"""The reason for a card: the cause that accounts for most of its lead over the most tempting worse card."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from klaverjas.bots.belief.imagination import Imagination
from klaverjas.bots.board.bitboards import card_name
from klaverjas.bots.board.position import Array
from klaverjas.bots.decide.card_play import options_in
from klaverjas.bots.explain.causes import causes_in
from klaverjas.bots.explain.causes.case import DECISIVE, LATE, POSSIBLE, PROBABLE, Case, Cause
from klaverjas.bots.explain.causes.plain import plain_reason
from klaverjas.bots.explain.causes.purpose import purpose_of
from klaverjas.bots.explain.outcome import at_stake, bare_reason, why_alike
from klaverjas.bots.explain.prospects import prospects_of
from klaverjas.bots.explain.rivals import Rival
from klaverjas.bots.levels import MINDS
from klaverjas.bots.reasons import Explanation, Sentence, Theme, because
from klaverjas.bots.tactics.signals import HIDES_MASTER, LEANINGS, LOOKS_FALSE, MEANINGS
from klaverjas.rules.actions import Play
from klaverjas.rules.cards import Card, of_suit, points, suit_of
from klaverjas.rules.counting import count_of
from klaverjas.rules.play.scoring import LAST_TRICK_POINTS
from klaverjas.rules.view import SeatView

# The cards[deal, play] in their order after each of some plays, and the deals' weights.
Lines = Callable[[Sequence[Play]], tuple[Array, Array]]

_RIVALS_TRIED = 4
# A cause is the reason if it accounts for this share of the difference, or if there is no other.
_LEAST_SHARE, _LAST_RESORT_SHARE = 0.25, 0.1
_REMOTE_WEIGHT = 0.5
_AS_GOOD_AS_SURE = 0.95
_ENOUGH_SENTENCES = 3
_REPETITIONS = {("makes-void", "keep-to-ruff"), ("wins-it-back", "keep-an-entry"), ("showed-out", "may-ruff")}
_TEN_WAITS, _SMEAR_WAITS = 4, 8  # by their numbers among the tactics
_GIVING_UP = {"exit", "give-up", "from-length"}


def explain_card(view: SeatView, move: Play, rivals: Sequence[Rival], lines: Lines) -> Explanation:
    meanings, tactics = _first_sight(view)
    if LEANINGS[said := meanings.get(move.card, 0)] > 0:
        return _said(rivals[0], "signals", because(MEANINGS[said], suit=suit_of(move.card)))
    worse = [rival for rival in rivals if rival.is_worse]
    if move.card in tactics:
        worse.sort(key=lambda rival: _card(rival) in tactics)
    equal = [rival for rival in rivals if not (rival.is_worse or rival.is_better)]
    if not (worse or equal):
        case = next(_cases(view, move, rivals[:1], lines))
        return _said(rivals[0], None, *_setting(case), because("other-better", instead=case.instead))
    misread = [rival for rival in equal if LEANINGS[meanings.get(_card(rival), 0)] < LEANINGS[said]]
    equal = [rival for rival in equal if rival not in misread]
    alike = why_alike(view, move.card, _card(equal[0]), equal[0]) if equal and not (worse or misread) else []
    if len(alike) > 1:
        return _said(equal[0], None, *alike)

    candidates = [*worse, *equal, *misread]
    cases = dict(zip(candidates, _cases(view, move, candidates, lines), strict=True))
    tried = _worth_comparing(cases)
    rival, case, cause = _most_telling(tried, cases, _LEAST_SHARE)
    if rival.is_worse and not (cause or purpose_of(case)):
        rival, case, cause = _most_telling(tried, cases, _LAST_RESORT_SHARE)
    if alike:
        return _said(rival, None, *_setting(case), *alike)
    parts = _parts(case, cause, is_pair=len(rivals) == 1)
    sentences = _merged(parts)
    if misread and not worse and (warning := _misreading(cases[misread[0]], meanings)):
        return _said(misread[0], "signals", *sentences, warning)
    if not rival.is_worse:
        if case.trick and case.are_equals and case.takes(move.card) and not (cause and cause.theme == "roem"):
            return _said(rival, None, *_setting(case), _touching(case))
        if len(sentences) >= _ENOUGH_SENTENCES and len(rivals) > 1:
            parts = parts[:1]
        is_told = cause in parts or any(each.params.get("kept") == case.instead for each in sentences)
        why = _said(rival, None, *(_merged(parts) or _setting(case)), _level(case, is_told))
        return replace(why, outdone_by=rival.move) if _is_passed_over(case) or _is_not_smeared(case) else why
    twins = (_card(each) for each in equal if _is_twin(case, _card(each)))
    aside = next((because("as-good", instead=card) for card in twins), None)
    if not parts:
        verdict = [_touching(case)] if case.are_equals else bare_reason(case, rival)
        return _said(rival, None, *_setting(case), *verdict, aside)
    is_exception = move.card in tactics and case.instead not in tactics and (cause or case.trick)
    opening = _exception(case, tactics[move.card], sentences) if is_exception else None
    has_room = bool(opening) + len(sentences) < _ENOUGH_SENTENCES
    closing = (aside or at_stake(case, rival)) if has_room else None
    if case.are_equals and cause not in parts and not case.trick:
        closing = _touching(case)
    elif len(sentences) == 1 and sentences[0].code in ("exit", "give-up") and not closing:
        closing = bare_reason(case, rival)[-1]
    return _said(rival, parts[-1].theme, opening, *sentences, closing)


def _worth_comparing(cases: Mapping[Rival, Case]) -> list[Rival]:
    """The worse cards, unless a plainer card is passed over: then a player asks why not that one."""
    if smears := [rival for rival, case in cases.items() if _is_not_smeared(case)]:
        return [max(smears, key=lambda rival: cases[rival].points(_card(rival)))]
    if cheaper := [rival for rival, case in cases.items() if _is_passed_over(case)]:
        least = min(cases[rival].points(_card(rival)) for rival in cheaper)
        cheapest = [rival for rival in cheaper if cases[rival].points(_card(rival)) == least]
        return [rival for rival in cheapest if not rival.is_worse][:1] or cheapest[:_RIVALS_TRIED]
    worse = [rival for rival in cases if rival.is_worse]
    distinct = [rival for rival in worse if cases[rival].trick or not cases[rival].are_equals]
    return (distinct or worse)[:_RIVALS_TRIED] or list(cases)[:1]


def _is_passed_over(case: Case) -> bool:
    """The other card would put fewer points into a trick that is not the own side's."""
    card, instead = case.card, case.instead
    is_given = case.good.ours < (PROBABLE if case.points(card) < 10 else 2 * POSSIBLE)
    is_cheaper = case.points(instead) < case.points(card)
    return is_given and is_cheaper and not (case.takes(card) or case.takes(instead))


def _is_not_smeared(case: Case) -> bool:
    """The other card is no winner, and would put points into the partner's sure trick."""
    card, instead = case.card, case.instead
    is_spare = bool(case.higher(instead)) and not (case.is_trump(instead) or case.takes(instead))
    is_blank = case.is_safe(card) and not (case.takes(card) or case.points(card))
    return is_blank and is_spare and case.points(instead) > 2


def _parts(case: Case, cause: Cause | None, is_pair: bool) -> list[Cause]:
    """The plain reason, or else the card's purpose and the cause against the other, as far as each adds."""
    if cause and cause.size == DECISIVE:
        return [cause]
    if plain := plain_reason(case, cause, is_pair):
        return [plain]
    purpose = None if cause and case.trick and not cause.is_remote else purpose_of(case)
    if purpose and cause and (cause.is_remote or not is_pair) and not _adds_to(purpose, case, cause):
        cause = None
    return [each for each in (purpose, cause) if each]


def _merged(parts: Sequence[Cause]) -> list[Sentence]:
    by_code = {each.code: each for part in parts for each in part.sentences}
    for first, repeated in _REPETITIONS:
        if repeated in by_code:
            by_code.pop(first, None)
    return list(by_code.values())


def _exception(case: Case, tactic: int, sentences: Sequence[Sentence]) -> Sentence | None:
    """The rule of thumb that the card breaks, if a player would see it as that."""
    is_smear = any(each.code in ("smear", "best-chance-home") for each in sentences)
    if (tactic == _TEN_WAITS and case.is_trump(case.card)) or (tactic == _SMEAR_WAITS and not is_smear):
        return None
    return because(f"exception-{tactic}")


def _level(case: Case, has_cause: bool) -> Sentence:
    """That the other card would do too."""
    if has_cause:
        return because("hardly-matters")
    if _is_not_smeared(case):
        return because("smear-as-good", instead=case.instead)
    if _is_passed_over(case):
        return because("plainer-as-good", instead=case.instead)
    return _touching(case) if case.are_equals else because("little-in-it", instead=case.instead)


def _touching(case: Case) -> Sentence:
    return because("touching", card=case.card, instead=case.instead)


def _most_telling(
    rivals: Sequence[Rival], cases: Mapping[Rival, Case], share: float
) -> tuple[Rival, Case, Cause | None]:
    """The best rival against which there is a plain cause, or else any cause."""
    found = []
    for rival in rivals:
        case = cases[rival]
        looks_ahead = rival.is_worse or (_is_passed_over(case) and len(case.view.hand) <= LATE)
        least = share * max(case.gain, 1)
        causes = (it for it in causes_in(case) if it.size >= least and (looks_ahead or not it.is_remote))
        if best := max(
            causes, key=lambda it: it.size * (_REMOTE_WEIGHT if it.is_remote else 1), default=None
        ):
            found.append((rival, case, best))
    return min(
        found,
        key=lambda each: (each[2].is_remote, not _is_tempting(*each[1:])),
        default=(rivals[0], cases[rivals[0]], None),
    )


def _is_tempting(case: Case, cause: Cause) -> bool:
    """Whether a player would wonder why not that other card."""
    is_natural = bool(case.trick) or not case.higher(case.instead) or cause.theme == "drawing"
    return is_natural and not cause.is_remote


def _setting(case: Case) -> Sequence[Sentence]:
    """What there is to say of a card when another would do as well."""
    if min(case.good.all_theirs, case.bad.all_theirs) >= _AS_GOOD_AS_SURE:
        return [because("rest-is-theirs")]
    if min(case.good.all_ours, case.bad.all_ours) >= _AS_GOOD_AS_SURE:
        return [because("rest-is-ours")]
    if case.trick:
        return case.standing()[:1] or [case.ours() or case.forcing()]
    return purpose.sentences if (purpose := purpose_of(case)) else []


def _adds_to(purpose: Cause, case: Case, cause: Cause) -> bool:
    """Whether the cause against another card is worth saying after this card's purpose."""
    if any(each.params.get("kept") == case.instead for each in purpose.sentences):
        return False
    codes = {each.code for each in purpose.sentences}
    if len(codes) >= _ENOUGH_SENTENCES or any(
        (code, cause.sentences[0].code) in _REPETITIONS for code in codes
    ):
        return False
    if not (case.trick or case.higher(case.card)) and cause.sentences[0].code == "may-be-ruffed":
        return False
    is_bare = purpose.sentences[-1].code in _GIVING_UP and not (
        case.is_trump(case.instead) and cause.theme == "tens"
    )
    if cause.is_remote and case.trick:
        return case.points(case.card) == case.points(case.instead)
    return _is_tempting(case, cause) or (is_bare and not cause.is_remote)


def _is_twin(case: Case, card: Card) -> bool:
    """Whether what is said of the card played holds for this one too."""
    return (
        abs(case.points(card) - case.points(case.card)) <= (2 if case.points(case.card) else 0)
        and case.takes(card) == case.takes(case.card)
        and case.is_trump(card) == case.is_trump(case.card)
        and (bool(case.trick) or bool(case.higher(card)) == bool(case.higher(case.card)))
    )


def _misreading(case: Case, meanings: dict[Card, int]) -> Sentence | None:
    card, partner = case.instead, case.partner_behind
    # At a table without signals, a learner has no use for a warning about them.
    if meanings[card] == LOOKS_FALSE:
        return None
    if len(case.view.hand) <= 2 or (meanings[card] == HIDES_MASTER and case.ranks_with(card)):
        return None
    if meanings[card] == HIDES_MASTER and not (
        partner is not None and of_suit(case.count.may_hold(partner), case.trump)
    ):
        return None
    return because(MEANINGS[meanings[card]], instead=card)


def _said(rival: Rival, theme: Theme | None, *sentences: Sentence | None) -> Explanation:
    return Explanation(tuple(filter(None, sentences)), theme, rival.figures)


def _card(rival: Rival) -> Card:
    assert isinstance(rival.move, Play)
    return rival.move.card


def _first_sight(view: SeatView) -> tuple[dict[Card, int], dict[Card, int]]:
    """What a partner would read in each card, and the tactic that objects to it, if one does."""
    assert view.course is not None
    if view.course.seats == 2 or (trump := view.course.trump) is None:
        return {}, {}
    options = options_in(Imagination(view, trump, MINDS["club"], random.Random(0)))
    cards = [card_name(card, trump) for card in options.cards.tolist()]
    tactics = {
        card: tactic for card, tactic in zip(cards, options.removed_by.tolist(), strict=True) if tactic
    }
    return dict(zip(cards, options.meanings.tolist(), strict=True)), tactics


def _cases(view: SeatView, move: Play, rivals: Sequence[Rival], lines: Lines) -> Iterator[Case]:
    course = view.course
    if course is None or (trump := course.trump) is None:
        return
    played, weights = lines([move, *(Play(move.seat, _card(rival)) for rival in rivals)])
    good, count = prospects_of(view, played[:, 0], weights), count_of(view)
    for place, rival in enumerate(rivals, 1):
        bad = prospects_of(view, played[:, place], weights)
        gain = sum(2 * points(card, trump) * (good.kept[card] - bad.kept[card]) for card in good.kept)
        gain += good.roem + good.later_roem - bad.roem - bad.later_roem
        gain += 2 * LAST_TRICK_POINTS * (good.last - bad.last)
        yield Case(view, course, trump, count, move.card, _card(rival), good, bad, max(gain, 0), rival.points)
