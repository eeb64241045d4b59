"""What a card is for, whatever it is compared with. A player says this first, above all of a lead."""

from klaverjas.bots.explain.causes.case import POSSIBLE, PROBABLE, Case, Cause, cause
from klaverjas.bots.reasons import Sentence, because
from klaverjas.rules.cards import Card, of_suit, suit_of

_EVEN = 0.5
_LONG = 3


def purpose_of(case: Case) -> Cause | None:
    if case.trick:
        return _of_following(case)
    return _of_trump_lead(case) if case.is_trump(case.card) else _of_side_lead(case)


def _of_following(case: Case) -> Cause | None:
    card, instead = case.card, case.instead
    is_given = not case.takes(card) and 1 - case.good.ours >= PROBABLE
    if is_given and not case.takes(instead):
        if case.points(card) < case.points(instead):
            return cause(0, "tens", *case.standing(), case.giving_little())
        if not case.points(card):
            return cause(0, "tens", *case.standing(), because("gives-nothing", card=card))
        short, long = (len(of_suit(case.view.hand, suit_of(each))) for each in (card, instead))
        if short < long and case.points(card) < 10:
            return cause(0, "tricks", *case.standing(), because("keeps-length", card=card, instead=instead))
    if case.is_safe(card) and case.points(card) > case.points(instead) and case.may_be_lost_later():
        code = "bring-home" if case.takes(card) else "smear"
        return cause(0, "tens", case.ours(), because(code, card=card, points=case.points(card)))
    return None


def _of_trump_lead(case: Case) -> Cause | None:
    card, good, maker = case.card, case.good, case.course.maker
    higher = case.higher(card)
    if case.no_trumps_against():
        return cause(0, "drawing", case.no_trumps_against(), because("cash-for-sure", card=card))
    out = because("trumps-out", count=len(of_suit(case.count.out, case.trump)))
    if not higher:
        return cause(0, "drawing", out, because("top-trump", card=card))
    partner = case.partner_behind
    if maker == partner and good.takers[maker] >= _EVEN and case.count.holder(higher[0]) != partner:
        return cause(0, "drawing", because("trump-to-maat"))
    return cause(0, "drawing", because("lead-trump"), _of_low_trump(case))


def _of_low_trump(case: Case) -> Sentence:
    card, higher, partner = case.card, case.higher(case.card), case.partner_behind
    others = [each for each in of_suit(case.view.hand, case.trump) if each != card]
    if partner is not None and case.count.holder(higher[0]) == partner:
        return because("maat-holds", higher=higher[0])
    if others and not case.higher(others[0]):
        return because("keeps-control", card=card, higher=higher[0], kept=others[0])
    if others and len(over := case.higher(others[0])) == 1:
        return because("drives-out", card=card, higher=over[0], kept=others[0])
    if others and (case.is_ours(case.course.maker) or len(others) >= _LONG - 1):
        return because("lacks-the-top", card=card, higher=higher[0])
    theirs = [of_suit(case.count.may_hold(seat), case.trump) for seat in case.opponents_behind]
    if len(theirs) == 2 and all(theirs) and len({*theirs[0], *theirs[1]}) > 1:
        return because("two-for-one", card=card)
    return because("draws-out", card=card, higher=higher[0])


def _of_side_lead(case: Case) -> Cause | None:
    card, good, suit, partner = case.card, case.good, suit_of(case.card), case.partner_behind
    own, higher = of_suit(case.view.hand, suit), case.higher(card)
    ruffer = max(case.opponents_behind, key=good.ruffed_by.__getitem__)
    if case.is_safe(card) and (
        not higher or all(case.count.void(seat, suit) for seat in case.opponents_behind)
    ):
        why = because("they-lack-suit", suit=suit) if higher else case.highest(card)
        return cause(0, "counting", why, case.no_trumps_against(), because("cash-for-sure", card=card))
    is_small = case.points(card) < 10
    if partner is not None and good.ruffed_by[partner] >= _EVEN and is_small:
        if case.count.void(partner, suit):
            return cause(0, "counting", because("maat-may-ruff", seat=partner, suit=suit))
        return cause(0, "counting", because("maat-may-be-out", suit=suit))
    is_ruffed = sum(good.ruffed_by[seat] for seat in case.opponents_behind) >= _EVEN
    if not higher and not (is_ruffed and case.count.void(ruffer, suit)):
        may_follow = all(of_suit(case.count.may_hold(seat), suit) for seat in case.opponents_behind)
        is_in_time = may_follow and good.takers[case.view.seat] >= _EVEN
        return cause(
            0, "tricks", case.highest(card), because("cash-in-time" if is_in_time else "wins-or-forces")
        )
    if is_ruffed and (is_small or not higher):
        how = because("showed-out", seat=ruffer, suit=suit) if case.count.void(ruffer, suit) else None
        return cause(0, "counting", how, because("force-a-ruff", card=card))
    kept = _set_up(case, [each for each in own if each != card])
    if is_small and kept and (good.wins[kept] >= POSSIBLE / 4 or own[0] == card):
        return cause(0, "tens", because("drives-out", card=card, higher=case.higher(kept)[0], kept=kept))
    if partner is not None and higher and case.count.holder(higher[0]) == partner:
        return cause(0, "counting", because("maat-holds", higher=higher[0]))
    shown = [each for each in of_suit(case.count.out, suit) if case.count.holder(each) == partner]
    if partner is not None and is_small and (kept := _set_up(case, shown)):
        return cause(0, "counting", because("sets-up-maat", card=card, higher=higher[0], kept=kept))
    if is_small and case.makes_void() and good.own_ruffs >= case.bad.own_ruffs - 1:
        return cause(0, "trumping", because("makes-void", card=card, suit=suit))
    if good.takers[case.view.seat] >= PROBABLE:
        return cause(0, "tricks", because("likely-high", card=card, suit=suit))
    return _of_giving_up(case)


def _set_up(case: Case, cards: list[Card]) -> Card | None:
    """The best of these, if a single card that is out beats it, and the lead too."""
    over = case.higher(cards[0]) if cards else []
    return cards[0] if len(over) == 1 and over[0] in case.higher(case.card) else None


def _of_giving_up(case: Case) -> Cause | None:
    """A lead that is not meant to win, told by what it leaves in the hand."""
    card, good, suit, partner = case.card, case.good, suit_of(case.card), case.partner_behind
    rest, higher = [each for each in case.view.hand if each != card], case.higher(card)
    if len(rest) == 1 and good.wins_last[rest[0]] >= POSSIBLE and not case.ranks_with(rest[0]):
        return cause(0, "points", because("loser-first", card=card, kept=rest[0]))
    if case.points(card) >= 10:
        code = "doomed" if 1 - case.bad.kept[card] >= _EVEN else "worth-the-risk"
        return cause(0, "tens", because(code, card=card, higher=higher[0]))
    if partner is not None and good.takers[partner] >= _EVEN and higher[0] in case.count.may_hold(partner):
        return cause(0, "tricks", because("towards-maat", card=card, higher=higher[0]))
    is_cheapest = case.points(card) == min(map(case.points, case.playable))
    leaving = because("exit" if is_cheapest else "give-up", card=card)
    for kept in rest:
        if kept[0] == "T" and suit_of(kept) not in (suit, case.trump) and (over := case.higher(kept)):
            return cause(0, "tens", leaving, because("spares-a-ten", kept=kept, higher=over[0]))
    if len(of_suit(rest, suit)) >= _LONG - 1:
        return cause(0, "tricks", because("from-length", card=card, higher=higher[0]))
    if entries := list(filter(case.is_entry, rest)):
        return cause(
            0, "tricks", leaving, because("wins-it-back", kept=max(entries, key=good.spoils.__getitem__))
        )
    if not (winners := [each for each in rest if not case.higher(each)]):
        return cause(0, "tricks", because("nothing-high"), leaving)
    best = winners[0]
    if not (of_suit(case.count.out, suit_of(best)) or case.no_trumps_against()):
        return cause(0, "counting", because("none-out", suit=suit_of(best), best=best), leaving)
    return cause(0, "tricks", leaving)
