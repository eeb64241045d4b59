"""What a seat may not know, judged without the code that makes a seat's view."""

import re

from klaverjas.rules.actions import Deal

CARD = re.compile(r"(?<![\w-])[789TJQKA][CDHS](?![\w-])")


def hidden_deals(actions, game, seq):
    """After `seq` actions, which led to `game`: all but the deals of finished hands."""
    deals = [(at, action) for at, action in enumerate(actions) if isinstance(action, Deal)]
    hidden = [deal for at, deal in deals if at >= seq]
    if game.turn is not None:
        hidden.append([deal for at, deal in deals if at < seq][-1])
    return hidden


def known_cards(game, seat):
    if game.hand is None:
        return {laid.card for drawn in game.drawn.rounds for laid in drawn}
    course = game.hand.course
    own = () if seat is None else game.hand.dealt[seat]
    known = {*own, *(laid.card for laid in course.plays), course.spare}
    known.update(card for shown in course.announcements or () for each in shown for card in each.cards)
    if stock := getattr(course, "stock", None):
        known.update((stock.turned, stock.bottom))
    return known
