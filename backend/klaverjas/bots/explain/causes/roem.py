"""Reasons about roem in tricks: made or given now, invited, or waiting in a card for later."""

from collections.abc import Iterator
from itertools import combinations

from klaverjas.bots.explain.causes.case import DECISIVE, LATE, PROBABLE, Case, Cause, cause
from klaverjas.bots.reasons import because
from klaverjas.rules.cards import Card, of_suit, suit_of
from klaverjas.rules.play import roem

# Roem that only may fall is the weaker reason: by how many more cards it takes, and in some later trick.
_MAY_FALL, _FAR_OFF = {1: 0.7, 2: 0.4}, 0.4
# Roem that lies on the table is the first thing that a player sees.
_IN_SIGHT = 4
_ALL_BUT_SURE = 0.9


def _roem(case: Case, *cards: Card) -> int:
    return roem.total(roem.in_trick([*case.trick, *cards], case.trump, case.course.rules))


def _completions(case: Case, card: Card) -> tuple[Card, ...]:
    """The fewest cards from those behind with which this one would add roem, and of those the richest."""
    possible = {each for seat in case.behind for each in case.count.may_hold(seat)}
    candidates = [each for each in of_suit(case.count.out, suit_of(card)) if each in possible]
    for size in range(1, min(len(case.behind), 2) + 1):
        added = {
            more: _roem(case, card, *more) - _roem(case, *more) for more in combinations(candidates, size)
        }
        if added and max(added.values()) > _roem(case, card) - _roem(case):
            return max(added, key=added.__getitem__)
    return ()


def in_this_trick(case: Case) -> Iterator[Cause]:
    card, instead, size = case.card, case.instead, case.good.roem - case.bad.roem
    if size <= 0:
        return
    made, spared = (_roem(case, each) - _roem(case) for each in (card, instead))
    if made > spared and case.good.roem > 0:
        yield cause(
            _IN_SIGHT * size, "roem", case.ours(), because("makes-roem", card=card, roem=_roem(case, card))
        )
    elif spared > made and case.bad.roem < 0:
        code = "gives-roem" if case.is_lost(instead) else "may-give-roem"
        ours = case.ours() if case.takes(card) else None
        yield cause(_IN_SIGHT * size, "roem", ours, because(code, instead=instead, roem=_roem(case, instead)))
    elif made == spared and _roem(case) and case.good.ours > case.bad.ours:
        yield cause(size, "roem", because("roem-at-stake", card=card, roem=_roem(case)))
    elif -case.bad.roem >= case.good.roem and (more := _completions(case, instead)):
        cards = dict(zip(("third", "fourth"), more, strict=False))
        yield cause(
            _MAY_FALL[len(more)] * size, "roem", because(f"risks-roem-{len(more)}", instead=instead, **cards)
        )
    elif case.good.roem > 0 and (more := _completions(case, card)):
        cards = dict(zip(("third", "fourth"), more, strict=False))
        yield cause(
            _MAY_FALL[len(more)] * size,
            "roem",
            (case.ours() or because("may-be-ours")) if case.trick else None,
            because(f"invites-roem-{len(more)}", card=card, **cards),
        )


def through_nat(case: Case) -> Iterator[Cause]:
    """In a hand that goes nat all roem is the defenders', whoever takes the trick."""
    good, bad, plays = case.good, case.bad, case.is_ours(case.course.maker)
    now, later = good.settled_roem - bad.settled_roem, good.settled_later_roem - bad.settled_later_roem
    if (bad if plays else good).nat < PROBABLE or max(now, later) < max(case.lead / 2, 1):
        return
    # Roem that takes two more cards is a reason only late in the hand.
    is_late = len(case.view.hand) <= LATE and case.lead > 0
    outlook = because("roem-lost-in-nat" if plays else "roem-won-in-nat")
    name, maker, other = ("instead", case.instead, case.card) if plays else ("card", case.card, case.instead)
    if now < later:
        if min(good.nat, bad.nat) < _ALL_BUT_SURE or not is_late:
            return
        if plays and (pair := _neighbours(case, case.card)):
            yield cause(DECISIVE, "roem", outlook, because("sheds-roem", card=case.card, **pair))
        elif not plays and (pair := _neighbours(case, case.instead)):
            yield cause(DECISIVE, "roem", outlook, because("saves-for-roem", instead=case.instead, **pair))
        elif case.trick:
            yield cause(
                DECISIVE, "roem", outlook, because("less-roem" if plays else "more-roem", card=case.card)
            )
    elif good.roem - bad.roem >= now / 2:
        return
    elif _roem(case, maker) > _roem(case, other):
        made = because("would-make-roem" if plays else "makes-roem", **{name: maker}, roem=_roem(case, maker))
        yield cause(DECISIVE, "roem", outlook, made)
    elif (more := _completions(case, maker)) and (is_late or len(more) == 1):
        cards = {name: maker, **dict(zip(("third", "fourth"), more, strict=False))}
        code = f"{'would-invite' if plays else 'invites'}-roem-{len(more)}"
        yield cause(DECISIVE, "roem", outlook, because(code, **cards))


def in_later_tricks(case: Case) -> Iterator[Cause]:
    size = case.good.later_roem - case.bad.later_roem
    given, made = -case.bad.roem_with[case.card], case.good.roem_with[case.instead]
    if given >= made and (pair := _neighbours(case, case.card)):
        yield cause(_FAR_OFF * min(size, given), "roem", because("sheds-roem", card=case.card, **pair))
    elif pair := _neighbours(case, case.instead):
        yield cause(
            _FAR_OFF * min(size, made), "roem", because("saves-for-roem", instead=case.instead, **pair)
        )


def for_stuk(case: Case) -> Iterator[Cause]:
    pair = {"K" + case.trump, "Q" + case.trump}
    if case.instead in pair and (other := (pair - {case.instead}).pop()) in case.count.out:
        size = min(case.good.later_roem - case.bad.later_roem, case.good.roem_with[case.instead])
        yield cause(_FAR_OFF * size, "roem", because("saves-for-stuk", instead=case.instead, third=other))


def _neighbours(case: Case, card: Card) -> dict[str, Card]:
    """Two cards that are out and make a run with this one."""
    pairs = combinations(of_suit(case.count.out, suit_of(card)), 2)
    return next(
        ({"third": one, "fourth": other} for one, other in pairs if roem.runs([card, one, other])), {}
    )


def _for_four(case: Case) -> Iterator[Cause]:
    """Two players have no roem in a trick."""
    if case.course.seats == 4:
        yield from through_nat(case)
        yield from in_this_trick(case)
        yield from in_later_tricks(case)
        yield from for_stuk(case)


CAUSES = (_for_four,)
