"""How often the review cries wolf, and how often it catches a blunder.

python -m benchmarks.review klaverjassen --hands 20
python -m benchmarks.review klaberjass --hands 20

Masters play whole games, and each of their decisions is judged. At every third one a random other move
is judged too. Its true cost is taken from four times as many new deals, and it is also played out
with the real cards, which checks the imagined deals themselves.
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import get_args

from benchmarks.bots.bidding_worth import mean_and_error
from klaverjas.bots.levels import ADVICE_DEALS
from klaverjas.bots.player import decide, stakes_of, try_moves, warm_up
from klaverjas.review.judge import estimate, judge
from klaverjas.review.judgement import CLEAR_ERRORS, LEAST_POINTS, Judgement
from klaverjas.rules.actions import Deal, Draw, Move
from klaverjas.rules.game import Game, GameSettings, new_game
from klaverjas.rules.house import Kind
from klaverjas.rules.seats import team_of
from klaverjas.rules.view import SeatView, seat_view

_BANDS = (-10_000, LEAST_POINTS, 10, 20, 10_000)


@dataclass(frozen=True)
class Planted:
    judgement: Judgement
    true_cost: float
    real_loss: int
    multiplier: int


def masters_moves(kind: Kind, hands: int, rng: random.Random) -> Iterator[tuple[Game, Move]]:
    game = new_game(GameSettings(1500, game=kind))
    while hands:
        if game.phase == "game-over":
            game = new_game(game.settings)
        if game.turn is None:
            game = game.after((Draw if game.phase == "idle" else Deal)(rng.randbytes(32).hex()))
            continue
        move = decide(seat_view(game, game.turn), seed=rng.getrandbits(32))
        yield game, move
        before, game = game, game.after(move)
        hands -= len(game.sheet) - len(before.sheet)


def true_cost(view: SeatView, move: Move, judgement: Judgement) -> float:
    assert judgement.advice is not None
    scores, weights = try_moves(view, [move, judgement.advice], 4 * ADVICE_DEALS[view.game], seed=1000)
    points = stakes_of(view).difference(scores) * view.multiplier
    return estimate(points[:, 1] - points[:, 0], weights).mean


def real_lead(game: Game, move: Move) -> int:
    """What the move's team makes of the hand when quick players finish it with the real cards."""
    after, team = game.after(move), team_of(move.seat)
    while after.turn is not None:
        after = after.after(decide(seat_view(after, after.turn), ms=0, seed=0))
    return (after.totals[team] - game.totals[team]) - (after.totals[1 - team] - game.totals[1 - team])


def plant(game: Game, view: SeatView, advised: Move, rng: random.Random) -> Planted:
    move = rng.choice([other for other in view.legal if other != advised])
    judgement = judge(view, move)
    loss = real_lead(game, advised) - real_lead(game, move)
    return Planted(judgement, true_cost(view, move, judgement), loss, view.multiplier)


def report_planted(planted: list[Planted]) -> None:
    for low, high in pairwise(_BANDS):
        band = [each for each in planted if low <= each.true_cost / each.multiplier < high]
        caught = sum(each.judgement.verdict == "mistake" for each in band)
        print(f"Planted, costing {low} to {high} undoubled points: {caught} of {len(band)} called mistakes")
    costs = [(each, cost) for each in planted if (cost := each.judgement.cost)]
    off = sum(abs(cost.mean - each.true_cost) > CLEAR_ERRORS * cost.error + 0.01 for each, cost in costs)
    print(f"Costs more than {CLEAR_ERRORS} errors from the true cost: {off} of {len(costs)}")
    print(f"Mean cost as judged: {sum(cost.mean for _, cost in costs) / len(costs):+.2f}")
    print(f"Mean loss with the real cards: {mean_and_error([each.real_loss for each in planted])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=get_args(Kind))
    parser.add_argument("--hands", type=int, default=20)
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    warm_up()
    rng, verdicts, planted, seconds = random.Random(options.seed), Counter[str](), [], []
    for number, (game, move) in enumerate(masters_moves(options.game, options.hands, rng)):
        view, began = seat_view(game, move.seat), time.thread_time()
        judgement = judge(view, move)
        seconds.append(time.thread_time() - began)
        if judgement.advice is None:
            continue
        verdicts[judgement.verdict] += 1
        if judgement.verdict == "mistake":
            print(f"Master's {move}: {judgement.cost}, truly {true_cost(view, move, judgement):.1f}")
        if number % 3 == 0:
            planted.append(plant(game, view, judgement.advice, rng))
    print(f"Master's {verdicts.total()} decisions: {dict(verdicts)}")
    report_planted(planted)
    for_a_seat = sum(seconds) / options.hands / game.seats
    print(f"Processor time: {for_a_seat:.2f} s for a seat's hand, {max(seconds):.2f} s for the longest job")


if __name__ == "__main__":
    main()
