"""What a card does for the hand as a whole. That is said after its cause, or for want of one."""

from klaverjas.bots.explain.causes.case import Case
from klaverjas.bots.explain.rivals import Rival
from klaverjas.bots.reasons import Sentence, because
from klaverjas.rules.cards import Card, beats, of_suit, points, suit_of
from klaverjas.rules.counting import count_of
from klaverjas.rules.seats import team_of
from klaverjas.rules.view import SeatView

# From this difference in percent, a chance is worth a word beside a cause, and without one.
_TELLING, _WORTH_A_WORD = 25, 2
_AS_GOOD_AS_SURE = 97


def at_stake(case: Case, rival: Rival, least: int = _TELLING) -> Sentence | None:
    if rival.figures.chance - rival.figures.other_chance >= least:
        return because("avoids-nat" if case.is_ours(case.course.maker) else "forces-nat")
    if case.course.tricks and 100 * (case.good.pit - case.bad.pit) >= least:
        return because("for-a-pit")
    if case.course.tricks and 100 * (case.bad.their_pit - case.good.their_pit) >= least:
        return because("against-a-pit")
    return None


def bare_reason(case: Case, rival: Rival) -> list[Sentence]:
    if rival.points < rival.worth / 4:
        return [because("for-the-game", instead=case.instead)]
    if stake := at_stake(case, rival, _WORTH_A_WORD):
        needs = case.view.needs
        if stake.code.endswith("nat") and needs and needs.exact and needs.points:
            return [
                because("you-need" if stake.code == "avoids-nat" else "they-need", count=needs.points),
                stake,
            ]
        return [stake]
    if 100 * (case.good.last - case.bad.last) >= _WORTH_A_WORD:
        return [because("last-more-likely")]
    return [because("on-balance", instead=case.instead)]


def why_alike(view: SeatView, card: Card, instead: Card, rival: Rival) -> list[Sentence]:
    """Empty if the two cards only happen to come out level."""
    course = view.course
    assert course is not None
    assert course.trump is not None
    trump, chance = course.trump, rival.figures.chance
    plays = team_of(course.maker) == team_of(view.seat)
    equal = because("alike" if rival.is_alike else "little-in-it", instead=instead)
    if (100 - chance if plays else chance) >= _AS_GOOD_AS_SURE:
        return [because("you-go-nat" if plays else "they-go-nat"), equal]
    others = of_suit([*count_of(view).out, *course.trick_cards], suit_of(card))
    gap = abs(points(card, trump) - points(instead, trump))
    is_like = suit_of(card) == suit_of(instead) and gap <= (0 if course.trick else 2)
    if is_like and all(beats(it, card, trump) == beats(it, instead, trump) for it in others):
        return [because("touching", card=card, instead=instead)]
    return [equal] if rival.is_alike else []
