"""Lying in wait between a server and Postgres for one kind of transaction, to strike at its COMMIT."""

import signal
from functools import partial
from random import Random
from typing import Literal

import psutil

from benchmarks.faults.proxy import Link
from benchmarks.faults.stage import Host, Stage
from benchmarks.faults.strikes.processes import see_end

# Bytes that only a transaction of this kind sends to Postgres.
MARKS = {
    "card": b'"type": "play"',
    "deal": b'"type": "deal"',
    "hand's end": b'"month"',
    "game's end": b'"winner"',
    "new game": b'"type": "draw"',
}

Mishap = Literal["lost", "unanswered", "stalled", "killed"]


async def spoil_commit(stage: Stage, _: Random, moment: str, mishap: Mishap) -> None:
    struck: list[tuple[Host, list[psutil.Process]]] = []
    marked: set[Link] = set()

    def tap(host: Host, link: Link, data: bytes) -> None:
        if b"BEGIN" in data:
            marked.discard(link)
        if MARKS[moment] in data:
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
    with stage.tempo.hurried():
        await stage.ledger.expect(lambda: not struck, f"no transaction of the kind: {moment}")
    for wire, own in taps.items():
        wire.taps.remove(own)
    if struck and mishap == "killed":
        host, children = struck[0]
        await stage.ledger.expect(lambda: any(link.on_answer for link in host.wire.links), "no answer")
        host.server.kill()  # in case another fault cut that connection first
        await see_end(stage, host, children, -signal.SIGKILL)
        await host.start()
