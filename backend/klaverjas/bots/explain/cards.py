"""The reason for a card: the cause that accounts for most of its lead over the most tempting worse card."""

import random
from collections.abc import Callable, Iterator, Sequence

from klaverjas.bots.belief.imagination import Imagination
from klaverjas.bots.board.bitboards import card_name
from klaverjas.bots.board.position import Array
from klaverjas.bots.decide.card_play import options_in
from klaverjas.bots.explain.causes import causes_in
from klaverjas.bots.explain.causes.case import DECISIVE, Case, Cause
from klaverjas.bots.explain.causes.purpose import purpose_of
from klaverjas.bots.explain.outcome import at_stake, bare_reason, why_alike
from klaverjas.bots.explain.prospects import prospects_of
from klaverjas.bots.explain.rivals import Rival
from klaverjas.bots.levels import MINDS
from klaverjas.bots.reasons import Explanation, Sentence, Theme, because
from klaverjas.bots.tactics.signals import HIDES_MASTER, LEANINGS, MEANINGS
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
_REPETITIONS = {("exit-keeping", "keep-an-entry"), ("showed-out", "may-ruff")}


def explain_card(view: SeatView, move: Play, rivals: Sequence[Rival], lines: Lines) -> Explanation:
    meanings, tactics = _first_sight(view)
    if LEANINGS[said := meanings.get(move.card, 0)] > 0:
        return _said(rivals[0], "signals", because(MEANINGS[said], suit=suit_of(move.card)))
    worse = [rival for rival in rivals if rival.is_worse]
    if move.card in tactics:
        worse.sort(key=lambda rival: _card(rival) in tactics)
    equal = [rival for rival in rivals if not (rival.is_worse or rival.is_better)]
    if not (worse or equal):
        return _said(rivals[0], None, because("other-better", instead=_card(rivals[0])))
    misread = [rival for rival in equal if LEANINGS[meanings.get(_card(rival), 0)] < LEANINGS[said]]
    equal = [rival for rival in equal if rival not in misread]
    alike = why_alike(view, move.card, _card(equal[0]), equal[0]) if equal and not (worse or misread) else []
    if len(alike) > 1:
        return _said(equal[0], None, *alike)

    tried = worse[:_RIVALS_TRIED] or [*equal, *misread][:1]
    cases = list(_cases(view, move, tried, lines))
    rival, case, cause = _most_telling(tried, cases, _LEAST_SHARE)
    if worse and not (cause or purpose_of(case)):
        rival, case, cause = _most_telling(tried, cases, _LAST_RESORT_SHARE)
    is_enough = cause and (cause.size == DECISIVE or (case.trick and not cause.is_remote))
    purpose = None if is_enough else purpose_of(case)
    if alike:
        return _said(rival, None, *_setting(case), *alike)
    if purpose and cause and (cause.is_remote or len(rivals) > 1) and not _adds_to(purpose, case, cause):
        cause = None
    parts = [each for each in (purpose, cause) if each]
    sentences = list({each.code: each for part in parts for each in part.sentences}.values())
    if misread and not worse and (warning := _misreading(case, _card(misread[0]), meanings)):
        return _said(misread[0], "signals", *sentences, warning)
    if not worse:
        level = because("hardly-matters") if cause else because("little-in-it", instead=case.instead)
        return _said(rival, None, *(sentences or _setting(case)), level)
    twins = (_card(each) for each in equal if _is_twin(case, _card(each)))
    aside = next((because("as-good", instead=card) for card in twins), None)
    if not parts:
        return _said(rival, None, *_setting(case), *bare_reason(case, rival), aside)
    is_exception = move.card in tactics and case.instead not in tactics and (cause or case.trick)
    opening = because(f"exception-{tactics[move.card]}") if is_exception else None
    has_room = bool(opening) + len(sentences) < _ENOUGH_SENTENCES
    closing = (aside or at_stake(case, rival)) if has_room else None
    return _said(rival, parts[-1].theme, opening, *sentences, closing)


def _most_telling(
    rivals: Sequence[Rival], cases: Sequence[Case], share: float
) -> tuple[Rival, Case, Cause | None]:
    """The best rival against which there is a plain cause, or else any cause."""
    found = []
    for rival, case in zip(rivals, cases, strict=True):
        least = share * max(case.gain, 1)
        causes = (it for it in causes_in(case) if it.size >= least and (rival.is_worse or not it.is_remote))
        if best := max(
            causes, key=lambda it: it.size * (_REMOTE_WEIGHT if it.is_remote else 1), default=None
        ):
            found.append((rival, case, best))
    return min(
        found,
        key=lambda each: (each[2].is_remote, not _is_tempting(*each[1:])),
        default=(rivals[0], cases[0], None),
    )


def _is_tempting(case: Case, cause: Cause) -> bool:
    """Whether a player would wonder why not that other card."""
    is_natural = bool(case.trick) or not case.higher(case.instead) or cause.theme == "drawing"
    # Nobody thinks of a richer card for a trick that is lost, while a cheaper one has been passed over.
    is_given = bool(case.trick) and case.is_lost(case.instead) and not case.takes(case.card)
    is_passed_over = is_given and min(map(case.points, case.playable)) < case.points(case.card) < case.points(
        case.instead
    )
    return is_natural and not (cause.is_remote or is_passed_over)


def _setting(case: Case) -> Sequence[Sentence]:
    """What there is to say of a card when another would do as well."""
    if min(case.good.all_theirs, case.bad.all_theirs) >= _AS_GOOD_AS_SURE:
        return [because("rest-is-theirs")]
    if min(case.good.all_ours, case.bad.all_ours) >= _AS_GOOD_AS_SURE:
        return [because("rest-is-ours")]
    if case.trick:
        return case.standing()[:1] or list(filter(None, [case.ours()]))
    return purpose.sentences if (purpose := purpose_of(case)) else []


def _adds_to(purpose: Cause, case: Case, cause: Cause) -> bool:
    """Whether the cause against another card is worth saying after this card's purpose."""
    if any(each.params.get("kept") == case.instead for each in purpose.sentences):
        return False
    if (purpose.sentences[0].code, cause.sentences[0].code) in _REPETITIONS:
        return False
    is_bare = purpose.sentences[0].code in ("exit", "low-from-length")
    if cause.is_remote and case.trick:
        return case.points(case.card) == case.points(case.instead)
    return _is_tempting(case, cause) or (is_bare and not cause.is_remote)


def _is_twin(case: Case, card: Card) -> bool:
    """Whether what is said of the card played holds for this one too."""
    return (
        abs(case.points(card) - case.points(case.card)) <= 2
        and case.takes(card) == case.takes(case.card)
        and case.is_trump(card) == case.is_trump(case.card)
        and (bool(case.trick) or bool(case.higher(card)) == bool(case.higher(case.card)))
    )


def _misreading(case: Case, card: Card, meanings: dict[Card, int]) -> Sentence | None:
    partner = case.partner_behind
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
