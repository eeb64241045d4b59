"""Finding the true reason for a card in the verdict of its search."""

import numpy as np

from klaverjas.bots.board.bitboards import card_name
from klaverjas.bots.decide.card_play import Verdict
from klaverjas.bots.decide.exceptions import never_worse
from klaverjas.bots.decide.stakes import Stakes
from klaverjas.bots.reasons import TELLING_CHANCE, Reason, because, percent
from klaverjas.bots.tactics.signals import LEANINGS, MEANINGS
from klaverjas.bots.tactics.sound_play import NAMES
from klaverjas.rules.play import roem
from klaverjas.rules.play.course import Course
from klaverjas.rules.play.tricks import winning_index
from klaverjas.rules.seats import team_of
from klaverjas.rules.view import SeatView


def explain_card(view: SeatView, trump: str, verdict: Verdict, stakes: Stakes) -> Reason:
    names = [card_name(int(card), trump) for card in verdict.cards]
    card, choice, runner_up = names[verdict.choice], verdict.choice, verdict.runner_up
    if verdict.proven:
        assert runner_up is not None
        return because(verdict.proven, card=card, instead=names[runner_up])
    if tactic := int(verdict.removed_by[choice]):
        assert runner_up is not None
        contest, instead = verdict.contest, names[runner_up]
        if not never_worse(contest, runner_up)[choice]:
            return because("exception-pays", card=card, instead=instead, tactic=tactic, deals=contest.deals)
        share = max(percent(contest.share_ahead()[choice, runner_up]), 1)
        return because("exception", card=card, instead=instead, tactic=tactic, chance=share)

    by_rating = [int(option) for option in np.argsort(-verdict.ratings)]
    rival = next(option for option in by_rating if option != choice)
    tempting = verdict.ratings[rival] > verdict.ratings[choice]
    said, unsaid = verdict.meanings[[choice, rival]]
    if LEANINGS[said] > 0:
        return because(MEANINGS[said], card=card, suit=card[1])
    if LEANINGS[unsaid] < LEANINGS[said] and (tempting or runner_up is None):
        return because(MEANINGS[unsaid], card=card, instead=names[rival])
    if (tactic := int(verdict.removed_by[rival])) and (tempting or runner_up is None):
        return because(NAMES[tactic], card=card, instead=names[rival])
    if runner_up is None:
        gain = round((verdict.ratings[choice] - verdict.ratings[rival]) * view.multiplier)
        return because("clear-at-sight", card=card, instead=names[rival], gain=gain)
    return _by_the_numbers(view, verdict, stakes, runner_up, {"card": card, "instead": names[runner_up]})


def _by_the_numbers(
    view: SeatView, verdict: Verdict, stakes: Stakes, runner_up: int, cards: dict[str, str]
) -> Reason:
    assert view.course is not None
    scores, weights = verdict.contest.side_by_side(verdict.choice, runner_up)
    differences = weights @ stakes.difference(scores) * view.multiplier
    gain = round(differences[0] - differences[1])
    ours, theirs = scores[..., stakes.team], scores[..., 1 - stakes.team]

    def chances(code: str, pair: np.typing.NDArray[np.float64]) -> Reason:
        return because(code, **cards, chance=percent(pair[0]), other_chance=percent(pair[1]))

    if stakes.for_game and gain < 1:
        game = weights @ stakes.chance_of_game(scores)
        if percent(game[0]) > percent(game[1]):
            return chances("wins-game", game)
    if gain < 1:
        return because("close-call", **cards)
    made, missed = (_roem_for(view.course, card, own_team=True) for card in cards.values())
    if made > missed:
        return because("makes-roem", **cards, roem=made, gain=gain)
    given, spared = (_roem_for(view.course, card, own_team=False) for card in cards.values())
    if spared > given:
        return because("denies-roem", **cards, roem=spared, gain=gain)
    won = weights @ (ours > theirs)
    if won[0] - won[1] >= TELLING_CHANCE:
        playing_side = team_of(view.course.maker) == stakes.team
        return chances("avoids-nat", 1 - won) if playing_side else chances("forces-nat", won)
    return because("best-average", **cards, gain=gain, deals=len(weights))


def _roem_for(course: Course, card: str, *, own_team: bool) -> int:
    """The roem that the card adds, if it ends a trick for the own team or leaves the opponents winning."""
    assert course.trump is not None
    before, after = course.trick_cards, [*course.trick_cards, card]
    ours = (len(before) - winning_index(after, course.trump)) % 2 == 0
    if ours != own_team or (ours and len(after) < 4):
        return 0
    with_card, without = (roem.in_trick(cards, course.trump, course.rules) for cards in (after, before))
    return roem.total(with_card) - roem.total(without)
