"""What master's trump choice (tactic 1) and kraken (tactic 10) gain.

python -m benchmarks.bots.bidding_worth trump
python -m benchmarks.bots.bidding_worth kraken

The cards are played by the policy without search, which makes many deals cheap.
"""

import argparse
import math
import statistics
from collections import defaultdict

import numpy as np

from klaverjas.bots.belief.playout import score_deals, steady_habits
from klaverjas.bots.board.bitboards import mask_of
from klaverjas.bots.models.model import model_in
from klaverjas.bots.player import decide
from klaverjas.lab.arena.duplicate import fixed_trump
from klaverjas.rules.actions import Kraak, NameTrump
from klaverjas.rules.cards import SUITS, Card, Suit, of_suit
from klaverjas.rules.chance import deal
from klaverjas.rules.play.course import Course
from klaverjas.rules.view import hand_view

Dealt = tuple[tuple[Card, ...], ...]
RAISES = ("kraak", "rekraak", "superkraak")


def players_lead(dealt: Dealt, trump: Suit) -> int:
    """Seat 0's team minus the other, with spades doubled."""
    hands = np.array([[mask_of(cards, trump) for cards in dealt]])
    ((players, defenders),) = score_deals(model_in().policy, hands, 0, 0, steady_habits(), 0)
    return int(players - defenders) * (2 if trump == "S" else 1)


def mean_and_error(values: list[int]) -> str:
    return f"{statistics.mean(values):+.2f} ± {statistics.stdev(values) / math.sqrt(len(values)):.2f}"


def trump(deals: list[Dealt], ms: float) -> None:
    gains = defaultdict(list)
    for number, dealt in enumerate(deals):
        move = decide(hand_view(Course(0, 0), 0, dealt[0]), ms=ms, seed=number)
        assert isinstance(move, NameTrump)
        lengths = {suit: len(of_suit(dealt[0], suit)) for suit in SUITS}
        others = {
            "the arena's fixed rule": fixed_trump(dealt[0]),
            "the longest suit": max(SUITS, key=lengths.__getitem__),
        }
        for name, suit in others.items():
            gains[name].append(players_lead(dealt, move.suit) - players_lead(dealt, suit))
    for name, values in gains.items():
        print(f"Over {name}: {mean_and_error(values)} points for each of {len(values)} choices")


def kraken(deals: list[Dealt], ms: float) -> None:
    """A raise doubles the hand, so it gains its team the lead that the hand had without it."""
    gains = [[0] * len(deals) for _ in RAISES]
    for number, dealt in enumerate(deals):
        suit = fixed_trump(dealt[0])
        course = Course(0, 0).after(NameTrump(0, suit))
        while course.phase == "kraak" and (seat := course.turn) is not None:
            move = decide(hand_view(course, seat, dealt[seat]), ms=ms, seed=number)
            if isinstance(move, Kraak) and move.raises:
                lead = players_lead(dealt, suit) << course.kraak
                gains[course.kraak][number] = -lead if seat % 2 else lead
            course = course.after(move)
    for name, values in zip(RAISES, gains, strict=True):
        calls, won = sum(value != 0 for value in values), sum(value > 0 for value in values)
        print(f"{name}: {calls} calls, {won} won; {mean_and_error(values)} points a hand over {len(deals)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["trump", "kraken"])
    parser.add_argument("--deals", type=int, default=3000)
    parser.add_argument("--ms", type=float, default=10)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    deals = [deal(f"bidding/{options.seed}/{number}", 0) for number in range(options.deals)]
    (trump if options.what == "trump" else kraken)(deals, options.ms)


if __name__ == "__main__":
    main()
