"""Weighing an imagined deal by how well it explains what the other seats have done."""

import math
from typing import Any

import numpy as np

from klaverjas.bots.belief.fitting_deals import Deals, deal_number
from klaverjas.bots.board.bitboards import announced_cards
from klaverjas.bots.board.jit import count, inlined, kernel, lowest
from klaverjas.bots.board.position import Array, Position, legal_in
from klaverjas.bots.board.random_draws import uniform
from klaverjas.bots.models.policy.network import Thoughts, Weights, rate
from klaverjas.bots.tactics.rules_of_thumb import may_kraak, naming_chance, playing_chance
from klaverjas.bots.tactics.signals import leaning
from klaverjas.bots.tactics.sound_play import EVERY_TACTIC, outlook_of, sound_cards

# Nobody is assumed to play like the policy: every legal choice keeps some chance.
_ODD_TRUMP = 0.01
_ODD_BID = 0.02
_ODD_KRAAK = 0.005
_PASS_WITH_KRAAK_HAND = 0.6
_ODD_CARD = 0.06
# For the partner and for an opponent: a card rated this many points lower is e times less likely,
_TOLERANCE = (3.5, 7.0)
# and the tactics are kept with this chance.
_KEEPS_TACTICS = (0.6, 0.2)

Clues = Any
CLUES = np.dtype(
    [
        ("announced", np.int64, 4),
        ("heard_announcements", np.bool_),
        ("heard_trump", np.bool_),  # the maker named it
        # Where a seat may pass: suits counted from trump, and who chose to play and who not.
        ("turned_suit", np.int64),
        ("suits_on_offer", np.int64),
        ("played", np.uint8, 4),
        ("declined", np.uint8, 4),
        ("raised", np.uint8, 4),
        ("passed", np.uint8, 4),
        ("plies_read", np.int64),  # how many of the plays count as evidence
        # The walk through the numbered deals.
        ("total", np.int64),
        ("stride", np.int64),
        ("number", np.int64),
        ("visited", np.int64),
        ("thin_out", np.bool_),
        ("likelihood_sum", np.float64),
        ("likelihood_count", np.float64),
    ],
    align=True,
)


@inlined
def _before_play(clues: Clues, hands: Array, seat: int, start: Position) -> float:
    """The chance of the trump choice, the kraken and the announcements."""
    chance = 1.0
    for step in range(1, 4):
        other = seat + step & 3
        if clues.heard_announcements and announced_cards(hands[other], start.rules) != clues.announced[other]:
            return 0.0
        if clues.heard_trump and other == start.maker:
            chance *= max(naming_chance(hands[other], clues.turned_suit), _ODD_TRUMP)
        if clues.played[other] or clues.declined[other]:
            plays = playing_chance(hands[other], clues.suits_on_offer)
            chance *= max(plays if clues.played[other] else 1 - plays, _ODD_BID)
        if clues.raised[other] and not may_kraak(hands[other]):
            chance *= _ODD_KRAAK
        if clues.passed[other] and may_kraak(hands[other]):
            chance *= _PASS_WITH_KRAAK_HAND
    return chance


@inlined
def _card_chance(
    weights: Weights, thoughts: Thoughts, position: Position, hand: int, played: int, opponent: int
) -> float:
    """The chance that a seat with this hand chose the card in the mask `played`."""
    legal = legal_in(position, hand)
    if legal == played:
        return 1.0
    sound = sound_cards(outlook_of(position, hand), legal, EVERY_TACTIC)
    rate(weights, thoughts, position, hand, legal)
    tolerance, keeps = _TOLERANCE[opponent], _KEEPS_TACTICS[opponent]
    cards, all_odds, sound_odds = legal, 0.0, 0.0
    played_leaning = leaning(position, hand, lowest(played))
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        gap = thoughts.ratings[card] - thoughts.ratings[lowest(played)]
        odds = math.exp((gap + (leaning(position, hand, card) - played_leaning)) / tolerance)
        all_odds += odds
        sound_odds += odds * (sound >> card & 1)
    reasoned = (1 - keeps) / all_odds + (keeps / sound_odds if sound & played else 0)
    return float((1 - _ODD_CARD) * reasoned + _ODD_CARD / count(legal))


@inlined
def _thinned(weight: float, bar: float, draw: float) -> float:
    """Keep a deal lighter than the bar only now and then, at the bar's weight: the mean is the same."""
    if weight >= bar:
        return weight
    return bar if draw * bar < weight else 0.0


@kernel
def imagine(
    weights: Weights,
    thoughts: Thoughts,
    deals: Deals,
    clues: Clues,
    history: Array,
    hands: Array,
    likelihoods: Array,
    most_visits: int,
) -> int:
    """Fill `hands` with the walk's next plausible deals, and return how many were found."""
    found = 0
    for _ in range(most_visits):
        if found == len(hands):
            break
        clues.number = (clues.number + clues.stride) % clues.total
        clues.visited += 1
        deal = hands[found]
        deal_number(deals, clues.number, deal)
        weight = _before_play(clues, deal, deals.seat, history[0])
        weight = _thinned(weight, 0.5 * clues.thin_out, uniform(clues.number, 2 * clues.visited))
        if weight == 0:
            continue
        for ply in range(clues.plies_read):
            before = history[ply]
            if before.seat != deals.seat:
                played = history[ply + 1].gone ^ before.gone
                hand = deal[before.seat] & ~before.gone
                weight *= _card_chance(
                    weights, thoughts, before, hand, played, (before.seat ^ deals.seat) & 1
                )
        clues.likelihood_sum += weight
        clues.likelihood_count += 1
        bar = clues.thin_out * clues.likelihood_sum / clues.likelihood_count
        likelihoods[found] = _thinned(weight, bar, uniform(clues.number, 2 * clues.visited + 1))
        found += likelihoods[found] > 0
    return found
