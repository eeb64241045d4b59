"""A hash of every decision in some fixed games, and the time that they took.

python -m benchmarks.bots.fingerprint

A change that is meant to leave play alone must leave the hash alone, on the same machine.
"""

import math
import time
from dataclasses import replace
from hashlib import sha256

from klaverjas.bots.levels import MINDS
from klaverjas.bots.player import decide_as, warm_up
from klaverjas.rules.actions import Deal, Draw
from klaverjas.rules.game import GameSettings, new_game
from klaverjas.rules.view import seat_view

# Limited by deals and not by time, so that a seed repeats each decision.
PLAYERS = [replace(mind, ms=math.inf, most_deals=min(mind.most_deals, 200)) for mind in MINDS.values()]
GAMES = [GameSettings(1500)] * 4 + [GameSettings(game="klaberjass")]


def main() -> None:
    warm_up()
    digest, decisions, start = sha256(), 0, time.thread_time()
    for number, settings in enumerate(GAMES):
        game = new_game(settings).after(Draw(f"fingerprint/{number}"))
        while game.winner is None:
            if game.turn is None:
                game = game.after(Deal(f"fingerprint/{number}/{decisions}"))
                continue
            mind = PLAYERS[min((game.turn + number) % 4, 2)]
            decision = decide_as(mind, seat_view(game, game.turn), seed=decisions)
            digest.update(repr(decision).encode())
            game, decisions = game.after(decision), decisions + 1
    print(f"{digest.hexdigest()[:16]}: {decisions} decisions in {time.thread_time() - start:.2f} s")


if __name__ == "__main__":
    main()
