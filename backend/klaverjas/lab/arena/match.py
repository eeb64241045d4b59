"""Running a match on several cores, with a log from which it can be resumed."""

import json
import multiprocessing
import os
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import ExitStack, closing
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

from klaverjas.bots.player import warm_up
from klaverjas.files.writing import FileKind
from klaverjas.lab.arena.contestants import ArenaError, Contestant, contestant
from klaverjas.lab.arena.duplicate import Result, play_deal, play_game
from klaverjas.rules.game import GameSettings
from klaverjas.rules.house import Kind

_LOG = FileKind.beginning_with("the log of a match", rb'\{"first": ')


@dataclass(frozen=True)
class Match:
    first: str
    second: str
    seed: int = 0
    ms: float | None = None
    target: int | None = None  # whole games to this score; None for single deals
    game: Kind = "klaverjassen"

    def contestants(self) -> tuple[Contestant, Contestant]:
        warm_up()
        return contestant(self.first, self.ms), contestant(self.second, self.ms)

    def play(self, first: Contestant, second: Contestant, number: int) -> Result:
        if self.target is None:
            return play_deal(first, second, self.seed, number, self.game)
        return play_game(first, second, self.seed, number, GameSettings(self.target, game=self.game))


# Plays the pairs with these numbers on other machines, or as many of them as it can.
Elsewhere = Callable[[Match, list[int]], Iterator[Result]]


def resume(match: Match, log: Path) -> list[Result]:
    """The results in the log, which is started if it is new. Its first line names the match."""
    header = json.dumps(asdict(match))
    _LOG.check(log)
    text = log.read_bytes() if log.exists() else b""
    if not text:
        log.write_text(header + "\n", encoding="utf-8")
        return []
    *lines, unfinished = text.split(b"\n")
    if not lines or lines[0].rstrip() != header.encode():
        raise ArenaError(f"{log} is not the log of this match, which would start with {header}")
    try:
        results = [Result(**json.loads(line)) for line in lines[1:]]
    except (ValueError, TypeError) as error:
        raise ArenaError(f"{log} holds a line that is no result: {error}") from error
    if unfinished:
        os.truncate(log, len(text) - len(unfinished))
    return results


@cache
def _worker_contestants(match: Match) -> tuple[Contestant, Contestant]:
    """Kept for the worker's life; an engine leaves when its input closes with the worker."""
    return match.contestants()


def _play_in_worker(match: Match, number: int) -> Result:
    return match.play(*_worker_contestants(match), number)


def _play_here(match: Match, numbers: list[int], jobs: int) -> Iterator[Result]:
    warm_up()
    with ExitStack() as stack:
        if jobs == 1:
            names = match.first, match.second
            first, second = (stack.enter_context(closing(contestant(name, match.ms))) for name in names)
            yield from (match.play(first, second, number) for number in numbers)
            return
        pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"))
        stack.callback(pool.shutdown, cancel_futures=True)
        for finished in as_completed([pool.submit(_play_in_worker, match, number) for number in numbers]):
            yield finished.result()


def _play_all(match: Match, numbers: list[int], jobs: int, elsewhere: Elsewhere | None) -> Iterator[Result]:
    left = set(numbers)
    for result in elsewhere(match, numbers) if elsewhere else ():
        left.remove(result.number)
        yield result
    if left:
        yield from _play_here(match, sorted(left), jobs)


def run_match(
    match: Match, pairs: int, jobs: int, log: Path | None = None, elsewhere: Elsewhere | None = None
) -> Iterator[Result]:
    """The result of each of the first `pairs` deals or games: those in the log, then the rest as they end."""
    done = {result.number: result for result in resume(match, log)} if log else {}
    yield from (result for number, result in done.items() if number < pairs)
    for result in _play_all(
        match, [number for number in range(pairs) if number not in done], jobs, elsewhere
    ):
        if log:
            with log.open("a", encoding="utf-8") as lines:
                print(json.dumps(asdict(result)), file=lines)
        yield result
