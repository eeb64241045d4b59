"""Imagined deals fit what the seat knows: all of them, and every deal that fits can be imagined."""

import random
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from klaverjas.bots.belief.imagination import Imagination
from klaverjas.bots.board.bitboards import JACK, card_name, card_number, cards_in
from klaverjas.bots.levels import MINDS
from klaverjas.rules.actions import Kraak, NameTrump, Play
from klaverjas.rules.cards import DECK
from klaverjas.rules.play.course import Course
from klaverjas.rules.play.hand import Hand
from klaverjas.rules.refusals import RefusedError
from klaverjas.rules.view import hand_view
from tests.support.situations import random_hand, seat_sees, view_of


def imagination_of(view, level="master"):
    return Imagination(view, view.course.trump, MINDS[level], random.Random(0))


def named(deal, trump):
    return tuple(frozenset(card_name(card, trump) for card in cards_in(int(hand))) for hand in deal)


def fits(dealt, course):
    """Would the Python rules have let this deal take the same course?"""
    hand = Hand(tuple(tuple(cards) for cards in dealt), Course(course.voorhand, course.maker))
    plays = [Play(laid.seat, laid.card) for laid in course.plays]
    try:
        for move in (NameTrump(course.maker, course.trump), *course.raises, *plays):
            hand = hand.after(move)
    except RefusedError:
        return False
    return hand.course == course


@pytest.mark.parametrize("plays", range(0, 32, 3))
def test_every_imagined_deal_could_be_the_real_one(plays):
    for seed in range(12):
        view = view_of(random_hand(seed, plays))
        deals, weights = imagination_of(view).more(6)
        assert (weights > 0).all()
        for dealt in (named(deal, view.course.trump) for deal in deals):
            assert [len(cards) for cards in dealt] == [8] * 4
            assert set().union(*dealt) == set(DECK)
            assert dealt[view.seat] == set(view.dealt)
            assert fits(dealt, view.course), (view, dealt)


def every_split(view):
    played = [{laid.card for laid in view.course.plays if laid.seat == seat} for seat in range(4)]
    unseen = set(DECK) - set(view.dealt) - set().union(*played)
    first, second, third = (seat for seat in range(4) if seat != view.seat)
    for one in combinations(unseen, 8 - len(played[first])):
        for two in combinations(unseen - set(one), 8 - len(played[second])):
            shares = {view.seat: view.dealt, first: one, second: two, third: unseen - {*one, *two}}
            yield tuple(frozenset(played[seat] | set(shares[seat])) for seat in range(4))


@pytest.mark.parametrize("seed", range(8))
def test_every_deal_that_fits_is_imagined(seed):
    view = view_of(random_hand(seed, 24 + seed % 3))
    imagination, imagined = imagination_of(view), set()
    while not imagination.exhausted:
        imagined |= {named(deal, view.course.trump) for deal in imagination.more(64)[0]}
    assert imagined == {dealt for dealt in every_split(view) if fits(dealt, view.course)}


def chance_of(view, seat, card, level="master"):
    deals, weights = imagination_of(view, level).more(1500)
    return np.average(deals[:, seat] >> card & 1, weights=weights)


def test_whoever_named_trump_probably_has_the_jack():
    view = seat_sees("7H 7C 9C KC 8D QD 7S TS", maker=1)
    assert chance_of(view, 1, JACK) > 0.55
    assert chance_of(view, 1, JACK, "club") == pytest.approx(1 / 3, abs=0.04)


def test_a_partner_who_names_trump_and_leads_a_side_card_less_likely_has_the_jack():
    hand = "7H 7C 9C KC 8D QD 7S TS"
    before = chance_of(seat_sees(hand, maker=2), 2, JACK)
    assert chance_of(seat_sees(hand, "AC 8C"), 0, JACK) < before - 0.15


def test_a_kraak_points_to_a_side_ace():
    course = Course(0, 0).after(NameTrump(0, "H"))
    dealt = ("7H", "QH", "AC", "KC", "AD", "QD", "7S", "TS")
    passed = hand_view(course.after(Kraak(1, raises=False)), 3, dealt)
    raised = hand_view(course.after(Kraak(1, raises=True)), 3, dealt)
    ace = card_number("AS", "H")
    assert chance_of(raised, 1, ace) > chance_of(passed, 1, ace) + 0.05


def test_announcements_that_no_deal_has_are_set_aside():
    hands = (random_hand(seed, 31) for seed in range(99))
    hand = next(each for each in hands if each.course.announcements[0] and each.course.turn != 0)
    view = view_of(hand)
    silent = replace(view, course=replace(view.course, announcements=((),) * 4))
    assert named(imagination_of(silent).more(1)[0][0], view.course.trump) == tuple(map(frozenset, hand.dealt))


def test_deals_are_found_even_after_calls_that_make_every_one_unlikely():
    course = Course(0, 0).after(NameTrump(0, "H"))
    for seat, raises in ((1, True), (0, True), (1, False), (3, True)):
        course = course.after(Kraak(seat, raises))
    imagination = imagination_of(hand_view(course, 2, ("JH", "9H", "AH", "TH", "AC", "AD", "AS", "KH")))
    deals, weights = imagination.more(4)
    assert len(deals)
    assert (weights > 0).all()
