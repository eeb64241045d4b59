"""Hands in known states, for the bots' tests."""

import random
from dataclasses import replace

from klaverjas.rules.actions import Kraak, NameTrump, Play
from klaverjas.rules.cards import SUITS
from klaverjas.rules.chance import deal
from klaverjas.rules.house import CLUB_RULES
from klaverjas.rules.play.course import Course
from klaverjas.rules.play.hand import Hand
from klaverjas.rules.view import hand_view


def view_of(hand):
    seat = hand.course.turn
    return hand_view(hand.course, seat, hand.dealt[seat])


def random_hand(seed, plays, rules=CLUB_RULES):
    """A random deal and trump, unkraakt, after so many random legal cards."""
    rng = random.Random(seed)
    voorhand = rng.randrange(4)
    maker = rng.randrange(4) if rules.trump == "turned" else voorhand
    hand = Hand(deal(f"test/{seed}", voorhand), Course(voorhand, maker, rules=rules))
    while hand.course.phase == "bid":
        hand = hand.after(rng.choice(view_of(hand).legal))
    if hand.course.phase == "trump":
        hand = hand.after(NameTrump(maker, rng.choice(SUITS)))
    while hand.course.phase == "kraak":
        hand = hand.after(Kraak(hand.course.turn, raises=False))
    for _ in range(plays):
        hand = hand.after(rng.choice(view_of(hand).legal))
    return hand


def seat_sees(dealt, plays="", *, maker=0, trump="H", announcements=None, rules=CLUB_RULES):
    """The view of whoever is to play after `plays`, given that seat's eight cards. Seat 0 leads."""
    course = Course(voorhand=0, maker=maker, rules=rules).after(NameTrump(maker, trump))
    while course.phase == "kraak":
        course = course.after(Kraak(course.turn, raises=False))
    for card in plays.split():
        course = course.after(Play(course.turn, card))
    return hand_view(replace(course, announcements=announcements), course.turn, tuple(dealt.split()))
