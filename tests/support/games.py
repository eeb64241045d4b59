"""Games for tests: seeded random ones, and hands laid out card by card."""

import random

from klaverjas.rules.actions import Deal, Draw, Kraak, NameTrump, Play
from klaverjas.rules.game import GameSettings, new_game
from klaverjas.rules.play.course import Course
from klaverjas.rules.play.hand import Hand
from klaverjas.rules.view import seat_view


def random_game(seed, settings=None):
    """Yields each action of a game of random legal moves, with the state after it."""
    rng = random.Random(seed)
    game = new_game(settings or GameSettings(target=1500))
    while game.phase != "game-over":
        if game.turn is None:
            action = (Draw if game.phase == "idle" else Deal)(f"{rng.getrandbits(256):064x}")
        else:
            action = rng.choice(seat_view(game, game.turn).legal)
        game = game.after(action)
        yield action, game


def hand_after(hands, trump, plays="", voorhand=0, raises=0):
    """`hands` and `plays` are cards separated by spaces."""
    hand = Hand(tuple(tuple(cards.split()) for cards in hands), Course(voorhand, voorhand))
    hand = hand.after(NameTrump(voorhand, trump))
    while hand.course.phase == "kraak":
        hand = hand.after(Kraak(hand.course.turn, hand.course.kraak < raises))
    for card in plays.split():
        hand = hand.after(Play(hand.course.turn, card))
    return hand
