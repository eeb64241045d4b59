"""Finding puzzles in self-play. It loads the bots' search, so only the command imports it."""

import json
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from itertools import count

from klaverjas.bots.explain.rivals import compare
from klaverjas.bots.player import decide, explain, stakes_of, try_moves
from klaverjas.bots.reasons import Theme
from klaverjas.lab.arena.contestants import choose_request
from klaverjas.lab.arena.duplicate import ready_to_play
from klaverjas.rules.actions import Play
from klaverjas.rules.view import SeatView, hand_view
from klaverjas.school.puzzles import HARDEST, Puzzle

# A card is clearly best if it leads every other by this many points, less this many standard errors.
LEAST_LEAD, _ERRORS = 6, 3
_DEALS_TO_FIND, DEALS_TO_CONFIRM = 100, 1500
_LARGEST_THEME = 0.2
_BEGINNERS = 12


def is_clearly_best(view: SeatView, move: Play, deals: int, seed: int, errors: float = _ERRORS) -> bool:
    moves = [move, *(each for each in view.legal if each != move)]
    rivals = compare(view, moves, stakes_of(view), *try_moves(view, moves, deals, seed))
    return all(rival.worth - errors * rival.error >= LEAST_LEAD for rival in rivals)


def mine(wanted: int, seed: int) -> Iterator[tuple[Puzzle, float]]:
    """At most one from a hand, each with how hard it is. Its `difficulty` is left for `graded`."""
    themes = Counter[Theme]()
    for number in count():
        for view, move in _choices(f"puzzles/{seed}/{number}"):
            if not is_clearly_best(view, move, _DEALS_TO_FIND, seed=1, errors=0):
                continue
            theme = explain(view, move).theme
            if theme is None or themes[theme] >= _LARGEST_THEME * wanted or not _is_sound(view, move):
                continue
            request = choose_request(view, 0, None)
            position = {key: request[key] for key in ("voorhand", "trump", "hand", "announced", "plays")}
            name = sha256(json.dumps(position).encode()).hexdigest()[:12]
            themes[theme] += 1
            yield Puzzle(name, theme, 0, move.card, position), _hardness(view, move)
            break
        if themes.total() == wanted:
            return


def graded(mined: list[tuple[Puzzle, float]]) -> list[Puzzle]:
    """In classes of equal size, sorted by theme and difficulty."""
    ranked = enumerate(sorted(mined, key=lambda each: each[1]))
    puzzles = (replace(puzzle, difficulty=1 + HARDEST * place // len(mined)) for place, (puzzle, _) in ranked)
    return sorted(puzzles, key=lambda puzzle: (puzzle.theme, puzzle.difficulty, puzzle.id))


def _choices(name: str) -> list[tuple[SeatView, Play]]:
    """Seat 0's in one hand, in a random order."""
    rng, found = random.Random(name), []
    hand = ready_to_play(name, rng.randrange(4))
    while (seat := hand.course.turn) is not None:
        view = hand_view(hand.course, seat, hand.dealt[seat])
        move = decide(view, deals=24)
        assert isinstance(move, Play)
        if seat == 0 and len(view.legal) > 1:
            found.append((view, move))
        hand = hand.after(move)
    return rng.sample(found, len(found))


def _is_sound(view: SeatView, move: Play) -> bool:
    """Confirmed in deals that had no part in finding it, and with a cause against each other card."""
    if not is_clearly_best(view, move, DEALS_TO_CONFIRM, seed=2):
        return False
    return all(explain(view, move, other).theme for other in view.legal if other != move)


def _hardness(view: SeatView, move: Play) -> float:
    """Mostly how often a beginner misses it. More to choose from, and to remember, adds a little."""
    misses = sum(decide(view, level="beginner", deals=2, seed=seed) != move for seed in range(_BEGINNERS))
    return misses / _BEGINNERS + 0.08 * len(view.legal) + 0.03 * sum(view.tally.tricks)
