"""Who can take part in a match: one of our levels, or a command that speaks the engine protocol."""

import contextlib
import json
import shlex
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Protocol

from klaverjas.bots.klaberjass.judgement import rule_based_move
from klaverjas.bots.levels import MINDS, Mind
from klaverjas.bots.models.model import model_in
from klaverjas.bots.player import decide_as
from klaverjas.rules.actions import Move, answer_of
from klaverjas.rules.game import Level
from klaverjas.rules.view import SeatView

_SECONDS_TO_LEAVE = 5


class ArenaError(Exception):
    """A match cannot start or go on; the message says why."""


class Contestant(Protocol):
    def choose(self, view: SeatView, seed: int) -> Move: ...

    def close(self) -> None: ...


@dataclass(frozen=True)
class OwnPlayer:
    mind: Mind

    def choose(self, view: SeatView, seed: int) -> Move:
        return decide_as(self.mind, view, seed)

    def close(self) -> None:
        """There is nothing to release."""


class RuleBasedPlayer:
    """Klaberjass's baseline."""

    def choose(self, view: SeatView, seed: int) -> Move:
        if view.game != "klaberjass":
            raise ArenaError("the rule-based player only plays Klaberjass")
        return rule_based_move(view)

    def close(self) -> None:
        """There is nothing to release."""


def choose_request(view: SeatView, seed: int, ms: float | None) -> dict[str, Any]:
    """The engine protocol's `choose` for this view."""
    course = view.course
    assert course is not None
    request: dict[str, Any] = {
        "op": "choose",
        "decision": "card" if view.phase == "play" else view.phase,
        "seat": view.seat,
        "voorhand": course.voorhand,
        "hand": list(view.dealt),
        "plays": [laid.card for laid in course.plays],
        "seed": seed,
    }
    if course.trump is not None:
        request |= {"trump": course.trump, "maker": course.maker}
    if stock := view.stock:
        passes = sum(bid.suit is None for bid in stock.bids)
        request |= {"game": view.game, "dealer": course.dealer, "passes": passes}
        request |= {"turned": stock.turned, "bottom": stock.bottom, "swapped": stock.swapper}
    elif course.trump is not None and view.rules.kraken:
        request |= {"kraak": course.kraak, "raises": [[call.seat, call.raises] for call in course.raises]}
    if departures := view.rules.departures():
        request["rules"] = departures
    if course.spare is not None:
        request["turned"] = course.spare
    if view.hands_in_game is not None:
        request |= {"totals": list(view.totals), "hand_number": view.hand_number}
    if course.announcements is not None:
        request["announced"] = [[list(each.cards) for each in seat] for seat in course.announcements]
    if view.target is not None:
        request |= {"totals": list(view.totals), "target": view.target}
    return request if ms is None else request | {"ms": ms}


class Engine:
    def __init__(self, command: str, ms: float | None, level: Level | None = None) -> None:
        self._command, self._ms, self._level = command, ms, {"level": level} if level else {}
        try:
            # Windows takes the line whole: splitting would drop the backslashes of its paths.
            words = command if sys.platform == "win32" else shlex.split(command)
            self._process = subprocess.Popen(
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", errors="replace"
            )
        except (OSError, ValueError, IndexError) as error:
            levels = ", ".join(MINDS)
            raise ArenaError(f"{command!r} is no level ({levels}) and does not start: {error}") from error

    def choose(self, view: SeatView, seed: int) -> Move:
        request = json.dumps(choose_request(view, seed, self._ms) | self._level)
        assert self._process.stdout is not None
        with contextlib.suppress(OSError):  # a broken pipe, which Windows calls an invalid argument
            print(request, file=self._process.stdin, flush=True)
        reply = self._process.stdout.readline().strip()
        with contextlib.suppress(ValueError, TypeError, KeyError):
            return {answer_of(move): move for move in view.legal}[json.loads(reply)["choice"]]
        fault = f"gave no legal choice but {reply!r}" if reply else "stopped answering"
        raise ArenaError(f"{self._command!r} {fault}, when asked {request}")

    def close(self) -> None:
        try:
            self._process.communicate(timeout=_SECONDS_TO_LEAVE)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()


def contestant(name: str, ms: float | None) -> Contestant:
    """A level by its name, or as LEVEL:MODEL; anything else but "rule-based" is a command."""
    if name == "rule-based":
        return RuleBasedPlayer()
    wanted, _, file = name.partition(":")
    for level, mind in MINDS.items():
        if wanted == level:
            model = Path(file) if file else None
            try:
                model_in(model)
            except ValueError as error:
                raise ArenaError(str(error)) from error
            return OwnPlayer(replace(mind, ms=mind.ms if ms is None else ms, model=model))
    return Engine(name, ms)
