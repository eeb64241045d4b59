"""Lying in wait between a server and Postgres for one kind of transaction, to strike at its COMMIT."""

import asyncio
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from random import Random
from typing import Literal

import psutil

from benchmarks.faults.people import EVERYONE
from benchmarks.faults.proxy import Link
from benchmarks.faults.stage import Host, Stage
from benchmarks.faults.strikes.processes import see_end
from klaverjas.players.tokens import hash_of

# Bytes that only a transaction of this kind sends to Postgres.
_MARKS = {
    "card": b'"type": "play"',
    "deal": b'"type": "deal"',
    "hand's end": b'"month"',
    "game's end": b'"winner"',
    "new game": b'"type": "draw"',
    "phone's hand": b'"confirmed"',
    "evening's score": b'"marsen"',
    "online boom's end": b"online",
    "search for a table": hash_of("finding klaberjass").encode(),
}
_TO_GET_THROUGH_SECONDS = 15
_WHO_HURRIES = {"phone's hand": "Phone", "evening's score": "Organiser", "search for a table": "Finder"}

Mishap = Literal["lost", "unanswered", "stalled", "killed"]

NAMES: dict[Mishap, str] = {
    "lost": "lose a commit",
    "unanswered": "lose a commit's answer",
    "stalled": "stall a commit",
    "killed": "kill -9 a server as it commits",
}
_Struck = list[tuple[Host, list[psutil.Process]]]


@contextmanager
def _lying_in_wait(stage: Stage, moment: str, mishap: Mishap) -> Iterator[_Struck]:
    struck: _Struck = []
    marked: set[Link] = set()

    def tap(host: Host, link: Link, data: bytes) -> None:
        if b"BEGIN" in data:
            marked.discard(link)
        if _MARKS[moment] in data:
            marked.add(link)
        if struck or link not in marked or b"COMMIT" not in data or link.is_harmed:
            return
        struck.append((host, host.children() if mishap == "killed" else []))
        match mishap:
            case "lost":
                link.cut()
            case "stalled":  # with the game's row locked
                link.flows.clear()
            case "unanswered":
                link.on_answer = link.cut
            case "killed":
                link.on_answer = host.server.kill

    taps = {host.wire: partial(tap, host) for host in stage.hosts}
    for wire, own in taps.items():
        wire.taps.append(own)
    try:
        yield struck
    finally:
        for wire, own in taps.items():
            wire.taps.remove(own)


async def spoil_every_booms_end(stage: Stage, chance: Random) -> None:
    """In whichever round it comes, since a boom is too long to wait for."""
    while True:
        mishap: Mishap = chance.choice(("lost", "unanswered", "stalled"))
        with _lying_in_wait(stage, "online boom's end", mishap) as struck:
            while not struck:
                await asyncio.sleep(0.5)
        stage.ledger.faults[f"{NAMES[mishap]} (online boom's end)"] += 1
        stage.ledger.counts["online booms' ends that were struck"] += 1
        await asyncio.sleep(_TO_GET_THROUGH_SECONDS)


async def spoil_commit(stage: Stage, _: Random, moment: str, mishap: Mishap) -> None:
    with (
        _lying_in_wait(stage, moment, mishap) as struck,
        stage.tempo.hurried(_WHO_HURRIES.get(moment, EVERYONE)),
    ):
        await stage.ledger.expect(lambda: not struck, f"no transaction of the kind: {moment}")
    if struck and mishap == "killed":
        host, children = struck[0]
        await stage.ledger.expect(lambda: any(link.on_answer for link in host.wire.links), "no answer")
        host.server.kill()  # in case another fault cut that connection first
        await see_end(stage, host, children, -signal.SIGKILL)
        await host.start()
