"""What the players sent and were told, kept apart from the club, and what went wrong on the way."""

import asyncio
import json
import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256
from inspect import isawaitable
from typing import Any, NamedTuple

Message = dict[str, Any]
Moment = tuple[str, int]  # a game and an action number


class Shown(NamedTuple):
    seat: int | None  # None for the public view
    view: bytes  # its digest
    commitment: str | None
    cards: frozenset[str]  # all that the message names, but for the score sheet
    hashes: frozenset[str]  # all that could be a secret or a seed


class Entered(NamedTuple):
    """A line in an evening's minutes."""

    kind: str
    points: tuple[int, ...]  # of the two sides, or of a penalty
    is_undone: bool = False


@dataclass
class Ledger:
    sent: defaultdict[Moment, list[Message]] = field(default_factory=lambda: defaultdict(list))  # moves
    acknowledged: dict[Moment, Message] = field(default_factory=dict)
    shown: defaultdict[Moment, set[Shown]] = field(default_factory=lambda: defaultdict(set))
    hashes: set[str] = field(default_factory=set)  # in messages about no action
    # What was acknowledged, by evening. Each has one table and one round.
    minutes: defaultdict[str, list[Entered]] = field(default_factory=lambda: defaultdict(list))
    sheets: dict[str, Message] = field(default_factory=dict)
    puzzles: dict[str, bool] = field(default_factory=dict)  # that the pupil tried, and whether it was right
    lessons: set[str] = field(default_factory=set)
    said: dict[str, int] = field(default_factory=dict)  # each remark, with its speaker's seat
    faults: Counter[str] = field(default_factory=Counter)
    counts: Counter[str] = field(default_factory=Counter)
    findings: list[str] = field(default_factory=list)
    patience_seconds: float = 240
    is_stuck: bool = False

    async def expect(self, missing: Callable[[], object], complaint: str) -> bool:
        """Waits until nothing is missing, or makes a finding of what still is."""
        give_up = time.monotonic() + self.patience_seconds
        while still := (await found if isawaitable(found := missing()) else found):
            if time.monotonic() > give_up:
                self.findings.append(f"{complaint}: {still}")
                self.is_stuck = True
                return False
            await asyncio.sleep(0.05)
        return True


def digest(view: Message) -> bytes:
    return sha256(json.dumps(view, sort_keys=True).encode()).digest()


def hashes_in(text: str) -> frozenset[str]:
    return frozenset(re.findall("[0-9a-f]{64}", text))
